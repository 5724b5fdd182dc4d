//! The functions of `stackstone.h`, which documents them and what each asks of its caller.

#![no_std]
#![expect(clippy::missing_safety_doc, missing_docs, reason = "the header is the documentation")]

mod failure;
mod linked;
mod saved;
mod screen;
mod session;
mod set_up;

use core::ffi::{c_char, c_int, c_void};

use failure::Failure;
pub use session::Session;
use stackstone_engine::{
    Attack, Colour, Game, Level, Limits, Point, Progress, Rule, Small, Tiny, Verdict,
};

const TINY_BYTES: usize = 12 << 10;
const SMALL_BYTES: usize = 48 << 10;
/// In the header's order, which is fixed for ever.
const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
const OK: c_int = 0;
const DRAW: c_int = 3;

/// Runs `call` on what a pointer points to, and turns a failure into its code.
fn answer<T>(pointer: Option<T>, call: impl FnOnce(T) -> Result<c_int, Failure>) -> c_int {
    pointer.ok_or(Failure::Null).and_then(call).unwrap_or_else(|failure| failure as c_int)
}

fn side(colour: Option<Colour>) -> c_int {
    match colour {
        None => 0,
        Some(Colour::Black) => 1,
        Some(Colour::White) => 2,
    }
}

fn colour(side: c_int) -> Result<Colour, Failure> {
    match side {
        1 => Ok(Colour::Black),
        2 => Ok(Colour::White),
        _ => Err(Failure::Argument),
    }
}

fn rule_number(rule: Rule) -> u8 {
    RULES.iter().take_while(|&&it| it != rule).count() as u8
}

fn point(game: &Session, column: c_int, row: c_int) -> Result<Point, Failure> {
    let inside =
        |at: c_int| u8::try_from(at).ok().filter(|&at| at < game.bot.game().position().size());
    let point = inside(column).zip(inside(row)).and_then(|(column, row)| Point::new(column, row));
    point.ok_or(Failure::OffBoard)
}

fn verdict(game: &Session) -> Result<Verdict, Failure> {
    game.bot.verdict().ok_or(if game.solves { Failure::NoSearch } else { Failure::NoSolver })
}

/// Stores the handle that `create` makes, or null.
unsafe fn init(
    game: *mut *mut Session,
    create: impl FnOnce() -> Result<*mut Session, Failure>,
) -> c_int {
    answer((!game.is_null()).then_some(game), |game| {
        let created = create();
        // SAFETY: the caller's pointer is not null, and is there to be written.
        unsafe { game.write(created.unwrap_or(core::ptr::null_mut())) };
        created.map(|_| OK)
    })
}

macro_rules! inits {
    ($($name:ident: $profile:ty, $least:ident, $solves:literal;)*) => {$(
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            game: *mut *mut Session,
            buffer: *mut c_void,
            bytes: usize,
        ) -> c_int {
            let create = Session::create::<$profile, $least, $solves>;
            // SAFETY: the header has the caller give up the buffer.
            unsafe { init(game, || create(buffer.cast(), bytes)) }
        }
    )*};
}

inits! {
    stackstone_init_tiny: Tiny, TINY_BYTES, false;
    stackstone_init_small: Small, SMALL_BYTES, false;
    stackstone_init_tiny_with_solver: Tiny, TINY_BYTES, true;
    stackstone_init_small_with_solver: Small, SMALL_BYTES, true;
}

fn limits(max_nodes: u32, max_ms: u32) -> Limits {
    let limits = if max_nodes == 0 { Limits::new() } else { Limits::new().nodes(max_nodes.into()) };
    if max_ms == 0 { limits } else { limits.time_ms(max_ms) }
}

