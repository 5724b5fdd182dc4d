//! What is read at the start: the small files and one game, however many are kept.

use serde::{Deserialize, Serialize};

use super::{
    format_1,
    game_file::StoredGame,
    names::is_name,
    shelf::{Shelf, Storage, Trouble},
};
use crate::{
    action::Screen,
    model::{Contest, Document, Progress, Route, Settings, Stamp},
};

pub const SETTINGS: &str = "settings.json";
pub const PUZZLES: &str = "puzzles.json";
pub const WINDOW: &str = "window.json";

/// How the window was left. Looking around changes only this, and so can erase nothing.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Window {
    pub size: Option<(u32, u32)>,
    pub tab: Screen,
    pub place: Option<Place>,
}

/// The game on show, and the cursor in it.
#[derive(Serialize, Deserialize)]
pub struct Place {
    pub game: String,
    /// The writing of the game that the rest holds for.
    stamp: Option<Stamp>,
    line: Route,
    ply: usize,
    /// How many of the opening's choices at that move stand, if some are taken back.
    choices: Option<usize>,
}

impl Place {
    pub fn of(Contest { document, filing, .. }: &Contest) -> Self {
        let line = Route::to(document.line()[document.last_ply()], document.tree());
        let (ply, choices) = (document.ply(), document.moment().choices);
        Self { game: filing.name.clone(), stamp: Some(filing.latest()), line, ply, choices }
    }

    /// Puts the cursor here, if the document has the line.
    pub fn show(&self, document: &mut Document) {
        if let Some(end) = self.line.node(document.tree()) {
            document.show(end);
            document.go_to(self.ply);
            document.go_to_choice(self.choices);
        }
    }

    fn open(&self, shelf: &mut Shelf) -> Option<StoredGame> {
        let mut game = is_name(&self.game).then(|| StoredGame::read(shelf, &self.game))??;
        if game.0.filing.read == self.stamp {
            self.show(&mut game.0.document);
        }
        Some(game)
    }
}

/// What the game kept last time. The default is a first start.
#[derive(Default)]
pub struct Stored {
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    pub(crate) window: Window,
    pub(crate) game: Option<StoredGame>,
    pub(crate) troubles: Vec<Trouble>,
}

impl Stored {
    /// Reads it, and brings the files of older versions up to date. No other window may use the
    /// storage until it returns. Any trouble is the game's to report.
    pub fn load(storage: &mut dyn Storage) -> Self {
        let mut shelf = Shelf::new(storage);
        let (settings, progress) = (shelf.load(SETTINGS), shelf.load(PUZZLES));
        let window: Window = shelf.load(WINDOW);
        let game =
            format_1::migrate(&mut shelf).or_else(|| window.place.as_ref()?.open(&mut shelf));
        Self { settings, progress, window, game, troubles: shelf.troubles }
    }

    /// What was last given to [`App::remember_window`](crate::App::remember_window).
    pub fn window_size(&self) -> Option<(u32, u32)> {
        self.window.size
    }
}
