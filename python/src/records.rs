//! A game in and out of a record.

use std::{fmt::Display, io, path::Path};

use pyo3::{
    create_exception,
    exceptions::{PyTypeError, PyUserWarning, PyValueError},
    prelude::*,
    pybacked::PyBackedBytes,
};
use stackstone_engine::Game;
use stackstone_files::{Argument, Flush};
use stackstone_records::{Collection, FileFormat, MAX_BYTES, Reader, Tree, Writer};

use crate::arguments::{board_size, named, refused, within};

create_exception!(stackstone, RecordError, PyValueError, "The record cannot be read.");
create_exception!(
    stackstone,
    RecordWarning,
    PyUserWarning,
    "Part of a game was guessed or left out."
);

/// What the caller has said of a record.
pub struct Wishes<'a> {
    pub rule: Option<&'a str>,
    pub size: Option<i64>,
    pub number: Option<i64>,
}

pub fn parse(record: &Bound<PyAny>, wishes: Wishes) -> PyResult<Game> {
    let bytes = if let Ok(text) = record.extract::<&str>() {
        // The pos string of an empty board is no record, but an empty SGF game is.
        Argument::Text(if text.trim().is_empty() { "(;)" } else { text }).read(MAX_BYTES + 1)?
    } else if let Ok(bytes) = record.extract::<PyBackedBytes>() {
        bytes.to_vec()
    } else {
        let kind = record.get_type().name()?;
        return Err(PyTypeError::new_err(format!("a record is str or bytes, not {kind}")));
    };
    read(record.py(), &bytes, wishes, "")
}

pub fn load(py: Python, path: &Path, wishes: Wishes) -> PyResult<Game> {
    let bytes = stackstone_files::read(path, MAX_BYTES + 1).map_err(|error| about(path, error))?;
    read(py, &bytes, wishes, &format!("{}: ", path.display()))
}

fn read(
    py: Python,
    bytes: &[u8],
    Wishes { rule, size, number }: Wishes,
    source: &str,
) -> PyResult<Game> {
    let reader =
        Reader::new().rule(rule.map(named).transpose()?).size(size.map(board_size).transpose()?);
    let picked = number.map(|it| within("number", it, 1..=u32::MAX.into())).transpose()?;
    let unreadable = |cause| RecordError::new_err(format!("{source}{cause}"));
    let Collection { games, notices, shown, .. } =
        reader.game(picked).read_trees(bytes).map_err(unreadable)?;
    let game = games[0].game(shown.unwrap_or(games[0].end())).map_err(unreadable)?;
    notices.iter().try_for_each(|notice| warn(py, format!("{source}{notice}")))?;
    if games.len() > 1 {
        warn(
            py,
            format!("{source}took the first of {} games: number= picks another", games.len()),
        )?;
    }
    if shown.is_none() && games[0].variation_count() > 0 {
        warn(py, format!("{source}took the main line, and none of the variations"))?;
    }
    Ok(game)
}

pub fn write(py: Python, game: &Game, format: FileFormat) -> PyResult<Vec<u8>> {
    let saved = Writer::new(format).write(&[Tree::from(game)]).map_err(refused)?;
    saved.losses.iter().try_for_each(|loss| warn(py, format!("{}: {loss}", format.name())))?;
    Ok(saved.bytes)
}

pub fn save(py: Python, game: &Game, path: &Path) -> PyResult<()> {
    let unknown =
        || refused(format!("{}: the name must end in .sgf, .psq, .pos or .lib", path.display()));
    let bytes = write(py, game, FileFormat::of_path(path).ok_or_else(unknown)?)?;
    stackstone_files::replace(path, &bytes, Flush::Now).map_err(|error| about(path, error))
}

fn about(path: &Path, error: io::Error) -> PyErr {
    io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}

fn warn(py: Python, text: impl Display) -> PyResult<()> {
    let arguments = (text.to_string(), py.get_type::<RecordWarning>());
    py.import("warnings")?.call_method1("warn", arguments).map(drop)
}
