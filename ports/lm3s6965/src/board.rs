//! The LM3S6965 evaluation board with the 128 by 64 OLED: start-up, pins and timer.

#![no_std]

mod ssd0323;

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use embedded_graphics::pixelcolor::Gray4;
use stackstone_ports::{
    handheld::{self, Button, Buttons, GREY_128X64, Skin},
    registers,
};

use ssd0323::{Bus, Ssd0323};

// The address of a port's data selects the pins that it touches.
registers!(unsafe {
    A_ALTERNATE: u32 = 0x4000_4420;
    A_STRONG_DRIVE: u32 = 0x4000_4508;
    A_PULL_UP: u32 = 0x4000_4510;
    A_DIGITAL: u32 = 0x4000_451c;
    C_OLED_POWER: u32 = 0x4000_6000 + 4 * OLED_POWER as usize;
    C_OLED_DATA: u32 = 0x4000_6000 + 4 * OLED_DATA as usize;
    C_OUTPUTS: u32 = 0x4000_6400;
    C_DIGITAL: u32 = 0x4000_651c;
    D_CARD_SELECT: u32 = 0x4000_7000 + 4 * CARD_SELECT as usize;
    D_OUTPUTS: u32 = 0x4000_7400;
    D_DIGITAL: u32 = 0x4000_751c;
    SSI_FORMAT: u32 = 0x4000_8000;
    SSI_CONTROL: u32 = 0x4000_8004;
    SSI_DATA: u32 = 0x4000_8008;
    SSI_STATUS: u32 = 0x4000_800c;
    SSI_PRESCALER: u32 = 0x4000_8010;
    E_ARROWS: u32 = 0x4002_4000 + 4 * ARROWS as usize;
    E_PULL_UP: u32 = 0x4002_4510;
    E_DIGITAL: u32 = 0x4002_451c;
    F_SELECT: u32 = 0x4002_5000 + 4 * SELECT as usize;
    F_PULL_UP: u32 = 0x4002_5510;
    F_DIGITAL: u32 = 0x4002_551c;
    CHIP_VERSION: u32 = 0x400f_e000;
    REGULATOR: u32 = 0x400f_e034;
    SYSTEM_EVENTS: u32 = 0x400f_e050;
    CLEAR_SYSTEM_EVENTS: u32 = 0x400f_e058;
    CLOCK_CONFIG: u32 = 0x400f_e060;
    POWER_SERIAL: u32 = 0x400f_e104;
    POWER_PORTS: u32 = 0x400f_e108;
    SYSTICK_CONTROL: u32 = 0xe000_e010;
    SYSTICK_RELOAD: u32 = 0xe000_e014;
});

const SSI_PINS: u32 = 1 << 2 | 1 << 3 | 1 << 5;
const OLED_POWER: u32 = 1 << 6;
const OLED_DATA: u32 = 1 << 7;
/// The SD card shares the OLED's bus, and keeps off it while this is high.
const CARD_SELECT: u32 = 1;
const ARROWS: u32 = 0b1111;
const SELECT: u32 = 1 << 1;
/// Bits of port E, with port F above them.
const WIRING: [(Button, u32); 5] = [
    (Button::Up, 0),
    (Button::Down, 1),
    (Button::Left, 2),
    (Button::Right, 3),
    (Button::Select, 9),
];

const CORE_HZ: u32 = 50_000_000;
/// The PLL's 200 MHz from an 8 MHz crystal, divided by four.
const PLL_50_MHZ: u32 = 3 << 23 | 1 << 22 | 0xe << 6;
const PLL_BYPASS: u32 = 1 << 11;
const PLL_LOCKED: u32 = 1 << 6;
const CRYSTAL_OFF: u32 = 1;
/// A tenth of a second of the internal oscillator, which the chip starts on.
const CRYSTAL_SETTLING_CYCLES: u32 = 1_200_000;
/// The low half of the chip's version.
const REVISION_A2: u16 = 0x0002;
const AT_2_75_VOLTS: u32 = 0x1b;
const SSI_0: u32 = 1 << 4;
const PORTS_A_TO_F: u32 = 0x3f;
const SPI_MODE_2_BYTES: u32 = 0x47;
const SSI_ON: u32 = 1 << 1;
const SSI_RECEIVED: u32 = 1 << 2;
const SSI_HZ: u32 = 3_125_000;
const SYSTICK_ON_WITH_INTERRUPT: u32 = 0b111;
/// From its instructions a node, at 1.5 cycles each.
const NODES_A_SECOND: u32 = 3800;

