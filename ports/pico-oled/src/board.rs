//! A Raspberry Pi Pico with an SSD1306 on GP4 (SDA) and GP5 (SCL), and a button to ground on each
//! of GP10 to GP14.

#![no_std]

use cortex_m::peripheral::syst::SystClkSource;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::{delay::DelayNs, digital::StatefulOutputPin};
use pico::Chip;
use rp2040_flash::flash::{flash_range_erase, flash_range_program};
use rp2040_hal::{
    Clock, I2C, Sio, Timer,
    fugit::RateExtU32,
    gpio::{FunctionI2c, Pin, PullUp, bank0},
    pac,
};
use ssd1306::{I2CDisplayInterface, Ssd1306, mode::BufferedGraphicsMode, prelude::*};
use stackstone_ports::handheld::{self, Button, Buttons, MONO_128X64, SAVED_BYTES, Skin};

const WIRING: [(Button, u32); 5] = [
    (Button::Up, 10),
    (Button::Down, 11),
    (Button::Left, 12),
    (Button::Right, 13),
    (Button::Select, 14),
];
const WAKES_A_SECOND: u32 = 200;
/// The module holds its own reset for a moment after power-up.
const OLED_START_MS: u32 = 100;
/// Two thirds of what the emulator gives, which counts no misses of the flash's cache.
const NODES_A_SECOND: u32 = 4100;

const FLASH_ADDRESS: usize = 0x1000_0000;
const SECTOR_BYTES: usize = 4096;
/// Games are saved in the last sectors of the 2 MiB, which a new firmware leaves alone.
const SAVE_BYTES: usize = 2 * SECTOR_BYTES;
const SAVE_OFFSET: usize = (2 << 20) - SAVE_BYTES;

type Wire<Id> = Pin<Id, FunctionI2c, PullUp>;
type Bus = I2C<pac::I2C0, (Wire<bank0::Gpio4>, Wire<bank0::Gpio5>)>;
type Oled = Ssd1306<I2CInterface<Bus>, DisplaySize128x64, BufferedGraphicsMode<DisplaySize128x64>>;

/// The board.
pub struct Board {
    oled: Oled,
    timer: Timer,
}

impl Board {
    /// Starts the chip, the buttons and the OLED. The LED blinks for as long as no OLED answers.
    ///
    /// # Panics
    /// If it is called twice.
    pub fn start() -> Self {
        let Chip { clocks, mut timer, pins, mut resets, i2c, .. } = Chip::start();
        let Some(pac::CorePeripherals { SYST: mut alarm, .. }) = pac::CorePeripherals::take()
        else {
            panic!()
        };
        alarm.set_clock_source(SystClkSource::Core);
        alarm.set_reload(clocks.system_clock.freq().to_Hz() / WAKES_A_SECOND - 1);
        alarm.clear_current();
        alarm.enable_interrupt();
        alarm.enable_counter();

        pins.gpio10.into_pull_up_input();
        pins.gpio11.into_pull_up_input();
        pins.gpio12.into_pull_up_input();
        pins.gpio13.into_pull_up_input();
        pins.gpio14.into_pull_up_input();

        let (data, clock) = (pins.gpio4.reconfigure(), pins.gpio5.reconfigure());
        let bus = I2C::i2c0(i2c, data, clock, 400.kHz(), &mut resets, &clocks.system_clock);
        let oled = Ssd1306::new(
            I2CDisplayInterface::new(bus),
            DisplaySize128x64,
            DisplayRotation::Rotate0,
        );
        let (mut oled, mut led) =
            (oled.into_buffered_graphics_mode(), pins.gpio25.into_push_pull_output());
        while oled.init().is_err() {
            let Ok(()) = led.toggle();
            timer.delay_ms(OLED_START_MS);
        }
        led.into_pull_down_disabled();
        Self { oled, timer }
    }
}

impl handheld::Board for Board {
    type Display = Oled;
    const SKIN: Skin<BinaryColor> = MONO_128X64;
    const HAS_MENU_BUTTON: bool = false;
    const SAVE_SLOTS: usize = SAVE_BYTES / SAVED_BYTES;

    fn display(&mut self) -> &mut Oled {
        &mut self.oled
    }

    fn buttons(&mut self) -> Buttons {
        Buttons::active_low(Sio::read_bank0(), &WIRING)
    }

    fn now_ms(&mut self) -> u32 {
        pico::now_ms(self.timer)
    }

    fn flush(&mut self) {
        // There is no other screen to report it on.
        let _ = self.oled.flush();
    }

    fn rest(&mut self) {
        cortex_m::asm::wfi();
    }

    fn nodes_a_second(&self) -> u32 {
        NODES_A_SECOND
    }

    fn read_slot(&mut self, slot: usize) -> [u8; SAVED_BYTES] {
        let address = FLASH_ADDRESS + offset_of(slot);
        // SAFETY: all of the flash can be read.
        unsafe { (address as *const [u8; SAVED_BYTES]).read_volatile() }
    }

    fn write_slot(&mut self, slot: usize, bytes: &[u8; SAVED_BYTES]) {
        // The flash can't be read while it is written, so the bytes must be in RAM.
        let (offset, bytes) = (offset_of(slot), core::hint::black_box(*bytes));
        // SAFETY: no interrupt, other core or DMA is running, and no code lies in these sectors.
        cortex_m::interrupt::free(|_| unsafe {
            if offset.is_multiple_of(SECTOR_BYTES) {
                flash_range_erase(offset as u32, SECTOR_BYTES as u32, true);
            }
            flash_range_program(offset as u32, &bytes, true);
        });
    }
}

fn offset_of(slot: usize) -> usize {
    SAVE_OFFSET + slot * SAVED_BYTES % SAVE_BYTES
}

/// Only ends a rest.
#[cortex_m_rt::exception]
fn SysTick() {}
