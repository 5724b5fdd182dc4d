//! The engine under Embassy: one task plays a game against itself, and another goes on running while
//! it thinks. `cargo run --release --example embassy` in this port's folder runs it in QEMU.

#![no_std]
#![no_main]

use core::{
    fmt::{self, Write},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use embassy_executor::Spawner;
use embassy_futures::yield_now;
use lm3s6965 as _;
use stackstone_engine::{
    Engine, Error, Game, Limits, Player, Point, Position, Profile, Progress, Rule, TableEntry, Tiny,
};
use stackstone_ports::registers;
use static_cell::ConstStaticCell;

type Table = [TableEntry; Tiny::TABLE_ENTRIES];

// Each is made by the compiler, so none passes through the stack.
static ENGINE: ConstStaticCell<Engine<Tiny>> = ConstStaticCell::new(Engine::new());
static TABLE: ConstStaticCell<Table> =
    ConstStaticCell::new([TableEntry::EMPTY; Tiny::TABLE_ENTRIES]);
static GAME: ConstStaticCell<Game> = ConstStaticCell::new(Game::empty::<15>(Rule::Renju));
static OTHER_TURNS: AtomicU32 = AtomicU32::new(0);

registers!(unsafe {
    /// QEMU's needs no setting up, and is never full.
    UART_DATA: u32 = 0x4000_c000;
});

/// Dropping the future cancels the search. For a limit on time, pass `step` the milliseconds of
/// `embassy_time::Instant::elapsed`.
async fn think(
    engine: &mut Engine<Tiny>,
    table: &mut Table,
    position: &Position,
) -> Result<Point, Error> {
    engine.start(position, Limits::new().nodes(1000))?;
    while engine.step(table, 8, 0) == Progress::Pending {
        yield_now().await;
    }
    engine.best_move().ok_or(Error::BoardFull)
}

/// Stands for the buttons, the screen or the radio.
#[embassy_executor::task]
async fn other_work() {
    loop {
        OTHER_TURNS.fetch_add(1, Relaxed);
        yield_now().await;
    }
}

struct Uart;

impl Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| UART_DATA.write(byte.into()));
        Ok(())
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(other_work().unwrap());
    let (engine, table, game) = (ENGINE.take(), TABLE.take(), GAME.take());
    while game.outcome().is_none() {
        let point = think(engine, table, game.position()).await.unwrap();
        game.play(point).unwrap();
        let _ = writeln!(
            Uart,
            "{point} after {} turns of the other task",
            OTHER_TURNS.swap(0, Relaxed)
        );
    }
    cortex_m::peripheral::SCB::sys_reset()
}