static MILLISECONDS: AtomicU32 = AtomicU32::new(0);

/// The board.
pub struct Board {
    oled: Ssd0323<Spi>,
}

impl Board {
    /// Starts the clock at 50 MHz, the timer, the buttons and the OLED.
    pub fn start() -> Self {
        start_pll();
        POWER_SERIAL.write(SSI_0);
        POWER_PORTS.write(PORTS_A_TO_F);
        SYSTICK_RELOAD.write(CORE_HZ / 1000 - 1);
        SYSTICK_CONTROL.write(SYSTICK_ON_WITH_INTERRUPT);
        // Port C's low pins are the debugger's, so every setting keeps what is there.
        for (register, pins) in [
            (A_ALTERNATE, SSI_PINS),
            (A_STRONG_DRIVE, SSI_PINS),
            (A_PULL_UP, SSI_PINS),
            (A_DIGITAL, SSI_PINS),
            (C_OUTPUTS, OLED_POWER | OLED_DATA),
            (C_DIGITAL, OLED_POWER | OLED_DATA),
            (C_OLED_POWER, OLED_POWER),
            (D_OUTPUTS, CARD_SELECT),
            (D_DIGITAL, CARD_SELECT),
            (D_CARD_SELECT, CARD_SELECT),
            (E_PULL_UP, ARROWS),
            (E_DIGITAL, ARROWS),
            (F_PULL_UP, SELECT),
            (F_DIGITAL, SELECT),
        ] {
            register.write(register.read() | pins);
        }
        SSI_PRESCALER.write(CORE_HZ / SSI_HZ);
        SSI_FORMAT.write(SPI_MODE_2_BYTES);
        SSI_CONTROL.write(SSI_ON);
        Self { oled: Ssd0323::start(Spi) }
    }
}

fn start_pll() {
    // That revision's PLL is unreliable at the usual 2.5 V.
    if CHIP_VERSION.read() as u16 == REVISION_A2 {
        REGULATOR.write(AT_2_75_VOLTS);
    }
    CLOCK_CONFIG.write(CLOCK_CONFIG.read() & !CRYSTAL_OFF | PLL_BYPASS);
    cortex_m::asm::delay(CRYSTAL_SETTLING_CYCLES);
    CLEAR_SYSTEM_EVENTS.write(PLL_LOCKED);
    CLOCK_CONFIG.write(PLL_50_MHZ | PLL_BYPASS);
    while SYSTEM_EVENTS.read() & PLL_LOCKED == 0 {}
    CLOCK_CONFIG.write(PLL_50_MHZ);
}

/// The bus to the OLED.
pub struct Spi;

impl Bus for Spi {
    fn send(&mut self, is_data: bool, byte: u8) {
        C_OLED_DATA.write(if is_data { OLED_DATA } else { 0 });
        SSI_DATA.write(byte.into());
        // A byte comes back once this one has gone.
        while SSI_STATUS.read() & SSI_RECEIVED == 0 {}
        SSI_DATA.read();
    }
}

impl handheld::Board for Board {
    type Display = Ssd0323<Spi>;
    const SKIN: Skin<Gray4> = GREY_128X64;
    const HAS_MENU_BUTTON: bool = false;

    fn display(&mut self) -> &mut Self::Display {
        &mut self.oled
    }

    fn buttons(&mut self) -> Buttons {
        Buttons::active_low(E_ARROWS.read() | F_SELECT.read() << 8, &WIRING)
    }

    fn now_ms(&mut self) -> u32 {
        MILLISECONDS.load(Relaxed)
    }

    fn rest(&mut self) {
        cortex_m::asm::wfi();
    }

    fn nodes_a_second(&self) -> u32 {
        NODES_A_SECOND
    }
}

#[cortex_m_rt::exception]
fn SysTick() {
    MILLISECONDS.fetch_add(1, Relaxed);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
