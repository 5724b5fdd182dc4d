//! Lists of moves, from the pos string `h8i9j10` to a numbered list with remarks under a title.

mod list;
mod parts;
mod tokens;

use stackstone_engine::Point;

pub(crate) use list::{count_points, read};

pub(crate) fn write(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<String>() + "\n"
}
