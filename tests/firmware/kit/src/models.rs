//! An SSD1306 on an I²C bus, and a NOR flash.

use core::{
    fmt::Write,
    slice,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use embedded_hal::i2c::{self, ErrorKind, I2c, NoAcknowledgeSource, Operation};
use embedded_storage::nor_flash::{self, NorFlash, NorFlashErrorKind, ReadNorFlash};

const OLED_ADDRESS: u8 = 0x3c;
const COLUMNS: usize = 128;
const DATA: u8 = 0x40;
const SET_COLUMNS: u8 = 0x21;
const SET_PAGES: u8 = 0x22;

pub const FLASH_BYTES: u32 = 2 << 20;
const FLASH_ADDRESS: usize = 0x8020_0000;

/// Eight pages, in which a byte is a column of eight pixels. It starts as noise.
static SCREEN: [AtomicU8; 8 * COLUMNS] = [const { AtomicU8::new(0x5a) }; 8 * COLUMNS];

pub fn print_screen(out: &mut impl Write) {
    let _ = SCREEN.iter().try_for_each(|byte| write!(out, "{:02x}", byte.load(Relaxed)));
    let _ = writeln!(out);
}

pub struct Bus {
    has_oled: bool,
    columns: [usize; 2],
    at: usize,
}

impl Bus {
    pub fn new(has_oled: bool) -> Self {
        Self { has_oled, columns: [0, COLUMNS - 1], at: 0 }
    }
}

impl i2c::ErrorType for Bus {
    type Error = ErrorKind;
}

impl I2c for Bus {
    fn transaction(&mut self, address: u8, parts: &mut [Operation<'_>]) -> Result<(), ErrorKind> {
        if !self.has_oled || address != OLED_ADDRESS {
            return Err(ErrorKind::NoAcknowledge(NoAcknowledgeSource::Address));
        }
        let [Operation::Write(bytes)] = parts else { panic!() };
        match **bytes {
            [0, SET_COLUMNS, first, last] => self.columns = [first.into(), last.into()],
            [0, SET_PAGES, first, _] => self.at = usize::from(first) * COLUMNS + self.columns[0],
            [DATA, ref data @ ..] => {
                let [first, last] = self.columns;
                for &byte in data {
                    SCREEN[self.at].store(byte, Relaxed);
                    self.at += if self.at % COLUMNS == last { COLUMNS + first - last } else { 1 };
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Only an erasure, of whole sectors, sets a bit.
pub struct Flash;

impl Flash {
    fn cells(&mut self, offset: u32, length: usize, unit: usize) -> &mut [u8] {
        assert!((offset as usize | length).is_multiple_of(unit));
        // SAFETY: QEMU has RAM there, which board.ld leaves alone.
        let all =
            unsafe { slice::from_raw_parts_mut(FLASH_ADDRESS as *mut u8, FLASH_BYTES as usize) };
        &mut all[offset as usize..][..length]
    }
}

impl nor_flash::ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        bytes.copy_from_slice(self.cells(offset, bytes.len(), Self::READ_SIZE));
        Ok(())
    }

    fn capacity(&self) -> usize {
        FLASH_BYTES as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        self.cells(from, (to - from) as usize, Self::ERASE_SIZE).fill(0xff);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        let cells = self.cells(offset, bytes.len(), Self::WRITE_SIZE);
        cells.iter_mut().zip(bytes).for_each(|(cell, byte)| *cell &= byte);
        Ok(())
    }
}
