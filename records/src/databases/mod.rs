//! The files that hold many games or positions, and the packing that they come in.

pub(crate) mod xml;
mod yixin;

use std::io::Read;

use crate::{
    board::Wishes,
    collection::Collector,
    error::{Cause, Error},
    limits::{MAX_BYTES, MAX_UNPACKED_XML},
    reader::{GZIP, LZ4, is_xml, read_file},
};

/// Reads a file that is packed or is a `.db`, and says whether it was.
pub(crate) fn read(wishes: &Wishes, file: &[u8], games: &mut Collector) -> Result<bool, Error> {
    let unpacked = unpack(file)?;
    let bytes = unpacked.as_deref().unwrap_or(file);
    games.is_packed = unpacked.is_some();
    if yixin::is_database(bytes) {
        yixin::read(wishes, bytes, games).map(|()| true)
    } else if games.is_packed {
        read_file(wishes, bytes, games).map(|()| true)
    } else {
        Ok(false)
    }
}

/// The content of a gzip file or an LZ4 frame; `None` for any other file.
fn unpack(file: &[u8]) -> Result<Option<Vec<u8>>, Error> {
    let mut stream: Box<dyn Read> = if file.starts_with(GZIP) {
        Box::new(flate2::read::MultiGzDecoder::new(file))
    } else if file.starts_with(LZ4) {
        Box::new(lz4_flex::frame::FrameDecoder::new(file))
    } else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    let mut fits = |bytes: &mut Vec<u8>, most: usize| {
        let read = stream.by_ref().take((most + 1 - bytes.len()) as u64).read_to_end(bytes);
        read.map(|_| bytes.len() <= most).map_err(|_| Cause::DamagedPacking.anywhere())
    };
    let is_whole =
        fits(&mut bytes, MAX_BYTES)? || is_xml(&bytes) && fits(&mut bytes, MAX_UNPACKED_XML)?;
    if is_whole { Ok(Some(bytes)) } else { Err(Cause::TooLargeUnpacked.anywhere()) }
}
