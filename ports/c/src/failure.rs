//! The header's error codes.

use core::ffi::{CStr, c_int};

use stackstone_engine::Error;

#[derive(Clone, Copy)]
pub(crate) enum Failure {
    Null = -1,
    Short = -2,
    Misaligned = -3,
    Argument = -4,
    OffBoard = -5,
    Occupied = -6,
    Foul = -7,
    GameOver = -8,
    NoMoves = -9,
    NoSearch = -10,
    NoSolver = -11,
    NoLine = -12,
    NotSaved = -13,
}

const TEXTS: [(Failure, &CStr); 13] = [
    (Failure::Null, c"a pointer is null"),
    (Failure::Short, c"the buffer is too short"),
    (Failure::Misaligned, c"the buffer is not aligned"),
    (Failure::Argument, c"there is no such rule, size, level or side"),
    (Failure::OffBoard, c"the point is off the board"),
    (Failure::Occupied, c"the point is occupied"),
    (Failure::Foul, c"the point is a foul for Black"),
    (Failure::GameOver, c"the game is over"),
    (Failure::NoMoves, c"there is no move to undo"),
    (Failure::NoSearch, c"no search has been started"),
    (Failure::NoSolver, c"the handle was made without the solver"),
    (Failure::NoLine, c"there is no such line, or it is shorter"),
    (Failure::NotSaved, c"the bytes are not a saved game"),
];

impl Failure {
    pub(crate) fn text(code: c_int) -> &'static CStr {
        let otherwise = if code < 0 { c"unknown error" } else { c"no error" };
        let known = TEXTS.iter().find(|&&(failure, _)| failure as c_int == code);
        known.map_or(otherwise, |&(_, text)| text)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::OffBoard(_) => Self::OffBoard,
            Error::Occupied(_) => Self::Occupied,
            Error::Foul(..) => Self::Foul,
            Error::GameOver | Error::BoardFull => Self::GameOver,
            _ => Self::Argument,
        }
    }
}
