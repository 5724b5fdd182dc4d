//! Five-in-a-row on a Raspberry Pi Pico with Waveshare's Pico-LCD-1.3.

#![no_std]
#![no_main]

use embedded_graphics::{pixelcolor::Rgb565, prelude::DrawTarget};
use embedded_hal::spi::MODE_0;
use embedded_hal_bus::spi::ExclusiveDevice;
use mipidsi::{
    interface::SpiInterface,
    models::ST7789,
    options::{ColorInversion, Orientation, Rotation},
};
use rp2040_hal::{
    Clock, Sio, Spi, Timer, Watchdog,
    clocks::init_clocks_and_plls,
    fugit::RateExtU32,
    gpio::{FunctionSpi, PinState, Pins},
    pac,
};
use stackstone_engine::{Engine, Profile, Small, TableEntry};
use stackstone_ports::handheld::{self, Button, Buttons, COLOUR_240X240, Skin};

const CRYSTAL_HZ: u32 = 12_000_000;
const ENTRIES: usize = Small::TABLE_ENTRIES;
/// Each button shorts its pin to ground.
const WIRING: [(Button, u32); 7] = [
    (Button::Up, 2),
    (Button::Down, 18),
    (Button::Left, 16),
    (Button::Right, 20),
    (Button::Select, 15),
    (Button::Back, 17),
    (Button::Menu, 19),
];

#[unsafe(link_section = ".boot2")]
#[used]
static SECOND_STAGE: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

struct Board<D> {
    display: D,
    timer: Timer,
}

impl<D: DrawTarget<Color = Rgb565>> handheld::Board for Board<D> {
    type Display = D;
    const SKIN: Skin<Rgb565> = COLOUR_240X240;
    const HAS_MENU_BUTTON: bool = true;

    fn display(&mut self) -> &mut D {
        &mut self.display
    }

    fn buttons(&mut self) -> Buttons {
        Buttons::active_low(Sio::read_bank0(), &WIRING)
    }

    fn now_ms(&mut self) -> u32 {
        self.timer.get_counter().duration_since_epoch().to_millis() as u32
    }

    fn rest(&mut self) {
        cortex_m::asm::wfi();
    }

    fn nodes_a_second(&self) -> u32 {
        3900
    }
}

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut`. All are zeros, and cost no flash.
    static mut ENGINE: Engine<Small> = Engine::new();
    static mut TABLE: [TableEntry; ENTRIES] = [TableEntry::EMPTY; ENTRIES];
    static mut PIXELS: [u8; 512] = [0; 512];

    let chip = pac::Peripherals::take().unwrap();
    let (mut resets, mut watchdog) = (chip.RESETS, Watchdog::new(chip.WATCHDOG));
    let (crystal, plls) = (chip.XOSC, (chip.PLL_SYS, chip.PLL_USB));
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        crystal,
        chip.CLOCKS,
        plls.0,
        plls.1,
        &mut resets,
        &mut watchdog,
    )
    .unwrap();
    let mut timer = Timer::new(chip.TIMER, &mut resets, &clocks);
    let pins =
        Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, &mut resets);

    // Ends a rest every 5 ms, to read the buttons.
    let mut alarm = pac::CorePeripherals::take().unwrap().SYST;
    alarm.set_clock_source(cortex_m::peripheral::syst::SystClkSource::Core);
    alarm.set_reload(clocks.system_clock.freq().to_Hz() / 200);
    alarm.clear_current();
    alarm.enable_interrupt();
    alarm.enable_counter();

    pins.gpio2.into_pull_up_input();
    pins.gpio15.into_pull_up_input();
    pins.gpio16.into_pull_up_input();
    pins.gpio17.into_pull_up_input();
    pins.gpio18.into_pull_up_input();
    pins.gpio19.into_pull_up_input();
    pins.gpio20.into_pull_up_input();

    let wires =
        (pins.gpio11.into_function::<FunctionSpi>(), pins.gpio10.into_function::<FunctionSpi>());
    let bus = Spi::<_, _, _, 8>::new(chip.SPI1, wires).init(
        &mut resets,
        clocks.peripheral_clock.freq(),
        32.MHz(),
        MODE_0,
    );
    let Ok(device) = ExclusiveDevice::new_no_delay(bus, pins.gpio9.into_push_pull_output());
    let interface = SpiInterface::new(device, pins.gpio8.into_push_pull_output(), PIXELS);
    let display = mipidsi::Builder::new(ST7789, interface)
        .reset_pin(pins.gpio12.into_push_pull_output())
        .display_size(240, 240)
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .init(&mut timer)
        .unwrap();
    let _backlight = pins.gpio13.into_push_pull_output_in_state(PinState::High);

    handheld::run(Board { display, timer }, ENGINE, TABLE)
}

#[cortex_m_rt::exception]
fn SysTick() {}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
