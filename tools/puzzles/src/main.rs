//! Makes the game's puzzles: forced wins from self-play, proved by the solver.

mod judge;
mod puzzle;

use std::{collections::HashSet, env, error::Error, fs, path::Path, process::ExitCode};

use fastrand::Rng;
use judge::Judge;
use puzzle::{EFFORTS, GRADES, Puzzle};
use stackstone_engine::{Colour, Game, Level, Limits, Rule};

const USAGE: &str = "Usage: stackstone-puzzles [--seed S]\n\nWrites game/assets/puzzles.txt.";
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../game/assets/puzzles.txt");

const SIZE: u8 = 15;
/// How many puzzles of each grade each colour has, under each rule.
const SHARES: [(Rule, usize); 5] = [
    (Rule::Freestyle, 6),
    (Rule::Renju, 3),
    (Rule::Standard, 2),
    (Rule::Caro, 1),
    (Rule::CaroOverline, 1),
];
/// These levels play sense, and err often enough to lose early.
const LEVELS: std::ops::RangeInclusive<u8> = 3..=5;
const FEWEST_STONES: usize = 8;
/// For each grade. A beginner should not have to look for the fight.
const MOST_STONES: [usize; GRADES] = [18, 24, 28, 32, 36];
const MAX_GAMES: u32 = 20_000;

/// A kind of puzzle that the collection still lacks.
type Vacancy = (Rule, usize, Colour);

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("stackstone-puzzles: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let seed = match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => 0,
        ["--seed", seed] => {
            seed.parse().map_err(|_| format!("--seed {seed}: expected a number"))?
        }
        ["--help" | "-h"] => {
            println!("{USAGE}");
            return Ok(());
        }
        _ => return Err("the only option is --seed S".into()),
    };
    let mut vacancies = Vec::new();
    for (rule, share) in SHARES {
        for grade in 1..=GRADES {
            vacancies.extend(
                [Colour::Black, Colour::White].map(|side| (rule, grade, side)).repeat(share),
            );
        }
    }
    let mut rng = Rng::with_seed(seed);
    let mut puzzles = collect(&mut rng, vacancies)?;
    // Within a grade and a length, rules and colours come mixed.
    rng.shuffle(&mut puzzles);
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.win_in));
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(FILE, header(seed) + &lines).map_err(|error| format!("{FILE}: {error}"))?;
    eprintln!("wrote {} puzzles to {}", puzzles.len(), Path::new(FILE).canonicalize()?.display());
    Ok(())
}

fn header(seed: u64) -> String {
    format!(
        "# Forced wins from Stackstone's self-play, each proved by its solver. Made by:\n\
         #     cargo run --release -p stackstone-puzzles -- --seed {seed}\n\
         # Other weights play other games, and so give other puzzles.\n\
         # The side to move wins by threats in win_in plies, and by threes and fours in no fewer.\n\
         # The grades, from 1 (easy) to {GRADES} (hard), are model-labelled: they follow from the\n\
         # win's length, and from whether it needs threes.\n\
         # grade rule size win_in pos\n"
    )
}

/// Plays games until each vacancy is filled. A game gives one puzzle at most.
fn collect(rng: &mut Rng, mut vacancies: Vec<Vacancy>) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let (mut judge, mut puzzles, mut shapes) = (Judge::new(), Vec::new(), HashSet::new());
    for played in 0..MAX_GAMES {
        let Some(&(rule, ..)) = vacancies.first() else { return Ok(puzzles) };
        if played % 100 == 0 {
            eprintln!("{played} games: {} puzzles, {} to go", puzzles.len(), vacancies.len());
        }
        let levels = [Level::new(rng.u8(LEVELS))?, Level::new(rng.u8(LEVELS))?];
        let limits = levels.map(|level| Limits::new().level(level).seed(rng.u32(..)));
        let mut game = Game::new(rule, SIZE)?;
        while game.outcome().is_none() && game.moves().len() <= MOST_STONES[GRADES - 1] {
            let (stones, side) = (game.moves().len(), game.position().to_move());
            let fits = |grade| {
                stones <= MOST_STONES[grade - 1] && vacancies.contains(&(rule, grade, side))
            };
            if stones >= FEWEST_STONES
                && let Some(hardest) = (1..=GRADES).rfind(|&grade| fits(grade))
                && let Some(puzzle) = judge.puzzle(&game, EFFORTS[hardest - 1])?
                && fits(puzzle.grade)
                && shapes.insert(puzzle.shape())
            {
                let filled = vacancies.iter().position(|&it| it == (rule, puzzle.grade, side));
                filled.map(|index| vacancies.remove(index));
                puzzles.push(puzzle);
                break;
            }
            game.append(judge.choose(game.position(), limits[side as usize])?)?;
        }
    }
    Err(format!("{MAX_GAMES} games gave no puzzle for {vacancies:?}").into())
}

#[cfg(test)]
mod tests {
    use stackstone_engine::{Attack, parse_pos};

    use super::*;

    #[test]
    fn every_shipped_puzzle_is_proved_again() {
        let (mut judge, mut shapes, mut grades) = (Judge::patient(), HashSet::new(), Vec::new());
        for line in fs::read_to_string(FILE).unwrap().lines().filter(|it| !it.starts_with('#')) {
            let [_, rule, size, win_in, pos] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            let mut game = Game::new(rule.parse().unwrap(), size.parse().unwrap()).unwrap();
            parse_pos(pos).for_each(|point| game.play(point.unwrap()).unwrap());
            let win_in = win_in.parse().unwrap();
            judge.solve(game.position(), Attack::AllThreats, win_in).unwrap().expect(line);
            let puzzle = judge.grade(&game, win_in).unwrap().expect(line);
            assert_eq!(puzzle.to_string(), line);
            assert!(shapes.insert(puzzle.shape()), "twice: {line}");
            grades.push(puzzle.grade);
        }
        assert!(grades.len() >= 100 && grades.is_sorted());
        assert!((1..=GRADES).all(|grade| grades.contains(&grade)));
    }

    #[test]
    fn a_seed_settles_the_puzzles() {
        let make = |seed| {
            let vacancies = vec![(Rule::Renju, 2, Colour::White), (Rule::Caro, 1, Colour::Black)];
            let puzzles = collect(&mut Rng::with_seed(seed), vacancies).unwrap();
            puzzles.iter().map(Puzzle::to_string).collect::<Vec<_>>()
        };
        let first = make(1);
        assert!(first[0].starts_with("2 renju 15 ") && first[1].starts_with("1 caro 15 "));
        assert_eq!(first, make(1));
        assert_ne!(first, make(2));
    }
}
