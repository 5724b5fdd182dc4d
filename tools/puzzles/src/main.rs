//! Makes the game's puzzles: forced wins and defences from self-play, checked by the solver.

mod defence;
mod harvest;
mod judge;
mod puzzle;
#[cfg(test)]
mod tests;

use std::{collections::HashSet, error::Error, fmt::Display, fs, process::ExitCode};

use clap::Parser;
use defence::Danger;
use fastrand::Rng;
use harvest::{Harvest, Vacancy};
use puzzle::{GRADES, Shape, game_of, shape};
use stackstone_engine::Rule;

/// Writes wins.txt and defences.txt in game/assets/puzzles/
#[derive(Parser)]
struct Options {
    /// Write only hidden.txt: defences where no open three or four shows the danger
    #[arg(long = "hidden")]
    is_hidden: bool,
    /// The random seed
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
}

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../game/assets/puzzles");
/// People have solved these, so they stay as they are.
const KEPT: &str = "kept.txt";
const WINS: &str = "wins.txt";
const DEFENCES: &str = "defences.txt";
const HIDDEN: &str = "hidden.txt";

/// For each rule: how many easy wins, hard wins and defences.
const SHARES: [(Rule, [usize; 3]); 5] = [
    (Rule::Freestyle, [64, 62, 42]),
    (Rule::Renju, [52, 50, 36]),
    (Rule::Standard, [34, 32, 24]),
    (Rule::Caro, [20, 18, 16]),
    (Rule::CaroOverline, [20, 18, 16]),
];
/// For each rule: how many defences against a hidden danger.
const HIDDEN_SHARES: [(Rule, usize); 5] = [
    (Rule::Freestyle, 14),
    (Rule::Renju, 14),
    (Rule::Standard, 8),
    (Rule::Caro, 5),
    (Rule::CaroOverline, 5),
];

const ABOUT_DEFENCES: &str = "\
    # After a pass the opponent would win in threat plies. The saves are model-labelled: the\n\
    # solver finds no win against them, and proves one against any other move but a four.\n\
    # saves rule size threat pos\n";

fn main() -> ExitCode {
    let Err(error) = run(Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("stackstone-puzzles: {error}");
    ExitCode::FAILURE
}

fn run(Options { is_hidden, seed }: Options) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(seed);
    if is_hidden {
        let made =
            Harvest::gather(&mut rng, hidden_vacancies(), shapes_in(&[KEPT, WINS, DEFENCES])?)?;
        return write(HIDDEN, &format!("--hidden --seed {seed}"), ABOUT_DEFENCES, &made.defences);
    }
    let Harvest { mut wins, defences, .. } =
        Harvest::gather(&mut rng, vacancies(), shapes_in(&[KEPT, HIDDEN])?)?;
    // Within a grade and a length, the colours come mixed.
    rng.shuffle(&mut wins);
    wins.sort_by_key(|puzzle| (puzzle.grade, puzzle.win_in));
    let about_wins = format!(
        "# The side to move wins by threats in win_in plies, and by threes and fours in no fewer.\n\
         # The grades, from 1 (easy) to {GRADES} (hard), are model-labelled: they follow from the\n\
         # win's length, and from whether it needs threes.\n\
         # grade rule size win_in pos\n"
    );
    let options = format!("--seed {seed}");
    write(WINS, &options, &about_wins, &wins)?;
    write(DEFENCES, &options, ABOUT_DEFENCES, &defences)
}

fn vacancies() -> Vec<Vacancy> {
    let mut vacancies = Vec::new();
    for (rule, counts) in SHARES {
        let kinds =
            [Vacancy::EasyWin(rule), Vacancy::HardWin(rule), Vacancy::Defence(rule, Danger::Any)];
        vacancies.extend(kinds.into_iter().zip(counts).flat_map(|(kind, count)| vec![kind; count]));
    }
    vacancies
}

fn hidden_vacancies() -> Vec<Vacancy> {
    let of_rule = |(rule, count)| vec![Vacancy::Defence(rule, Danger::Hidden); count];
    HIDDEN_SHARES.into_iter().flat_map(of_rule).collect()
}

fn shapes_in(names: &[&str]) -> Result<HashSet<Shape>, Box<dyn Error>> {
    let files: Vec<_> = names.iter().map(|name| read(name)).collect::<Result<_, _>>()?;
    files.iter().flatten().map(|line| Ok(shape(&game_of(line)?))).collect()
}

/// A file's puzzles, a line each.
fn read(name: &str) -> Result<Vec<String>, String> {
    let path = format!("{FOLDER}/{name}");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(Into::into).collect())
}

fn write(
    name: &str,
    options: &str,
    about: &str,
    all: &[impl Display],
) -> Result<(), Box<dyn Error>> {
    let mut text = format!(
        "# From Stackstone's self-play. Other weights give other puzzles. Made by:\n\
         #     cargo run --release -p stackstone-puzzles -- {options}\n{about}"
    );
    text.extend(all.iter().map(|puzzle| format!("{puzzle}\n")));
    let path = format!("{FOLDER}/{name}");
    fs::write(&path, text).map_err(|error| format!("{path}: {error}"))?;
    eprintln!("wrote {} puzzles to {name}", all.len());
    Ok(())
}
