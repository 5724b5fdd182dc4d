//! QEMU's RISC-V `virt` board: start-up, UART (a 16550) and timer.
//!
//! No real chip has these peripherals at these addresses: the port is for the emulator alone.

#![no_std]

use core::{
    arch::asm,
    fmt::{self, Write},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use stackstone_ports::{Clock, registers, serial};

registers!(unsafe {
    FINISHER: u32 = 0x0010_0000;
    TIME: u32 = 0x0200_bff8;
    PLIC_UART_PRIORITY: u32 = 0x0c00_0000 + 4 * UART_IRQ as usize;
    PLIC_ENABLE: u32 = 0x0c00_2000;
    PLIC_CLAIM: u32 = 0x0c20_0004;
    UART_DATA: u8 = 0x1000_0000;
    UART_INTERRUPTS: u8 = 0x1000_0001;
    /// These two take the place of the two above, while the format has `SET_DIVISOR`.
    UART_DIVISOR_LOW: u8 = 0x1000_0000;
    UART_DIVISOR_HIGH: u8 = 0x1000_0001;
    UART_FORMAT: u8 = 0x1000_0003;
    UART_STATUS: u8 = 0x1000_0005;
});

const UART_IRQ: u32 = 10;
const EIGHT_BITS: u8 = 3;
const SET_DIVISOR: u8 = 1 << 7;
const UART_CLOCK_HZ: u32 = 3_686_400;
const DIVISOR: u16 = (UART_CLOCK_HZ / (16 * 115_200)) as u16;
const RX_READY: u8 = 1;
const OVERRUN: u8 = 1 << 1;
const TX_READY: u8 = 1 << 5;
const EXIT_SUCCESS: u32 = 0x5555;
const EXIT_FAILURE: u32 = 1 << 16 | 0x3333;
/// Bits of `mstatus` and of `mie`.
const ALL_INTERRUPTS: u32 = 1 << 3;
const EXTERNAL_INTERRUPTS: u32 = 1 << 11;

/// What the UART has received.
pub static RING: serial::Ring = serial::Ring::new();
/// Reading the status clears its overrun bit, and sending reads it too.
static OVERRAN: AtomicBool = AtomicBool::new(false);

/// The board. It owns nothing but the count of seconds, so an interrupt may make its own.
#[derive(Default)]
pub struct Board {
    clock: Clock<10_000_000>,
}

impl Board {
    /// Starts the UART at 115,200 baud. Its FIFO stays off, since turning it on drops what has
    /// come already.
    pub fn start() -> Self {
        let [low, high] = DIVISOR.to_le_bytes();
        UART_FORMAT.write(EIGHT_BITS | SET_DIVISOR);
        UART_DIVISOR_LOW.write(low);
        UART_DIVISOR_HIGH.write(high);
        UART_FORMAT.write(EIGHT_BITS);
        PLIC_UART_PRIORITY.write(1);
        PLIC_ENABLE.write(1 << UART_IRQ);
        // SAFETY: the only handler, below, touches nothing but atomics and registers.
        unsafe {
            asm!("csrs mie, {}", in(reg) EXTERNAL_INTERRUPTS);
            asm!("csrs mstatus, {}", in(reg) ALL_INTERRUPTS);
        }
        Self::default()
    }

    /// Makes QEMU exit.
    pub fn finish(self) -> ! {
        exit(EXIT_SUCCESS)
    }
}

fn exit(code: u32) -> ! {
    loop {
        FINISHER.write(code);
    }
}

fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    let before: u32;
    // SAFETY: only holds interrupts off.
    unsafe { asm!("csrrc {}, mstatus, {}", out(reg) before, in(reg) ALL_INTERRUPTS) };
    let result = work();
    // SAFETY: puts back what was there.
    unsafe { asm!("csrs mstatus, {}", in(reg) before & ALL_INTERRUPTS) };
    result
}

fn uart_status() -> u8 {
    without_interrupts(|| {
        let status = UART_STATUS.read();
        OVERRAN.store(OVERRAN.load(Relaxed) || status & OVERRUN != 0, Relaxed);
        status
    })
}

impl serial::Receiver for Board {
    fn read(&mut self) -> Option<u8> {
        (uart_status() & RX_READY != 0).then(|| UART_DATA.read())
    }

    fn take_overrun(&mut self) -> bool {
        let overran = OVERRAN.load(Relaxed);
        OVERRAN.store(false, Relaxed);
        overran
    }

    fn listen(&mut self, on: bool) {
        UART_INTERRUPTS.write(on.into());
    }
}

impl Write for Board {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            while uart_status() & TX_READY == 0 {}
            UART_DATA.write(byte);
        }
        Ok(())
    }
}

impl serial::Board for Board {
    fn now_ms(&mut self) -> u32 {
        self.clock.ms(TIME.read())
    }

    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool) {
        // SAFETY: `wfi` only waits.
        without_interrupts(|| still_idle().then(|| unsafe { asm!("wfi") }));
    }
}

/// `riscv-rt` calls this for an interrupt from the PLIC.
#[unsafe(export_name = "MachineExternal")]
extern "C" fn uart_interrupt() {
    let irq = PLIC_CLAIM.read();
    RING.fill(&mut Board::default());
    PLIC_CLAIM.write(irq);
}

/// And this for a fault.
#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn fault() -> ! {
    let _ = Board::default().write_str("ERROR the firmware panicked\n");
    exit(EXIT_FAILURE)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fault()
}
