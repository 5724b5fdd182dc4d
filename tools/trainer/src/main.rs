//! Makes the engine's weights: plays games against itself, and fits to them.

mod evaluation;
mod factors;
mod fit;
mod folder;
mod games;
mod lesson;
mod network;
mod openings;
mod ordering;
mod samples;
mod self_play;
mod teacher;
mod tuner;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use clap::Parser;
use fastrand::Rng;
use stackstone_engine::{
    Colour, Rule,
    training::{self, NARROW, SLIM, WIDE},
};

use crate::{
    evaluation::Evaluation,
    fit::{Fitted, fit},
    folder::{Folder, Profile},
    network::Learner,
    openings::{Kind, opening},
    ordering::Ordering,
    samples::Samples,
    self_play::{Contender, End, play_out, play_pair},
    tuner::Tuner,
};

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Each round plays games with the present weights, then fits new ones to all the games so far.
#[derive(Parser)]
struct Options {
    /// The folder that keeps the games
    #[arg(long, default_value = "target/games")]
    data: PathBuf,
    /// A folder of games with more nodes a move, which the network's fit takes too, and ends on
    #[arg(long, value_name = "FOLDER")]
    deep_data: Option<PathBuf>,
    /// The folder of the weights, which each fit replaces
    #[arg(long, default_value = "engine/weights")]
    weights: PathBuf,
    #[arg(long, default_value_t = 1)]
    rounds: u64,
    /// Games a round; 0 only fits. The teacher plays this many at once
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// The rules that the games take turns at; name one twice for twice the games
    #[arg(long, value_delimiter = ',', default_values_t = Rule::ALL.to_vec())]
    rules: Vec<Rule>,
    /// Nodes a move. In a match or while tuning, the network's work counts as nodes too
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// The share of moves in which another than the best is played, to widen the data
    #[arg(long, value_name = "SHARE", default_value_t = 0.05)]
    stray: f32,
    /// Passes of the fit over the games; 0 only plays
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// The weights to fit
    #[arg(long, value_delimiter = ',', value_parser = FILES, default_values = FILES)]
    fit: Vec<String>,
    /// Fit the network on from the one in the folder, and not from nothing
    #[arg(long)]
    resume: bool,
    /// Round N uses this seed plus N, from 0
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play by this profile's weights, and with no larger a table than its own
    #[arg(long, value_enum, default_value_t)]
    profile: Profile,
    /// Tune the search's numbers while playing, and keep them in tuning.txt beside the weights
    #[arg(long, group = "task")]
    tune: bool,
    /// Only play a match against the weights in this folder, and print the score
    #[arg(long, value_name = "FOLDER", group = "task")]
    against: Option<PathBuf>,
    /// That opponent's nodes a move, where they differ
    #[arg(long, value_name = "NODES", requires = "against")]
    against_nodes: Option<u64>,
    /// Only fit the teacher to the games, for this long
    #[arg(long, value_name = "SECONDS", group = "task")]
    imitate: Option<u64>,
    /// Only let the teacher play itself for this long, while it and the network learn
    #[arg(long, value_name = "SECONDS", group = "task")]
    distil: Option<u64>,
    /// Only replace the network by its mean with the one in this folder
    #[arg(long, value_name = "FOLDER", group = "task")]
    average: Option<PathBuf>,
    /// The port on this machine that teacher.py listens at
    #[arg(long, value_name = "PORT", default_value_t = 7415)]
    teacher: u16,
}

/// The network comes last, since it is fitted to what the shape evaluation `desktop` leaves.
const FILES: [&str; 5] = ["ordering", "tiny", "small", "desktop", "network"];
const GAMES_A_REPORT: usize = 500;
/// The move ordering has few weights, and settles in this share of the passes.
const ORDERING_EPOCH_DIVISOR: usize = 4;

fn main() -> ExitCode {
    let options = Options::parse();
    match (0..options.rounds).try_for_each(|round| run_round(&options, options.seed + round)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("trainer: {why}");
            ExitCode::FAILURE
        }
    }
}

