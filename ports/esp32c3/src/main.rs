//! An ESP32-C3: a game on an SSD1306 and five buttons, or with no OLED a Gomocup engine on its USB.
//! This file has never run. All that can run without the chip is in `stackstone_ports::kit`.

#![no_std]
#![no_main]

use esp_hal::{
    Blocking,
    clock::CpuClock,
    delay::Delay,
    gpio::{AnyPin, Input, InputConfig, Pull},
    i2c::master::{Config, I2c, SoftwareTimeout},
    time::{Duration, Instant, Rate},
    usb_serial_jtag::UsbSerialJtag,
};
use esp_storage::FlashStorage;
use stackstone_engine::{Engine, Profile, Small, TableEntry};
use stackstone_ports::{
    handheld::{Button, Buttons},
    kit,
};

// The bootloader starts no firmware that lacks this.
esp_bootloader_esp_idf::esp_app_desc!();

static mut STATE: (Engine<Small>, [TableEntry; Small::TABLE_ENTRIES]) =
    (Engine::new(), [TableEntry::EMPTY; Small::TABLE_ENTRIES]);

struct Chip {
    usb: UsbSerialJtag<'static, Blocking>,
    buttons: [(Button, Input<'static>); 5],
}

impl kit::Chip for Chip {
    /// Not measured. It is the Pico's, whose clock is slower and whose flash has as large a cache.
    const NODES_A_SECOND: u32 = 4100;
    /// The end of the smallest flash, far beyond the image, so a new firmware leaves it alone.
    const SAVE_OFFSET: u32 = (2 << 20) - kit::SAVE_BYTES as u32;

    fn now_ms(&mut self) -> u32 {
        Instant::now().duration_since_epoch().as_millis() as u32
    }

    fn rest(&mut self) {
        Delay::new().delay_millis(1);
    }

    fn buttons(&mut self) -> Buttons {
        self.buttons.iter().filter(|(_, pin)| pin.is_low()).map(|&(button, _)| button).collect()
    }

    fn receive(&mut self) -> Option<u8> {
        self.usb.read_byte().ok()
    }

    // The HAL's plain `write` and `flush_tx` wait for ever on a port that nobody has open.

    fn queue(&mut self, byte: u8) -> bool {
        self.usb.write_byte_nb(byte).is_ok()
    }

    fn send(&mut self) {
        let _ = self.usb.flush_tx_nb();
    }
}

#[esp_hal::main]
fn main() -> ! {
    let chip = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    // Pins 2, 8 and 9 choose how the chip starts, 12 to 17 are the flash's, and 18 and 19 the USB's.
    let button = |pin: AnyPin<'static>| Input::new(pin, InputConfig::default().with_pull(Pull::Up));
    let buttons = [
        (Button::Up, button(chip.GPIO0.into())),
        (Button::Down, button(chip.GPIO1.into())),
        (Button::Left, button(chip.GPIO3.into())),
        (Button::Right, button(chip.GPIO4.into())),
        (Button::Select, button(chip.GPIO10.into())),
    ];
    let pace = Config::default()
        .with_frequency(Rate::from_khz(400))
        .with_software_timeout(SoftwareTimeout::Transaction(Duration::from_millis(100)));
    let Ok(bus) = I2c::new(chip.I2C0, pace) else { panic!() };
    let bus = bus.with_sda(chip.GPIO6).with_scl(chip.GPIO7);
    let (usb, flash) = (UsbSerialJtag::new(chip.USB_DEVICE), FlashStorage::new(chip.FLASH));

    let state = &raw mut STATE;
    // SAFETY: `main` runs once, and nothing else names `STATE`.
    let (engine, table) = unsafe { &mut *state };
    kit::run(Chip { usb, buttons }, bus, flash, engine, table)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    esp_hal::system::software_reset()
}
