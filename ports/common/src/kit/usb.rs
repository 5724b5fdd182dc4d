//! The protocol on a USB serial port that the hardware runs, a packet at a time.

use core::{fmt, mem};

use stackstone_engine::{Player, TableEntry};

use super::Chip;
use crate::serial::{self, Link, Ring};

/// A host holds back a full packet of 64 until a shorter one follows it.
const PACKET_BYTES: u8 = 63;

static RING: Ring = Ring::new();

struct Port<C> {
    chip: C,
    queued: u8,
    /// The chip can't see that its port was closed, only that nothing is taken.
    is_unheard: bool,
}

pub(super) fn serve(chip: impl Chip, player: &mut impl Player, table: &mut [TableEntry]) -> ! {
    Link::serve(&mut Port { chip, queued: 0, is_unheard: false }, &RING, player, table)
}

impl<C: Chip> serial::Receiver for Port<C> {
    fn read(&mut self) -> Option<u8> {
        self.chip.receive()
    }

    fn take_overrun(&mut self) -> bool {
        false
    }

    fn listen(&mut self, _: bool) {}
}

impl<C: Chip> fmt::Write for Port<C> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let began_ms = self.chip.now_ms();
        for byte in text.bytes() {
            while !self.is_unheard && !self.chip.queue(byte) {
                self.is_unheard = self.chip.now_ms().wrapping_sub(began_ms) > serial::PATIENCE_MS;
            }
            if self.is_unheard {
                return Err(fmt::Error);
            }
            self.queued += 1;
            if byte == b'\n' || self.queued == PACKET_BYTES {
                self.chip.send();
                self.queued = 0;
            }
        }
        Ok(())
    }
}

impl<C: Chip> serial::Board for Port<C> {
    const HAS_FLOW_CONTROL: bool = true;

    fn now_ms(&mut self) -> u32 {
        self.chip.now_ms()
    }

    fn poll(&mut self) {
        RING.fill(self);
    }

    fn take_hang_up(&mut self) -> bool {
        mem::take(&mut self.is_unheard)
    }

    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool) {
        if still_idle() {
            self.chip.rest();
        }
    }
}