fn run_round(options: &Options, seed: u64) -> Result<(), Failure> {
    if let Some(opponent) = &options.against {
        return play_match(options, opponent, seed);
    }
    if let Some(seconds) = options.imitate {
        let games = games::read_folder(&options.data)?;
        return teacher::imitate(options.teacher, &games, Duration::from_secs(seconds), seed);
    }
    if let Some(seconds) = options.distil {
        return teacher::distil(options, Duration::from_secs(seconds), seed);
    }
    if let Some(other) = &options.average {
        let read = |path| Folder::read(path, Profile::Desktop);
        let mean = network::mean_of([read(&options.weights)?.network()?, read(other)?.network()?]);
        return folder::replace(&options.weights.join("network.bin"), &mean);
    }
    if options.games > 0 {
        (if options.tune { tune } else { play })(options, seed)?;
    }
    if options.epochs == 0 {
        return Ok(());
    }
    let games = games::read_folder(&options.data)?;
    if games.is_empty() {
        return Err(format!("{} holds no games", options.data.display()).into());
    }
    let (samples, epochs) = (std::cell::LazyCell::new(|| Samples::of(&games)), options.epochs);
    for name in &options.fit {
        let fitted = match name.as_str() {
            "network" => {
                let deep =
                    options.deep_data.as_deref().map_or(Ok(Vec::new()), games::read_folder)?;
                let folder = Folder::read(&options.weights, Profile::Desktop)?;
                let learner = Learner::new(&folder, options.resume, seed)?;
                network::fit(learner, [&games, &deep], epochs, seed)
            }
            "tiny" => fit(&Evaluation::<SLIM>, &samples, epochs, seed),
            "small" => fit(&Evaluation::<NARROW>, &samples, epochs, seed),
            "desktop" => fit(&Evaluation::<WIDE>, &samples, epochs, seed),
            _ => fit(&Ordering, &samples, epochs.div_ceil(ORDERING_EPOCH_DIVISOR), seed),
        };
        report(name, &fitted);
        folder::replace(&options.weights.join(name).with_extension("bin"), &fitted.bytes)?;
    }
    Ok(())
}

fn play(options: &Options, seed: u64) -> Result<(), Failure> {
    let folder = Folder::read(&options.weights, options.profile)?;
    let mut random = Rng::with_seed(seed);
    let mut engine = Contender::new(&folder, options.nodes)?;
    let mut record = games::recorder(&options.data, seed)?;
    for (number, &rule) in (1..=options.games).zip(options.rules.iter().cycle()) {
        let kind = Kind::drawn(rule, &mut random);
        let opening = opening(kind, kind.board(rule, &mut random)?, &mut engine, &mut random)?;
        record(
            &play_out(opening, &mut [&mut engine], End::OF_LESSON, options.stray, &mut random)?.0,
        )?;
        if number % GAMES_A_REPORT == 0 {
            eprintln!("seed {seed}: {number} of {} games", options.games);
        }
    }
    Ok(())
}

/// The tuner's games are kept too, since they teach as well as any.
fn tune(options: &Options, seed: u64) -> Result<(), Failure> {
    let folder = Folder::read(&options.weights, options.profile)?;
    let mut random = Rng::with_seed(seed);
    let side = || Contender::for_match(&folder, options.nodes);
    let mut sides = [side()?, side()?];
    let mut tuner = Tuner::new(&mut sides[0].trainee);
    let mut record = games::recorder(&options.data, seed)?;
    let pairs = options.games.div_ceil(2);
    for (pair, &rule) in (1..=pairs).zip(options.rules.iter().cycle()) {
        tuner.perturb(sides.each_mut().map(|side| &mut *side.trainee), &mut random);
        let (games, lead) = play_pair(rule, &mut sides, &mut random)?;
        games.iter().try_for_each(&mut record)?;
        tuner.learn(lead, pair as f32 / pairs as f32);
        if 2 * pair % GAMES_A_REPORT == 0 || pair == pairs {
            eprintln!("seed {seed}: {} of {} games", 2 * pair, options.games);
            folder.write_tuning(&tuner.numbers())?;
        }
    }
    Ok(())
}

fn play_match(options: &Options, opponent: &Path, seed: u64) -> Result<(), Failure> {
    let ours = Folder::read(&options.weights, options.profile)?;
    let theirs = Folder::read(opponent, options.profile)?;
    let mut sides = [
        Contender::for_match(&ours, options.nodes)?,
        Contender::for_match(&theirs, options.against_nodes.unwrap_or(options.nodes))?,
    ];
    let mut record = games::recorder(&options.data, seed)?;
    let (mut random, mut shares) = (Rng::with_seed(seed), Vec::new());
    for &rule in options.rules.iter().cycle().take(options.games.div_ceil(2)) {
        let (games, lead) = play_pair(rule, &mut sides, &mut random)?;
        games.iter().try_for_each(&mut record)?;
        shares.push(50.0 + 25.0 * lead as f32);
    }
    let pairs = shares.len() as f32;
    let mean = shares.iter().sum::<f32>() / pairs;
    let error = shares.iter().map(|share| (share - mean).powi(2)).sum::<f32>().sqrt() / pairs;
    let [ours, theirs] = sides.map(|side| side.time_used.as_secs_f32());
    println!(
        "{mean:.1}% of {} games, standard error {error:.1}; {ours:.1} s against {theirs:.1} s",
        2.0 * pairs
    );
    Ok(())
}

fn report(name: &str, fitted: &Fitted) {
    for &rule in Rule::ALL {
        let sides: &[Colour] =
            if rule == Rule::Renju { &[Colour::Black, Colour::White] } else { &[Colour::Black] };
        for &side in sides {
            let label = if sides.len() > 1 { format!("{rule}, {side}") } else { rule.to_string() };
            for (loss, by_set) in &fitted.losses {
                if let [Some(fit), Some(held_out)] = by_set[training::set_of(rule, side)] {
                    println!("{name:8} {label:13} {loss:9} {fit:.4}  held out {held_out:.4}");
                }
            }
        }
    }
}
