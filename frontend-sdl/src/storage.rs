//! The folder where the game keeps its own files.
//!
//! A write takes effect at once, so it survives a kill and other windows see it. Waiting for the
//! disk would make the window stutter on a memory card, so a thread does that straight afterwards.

use std::{
    collections::BTreeSet,
    env,
    fs::{self, File},
    io::{self, ErrorKind::NotADirectory, ErrorKind::NotFound, ErrorKind::WouldBlock},
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use stackstone_files::{Flush, read, replace};
use stackstone_game::Storage;

pub struct Folder {
    /// `None` where the user has no home.
    root: Option<PathBuf>,
    /// Takes the paths that have been written. It starts at the first write.
    flusher: Option<(Sender<PathBuf>, JoinHandle<()>)>,
}

impl Folder {
    pub fn of_user() -> Self {
        let chosen = env::var_os("STACKSTONE_HOME").filter(|path| !path.is_empty());
        let root = chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("stackstone")));
        Self { root, flusher: None }
    }

    /// Does some work while no other window can. Where no lock is to be had, it goes on without.
    pub fn alone<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let file = self.path("lock").and_then(|path| File::create(with_folder(&path)?));
        let mut lock = file.map(fd_lock::RwLock::new);
        let _held = lock.as_mut().map(|lock| lock.write());
        work(self)
    }

    /// Says whether another window is open, and lets later ones know of this until the program ends.
    pub fn join_windows(&self) -> io::Result<bool> {
        let file = File::create(with_folder(&self.path("windows")?)?)?;
        let lock = Box::leak(Box::new(fd_lock::RwLock::new(file)));
        let has_company = lock.try_write().is_err_and(|error| error.kind() == WouldBlock);
        std::mem::forget(lock.try_read()?);
        Ok(has_company)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder"));
        // Part by part, so that a message shows the system's own separator.
        Ok(root?.join(Path::new(name).iter().collect::<PathBuf>()))
    }

    fn flush_soon(&mut self, path: PathBuf) {
        let (sender, _) = self.flusher.get_or_insert_with(|| {
            let (sender, written) = mpsc::channel::<PathBuf>();
            let flush = move || {
                while let Ok(first) = written.recv() {
                    let paths: BTreeSet<_> = written.try_iter().chain([first]).collect();
                    paths.iter().for_each(|path| flush(path));
                }
            };
            (sender, thread::spawn(flush))
        });
        let _ = sender.send(path);
    }
}

/// A file that has gone needs no flushing, and Windows can't flush a folder, so failure is let be.
fn flush(path: &Path) {
    let _ = File::options().write(true).open(path).and_then(|file| file.sync_all());
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

fn with_folder(path: &Path) -> io::Result<&Path> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

impl Storage for Folder {
    fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        self.path(name).map_or(Ok(None), |path| unless_absent(read(&path, most)))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        replace(with_folder(&path)?, bytes, Flush::Later)?;
        self.flush_soon(path);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, with_folder(&self.path(to)?)?)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.path(name)?)).map(drop)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_absent(fs::read_dir(self.path(folder)?))?.into_iter().flatten();
        Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn place(&self, name: &str) -> String {
        self.path(name).map_or(name.into(), |path| path.display().to_string())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.flusher.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