/// Stores the point that `find` gives, where no pointer is null.
unsafe fn give_point(
    game: Option<&Session>,
    [column, row]: [*mut c_int; 2],
    find: impl FnOnce(&Session) -> Result<Point, Failure>,
) -> c_int {
    answer(game.filter(|_| !column.is_null() && !row.is_null()), |game| {
        let point = find(game)?;
        // SAFETY: the caller's pointers are not null, and are there to be written.
        unsafe {
            column.write(point.column().into());
            row.write(point.row().into());
        }
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_new_game(
    game: Option<&mut Session>,
    rule: c_int,
    size: c_int,
) -> c_int {
    answer(game, |game| {
        let rule = usize::try_from(rule).ok().and_then(|rule| RULES.get(rule));
        let (&rule, size) = rule.zip(size.try_into().ok()).ok_or(Failure::Argument)?;
        game.bot.set_game(Game::new(rule, size)?)?;
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_play(game: Option<&mut Session>, column: c_int, row: c_int) -> c_int {
    answer(game, |game| {
        game.bot.play(point(game, column, row)?)?;
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_undo(game: Option<&mut Session>) -> c_int {
    answer(game, |game| game.bot.undo().then_some(OK).ok_or(Failure::NoMoves))
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_stone(game: Option<&Session>, column: c_int, row: c_int) -> c_int {
    answer(game, |game| Ok(side(game.bot.game().position().stone(point(game, column, row)?))))
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_to_move(game: Option<&Session>) -> c_int {
    answer(game, |game| Ok(side(Some(game.bot.game().position().to_move()))))
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_result(game: Option<&Session>) -> c_int {
    answer(game, |game| match game.bot.game().outcome().map(|outcome| outcome.winner()) {
        Some(None) => Ok(DRAW),
        winner => Ok(side(winner.flatten())),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_start(
    game: Option<&mut Session>,
    level: c_int,
    seed: u32,
    max_nodes: u32,
    max_ms: u32,
) -> c_int {
    answer(game, |game| {
        let mut limits = limits(max_nodes, max_ms).seed(seed);
        if level != 0 {
            limits = limits.level(Level::new(level.try_into().map_err(|_| Failure::Argument)?)?);
        }
        game.bot.start(limits)?;
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_step(
    game: Option<&mut Session>,
    nodes: u32,
    elapsed_ms: u32,
) -> c_int {
    answer(game, |game| {
        game.bot.search().ok_or(Failure::NoSearch)?;
        Ok((game.bot.step(nodes, elapsed_ms) == Progress::Pending).into())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_best_move(
    game: Option<&Session>,
    column: *mut c_int,
    row: *mut c_int,
) -> c_int {
    // SAFETY: the header has the caller give pointers that are null or can be written.
    unsafe { give_point(game, [column, row], |game| game.bot.best_move().ok_or(Failure::NoSearch)) }
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_start_solving(
    game: Option<&mut Session>,
    attack: c_int,
    max_nodes: u32,
    max_ms: u32,
) -> c_int {
    answer(game, |game| {
        let attack = match attack {
            0 => Attack::Fours,
            1 => Attack::Threats,
            _ => return Err(Failure::Argument),
        };
        game.solves.then_some(()).ok_or(Failure::NoSolver)?;
        game.bot.start_solving(attack, limits(max_nodes, max_ms))?;
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_verdict(game: Option<&Session>) -> c_int {
    answer(game, |game| match verdict(game)? {
        Verdict::Win => Ok(1),
        Verdict::None => Ok(2),
        Verdict::Unknown => Ok(0),
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_winning_move(
    game: Option<&Session>,
    ply: c_int,
    column: *mut c_int,
    row: *mut c_int,
) -> c_int {
    let find = |game: &Session| verdict(game).and_then(|_| screen::line_move(game, ply));
    // SAFETY: the header has the caller give pointers that are null or can be written.
    unsafe { give_point(game, [column, row], find) }
}

#[unsafe(no_mangle)]
pub extern "C" fn stackstone_error_text(error: c_int) -> *const c_char {
    Failure::text(error).as_ptr()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
