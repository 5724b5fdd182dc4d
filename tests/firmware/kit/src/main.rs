//! `stackstone_ports::kit`, compiled as for the ESP32-C3, with the UART in the place of the world.
//!
//! It says `ready`, and reads `o` or `-` for whether an OLED is wired. After that:
//! - The USB's bytes go both ways. A host that sends [`STOP_READING`] takes one more packet. The board
//!   prints `(full)` when it has another, and the host is back once the board has turned to its input.
//! - While the game runs, it prints the OLED's memory and reads the buttons that are down, as a byte
//!   with a bit for each, once in [`TURNS_AN_ORDER`]. [`POWER`] in their place resets the board.

#![no_std]
#![no_main]

mod models;

use core::fmt::Write;

use riscv32::{Board, RING};
use stackstone_engine::{Engine, Profile, Small, TableEntry};
use stackstone_ports::{
    handheld::{Button, Buttons},
    kit, registers,
    serial::{Board as _, Received, Receiver},
};

const STOP_READING: u8 = 0x13;
const POWER: u8 = 0x7f;
const TURNS_AN_ORDER: u32 = 40;
const PACKET_BYTES: usize = 64;
const WIRING: [(Button, u32); 5] = [
    (Button::Up, 0),
    (Button::Down, 1),
    (Button::Left, 2),
    (Button::Right, 3),
    (Button::Select, 4),
];

registers!(unsafe {
    FINISHER: u32 = 0x0010_0000;
});
const RESET: u32 = 0x7777;

static mut STATE: (Engine<Small>, [TableEntry; Small::TABLE_ENTRIES]) =
    (Engine::new(), [TableEntry::EMPTY; Small::TABLE_ENTRIES]);

#[derive(Default)]
struct Chip {
    board: Board,
    /// It gains one at each look, so that nothing depends on the emulator's speed.
    clock_ms: u32,
    turns: u32,
    down: u8,
    packet: heapless::String<PACKET_BYTES>,
    uses_usb: bool,
    is_host_away: bool,
    is_packet_waiting: bool,
    has_refused: bool,
}

fn take_byte(board: &mut Board) -> Option<u8> {
    let Received::Byte(byte) = RING.peek()? else { panic!() };
    RING.advance(board);
    Some(byte)
}

fn await_byte(board: &mut Board) -> u8 {
    loop {
        board.sleep_if(|| RING.peek().is_none());
        if let Some(byte) = take_byte(board) {
            return byte;
        }
    }
}

impl kit::Chip for Chip {
    const NODES_A_SECOND: u32 = 4100;
    const SAVE_OFFSET: u32 = models::FLASH_BYTES - kit::SAVE_BYTES as u32;

    fn now_ms(&mut self) -> u32 {
        self.clock_ms += 1;
        self.clock_ms
    }

    fn rest(&mut self) {
        self.board.sleep_if(|| self.uses_usb && RING.peek().is_none());
    }

    fn buttons(&mut self) -> Buttons {
        if self.turns.is_multiple_of(TURNS_AN_ORDER) {
            models::print_screen(&mut self.board);
            self.down = await_byte(&mut self.board);
        }
        self.turns += 1;
        if self.down == POWER {
            FINISHER.write(RESET);
            loop {
                self.board.sleep_if(|| true);
            }
        }
        Buttons::active_low(!u32::from(self.down), &WIRING)
    }

    fn receive(&mut self) -> Option<u8> {
        self.uses_usb = true;
        if self.has_refused {
            (self.is_host_away, self.is_packet_waiting, self.has_refused) = (false, false, false);
            return None;
        }
        let byte = take_byte(&mut self.board)?;
        self.is_host_away |= byte == STOP_READING;
        Some(if byte == STOP_READING { b'\n' } else { byte })
    }

    fn queue(&mut self, byte: u8) -> bool {
        if self.is_packet_waiting && !core::mem::replace(&mut self.has_refused, true) {
            let _ = self.board.write_str("(full)\n");
        }
        !self.is_packet_waiting && self.packet.push(byte.into()).is_ok()
    }

    fn send(&mut self) {
        assert!(self.packet.len() < PACKET_BYTES, "a host would hold it back");
        let _ = self.board.write_str(&self.packet);
        self.packet.clear();
        self.is_packet_waiting = self.is_host_away;
    }
}

#[riscv_rt::entry]
fn main() -> ! {
    let mut board = Board::start();
    board.listen(true);
    let _ = board.write_str("ready\n");
    let bus = models::Bus::new(await_byte(&mut board) == b'o');
    let state = &raw mut STATE;
    // SAFETY: `main` runs once, and nothing else names `STATE`.
    let (engine, table) = unsafe { &mut *state };
    kit::run(Chip { board, ..Chip::default() }, bus, models::Flash, engine, table)
}
