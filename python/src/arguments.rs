//! Python's values as the engine's, and the engine's refusals as exceptions.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use pyo3::{create_exception, exceptions::PyValueError, prelude::*};
use stackstone_engine::{Colour, Error, Foul, Point, Position};

create_exception!(stackstone, InvalidMoveError, PyValueError, "The text names no point.");
create_exception!(stackstone, IllegalMoveError, PyValueError, "The rules do not allow the move.");

pub fn refused(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn illegal(cause: Error) -> PyErr {
    IllegalMoveError::new_err(cause.to_string())
}

/// A rule, a technique or anything else that has a name.
pub fn named<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(|cause| refused(format!("{name:?}: {cause}")))
}

pub fn within<T: TryFrom<i64>>(name: &str, value: i64, range: RangeInclusive<i64>) -> PyResult<T> {
    let fitting = T::try_from(value).ok().filter(|_| range.contains(&value));
    let (least, most) = range.into_inner();
    fitting.ok_or_else(|| refused(format!("{name} must be {least} to {most}, not {value}")))
}

pub fn board_size(size: i64) -> PyResult<u8> {
    within("size", size, Position::MIN_SIZE.into()..=Position::MAX_SIZE.into())
}

pub fn parse_point(name: &str) -> PyResult<Point> {
    let invalid =
        |_| InvalidMoveError::new_err(format!("expected a point such as h8, not {name:?}"));
    name.trim().parse().map_err(invalid)
}

pub fn names(points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| point.to_string()).collect()
}

pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "black",
        Colour::White => "white",
    }
}

pub fn parse_colour(name: &str) -> PyResult<Colour> {
    let found = [Colour::Black, Colour::White]
        .into_iter()
        .find(|&it| colour_name(it).eq_ignore_ascii_case(name));
    found.ok_or_else(|| refused(format!("the colour must be black or white, not {name:?}")))
}

pub fn foul_name(foul: Foul) -> &'static str {
    match foul {
        Foul::Overline => "overline",
        Foul::DoubleFour => "double-four",
        Foul::DoubleThree => "double-three",
    }
}

/// The name of the point in a column and a row, both from 0: `point(7, 7)` is "h8".
#[pyfunction]
pub fn point(column: i64, row: i64) -> PyResult<String> {
    let last = i64::from(Position::MAX_SIZE) - 1;
    let point = Point::new(within("column", column, 0..=last)?, within("row", row, 0..=last)?);
    Ok(names(point).concat())
}

/// A point's column and row, from 0 at the bottom left: `coordinates("b1")` is (1, 0).
#[pyfunction]
pub fn coordinates(point: &str) -> PyResult<(u8, u8)> {
    parse_point(point).map(|point| (point.column(), point.row()))
}
