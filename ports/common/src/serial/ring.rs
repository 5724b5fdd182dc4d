//! The buffer between a UART's interrupt and the main loop.

use core::sync::atomic::{
    AtomicU8,
    Ordering::{Acquire, Relaxed, Release},
};

/// The receiving half of a UART.
pub trait Receiver {
    /// Takes the oldest byte that the hardware holds.
    fn read(&mut self) -> Option<u8>;

    /// Whether the hardware has dropped a byte since this was last asked.
    fn take_overrun(&mut self) -> bool;

    /// Turns the receive interrupt on or off.
    fn listen(&mut self, on: bool);
}

/// What came next on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    /// A byte.
    Byte(u8),
    /// Some bytes that were lost.
    Gap,
}

/// Marks a gap. No UTF-8 text holds this byte or the one below it, which stands in for it.
const GAP: u8 = 0xff;

/// Holds one byte less than `SIZE`, a power of two up to 256: at most 22 ms at 115,200 baud. One
/// interrupt fills it and one loop empties it, so it needs only atomic loads and stores, which even
/// a Cortex-M0 has.
pub struct Ring<const SIZE: usize = 256> {
    bytes: [AtomicU8; SIZE],
    written: AtomicU8,
    taken: AtomicU8,
}

impl<const SIZE: usize> Ring<SIZE> {
    /// An empty ring.
    #[expect(clippy::new_without_default, reason = "a ring is always a static")]
    pub const fn new() -> Self {
        const { assert!(SIZE.is_power_of_two() && SIZE > 1 && SIZE <= 256) };
        Self {
            bytes: [const { AtomicU8::new(0) }; SIZE],
            written: AtomicU8::new(0),
            taken: AtomicU8::new(0),
        }
    }

    /// The body of the receive interrupt.
    ///
    /// A full ring stops listening, and leaves bytes in the hardware. A sender that waits for its
    /// reader then loses nothing, and any other causes an overrun, which is reported.
    pub fn fill(&self, uart: &mut impl Receiver) {
        loop {
            let at = self.written.load(Relaxed);
            if usize::from(at.wrapping_sub(self.taken.load(Acquire))) == SIZE - 1 {
                return uart.listen(false);
            }
            let byte = uart.read();
            let entry = if uart.take_overrun() {
                // UARTs differ in which bytes they keep. With none kept, the gap is in one piece.
                while uart.read().is_some() {}
                GAP
            } else if let Some(byte) = byte {
                byte.min(GAP - 1)
            } else {
                return;
            };
            self.bytes[usize::from(at) % SIZE].store(entry, Relaxed);
            self.written.store(at.wrapping_add(1), Release);
        }
    }

    /// What has waited longest.
    pub fn peek(&self) -> Option<Received> {
        let at = self.taken.load(Relaxed);
        let waiting = at != self.written.load(Acquire);
        waiting.then(|| match self.bytes[usize::from(at) % SIZE].load(Relaxed) {
            GAP => Received::Gap,
            byte => Received::Byte(byte),
        })
    }

    /// Drops what [`peek`](Self::peek) found, and has the UART fill the room that this makes.
    pub fn advance(&self, uart: &mut impl Receiver) {
        self.taken.store(self.taken.load(Relaxed).wrapping_add(1), Release);
        uart.listen(true);
    }
}
