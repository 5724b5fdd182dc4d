//! What passes between the game and its host, but for input and pixels.

use std::{io, path::PathBuf};

use stackstone_engine::{PlayerName, Rule};
use stackstone_host::Weights;
use stackstone_records::{Collection, Encoding, Error, MAX_BYTES, Reference};

use crate::{
    draw::Lettering,
    exchange::{Content, ReadJob, ReadReport},
    language::Language,
    model::{Level, Record, Seat, flaw},
    sound::Sound,
    store::{StoreJob, StoreReport},
};

/// The most bytes of a file that the game has a use for: a record's, or on a web page a backup's.
pub const LARGEST_FILE: usize = if MAX_BYTES > LARGEST_BACKUP { MAX_BYTES } else { LARGEST_BACKUP };
const LARGEST_BACKUP: usize = 256 << 20;

/// What the game needs to know of its surroundings. Start from the default.
#[non_exhaustive]
pub struct Host {
    /// The user's locale, such as `zh_CN.UTF-8`, which chooses the first language. It may be a list,
    /// the most wanted first, such as `uk:ru:en`.
    pub locale: String,
    /// A random number. Games are named after it, so give each window its own.
    pub seed: u64,
    /// The local date and time, as in `2024-05-01 18:30:00`.
    pub date: String,
    /// What `~` stands for in a file's name.
    pub home: Option<PathBuf>,
    /// Where the file dialog may first open, the likeliest first.
    pub folders: Vec<PathBuf>,
    /// Whether another window may be open on the same storage. A game that was under way then waits
    /// for the user here, so that its clock does not run out in a window that nobody watches.
    pub has_company: bool,
    /// How many cores an analysis may draw on. The default is one.
    pub cores: usize,
    /// Whether this is a phone or a tablet, where an analysis spares the battery unless it is asked.
    pub is_handheld: bool,
    /// The address of the web page that the game is on, if it is on one. The game then makes links
    /// to it, offers no Quit, and browses no folders: it asks by [`Request::Choose`], and writes to
    /// bare file names.
    pub page: Option<String>,
    /// Sets what the built-in fonts lack, in the place of [`Request::Fonts`].
    pub lettering: Option<Box<dyn Lettering>>,
    /// Whether the engine's weights are to come by [`Event::Weights`]. What needs them then waits.
    pub lends_weights: bool,
}

impl Default for Host {
    fn default() -> Self {
        let (locale, seed, date, home, folders, is_handheld, page, lettering) = Default::default();
        Self {
            locale,
            seed,
            date,
            home,
            folders,
            has_company: false,
            lends_weights: false,
            cores: 1,
            is_handheld,
            page,
            lettering,
        }
    }
}

/// The game to start with, as a command line asks for it. The default asks for none.
#[derive(Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// The language to change to. By itself, it asks for no new game.
    pub language: Option<Language>,
    /// The rule of a new game.
    pub rule: Option<Rule>,
    /// The side of a new game's board.
    pub size: Option<u8>,
    /// The computer's level.
    pub level: Option<Level>,
    /// The computer's player.
    pub player: Option<PlayerName>,
    /// Who has Black, and who has White.
    pub seats: [Option<Seat>; 2],
    /// A record to open, in place of a new game.
    pub games: Option<Collection<Reference>>,
    /// The name of that record's file, if it has one.
    pub file_name: Option<String>,
    /// The bytes that it was read from, in case their encoding is in doubt.
    pub content: Vec<u8>,
    /// A file to open instead, which is large enough to be read in the window, under a bar.
    pub path: Option<PathBuf>,
    /// What that file's text is in.
    pub encoding: Option<Encoding>,
    /// What follows `#` in a link to open. The rest of this is then ignored.
    pub link: Option<String>,
}

impl Launch {
    /// Why the record is not worth a window, if it is not: its one line of moves cannot be played.
    pub fn flaw(&self) -> Option<Error> {
        let games = &self.games.as_ref()?.games;
        flaw(&Record::fits_as_game(games, 0).then(|| games.tree(0))?)
    }

    pub(crate) fn has_record(&self) -> bool {
        self.games.is_some() || self.path.is_some()
    }
}

/// What only the host can do. Serve requests in order, and answer them in that order.
#[derive(Debug)]
pub enum Request {
    /// Run the job on the game's storage, and answer with [`Event::Stored`].
    Store(StoreJob),
    /// Answer with [`Event::Found`]: what is at this path. On Windows the empty path is a folder
    /// that holds the drives.
    Look(PathBuf),
    /// Run the job, and answer with [`Event::Read`]. It may take long, so a host that has threads runs it
    /// on one, and answers out of order.
    Read(ReadJob),
    /// Let the user choose files, and hand in each as [`Input::File`](crate::Input::File).
    Choose,
    /// Replace this file, whole or not at all, and answer with [`Event::Written`].
    Write(PathBuf, Vec<u8>),
    /// Answer with an [`Event::Font`] for each font that has some of these characters.
    Fonts(String),
    /// Play a sound.
    Sound(Sound),
    /// Put this text on the clipboard.
    Copy(String),
    /// Hand in the clipboard's text as [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Go to full screen, or leave it.
    FullScreen,
    /// Close the window.
    Quit,
}

/// The host's answer to a [`Request`].
#[derive(Debug)]
pub enum Event {
    /// What [`StoreJob::run`] gave.
    Stored(StoreReport),
    /// What was at the path.
    Found(io::Result<Found>),
    /// What [`ReadJob::run`] gave.
    Read(ReadReport),
    /// Whether the file was written.
    Written(io::Result<()>),
    /// A font file, and the index of a face in it.
    Font(&'static [u8], u32),
    /// A language's code and its file from `assets/fonts/`, at any time. It is for a host that builds
    /// the game without the feature `language-fonts`, to keep its first download small.
    LanguageFont(String, &'static [u8]),
    /// All of the engine's weights that have come so far, where the host
    /// [lends them](Host::lends_weights).
    Weights(Weights),
    /// A file that is to follow the start could not be fetched.
    Delayed(Delay),
    /// The system's theme, at the start and whenever it changes. Until then it counts as light.
    SystemTheme {
        /// Whether it is dark.
        is_dark: bool,
    },
    /// Something else failed, for this reason.
    Failed(String),
}

/// Why a file has not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    /// The download failed, and will be tried again.
    Failed,
    /// The site has moved on to another version.
    Outdated,
}

/// What is at a path.
#[derive(Debug)]
pub enum Found {
    /// A file.
    File(Content),
    /// A folder.
    Folder {
        /// Its path in full.
        path: PathBuf,
        /// The paths of the folders in it.
        folders: Vec<PathBuf>,
        /// The paths of the files in it.
        files: Vec<PathBuf>,
    },
}
