//! The game's own files, which `page/storage.js` keeps.

use std::io;

use stackstone_game::Storage;

use crate::bridge::ask;

pub struct PageStorage;

/// The page answers a change with why it was refused, if it was.
fn change(service: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
    let refusal: Option<String> = ask(service, name, bytes).0;
    refusal.map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

impl Storage for PageStorage {
    fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        let (exists, bytes) = ask::<bool>("read", (name, most), &[]);
        Ok(exists.then_some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change("write", name, bytes)
    }

    /// The page makes all of a job's changes or none, so this can take two steps.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from, usize::MAX)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)?;
        self.remove(from)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        change("remove", name, &[])
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let answer: (Vec<String>, Option<String>) = ask("names", (), &[]).0;
        let (all, None) = answer else {
            return Err(io::Error::other(answer.1.unwrap_or_default()));
        };
        let parts = all.iter().map(|name| name.rsplit_once('/').unwrap_or(("", name)));
        Ok(parts.filter(|parts| parts.0 == folder).map(|parts| parts.1.into()).collect())
    }
}
