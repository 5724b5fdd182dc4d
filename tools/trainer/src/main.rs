//! Makes the engine's weights: plays games against itself, and fits to them.

mod evaluation;
mod factors;
mod fit;
mod games;
mod ordering;
mod samples;
mod self_play;

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use stackstone_engine::{
    Colour, Rule,
    training::{self, LINEAR, NARROW, Trainee, WIDE},
};

use crate::{
    evaluation::Evaluation,
    fit::{Fitted, fit},
    ordering::Ordering,
    samples::Samples,
    self_play::SelfPlay,
};

type Failure = Box<dyn std::error::Error>;

/// Each round plays games with the present weights, then fits new ones to all the games so far.
#[derive(Parser)]
struct Options {
    /// The folder that keeps the games
    #[arg(long, default_value = "target/games")]
    data: PathBuf,
    /// The folder of the weights, which each fit replaces
    #[arg(long, default_value = "engine/weights")]
    weights: PathBuf,
    #[arg(long, default_value_t = 1)]
    rounds: u64,
    /// Games a round; 0 only fits
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// The rules that the games take turns at; name one twice for twice the games
    #[arg(long, value_delimiter = ',', default_values_t = Rule::ALL.to_vec())]
    rules: Vec<Rule>,
    /// Nodes a move
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// Passes of the fit over the games; 0 only plays
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// The weights to fit
    #[arg(long, value_delimiter = ',', value_parser = FILES, default_values = FILES)]
    fit: Vec<String>,
    /// Round N uses this seed plus N, from 0
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const FILES: [&str; 4] = ["ordering", "tiny", "small", "desktop"];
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
    if options.games > 0 {
        play(options, seed)?;
    }
    if options.epochs == 0 {
        return Ok(());
    }
    let games = games::read_folder(&options.data)?;
    if games.is_empty() {
        return Err(format!("{} holds no games", options.data.display()).into());
    }
    let (samples, epochs) = (Samples::of(&games), options.epochs);
    for name in &options.fit {
        let fitted = match name.as_str() {
            "tiny" => fit(&Evaluation::<LINEAR>, &samples, epochs, seed),
            "small" => fit(&Evaluation::<NARROW>, &samples, epochs, seed),
            "desktop" => fit(&Evaluation::<WIDE>, &samples, epochs, seed),
            _ => fit(&Ordering, &samples, epochs.div_ceil(ORDERING_EPOCH_DIVISOR), seed),
        };
        report(name, &samples, &fitted);
        let path = weights_path(&options.weights, name);
        let unfinished = path.with_extension("part");
        fs::write(&unfinished, fitted.bytes)
            .and_then(|()| fs::rename(unfinished, &path))
            .map_err(at(&path))?;
    }
    Ok(())
}

fn play(options: &Options, seed: u64) -> Result<(), Failure> {
    let read = |name| {
        let path = weights_path(&options.weights, name);
        fs::read(&path).map_err(at(&path))
    };
    let (evaluation, ordering) = (read("desktop")?, read("ordering")?);
    let trainee =
        Trainee::new(WIDE, &evaluation, &ordering).ok_or("the weights have the wrong length")?;
    let mut self_play = SelfPlay::new(Box::new(trainee), options.nodes, seed);

    let path = options.data.join(format!("{seed:06}.games"));
    let mut file = fs::create_dir_all(&options.data)
        .and_then(|()| File::create_new(&path))
        .map_err(at(&path))?;
    for (number, &rule) in (1..=options.games).zip(options.rules.iter().cycle()) {
        // A whole line at a time, so that a run can be stopped and its games kept.
        file.write_all(format!("{}\n", self_play.play(rule)?).as_bytes()).map_err(at(&path))?;
        if number % 1000 == 0 {
            eprintln!("seed {seed}: {number} of {} games", options.games);
        }
    }
    Ok(())
}

fn weights_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension("bin")
}

fn at(path: &Path) -> impl Fn(std::io::Error) -> String {
    move |why| format!("{}: {why}", path.display())
}

fn report(name: &str, samples: &Samples, fitted: &Fitted) {
    for &rule in Rule::ALL {
        let sides: &[Colour] =
            if rule == Rule::Renju { &[Colour::Black, Colour::White] } else { &[Colour::Black] };
        for &side in sides {
            let set = training::set_of(rule, side);
            if let [Some(fit), Some(held_out)] = fitted.losses[set] {
                let label =
                    if sides.len() > 1 { format!("{rule}, {side}") } else { rule.to_string() };
                let positions = samples.groups[set].fitted.len();
                println!(
                    "{name:8} {label:13} {positions:8} positions  loss {fit:.4}  held out {held_out:.4}"
                );
            }
        }
    }
}
