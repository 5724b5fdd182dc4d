//! `esp32c3-image FIRMWARE.elf IMAGE.bin` writes the file that goes to address 0 of the flash.
//! `espflash save-image --merge` does the same, with far more to build.

use std::{env, error::Error, fs};

use espflash::{
    flasher::{FlashData, FlashFrequency, FlashMode, FlashSettings, FlashSize},
    image_format::idf::IdfBootloaderFormat,
    target::{Chip, XtalFrequency},
};

const ERASED: u8 = 0xff;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, firmware, file] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: esp32c3-image FIRMWARE.elf IMAGE.bin".into());
    };
    // Two data wires and 2 MiB are what every module has.
    let (mode, size, speed) = (FlashMode::Dio, FlashSize::_2Mb, FlashFrequency::_80Mhz);
    let settings = FlashSettings::new(Some(mode), Some(size), Some(speed));
    let flash = FlashData::new(settings, 0, None, Chip::Esp32c3, XtalFrequency::_40Mhz);
    let (firmware, mut image) = (fs::read(firmware)?, Vec::new());
    let parts = IdfBootloaderFormat::new(&firmware, &flash, None, None, None, None)?;
    for part in parts.flash_segments() {
        image.resize(part.addr as usize, ERASED);
        image.extend(&*part.data);
    }
    Ok(fs::write(file, image)?)
}
