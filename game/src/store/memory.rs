//! The folder that the memory of positions is kept in.

use std::io;

use stackstone_memory::Files;

use super::shelf::Storage;

pub const FOLDER: &str = "memory";
/// Far more than any of its files.
const LARGEST_FILE: usize = 16 << 20;

pub struct MemoryFolder<'a>(pub &'a mut dyn Storage);

impl Files for MemoryFolder<'_> {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(&format!("{FOLDER}/{name}"), LARGEST_FILE)
    }

    fn replace(&mut self, name: &str, content: Option<&[u8]>) -> io::Result<()> {
        let path = format!("{FOLDER}/{name}");
        match content {
            Some(bytes) => self.0.write(&path, bytes),
            None => self.0.remove(&path),
        }
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        self.0.list(FOLDER)
    }
}
