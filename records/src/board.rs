//! The board of a record: its rule, its size, and which points lie on it.

use stackstone_engine::{Colour, Point, Position, Rule};

use crate::{
    encoding::{Encoding, Region},
    error::{Cause, Error},
    notice::Notice,
    text::excerpt,
    tree::Tree,
};

/// The board of a record that names none, as other programs take it.
pub(crate) const USUAL_SIZE: u8 = 15;

/// What the user asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wishes {
    pub(crate) rule: Option<Rule>,
    pub(crate) size: Option<u8>,
    pub(crate) encoding: Option<Encoding>,
    /// Stands in for an encoding that would be in doubt.
    pub(crate) settled: Option<Encoding>,
    pub(crate) region: Region,
    pub(crate) is_a_game_a_line: bool,
}

impl Wishes {
    pub(crate) const NONE: Self = Self {
        rule: None,
        size: None,
        encoding: None,
        settled: None,
        region: Region::UNKNOWN,
        is_a_game_a_line: false,
    };

    /// The empty game for a record that states this much.
    pub(crate) fn tree(&self, rule: Option<Rule>, size: Option<u8>) -> Result<Tree, Error> {
        let size = size.or(self.size).unwrap_or(USUAL_SIZE);
        empty_board(Rule::Freestyle, size).map(|_| Tree::empty(self.rule.or(rule), size))
    }

    /// What to say if the record's own size is not the one that was asked for.
    pub(crate) fn overruled(&self, size: Option<u8>) -> Option<Notice> {
        size.filter(|&own| self.size.is_some_and(|asked| asked != own)).map(Notice::OwnSize)
    }
}

pub(crate) fn empty_board(rule: Rule, size: u8) -> Result<Position, Error> {
    Position::new(rule, size).map_err(|_| Cause::Size(size.to_string()).anywhere())
}

/// A point as a record gives it. It may lie anywhere.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// A column, and a row from 0 at the top.
    FromTop(i64, i64),
    /// A column, and a row from 0 at the bottom.
    FromBottom(i64, i64),
}

impl Place {
    pub(crate) fn on(self, size: u8) -> Option<Point> {
        let (column, row) = match self {
            Self::FromTop(column, row) => (column, i64::from(size) - 1 - row),
            Self::FromBottom(column, row) => (column, row),
        };
        let inside = |value: i64| u8::try_from(value).ok().filter(|&value| value < size);
        Point::new(inside(column)?, inside(row)?)
    }
}

pub(crate) fn is_on_board(point: Point, size: u8) -> bool {
    point.column() < size && point.row() < size
}

pub(crate) fn off_board(written: &str, size: u8) -> Cause {
    Cause::OffBoard { point: excerpt(written), size }
}

pub(crate) fn stones(position: &Position, colour: Colour) -> impl Iterator<Item = Point> {
    position.points().filter(move |&point| position.stone(point) == Some(colour))
}

/// The side of a board, from one number or from a width and a height.
pub(crate) fn side(numbers: &[&str], line: usize) -> Result<u8, Error> {
    let sides: Option<Vec<u8>> = numbers.iter().map(|text| text.trim().parse().ok()).collect();
    let fits = |side: &u8| (Position::MIN_SIZE..=Position::MAX_SIZE).contains(side);
    match sides.as_deref() {
        Some([side]) if fits(side) => Ok(*side),
        Some([width, height]) if width == height && fits(width) => Ok(*width),
        _ => Err(Cause::Size(excerpt(&numbers.join("x"))).at(line)),
    }
}
