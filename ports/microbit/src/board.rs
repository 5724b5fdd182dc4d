//! The BBC micro:bit v1, an nRF51822: start-up, UART and timer.

#![no_std]

use core::fmt::{self, Write};

use cortex_m::peripheral::{NVIC, SCB};
use nrf51_pac::{Interrupt, Peripherals};
use stackstone_ports::{Clock, registers, serial};

// Nordic describes these only in its list of anomalies, so the register crate lacks them.
registers!(unsafe {
    PERIPHERAL_POWER: u32 = 0x4000_0504;
    PERIPHERAL_SET_UP: u32 = 0x4000_6c18;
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
/// Divides 16 MHz by 2 to this power.
const PRESCALE_TO_1_MHZ: u8 = 4;

/// What the UART has received.
pub static RING: serial::Ring = serial::Ring::new();

/// The chip's registers.
fn chip() -> Peripherals {
    // SAFETY: the main loop and the interrupt share only the UART, and write different registers of it.
    unsafe { Peripherals::steal() }
}

/// The board. It owns nothing but the count of seconds, so an interrupt may make its own.
#[derive(Default)]
pub struct Board {
    clock: Clock<1_000_000>,
}

impl Board {
    /// Starts the timer, and the UART at 115,200 baud.
    pub fn start() -> Self {
        wake_early_revisions();
        let Peripherals { CLOCK: clock, GPIO: gpio, UART0: uart, TIMER0: timer, .. } = chip();
        // SAFETY: a task takes a 1, and the pins and the prescaler are within their ranges.
        unsafe {
            clock.tasks_hfclkstart.write(|w| w.bits(1));
            // Until then the baud rate comes from an oscillator that is too rough for it.
            while clock.events_hfclkstarted.read().bits() == 0 {}
            gpio.outset.write(|w| w.bits(1 << TX_PIN));
            gpio.dirset.write(|w| w.bits(1 << TX_PIN));
            gpio.pin_cnf[RX_PIN as usize].write(|w| w.input().connect());
            uart.pseltxd.write(|w| w.bits(TX_PIN));
            uart.pselrxd.write(|w| w.bits(RX_PIN));
            uart.baudrate.write(|w| w.baudrate().baud115200());
            uart.enable.write(|w| w.enable().enabled());
            uart.intenset.write(|w| w.rxdrdy().set());
            uart.tasks_startrx.write(|w| w.bits(1));
            uart.tasks_starttx.write(|w| w.bits(1));
            timer.bitmode.write(|w| w.bitmode()._32bit());
            timer.prescaler.write(|w| w.prescaler().bits(PRESCALE_TO_1_MHZ));
            timer.tasks_start.write(|w| w.bits(1));
        }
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
        let uart = chip().UART0;
        (uart.events_rxdrdy.read().bits() != 0).then(|| {
            // Cleared first: reading raises it again if more is waiting.
            uart.events_rxdrdy.reset();
            uart.rxd.read().rxd().bits()
        })
    }

    fn take_overrun(&mut self) -> bool {
        let errorsrc = &chip().UART0.errorsrc;
        let errors = errorsrc.read();
        // SAFETY: writing a 1 clears that error.
        errorsrc.write(|w| unsafe { w.bits(errors.bits()) });
        errors.overrun().is_present()
    }

    fn listen(&mut self, on: bool) {
        if on {
            // SAFETY: no critical section rests on this interrupt's mask.
            unsafe { NVIC::unmask(Interrupt::UART0) };
        } else {
            NVIC::mask(Interrupt::UART0);
        }
    }
}

impl Write for Board {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let uart = chip().UART0;
        for byte in text.bytes() {
            // SAFETY: any byte can be sent.
            uart.txd.write(|w| unsafe { w.txd().bits(byte) });
            while uart.events_txdrdy.read().bits() == 0 {}
            uart.events_txdrdy.reset();
        }
        Ok(())
    }
}

impl serial::Board for Board {
    fn now_ms(&mut self) -> u32 {
        let timer = chip().TIMER0;
        // SAFETY: a task takes a 1.
        timer.tasks_capture[0].write(|w| unsafe { w.bits(1) });
        self.clock.ms(timer.cc[0].read().bits())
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
