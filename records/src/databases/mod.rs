//! The files that hold many games or positions, and the packing that they come in.

pub(crate) mod xml;
mod yixin;

use std::io::{self, Read};

use crate::{
    board::Wishes,
    collection::Collector,
    error::{Cause, Error},
    limits::MAX_BYTES,
    reader::{GZIP, LZ4, is_db, read_file},
};

/// Reads a file that is packed or is a `.db`, and says whether it was.
pub(crate) fn read(wishes: &Wishes, file: &[u8], games: &mut Collector) -> Result<bool, Error> {
    let unpacked = unpack(file, MAX_BYTES)?;
    let bytes = unpacked.as_deref().unwrap_or(file);
    games.is_packed = unpacked.is_some();
    if is_db(bytes) {
        yixin::read(wishes, bytes, games).map(|()| true)
    } else if games.is_packed {
        read_file(wishes, bytes, games).map(|()| true)
    } else {
        Ok(false)
    }
}

/// The content of a gzip file or an LZ4 frame; `None` for any other file.
fn unpack(file: &[u8], most: usize) -> Result<Option<Vec<u8>>, Error> {
    let stream = || -> Option<Box<dyn Read>> {
        match file {
            _ if file.starts_with(GZIP) => Some(Box::new(flate2::read::MultiGzDecoder::new(file))),
            _ if file.starts_with(LZ4) => Some(Box::new(lz4_flex::frame::FrameDecoder::new(file))),
            _ => None,
        }
    };
    let Some((trial, mut content)) = stream().zip(stream()) else { return Ok(None) };
    let damaged = |_| Cause::DamagedPacking.anywhere();
    // It is measured first, so that refusing a bomb takes no memory.
    let length = io::copy(&mut trial.take(most as u64 + 1), &mut io::sink()).map_err(damaged)?;
    if length > most as u64 {
        return Err(Cause::TooLargeUnpacked.anywhere());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    content.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(Some(bytes))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_small_file_may_not_unpack_to_a_huge_one() {
        let content = vec![b' '; 1 << 16];
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        let mut lz4 = lz4_flex::frame::FrameEncoder::new(Vec::new());
        gzip.write_all(&content).and_then(|()| lz4.write_all(&content)).unwrap();
        for file in [gzip.finish().unwrap(), lz4.finish().unwrap()] {
            assert_eq!(unpack(&file, content.len()), Ok(Some(content.clone())));
            assert_eq!(unpack(&file, content.len() - 1), Err(Cause::TooLargeUnpacked.anywhere()));
        }
    }
}
