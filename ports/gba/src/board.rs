//! The Game Boy Advance: start-up, screen, keys and timer.

#![no_std]

use core::{arch, convert::Infallible, iter};

use embedded_graphics::{pixelcolor::Bgr555, prelude::*, primitives::Rectangle};
use stackstone_engine::{Engine, Small, TableEntry};
use stackstone_ports::{
    Clock, Register,
    handheld::{self, Button, Buttons, COLOUR_240X160, SAVED_BYTES, Skin},
    registers,
};

arch::global_asm!(include_str!("start.s"));

registers!(unsafe {
    DISPLAY_CONTROL: u16 = 0x0400_0000;
    DISPLAY_STATUS: u16 = 0x0400_0004;
    TIMER_LOW: u16 = 0x0400_0100;
    TIMER_LOW_CONTROL: u16 = 0x0400_0102;
    TIMER_HIGH: u16 = 0x0400_0104;
    TIMER_HIGH_CONTROL: u16 = 0x0400_0106;
    KEYS: u16 = 0x0400_0130;
    INTERRUPTS_ENABLED: u16 = 0x0400_0200;
    INTERRUPTS_RAISED: u16 = 0x0400_0202;
});

const VIDEO_MEMORY: usize = 0x0600_0000;
/// The cartridge's battery-backed RAM, which takes only single bytes.
const SAVE_MEMORY: usize = 0x0e00_0000;
const SCREEN: Rectangle = Rectangle::new(Point::zero(), Size::new(240, 160));
/// Mode 3 and its one background: a pixel is a halfword of video memory.
const BITMAP_MODE: u16 = 0x0403;
const SIGNAL_FRAMES: u16 = 1 << 3;
const FRAME_INTERRUPT: u16 = 1;
/// What mGBA gives at the slow timing, rounded down.
const NODES_A_SECOND: u32 = 700;
const TIMER_ON: u16 = 1 << 7;
const AT_16384_HZ: u16 = 3;
const ON_OVERFLOW_BELOW: u16 = 1 << 2;
const WIRING: [(Button, u32); 7] = [
    (Button::Select, 0),
    (Button::Back, 1),
    (Button::Menu, 3),
    (Button::Right, 4),
    (Button::Left, 5),
    (Button::Up, 6),
    (Button::Down, 7),
];

/// Half of the slow RAM. The console has more room than the profile's budget assumes.
pub const TABLE_ENTRIES: usize = (128 << 10) / size_of::<TableEntry>();

/// The engine, in the fast RAM, and its table, in the slow.
///
/// # Safety
/// Call it only once.
pub unsafe fn engine() -> (&'static mut Engine<Small>, &'static mut [TableEntry]) {
    static mut ENGINE: Engine<Small> = Engine::new();
    #[unsafe(link_section = ".bss.slow")]
    static mut TABLE: [TableEntry; TABLE_ENTRIES] = [TableEntry::EMPTY; TABLE_ENTRIES];
    let (engine, table) = (&raw mut ENGINE, &raw mut TABLE);
    // SAFETY: nothing else can name the statics.
    unsafe { (&mut *engine, &mut *table) }
}

/// The console.
#[derive(Default)]
pub struct Board {
    screen: Screen,
    clock: Clock<16_384>,
}

impl Board {
    /// Starts the screen and the timers.
    pub fn start() -> Self {
        DISPLAY_CONTROL.write(BITMAP_MODE);
        // With the master switch left off, this ends a halt and calls no handler.
        DISPLAY_STATUS.write(SIGNAL_FRAMES);
        INTERRUPTS_ENABLED.write(FRAME_INTERRUPT);
        TIMER_HIGH_CONTROL.write(TIMER_ON | ON_OVERFLOW_BELOW);
        TIMER_LOW_CONTROL.write(TIMER_ON | AT_16384_HZ);
        Self::default()
    }
}

impl handheld::Board for Board {
    type Display = Screen;
    const SKIN: Skin<Bgr555> = COLOUR_240X160;
    const HAS_MENU_BUTTON: bool = true;
    const SAVE_SLOTS: usize = 2;

    fn display(&mut self) -> &mut Screen {
        &mut self.screen
    }

    fn buttons(&mut self) -> Buttons {
        Buttons::active_low(KEYS.read().into(), &WIRING)
    }

    fn now_ms(&mut self) -> u32 {
        loop {
            let (high, low) = (TIMER_HIGH.read(), TIMER_LOW.read());
            if high == TIMER_HIGH.read() {
                return self.clock.ms(u32::from(high) << 16 | u32::from(low));
            }
        }
    }

    fn rest(&mut self) {
        INTERRUPTS_RAISED.write(FRAME_INTERRUPT);
        // SAFETY: the BIOS's Halt, which returns at the next frame.
        unsafe { arch::asm!("swi #0x20000", clobber_abi("C")) };
    }

    fn nodes_a_second(&self) -> u32 {
        NODES_A_SECOND
    }

    fn read_slot(&mut self, slot: usize) -> [u8; SAVED_BYTES] {
        core::array::from_fn(|at| read_saved(saved_byte(slot, at)))
    }

    fn write_slot(&mut self, slot: usize, bytes: &[u8; SAVED_BYTES]) {
        bytes.iter().enumerate().for_each(|(at, &byte)| saved_byte(slot, at).write(byte));
    }
}

fn saved_byte(slot: usize, at: usize) -> Register<u8> {
    // SAFETY: the save memory repeats throughout its addresses.
    unsafe { Register::at(SAVE_MEMORY + usize::from((slot * SAVED_BYTES + at) as u16)) }
}

/// The save memory shares its wires with the ROM, and may be read only by code that runs from RAM.
#[inline(never)]
#[unsafe(link_section = ".fast")]
fn read_saved(byte: Register<u8>) -> u8 {
    byte.read()
}

/// The screen, as an `embedded-graphics` driver.
#[derive(Default)]
pub struct Screen;

/// The video memory of a pixel that is on the screen.
fn pixel(x: i32, y: i32) -> Register<u16> {
    let offset = y as usize * SCREEN.size.width as usize + x as usize;
    // SAFETY: both callers keep to `SCREEN`, which is within video memory.
    unsafe { Register::at(VIDEO_MEMORY + 2 * offset) }
}

impl Dimensions for Screen {
    fn bounding_box(&self) -> Rectangle {
        SCREEN
    }
}

impl DrawTarget for Screen {
    type Color = Bgr555;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Bgr555>>,
    {
        for Pixel(at, colour) in pixels.into_iter().filter(|pixel| SCREEN.contains(pixel.0)) {
            pixel(at.x, at.y).write(colour.into_storage());
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Bgr555>,
    {
        let mut colours = colours.into_iter();
        if area.intersection(&SCREEN) != *area {
            return self.draw_iter(iter::zip(area.points(), colours).map(|(at, c)| Pixel(at, c)));
        }
        for y in area.rows() {
            for (x, colour) in area.columns().zip(&mut colours) {
                pixel(x, y).write(colour.into_storage());
            }
        }
        Ok(())
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    let _ = Screen.clear(Bgr555::RED);
    loop {
        handheld::Board::rest(&mut Board::default());
    }
}
