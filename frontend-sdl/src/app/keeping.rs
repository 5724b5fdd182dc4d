//! Coming back to where the user was: from the stored files, or from the command line.

use stackstone_engine::{PlayerName, Position};

use super::App;
use crate::{
    arguments::Launch,
    language::{Language, say},
    model::{Brain, Contest, Seat, Settings, Setup, Store, Trouble},
    screens::{Editor, Hint, Puzzles, Review, Screen, Study},
};

const SETTINGS: &str = "settings.json";
const GAME: &str = "game.json";
const PREVIOUS_GAME: &str = "previous-game.json";
const PUZZLES: &str = "puzzles.json";

impl App {
    pub fn new(mut store: Store, locale: Language, seed: u32) -> Self {
        let mut settings: Settings = store.load(SETTINGS).unwrap_or_default();
        let size = &mut settings.new_game.size;
        *size = (*size).clamp(Position::MIN_SIZE, Position::MAX_SIZE);
        let fresh = || Contest::new(&settings.new_game, seed).expect("the size is in range");
        let contest = store.load(GAME).unwrap_or_else(fresh);
        Self {
            previous: store.load(PREVIOUS_GAME).flatten(),
            screen: Screen::Play,
            hint: Hint::default(),
            study: Study::new(contest.line()),
            editor: Editor::new(contest.line().position()),
            review: Review::new(contest.line()),
            puzzles: Puzzles::new(store.load(PUZZLES).unwrap_or_default()),
            search: Default::default(),
            dialog: None,
            toast: None,
            brain: Brain::new(),
            effects: Vec::new(),
            changed: true,
            now_ms: 0,
            settings,
            contest,
            store,
            locale,
            seed,
        }
    }

    /// Begins the game that the command line asks for, if it asks for one.
    pub fn launch(&mut self, launch: Launch) {
        if launch != Launch::default() {
            let (last, usual) = (self.settings.new_game, Setup::default());
            // A record is opened to be looked at, unless the computer is mentioned.
            let opposed =
                launch.game.is_none() || launch.level.is_some() || launch.player.is_some();
            let seats = match launch.seats {
                [None, None] if opposed => usual.seats,
                [Some(Seat::Human), None] => usual.seats,
                [None, Some(Seat::Human)] => [Seat::Engine, Seat::Human],
                seats => seats.map(|seat| seat.unwrap_or(Seat::Human)),
            };
            let setup = Setup {
                rule: launch.rule.unwrap_or(usual.rule),
                size: launch.size.unwrap_or(usual.size),
                seats,
                opponent: launch.player.unwrap_or(PlayerName::Modern),
                level: launch.level.unwrap_or(last.level),
                ..usual
            };
            match launch.game {
                Some(opened) => self.adopt(opened, &setup),
                None => {
                    self.settings.new_game = setup;
                    self.begin_afresh(&setup);
                }
            }
        }
        self.keep();
    }

    /// Stores whatever has changed, and reports any trouble with the stored files.
    pub fn keep(&mut self) {
        self.changed = true;
        self.store.save(PREVIOUS_GAME, &self.previous);
        self.store.save(GAME, &self.contest);
        self.store.save(SETTINGS, &self.settings);
        self.store.save(PUZZLES, self.puzzles.progress());
        let language = self.language();
        let troubles = self.store.troubles.drain(..).map(|trouble| explain(&trouble, language));
        let troubles: Vec<_> = troubles.collect();
        if !troubles.is_empty() {
            self.notify(language.pick("Stored files", "存档"), &troubles);
        }
    }
}

fn explain(trouble: &Trouble, language: Language) -> String {
    match trouble {
        Trouble::SetAside { name, newer, kept_as } => {
            let path = kept_as.display();
            let why = if *newer {
                language.pick("is from a newer Stackstone", "来自更新的版本")
            } else {
                language.pick("is damaged or cannot be read", "已损坏或无法读取")
            };
            say!(
                language,
                "{name} {why}. It is kept, unchanged, as {path}",
                "{name} {why}，已原样保留为 {path}"
            )
        }
        Trouble::NotSaved { path, cause } => {
            let path = path.display();
            say!(
                language,
                "Could not write {path}: {cause}. You can play on, but will not come back to here \
                 after closing the window.",
                "无法写入 {path}：{cause}。可以继续下棋，但关闭窗口后进度不会保留。"
            )
        }
    }
}
