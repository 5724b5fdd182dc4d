//! The memory's dealings with its files.

use std::{collections::BTreeMap, io};

use stackstone_records::PositionKey;

use crate::{
    knowledge::Knowledge,
    shard::{self, SHARDS, Shard},
};

const INDEX: &str = "index";

/// The folder that a memory is kept in.
pub trait Files {
    /// A file's content; `None` if there is no such file.
    ///
    /// # Errors
    /// If it is there but cannot be read.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole or not at all. With no content it removes the file.
    ///
    /// # Errors
    /// If the storage is full or refuses.
    fn replace(&mut self, name: &str, content: Option<&[u8]>) -> io::Result<()>;

    /// The names of the files.
    ///
    /// # Errors
    /// If the folder is there but cannot be read.
    fn list(&mut self) -> io::Result<Vec<String>>;
}

/// A folder that lasts only as long as the map.
impl Files for BTreeMap<String, Vec<u8>> {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name).cloned())
    }

    fn replace(&mut self, name: &str, content: Option<&[u8]>) -> io::Result<()> {
        self.remove(name);
        self.extend(content.map(|bytes| (name.into(), bytes.into())));
        Ok(())
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        Ok(self.keys().cloned().collect())
    }
}

/// How much is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// Mirror images and move orders count once.
    pub positions: u64,
    /// Of the files that hold them.
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Index {
    /// How often the memory has been cleared, by which other windows learn of that.
    pub clearings: u64,
    pub size: Size,
}

impl Index {
    fn read(files: &mut dyn Files) -> io::Result<Self> {
        let bytes = files.read(INDEX)?.unwrap_or_default();
        let numbers = shard::unseal(&bytes).unwrap_or_default().as_chunks().0;
        Ok(match Vec::from_iter(numbers.iter().copied().map(u64::from_le_bytes))[..] {
            [clearings, positions, bytes] => Self { clearings, size: Size { positions, bytes } },
            _ => Self::default(),
        })
    }

    fn write(self, files: &mut dyn Files) -> io::Result<()> {
        let numbers = [self.clearings, self.size.positions, self.size.bytes].map(u64::to_le_bytes);
        files.replace(INDEX, Some(&shard::seal(numbers.as_flattened())))
    }
}

/// A position to fetch.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub key: PositionKey,
    pub engine: u32,
    /// What is to be added to it first.
    pub news: Option<Knowledge>,
}

/// Some reading and writing of the memory's files. Running it again does no harm.
#[derive(Clone, Debug)]
pub struct Errand {
    pub(crate) items: Vec<Item>,
    pub(crate) clears: bool,
    /// As the window last heard.
    pub(crate) clearings: Option<u64>,
    pub(crate) limit: u64,
}

/// What came of an [`Errand`].
#[derive(Debug, Default)]
pub struct Report {
    pub(crate) found: Vec<(PositionKey, Knowledge)>,
    /// `None` if it could not be read.
    pub(crate) index: Option<Index>,
    /// The first thing that went wrong. The errand's other positions were still seen to.
    pub failure: Option<io::Error>,
}

impl Errand {
    /// Does it. No other window may use the files until it returns.
    pub fn run(&self, files: &mut dyn Files) -> Report {
        let mut report = Report::default();
        let failure = self.try_to_run(files, &mut report).err();
        Report { failure: report.failure.or(failure), ..report }
    }

    fn try_to_run(&self, files: &mut dyn Files, report: &mut Report) -> io::Result<()> {
        let stored = Index::read(files)?;
        let mut index = stored;
        if self.clears {
            for name in files.list()?.into_iter().filter(|name| name != INDEX) {
                files.replace(&name, None)?;
            }
            index = Index { clearings: stored.clearings.wrapping_add(1), size: Size::default() };
        }
        // What this window knew before another cleared the memory must not come back.
        let may_write = self.clearings.is_none_or(|heard| heard == index.clearings);
        let mut by_shard = BTreeMap::<_, Vec<_>>::new();
        self.items.iter().for_each(|it| by_shard.entry(Shard::name(it.key)).or_default().push(it));
        for (name, items) in by_shard.into_iter().filter(|_| may_write) {
            if let Err(error) = self.visit(&name, &items, files, &mut index.size, &mut report.found)
            {
                report.failure.get_or_insert(error);
            }
        }
        report.index = Some(stored);
        if index != stored {
            index.write(files)?;
            report.index = Some(index);
        }
        Ok(())
    }

    /// Merges the news with what any window has stored meanwhile.
    fn visit(
        &self,
        name: &str,
        items: &[&Item],
        files: &mut dyn Files,
        size: &mut Size,
        found: &mut Vec<(PositionKey, Knowledge)>,
    ) -> io::Result<()> {
        let old = files.read(name)?.unwrap_or_default();
        let Ok(mut shard) = Shard::read(&old) else { return Ok(()) };
        let old_count = shard.len();
        for Item { key, engine, news } in items {
            let mut knowledge = shard.get(*key, *engine);
            if let Some(news) = news {
                knowledge.merge(news.clone());
                shard.put(*key, *engine, &knowledge);
            }
            found.push((*key, knowledge));
        }
        if items.iter().any(|item| item.news.is_some()) {
            shard.trim((self.limit / SHARDS) as usize);
            let new = shard.to_bytes();
            files.replace(name, Some(&new))?;
            size.positions = (size.positions + shard.len() as u64).saturating_sub(old_count as u64);
            size.bytes = (size.bytes + new.len() as u64).saturating_sub(old.len() as u64);
        }
        Ok(())
    }
}
