//! The wording of replies.

use core::fmt::{self, Write};

use super::{
    reader::{Command, Flaw, Stone},
    settings::InfoKey,
    word::Verb,
};
use crate::{Error, Line, Point, Position};

pub(super) const ABOUT: &str = concat!(
    "name=\"Stackstone\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"the Stackstone project\"\n"
);

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Refusal {
    /// The reader found it flawed.
    Flawed(Flaw),
    NotStarted,
    Size {
        largest: u8,
    },
    NotSquare,
    NotEmpty,
    /// The command's point, or one of its list, is off the board, or does not hold what it should.
    Point(Stone),
    Swap2Count,
    Player(Error),
}

/// A point as the protocol has it.
struct Pair(Point);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", u32::from(self.0.column()), u32::from(self.0.row()))
    }
}

/// Writes the one line that a refused command gets. `board` is what its points refer to.
pub(super) fn refuse(
    out: &mut dyn Write,
    refusal: Refusal,
    command: &Command,
    board: &Position,
) -> fmt::Result {
    out.write_str("ERROR ")?;
    match refusal {
        Refusal::Flawed(flaw) => describe_flaw(out, flaw, command, board),
        Refusal::NotStarted => out.write_str("there is no board yet: send START first"),
        // Never the size that was asked for: Piskvork reads a "20" here as "needs 20x20".
        Refusal::Size { largest } => {
            let (smallest, largest) = (u32::from(Position::MIN_SIZE), u32::from(largest));
            write!(out, "the board size must be {smallest} to {largest}")
        }
        Refusal::NotSquare => out.write_str("the board must be square"),
        Refusal::NotEmpty => out.write_str("BEGIN needs an empty board"),
        Refusal::Point(stone) => describe_point(out, command.verb, stone, board),
        Refusal::Swap2Count => out.write_str("SWAP2BOARD takes 0, 3 or 5 stones"),
        Refusal::Player(error) => write!(out, "{error}"),
    }?;
    out.write_str("\n")
}

fn describe_flaw(
    out: &mut dyn Write,
    flaw: Flaw,
    command: &Command,
    board: &Position,
) -> fmt::Result {
    let (verb, word) = (command.verb, command.word);
    let (name, (.., form)) = (verb.name(), verb.numbers());
    let stone = board.stone_count() as u32 + 1;
    match flaw {
        Flaw::Gap => out.write_str("input was lost to an overrun: send the command again"),
        Flaw::Unfinished => write!(out, "the input ended before the DONE of {name}"),
        Flaw::Word if verb.lists_stones() => write!(out, "unexpected {word} after DONE"),
        Flaw::Word => write!(out, "unexpected {word}: {name} takes {form}"),
        _ if verb.lists_stones() => write!(out, "stone {stone} of {name} must be {form}"),
        _ => write!(out, "{name} takes {form}"),
    }
}

fn describe_point(out: &mut dyn Write, verb: Verb, stone: Stone, board: &Position) -> fmt::Result {
    if verb.lists_stones() {
        write!(out, "stone {} of {}: ", board.stone_count() as u32 + 1, verb.name())?;
    }
    let fault = match stone.point() {
        Some(point) if board.stone(point).is_some() => "is occupied",
        Some(point) if board.is_vacant(point) && verb == Verb::Takeback => "has no stone",
        _ => "is off the board",
    };
    write!(out, "{},{} {fault}", i32::from(stone.0[0]), i32::from(stone.0[1]))
}

/// A `MESSAGE`, since a manager takes an `ERROR` in place of a move for a forfeit.
pub(super) fn bad_value(out: &mut dyn Write, key: InfoKey) -> fmt::Result {
    writeln!(out, "MESSAGE ignored INFO {}, which must be {}", key.name(), key.values())
}

pub(super) fn moves(out: &mut dyn Write, points: &[Point]) -> fmt::Result {
    for (index, &point) in points.iter().enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { " " }, Pair(point))?;
    }
    out.write_str("\n")
}

pub(super) fn fouls(out: &mut dyn Write, position: &Position) -> fmt::Result {
    out.write_str("FORBID ")?;
    for point in position.points().filter(|&point| position.foul(point).is_some()) {
        write!(out, "{:02}{:02}", u32::from(point.column()), u32::from(point.row()))?;
    }
    out.write_str(".\n")
}

pub(super) fn line(
    out: &mut dyn Write,
    rank: u32,
    line: Line<'_>,
    depth: u32,
    nodes: u64,
) -> fmt::Result {
    let chance = u32::from(line.score.win_permille());
    // Printing 64 bits would cost a small processor a long division routine.
    let nodes = u32::try_from(nodes).unwrap_or(u32::MAX);
    write!(out, "MESSAGE ({rank}) {} | {}.{}% | ", line.score, chance / 10, chance % 10)?;
    write!(out, "depth {depth} | nodes {nodes} | ")?;
    moves(out, line.moves)
}
