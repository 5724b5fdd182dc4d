//! `stackstone._native`: the engine as Python sees it. The package's own modules give it its shape.

mod arguments;
mod events;
mod game;
mod gomocup;
mod records;
mod searcher;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arguments::{IllegalMoveError, InvalidMoveError, coordinates, point},
        game::{Game, Outcome},
        gomocup::Session,
        records::{RecordError, RecordWarning},
        searcher::Searcher,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
