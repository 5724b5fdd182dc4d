//! The Gomocup protocol on a UART.

mod ring;

use core::fmt;

use stackstone_engine::{Player, Protocol, Status, TableEntry};

pub use ring::{Received, Receiver, Ring};

/// About 100,000 instructions of a Cortex-M0: how late a `yxstop` or a time limit may be noticed.
const NODES_A_POLL: u32 = 8;
/// Ctrl-D. At the start of a line it ends the input, as on a terminal: a wire has no other way.
const END_OF_INPUT: u8 = 4;

/// A USB host that takes nothing for this long has gone.
pub const PATIENCE_MS: u32 = 1000;

/// What a board with a UART provides, besides an interrupt that calls [`Ring::fill`].
pub trait Board: Receiver + fmt::Write {
    /// Whether the sender waits while the ring is full, as on USB. There is then no hurry to empty
    /// it, so what follows an `END` can stay in it for the next conversation.
    const HAS_FLOW_CONTROL: bool = false;

    /// Milliseconds from any start. It may wrap.
    fn now_ms(&mut self) -> u32;

    /// Called on each turn of the loop. A board with no receive interrupt calls [`Ring::fill`] here.
    fn poll(&mut self) {}

    /// Whether the manager has gone since this was last asked, on a port that can tell.
    fn take_hang_up(&mut self) -> bool {
        false
    }

    /// Waits for an interrupt if `still_idle`, which must be asked with interrupts held off, so
    /// that none slips in between.
    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool);
}

/// The state of a conversation with a manager. It starts as all zeros.
#[derive(Default)]
pub struct Link {
    protocol: Protocol<64>,
    is_mid_line: bool,
}

impl Link {
    /// Before any input.
    pub const fn new() -> Self {
        Self { protocol: Protocol::new(), is_mid_line: false }
    }

    /// Answers one manager after another, each from a fresh start. It suits USB, where a reset of the
    /// chip would take the port away from the host.
    pub fn serve<B: Board, const SIZE: usize>(
        board: &mut B,
        ring: &Ring<SIZE>,
        player: &mut impl Player,
        table: &mut [TableEntry],
    ) -> ! {
        loop {
            Self::new().run(board, ring, player, table);
            table.fill(TableEntry::EMPTY);
        }
    }

    /// Answers the manager until `END`, or until it has gone.
    pub fn run<B: Board, const SIZE: usize>(
        &mut self,
        board: &mut B,
        ring: &Ring<SIZE>,
        player: &mut impl Player,
        table: &mut [TableEntry],
    ) {
        board.listen(true);
        loop {
            board.poll();
            if board.take_hang_up() {
                while ring.peek().is_some() {
                    ring.advance(board);
                }
                return;
            }
            while ring.peek().is_some_and(|received| self.offer(received)) {
                ring.advance(board);
                if B::HAS_FLOW_CONTROL && !self.is_mid_line {
                    break;
                }
            }
            match self.protocol.poll(player, table, NODES_A_POLL, board.now_ms(), board) {
                Status::Idle => board.sleep_if(|| ring.peek().is_none()),
                Status::Busy | Status::Thinking => {}
                Status::Ended => return,
            }
        }
    }

    /// Passes something on to the protocol, and says whether there was room for it.
    fn offer(&mut self, received: Received) -> bool {
        match received {
            Received::Gap => self.protocol.input_lost(),
            Received::Byte(END_OF_INPUT) if !self.is_mid_line => self.protocol.end_of_input(),
            Received::Byte(byte) if self.protocol.push(byte) => {
                self.is_mid_line = !matches!(byte, b'\r' | b'\n');
            }
            Received::Byte(_) => return false,
        }
        true
    }
}
