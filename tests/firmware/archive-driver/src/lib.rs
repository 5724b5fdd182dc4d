//! Plays games through the C library's functions. It is in Rust because Debian has no C compiler for
//! the ESP32. The assembly beside it calls [`drive`], and prints the report and the stack.

#![no_std]

mod games;
#[cfg(target_arch = "xtensa")]
mod runtime;

use core::ffi::c_void;

type Handle = *mut c_void;
type Init = unsafe extern "C" fn(&mut Handle, *mut c_void, usize) -> i32;

unsafe extern "C" {
    fn stackstone_init_tiny_with_solver(game: &mut Handle, at: *mut c_void, bytes: usize) -> i32;
    fn stackstone_init_small_with_solver(game: &mut Handle, at: *mut c_void, bytes: usize) -> i32;
    fn stackstone_new_game(game: Handle, rule: i32, size: i32) -> i32;
    fn stackstone_play(game: Handle, column: i32, row: i32) -> i32;
    fn stackstone_result(game: Handle) -> i32;
    fn stackstone_start(game: Handle, level: i32, seed: u32, nodes: u32, ms: u32) -> i32;
    fn stackstone_start_solving(game: Handle, attack: i32, nodes: u32, ms: u32) -> i32;
    fn stackstone_step(game: Handle, nodes: u32, ms: u32) -> i32;
    fn stackstone_verdict(game: Handle) -> i32;
    fn stackstone_best_move(game: Handle, column: &mut i32, row: &mut i32) -> i32;
    fn stackstone_win_permille(game: Handle) -> i32;
    fn stackstone_save(game: Handle, saved: *mut c_void, bytes: usize) -> i32;
    fn stackstone_load(game: Handle, saved: *const c_void, bytes: usize) -> i32;
    /// It ends the program with a signal.
    safe fn abort() -> !;
}

const SAVED_BYTES: usize = 240;

static mut BUFFER: [u64; (48 << 10) / 8] = [0; (48 << 10) / 8];
static mut SAVED: [u8; SAVED_BYTES] = [0; SAVED_BYTES];

fn must(code: i32) -> i32 {
    if code < 0 { abort() } else { code }
}

/// Writes four numbers for each move: the verdict, the chance of winning, the column and the row.
///
/// # Safety
/// It is called once, and `report` has room for every move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drive(mut report: *mut [i32; 4]) {
    let profiles: [(Init, usize); 2] = [
        (stackstone_init_tiny_with_solver, 12 << 10),
        (stackstone_init_small_with_solver, 48 << 10),
    ];
    let (mut game, mut column, mut row) = (core::ptr::null_mut(), 0, 0);
    // SAFETY: each call is as the header has it.
    unsafe {
        for (init, bytes) in profiles {
            must(init(&mut game, (&raw mut BUFFER).cast(), bytes));
            for &(rule, size, level, nodes) in &games::GAMES {
                must(stackstone_new_game(game, rule.into(), size.into()));
                while must(stackstone_result(game)) == 0 {
                    must(stackstone_start_solving(game, 1, games::SOLVER_NODES, 0));
                    while must(stackstone_step(game, 64, 0)) != 0 {}
                    let verdict = stackstone_verdict(game);
                    must(stackstone_start(game, level.into(), games::SEED, nodes, 0));
                    while must(stackstone_step(game, 64, 0)) != 0 {}
                    must(stackstone_best_move(game, &mut column, &mut row));
                    report.write([verdict, stackstone_win_permille(game).max(-1), column, row]);
                    report = report.add(1);
                    must(stackstone_play(game, column, row));
                }
                must(stackstone_save(game, (&raw mut SAVED).cast(), SAVED_BYTES));
                must(stackstone_new_game(game, 0, 5));
                must(stackstone_load(game, (&raw const SAVED).cast(), SAVED_BYTES));
                must(must(stackstone_result(game)) - 1);
            }
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}
