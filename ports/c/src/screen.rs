//! What a screen shows beside the stones: the moves, fouls, the winning row and the engine's thoughts.

use core::ffi::c_int;

use stackstone_engine::{Foul, Line, Outcome, Point};

use crate::{Failure, OK, Session, answer, give_point, point, rule_number};

fn nth(mut points: impl Iterator<Item = Point>, index: c_int) -> Result<Point, Failure> {
    usize::try_from(index).ok().and_then(|index| points.nth(index)).ok_or(Failure::NoLine)
}

fn line(game: &Session) -> Result<Line<'_>, Failure> {
    game.bot.search().ok_or(Failure::NoSearch)?.line(0).ok_or(Failure::NoLine)
}

pub(crate) fn line_move(game: &Session, ply: c_int) -> Result<Point, Failure> {
    nth(line(game)?.moves.iter().copied(), ply)
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_rule(game: Option<&Session>) -> c_int {
    answer(game, |game| Ok(rule_number(game.bot.game().position().rule()).into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_size(game: Option<&Session>) -> c_int {
    answer(game, |game| Ok(game.bot.game().position().size().into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_move_count(game: Option<&Session>) -> c_int {
    answer(game, |game| Ok(game.bot.game().moves().len() as c_int))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_played_move(
    game: Option<&Session>,
    index: c_int,
    column: *mut c_int,
    row: *mut c_int,
) -> c_int {
    // SAFETY: the header has the caller give pointers that are null or can be written.
    unsafe { give_point(game, [column, row], |game| nth(game.bot.game().moves().flatten(), index)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_winning_stone(
    game: Option<&Session>,
    index: c_int,
    column: *mut c_int,
    row: *mut c_int,
) -> c_int {
    let find = |game: &Session| match game.bot.game().outcome() {
        Some(Outcome::Five(_, stones)) => nth(stones.points(), index),
        _ => Err(Failure::NoLine),
    };
    // SAFETY: the header has the caller give pointers that are null or can be written.
    unsafe { give_point(game, [column, row], find) }
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_foul(game: Option<&Session>, column: c_int, row: c_int) -> c_int {
    answer(game, |game| match game.bot.game().position().foul(point(game, column, row)?) {
        None => Ok(0),
        Some(Foul::Overline) => Ok(1),
        Some(Foul::DoubleFour) => Ok(2),
        Some(Foul::DoubleThree) => Ok(3),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_depth(game: Option<&Session>) -> c_int {
    answer(game, |game| Ok(game.bot.search().ok_or(Failure::NoSearch)?.depth() as c_int))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_score(
    game: Option<&Session>,
    value: *mut c_int,
    win_in: *mut c_int,
) -> c_int {
    answer(game.filter(|_| !value.is_null() && !win_in.is_null()), |game| {
        let score = line(game)?.score;
        // SAFETY: the caller's pointers are not null, and are there to be written.
        unsafe {
            value.write(score.value());
            win_in.write(score.win_in().unwrap_or(0));
        }
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_win_permille(game: Option<&Session>) -> c_int {
    answer(game, |game| Ok(line(game)?.score.win_permille().into()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_line_move(
    game: Option<&Session>,
    ply: c_int,
    column: *mut c_int,
    row: *mut c_int,
) -> c_int {
    // SAFETY: the header has the caller give pointers that are null or can be written.
    unsafe { give_point(game, [column, row], |game| line_move(game, ply)) }
}
