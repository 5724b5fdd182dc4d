//! Whatever the game says of a position is read off the screen, and judged by the engine's oracle,
//! which has its own rules.

mod analysis;
mod hints;
mod memory;
mod puzzles;
mod review;

use std::{collections::BTreeMap, thread};

use oracle::{Board, judge::Judge, positions::describe, random::Rng};
use stackstone_engine::{Colour, Point, Position, Rule};
use stackstone_oracle as oracle;
use stackstone_toolkit::Grid;

use super::tester::{TWO_PEOPLE, Tester};
use crate::draw::Shape;

/// How often each kind of claim has been confirmed.
#[derive(Debug, Default)]
struct Tally(BTreeMap<&'static str, u32>);

impl Tally {
    /// Runs a test under every rule, side by side.
    fn of_every_rule(test: fn(Rule, &mut Rng, &mut Judge, &mut Self)) -> Self {
        let runs = Rule::ALL.iter().zip(1..).map(|(&rule, seed)| {
            thread::spawn(move || {
                let mut tally = Self::default();
                test(rule, &mut Rng::with_seed(seed), &mut Judge::new(), &mut tally);
                tally
            })
        });
        let mut all = Self::default();
        for run in runs.collect::<Vec<_>>() {
            for (kind, count) in run.join().expect("a claim is untrue").0 {
                *all.0.entry(kind).or_default() += count;
            }
        }
        println!("{all:?}");
        all
    }

    #[track_caller]
    fn confirm(&mut self, kind: &'static str, is_true: bool, words: &str, position: &Position) {
        assert!(is_true, "{kind:?} is untrue in {}: {words}", describe(position));
        *self.0.entry(kind).or_default() += 1;
    }

    #[track_caller]
    fn expect(&self, least: u32, kinds: &[&str]) {
        let is_rare = |kind: &&&str| self.0.get(**kind).is_none_or(|&count| count < least);
        assert_eq!(kinds.iter().find(is_rare), None, "too few in {self:?}");
    }
}

fn two_people(rule: Rule, size: u8, moves: &str) -> Tester {
    Tester::start(&format!("{TWO_PEOPLE} --rule {rule} --size {size} {moves}"))
}

/// A legal move that makes no five. It is often a three or a four, or takes the point of one.
fn careless_move(position: &Position, rng: &mut Rng) -> Option<Point> {
    let (mut board, side) = (Board::of(position), position.to_move());
    let mut points = board.empties();
    rng.shuffle(&mut points);
    let tries = rng.usize(1..=12);
    let is_sharp = |&point: &Point| {
        [Colour::Black, Colour::White].map(|it| position.threat(point, it).is_some())
    };
    let legal = points.into_iter().filter(|&at| !board.wins(at, side) && !board.is_foul(at, side));
    legal.take(tries).max_by_key(is_sharp)
}

/// So many careless moves as a pos string, and their position.
fn careless_game(rule: Rule, size: u8, moves: usize, rng: &mut Rng) -> (String, Position) {
    let (mut pos, mut position) = (String::new(), Position::new(rule, size).unwrap());
    for _ in 0..moves {
        let Some(point) = careless_move(&position, rng) else { break };
        position.play(point).unwrap();
        pos += &point.to_string();
    }
    (pos, position)
}

/// The word that follows a phrase.
fn word_after<'a>(words: &'a str, phrase: &str) -> Option<&'a str> {
    words.split_once(phrase)?.1.split([' ', '.', ',']).next()
}

fn point_after(words: &str, phrase: &str) -> Option<Point> {
    word_after(words, phrase)?.parse().ok()
}

/// The plies of a win in so many moves, from the winner's turn.
fn plies_after(words: &str, phrase: &str) -> Option<u32> {
    Some(2 * word_after(words, phrase)?.parse::<u32>().ok()? - 1)
}

/// Whether the moves are legal, and the last one alone makes five, for `winner`.
fn ends_in_five(position: &Position, moves: &[Point], winner: Colour) -> bool {
    let mut now = position.clone();
    !moves.is_empty()
        && moves.iter().enumerate().all(|(index, &point)| {
            let (mut board, side) = (Board::of(&now), now.to_move());
            let is_last = index + 1 == moves.len();
            now.play(point).is_ok()
                && !board.is_foul(point, side)
                && board.wins(point, side) == is_last
                && (!is_last || side == winner)
        })
}

impl Tester {
    /// As `settle`, on a computer so slow that a search has about 1,000 nodes a second.
    pub fn settle_hastily(&mut self) {
        while self.app.session.job().is_some() {
            self.wait(60);
        }
    }

    fn words(&mut self) -> String {
        self.texts().join(" ")
    }

    /// The empty points that have a number, in its order.
    fn numbered(&mut self, position: &Position) -> Vec<Point> {
        self.app.refresh();
        let frame = &self.app.focus.frame;
        let number = |shape: &Shape| {
            let Shape::Text { rect, text, .. } = shape else { return None };
            let (x, y) = rect.centre();
            let point = frame.board?.point_at((x / frame.scale, y / frame.scale))?;
            Some((text.parse::<u32>().ok()?, point)).filter(|_| position.stone(point).is_none())
        };
        let numbers: BTreeMap<_, _> = frame.shapes.iter().filter_map(number).collect();
        numbers.into_values().collect()
    }
}
