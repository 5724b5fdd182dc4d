//! A Game Boy Advance ROM.

#![no_std]
#![no_main]

use core::mem::MaybeUninit;

use stackstone_ports::handheld::App;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let mut board = gba::Board::start();
    // SAFETY: `main` runs once.
    let ((engine, table), app) = unsafe { (gba::engine(), start_app(&mut board)) };
    loop {
        app.turn(&mut board, engine, table);
    }
}

/// The game, in the slow RAM. Its first copy is on this function's stack, and not on `main`'s.
///
/// # Safety
/// Call it only once.
#[inline(never)]
unsafe fn start_app(board: &mut gba::Board) -> &'static mut App {
    #[unsafe(link_section = ".bss.slow")]
    static mut APP: MaybeUninit<App> = MaybeUninit::uninit();
    let app = &raw mut APP;
    // SAFETY: nothing else can name the static.
    unsafe { &mut *app }.write(App::new(board))
}
