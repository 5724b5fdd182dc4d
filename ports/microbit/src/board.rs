//! The BBC micro:bit v1, an nRF51822: start-up, UART and timer.

#![no_std]

use core::fmt::{self, Write};

use cortex_m::peripheral::SCB;
use stackstone_ports::{Clock, registers, serial};

registers!(unsafe {
    CRYSTAL_START: u32 = 0x4000_0000;
    CRYSTAL_STARTED: u32 = 0x4000_0100;
    PERIPHERAL_POWER: u32 = 0x4000_0504;
    UART_START_RX: u32 = 0x4000_2000;
    UART_START_TX: u32 = 0x4000_2008;
    UART_RX_READY: u32 = 0x4000_2108;
    UART_TX_READY: u32 = 0x4000_211c;
    UART_INTERRUPT_SET: u32 = 0x4000_2304;
    UART_ERRORS: u32 = 0x4000_2480;
    UART_ENABLE: u32 = 0x4000_2500;
    UART_TX_PIN: u32 = 0x4000_250c;
    UART_RX_PIN: u32 = 0x4000_2514;
    UART_RX: u32 = 0x4000_2518;
    UART_TX: u32 = 0x4000_251c;
    UART_BAUD_RATE: u32 = 0x4000_2524;
    PERIPHERAL_SET_UP: u32 = 0x4000_6c18;
    TIMER_START: u32 = 0x4000_8000;
    TIMER_CAPTURE: u32 = 0x4000_8040;
    TIMER_WIDTH: u32 = 0x4000_8508;
    TIMER_PRESCALER: u32 = 0x4000_8510;
    TIMER_CAPTURED: u32 = 0x4000_8540;
    GPIO_SET: u32 = 0x5000_0508;
    GPIO_MAKE_OUTPUT: u32 = 0x5000_0518;
    GPIO_RX_PIN_CONFIG: u32 = 0x5000_0700 + 4 * RX_PIN as usize;
    NVIC_ENABLE: u32 = 0xe000_e100;
    NVIC_DISABLE: u32 = 0xe000_e180;
    CHIP_ID_0: u32 = 0xf000_0fe0;
    CHIP_ID_1: u32 = 0xf000_0fe4;
    CHIP_ID_2: u32 = 0xf000_0fe8;
    CHIP_ID_3: u32 = 0xf000_0fec;
});

// Some revisions start with blocks of RAM turned off. This sets both bits of RAMON and RAMONB
// before cortex-m-rt touches any RAM, and so can't be Rust.
core::arch::global_asm!(
    ".section .text.__pre_init",
    ".global __pre_init",
    ".thumb_func",
    "__pre_init:",
    "    movs r1, #3",
    ".irp register, 0x40000524, 0x40000554",
    r"    ldr r0, =\register",
    "    ldr r2, [r0]",
    "    orrs r2, r1",
    "    str r2, [r0]",
    ".endr",
    "    bx lr",
    ".ltorg",
);

/// The pins that go to the USB interface chip.
const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;
const BAUD_115200: u32 = 0x01d7_e000;
const UART_ON: u32 = 4;
const UART_IRQ: u32 = 1 << 2;
const INTERRUPT_ON_RX_READY: u32 = 1 << 2;
const OVERRUN: u32 = 1;
const WIDTH_32_BITS: u32 = 3;
/// Divides 16 MHz by 2 to this power.
const PRESCALE_TO_1_MHZ: u32 = 4;

/// What the UART has received.
pub static RING: serial::Ring = serial::Ring::new();

/// The board. It owns nothing but the count of seconds, so an interrupt may make its own.
#[derive(Default)]
pub struct Board {
    clock: Clock<1_000_000>,
}

impl Board {
    /// Starts the timer, and the UART at 115,200 baud.
    pub fn start() -> Self {
        wake_early_revisions();
        CRYSTAL_START.write(1);
        // Until then the baud rate comes from an oscillator that is too rough for it.
        while CRYSTAL_STARTED.read() == 0 {}
        GPIO_SET.write(1 << TX_PIN);
        GPIO_MAKE_OUTPUT.write(1 << TX_PIN);
        GPIO_RX_PIN_CONFIG.write(0);
        UART_TX_PIN.write(TX_PIN);
        UART_RX_PIN.write(RX_PIN);
        UART_BAUD_RATE.write(BAUD_115200);
        UART_ENABLE.write(UART_ON);
        UART_INTERRUPT_SET.write(INTERRUPT_ON_RX_READY);
        UART_START_RX.write(1);
        UART_START_TX.write(1);
        TIMER_WIDTH.write(WIDTH_32_BITS);
        TIMER_PRESCALER.write(PRESCALE_TO_1_MHZ);
        TIMER_START.write(1);
        Self::default()
    }

    /// Resets the chip, which is then ready for the next manager. QEMU's `-no-reboot` exits.
    pub fn finish(self) -> ! {
        SCB::sys_reset()
    }
}

/// Nordic's anomaly 26: on the first revisions no peripheral works until these are written.
fn wake_early_revisions() {
    let is_nrf51 = CHIP_ID_0.read() & 0xff == 1 && CHIP_ID_1.read() & 0xf == 0;
    let revision = [CHIP_ID_2, CHIP_ID_3].map(|id| id.read() >> 4 & 0xf);
    if is_nrf51 && matches!(revision, [0 | 1 | 3, 0]) {
        PERIPHERAL_POWER.write(0xc007_ffdf);
        PERIPHERAL_SET_UP.write(0x8000);
    }
}

impl serial::Receiver for Board {
    fn read(&mut self) -> Option<u8> {
        (UART_RX_READY.read() != 0).then(|| {
            // Cleared first: reading raises it again if more is waiting.
            UART_RX_READY.write(0);
            UART_RX.read() as u8
        })
    }

    fn take_overrun(&mut self) -> bool {
        let errors = UART_ERRORS.read();
        UART_ERRORS.write(errors);
        errors & OVERRUN != 0
    }

    fn listen(&mut self, on: bool) {
        if on { NVIC_ENABLE } else { NVIC_DISABLE }.write(UART_IRQ);
    }
}

impl Write for Board {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            UART_TX.write(byte.into());
            while UART_TX_READY.read() == 0 {}
            UART_TX_READY.write(0);
        }
        Ok(())
    }
}

impl serial::Board for Board {
    fn now_ms(&mut self) -> u32 {
        TIMER_CAPTURE.write(1);
        self.clock.ms(TIMER_CAPTURED.read())
    }

    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool) {
        cortex_m::interrupt::free(|_| still_idle().then(cortex_m::asm::wfi));
    }
}

/// The UART's is the only interrupt that is ever enabled.
#[cortex_m_rt::exception]
unsafe fn DefaultHandler(_irq: i16) {
    RING.fill(&mut Board::default());
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    let mut board = Board::default();
    let _ = board.write_str("ERROR the firmware panicked\n");
    board.finish()
}
