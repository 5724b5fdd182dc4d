//! The STM32VLDISCOVERY (an STM32F100) and the "blue pill" (an STM32F103): clock, UART and timer.
//!
//! Both have a crystal of 8 MHz, and USART1 on PA9 (out) and PA10 (in). One firmware serves both.

#![no_std]

use core::{
    cell::RefCell,
    fmt::{self, Write},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use cortex_m::{
    interrupt::{Mutex, free},
    peripheral::{NVIC, SCB, syst::SystClkSource},
};
use stackstone_ports::serial;
use stm32f1xx_hal::{
    pac::{self, USART1, interrupt},
    prelude::*,
    rcc::{AdcPre, PPre, RawConfig, Rcc},
    serial::{Rx, Tx},
};

const CRYSTAL_HZ: u32 = 8_000_000;
const F100_HZ: u32 = 24_000_000;
const F103_HZ: u32 = 72_000_000;
/// Bits of the flash's access control. Only the STM32F103 has them, and its prefetch starts on.
const PREFETCH_IS_ON: u32 = 1 << 5;
const TWO_WAIT_STATES: u32 = 2;

/// What the UART has received: 5 ms of it at full speed.
pub static RING: serial::Ring<64> = serial::Ring::new();
static RX: Mutex<RefCell<Option<Rx<USART1>>>> = Mutex::new(RefCell::new(None));
static MILLISECONDS: AtomicU32 = AtomicU32::new(0);

/// The board.
pub struct Board {
    tx: Tx<USART1>,
}

impl Board {
    /// Starts the clock, the timer, and the UART at 115,200 baud, and then says so.
    ///
    /// # Panics
    /// If it is called twice.
    #[inline(never)]
    pub fn start() -> Self {
        let (Some(chip), Some(mut core)) = (pac::Peripherals::take(), pac::CorePeripherals::take())
        else {
            panic!()
        };
        let (mut rcc, core_hz) = start_clock(chip.RCC, chip.FLASH);
        core.SYST.set_clock_source(SystClkSource::Core);
        core.SYST.set_reload(core_hz / 1000 - 1);
        core.SYST.clear_current();
        core.SYST.enable_interrupt();
        core.SYST.enable_counter();

        let mut port = chip.GPIOA.split(&mut rcc);
        let out = port.pa9.into_alternate_push_pull(&mut port.crh);
        // With no wire on it, a floating pin would read noise as commands.
        let pins = (out, port.pa10.into_pull_up_input(&mut port.crh));
        let (tx, mut rx) = chip.USART1.serial(pins, 115_200.bps(), &mut rcc).split();
        rx.listen();
        free(|lock| RX.borrow(lock).replace(Some(rx)));

        let mut board = Self { tx };
        // What is sent before this is lost, in QEMU too.
        let _ = board.write_str("MESSAGE ready\n");
        board
    }

    /// Resets the chip, which is then ready for the next manager. QEMU's `-no-reboot` exits.
    pub fn finish(mut self) -> ! {
        let _ = self.tx.bflush();
        SCB::sys_reset()
    }
}

/// Runs the core as fast as the chip allows, and says how fast that is.
fn start_clock(rcc: pac::RCC, flash: pac::FLASH) -> (Rcc, u32) {
    // A chip starts on this oscillator, so only QEMU's is not ready. Its clock is fixed, and its
    // crystal would never start.
    if rcc.cr().read().hsirdy().bit_is_clear() {
        return (rcc.constrain(), F100_HZ);
    }
    let access = flash.acr().read().bits();
    let is_f103 = access & PREFETCH_IS_ON != 0;
    if is_f103 {
        // SAFETY: the value that the manual gives for more than 48 MHz.
        flash.acr().write(|it| unsafe { it.bits(access | TWO_WAIT_STATES) });
    }
    let core_hz = if is_f103 { F103_HZ } else { F100_HZ };
    let config = RawConfig {
        hse: Some(CRYSTAL_HZ),
        // The register holds the factor less two.
        pllmul: Some((core_hz / CRYSTAL_HZ - 2) as u8),
        // These two may run at no more than 36 MHz and 12 MHz.
        ppre1: PPre::Div2,
        adcpre: AdcPre::Div6,
        ..RawConfig::default()
    };
    (rcc.freeze(config, &mut flash.constrain().acr), core_hz)
}

/// The UART's receiving half, within its interrupt.
struct Wire<'a> {
    rx: &'a mut Rx<USART1>,
    lost: bool,
}

impl serial::Receiver for Wire<'_> {
    fn read(&mut self) -> Option<u8> {
        // Noise and a bad frame lose a byte, as an overrun does.
        let read = self.rx.read().map_err(|error| error.map(|_| self.lost = true));
        read.ok()
    }

    fn take_overrun(&mut self) -> bool {
        core::mem::take(&mut self.lost)
    }

    fn listen(&mut self, on: bool) {
        listen(on);
    }
}

fn listen(on: bool) {
    if on {
        // SAFETY: no critical section rests on this interrupt's mask.
        unsafe { NVIC::unmask(interrupt::USART1) }
    } else {
        NVIC::mask(interrupt::USART1);
    }
}

/// Only the interrupt reads.
impl serial::Receiver for Board {
    fn read(&mut self) -> Option<u8> {
        None
    }

    fn take_overrun(&mut self) -> bool {
        false
    }

    fn listen(&mut self, on: bool) {
        listen(on);
    }
}

impl Write for Board {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.tx.write_str(text)
    }
}

impl serial::Board for Board {
    fn now_ms(&mut self) -> u32 {
        MILLISECONDS.load(Relaxed)
    }

    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool) {
        free(|_| still_idle().then(cortex_m::asm::wfi));
    }
}

#[interrupt]
fn USART1() {
    free(|lock| {
        if let Some(rx) = RX.borrow(lock).borrow_mut().as_mut() {
            RING.fill(&mut Wire { rx, lost: false });
        }
    });
}

#[cortex_m_rt::exception]
fn SysTick() {
    MILLISECONDS.fetch_add(1, Relaxed);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    SCB::sys_reset()
}
