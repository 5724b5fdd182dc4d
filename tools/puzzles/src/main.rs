//! Makes the game's puzzles: forced wins and defences from self-play, checked by the solver.

mod defence;
mod harvest;
mod judge;
mod puzzle;
#[cfg(test)]
mod tests;

use std::{
    collections::HashSet,
    error::Error,
    fmt::Display,
    fs::{self, File},
    io::Write,
    process::ExitCode,
};

use clap::Parser;
use defence::Danger;
use fastrand::Rng;
use harvest::{Harvest, Vacancy};
use puzzle::{Shape, game_of, shape};
use stackstone_engine::Rule;

/// Adds new puzzles to wins.txt and defences.txt in game/assets/puzzles/
#[derive(Parser)]
struct Options {
    /// Add only to hidden.txt: defences where no open three or four shows the danger
    #[arg(long = "hidden")]
    is_hidden: bool,
    /// The random seed
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
}

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../game/assets/puzzles");
const WINS: &str = "wins.txt";
const DEFENCES: &str = "defences.txt";
const HIDDEN: &str = "hidden.txt";

/// For each rule: how many a run adds of easy wins, hard wins and defences.
const SHARES: [(Rule, [usize; 3]); 5] = [
    (Rule::Freestyle, [64, 62, 42]),
    (Rule::Renju, [52, 50, 36]),
    (Rule::Standard, [34, 32, 24]),
    (Rule::Caro, [20, 18, 16]),
    (Rule::CaroOverline, [20, 18, 16]),
];
/// For each rule: how many it adds of defences against a hidden danger.
const HIDDEN_SHARES: [(Rule, usize); 5] = [
    (Rule::Freestyle, 14),
    (Rule::Renju, 14),
    (Rule::Standard, 8),
    (Rule::Caro, 5),
    (Rule::CaroOverline, 5),
];

fn main() -> ExitCode {
    let Err(error) = run(Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("stackstone-puzzles: {error}");
    ExitCode::FAILURE
}

fn run(Options { is_hidden, seed }: Options) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(seed);
    let vacancies = if is_hidden { hidden_vacancies() } else { vacancies() };
    let Harvest { mut wins, defences, .. } =
        Harvest::gather(&mut rng, vacancies, shipped_shapes()?)?;
    // Within a grade and a length, the colours come mixed.
    rng.shuffle(&mut wins);
    wins.sort_by_key(|puzzle| (puzzle.grade, puzzle.win_in));
    append(WINS, &wins)?;
    append(if is_hidden { HIDDEN } else { DEFENCES }, &defences)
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

fn shipped_shapes() -> Result<HashSet<Shape>, Box<dyn Error>> {
    let files: Vec<_> = [WINS, DEFENCES, HIDDEN].into_iter().map(read).collect::<Result<_, _>>()?;
    files.iter().flatten().map(|line| Ok(shape(&game_of(line)?))).collect()
}

/// A file's puzzles, a line each.
fn read(name: &str) -> Result<Vec<String>, String> {
    let path = format!("{FOLDER}/{name}");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(Into::into).collect())
}

/// People have solved the puzzles that are there, so those stay as they are.
fn append(name: &str, puzzles: &[impl Display]) -> Result<(), Box<dyn Error>> {
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let path = format!("{FOLDER}/{name}");
    let written =
        File::options().append(true).open(&path).and_then(|mut it| it.write_all(text.as_bytes()));
    written.map_err(|error| format!("{path}: {error}"))?;
    eprintln!("added {} puzzles to {name}", puzzles.len());
    Ok(())
}
