//! The Raspberry Pi Pico: start-up, and a serial port on its USB.

#![no_std]

mod usb;

use rp2040_hal::{
    Sio, Timer, Watchdog,
    clocks::{ClocksManager, init_clocks_and_plls},
    gpio::Pins,
    pac,
};

pub use usb::{RING, UsbBoard};

const CRYSTAL_HZ: u32 = 12_000_000;

/// Sets up the flash chip. The boot ROM runs it first.
#[unsafe(link_section = ".boot2")]
#[used]
static SECOND_STAGE: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

/// The chip at 125 MHz, with the parts that the ports use.
#[expect(missing_docs, reason = "the names are the HAL's")]
pub struct Chip {
    pub clocks: ClocksManager,
    pub timer: Timer,
    pub pins: Pins,
    pub resets: pac::RESETS,
    pub i2c: pac::I2C0,
    pub usb: (pac::USBCTRL_REGS, pac::USBCTRL_DPRAM),
}

impl Chip {
    /// Starts the clocks.
    ///
    /// # Panics
    /// If it is called twice.
    pub fn start() -> Self {
        let Some(chip) = pac::Peripherals::take() else { panic!() };
        let (mut resets, mut watchdog) = (chip.RESETS, Watchdog::new(chip.WATCHDOG));
        let Ok(clocks) = init_clocks_and_plls(
            CRYSTAL_HZ,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            &mut resets,
            &mut watchdog,
        ) else {
            panic!()
        };
        Self {
            timer: Timer::new(chip.TIMER, &mut resets, &clocks),
            pins: Pins::new(
                chip.IO_BANK0,
                chip.PADS_BANK0,
                Sio::new(chip.SIO).gpio_bank0,
                &mut resets,
            ),
            clocks,
            resets,
            i2c: chip.I2C0,
            usb: (chip.USBCTRL_REGS, chip.USBCTRL_DPRAM),
        }
    }
}

/// Milliseconds since power-up. They wrap.
pub fn now_ms(timer: Timer) -> u32 {
    timer.get_counter().duration_since_epoch().to_millis() as u32
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
