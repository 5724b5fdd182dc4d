//! The smallest whole program: the engine plays a game against itself, and the chip resets.

#![no_std]
#![no_main]

use stackstone_engine::{
    Engine, Error, Limits, Player, Position, Profile, Progress, Rule, TableEntry, Tiny,
};

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`. Both are all zeros, and cost no flash.
    static mut ENGINE: Engine<Tiny> = Engine::new();
    static mut TABLE: [TableEntry; Tiny::TABLE_ENTRIES] = [TableEntry::EMPTY; Tiny::TABLE_ENTRIES];

    assert!(play(ENGINE, TABLE).is_ok());
    cortex_m::peripheral::SCB::sys_reset()
}

fn play(engine: &mut Engine<Tiny>, table: &mut [TableEntry]) -> Result<(), Error> {
    let mut position = Position::new(Rule::Freestyle, 15)?;
    while position.outcome().is_none() {
        engine.start(&position, Limits::new().nodes(1000))?;
        while engine.step(table, 8, 0) == Progress::Pending {
            // Read the buttons or feed the watchdog here.
        }
        position.play(engine.best_move().ok_or(Error::BoardFull)?)?;
    }
    Ok(())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
