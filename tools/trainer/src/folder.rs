//! A folder of weights, and the engine that plays by them.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use stackstone_engine::{
    Desktop, Profile as _, Small, Tiny,
    training::{NARROW, SLIM, Trainee, WIDE, unpack_shapes},
};

use crate::Failure;

/// Holds lines of `name number`, which take the place of the search's own numbers.
const TUNING: &str = "tuning.txt";

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Profile {
    Tiny,
    Small,
    #[default]
    Desktop,
}

pub struct Folder {
    path: PathBuf,
    lanes: usize,
    /// The length of table that the profile has.
    pub table_entries: usize,
    evaluation: (Vec<u32>, Vec<i16>),
    ordering: Vec<u8>,
    /// Before the first network is fitted, the shape evaluation plays.
    network: Option<Vec<u8>>,
    tuning: String,
}

impl Folder {
    pub fn read(path: &Path, profile: Profile) -> Result<Self, Failure> {
        let (lanes, name, table_entries) = match profile {
            Profile::Tiny => (SLIM, "tiny.bin", Tiny::TABLE_ENTRIES),
            Profile::Small => (NARROW, "small.bin", Small::TABLE_ENTRIES),
            Profile::Desktop => (WIDE, "desktop.bin", Desktop::TABLE_ENTRIES),
        };
        let read = |name: &str| fs::read(path.join(name)).map_err(at(&path.join(name)));
        let optional = |name: &str| path.join(name).exists().then(|| read(name)).transpose();
        Ok(Self {
            path: path.into(),
            lanes,
            table_entries,
            evaluation: unpack_shapes(lanes, &read(name)?)
                .ok_or_else(|| format!("{}: {name} has the wrong shape", path.display()))?,
            ordering: read("ordering.bin")?,
            network: optional("network.bin")?.filter(|_| profile == Profile::Desktop),
            tuning: String::from_utf8(optional(TUNING)?.unwrap_or_default())?,
        })
    }

    pub fn trainee(&self) -> Result<Box<Trainee<'_>>, Failure> {
        let mut trainee = Box::<Trainee>::default();
        (trainee.load(self.lanes, &self.evaluation, &self.ordering, self.network.as_deref()))
            .ok_or_else(|| format!("{}: the weights have the wrong shape", self.path.display()))?;
        for line in self.tuning.lines().filter(|line| !line.trim().is_empty()) {
            let mut words = line.split_whitespace();
            let (name, value) = (words.next(), words.next().and_then(|word| word.parse().ok()));
            let number = trainee.numbers().find(|&(its, _)| Some(its) == name);
            let ((_, number), value) = number.zip(value).ok_or_else(|| {
                let path = self.path.join(TUNING);
                format!("{}: {line:?} is not a name from tuning.rs and a number", path.display())
            })?;
            *number = value;
        }
        Ok(trainee)
    }

    pub fn network(&self) -> Result<&[u8], Failure> {
        // This checks its shape.
        self.trainee()?;
        let missing = || format!("{} holds no network.bin to go on from", self.path.display());
        Ok(self.network.as_deref().ok_or_else(missing)?)
    }

    pub fn write_tuning(&self, numbers: &[(&str, i32)]) -> Result<(), Failure> {
        let lines = numbers.iter().map(|(name, number)| format!("{name} {number}\n"));
        replace(&self.path.join(TUNING), lines.collect::<String>().as_bytes())
    }
}

/// Writes a file so that a run which is stopped leaves the old one whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let unfinished = path.with_extension("part");
    Ok(fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(unfinished, path))
        .map_err(at(path))?)
}

pub fn at(path: &Path) -> impl Fn(io::Error) -> String + use<> {
    let path = path.to_owned();
    move |why| format!("{}: {why}", path.display())
}
