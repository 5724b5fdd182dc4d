//! A list of games to search and open: My games, or those of a file.

mod file;
mod row;

use std::{collections::HashSet, rc::Rc, sync::Arc};

use file::FileGames;
use row::Row;

use super::{
    consequence::{Consequence, Source},
    typing::edit,
};
use crate::{
    action::{Action, DialogKind, ListAction, Shelving},
    context::Context,
    draw::Rect,
    language::{Language, Text, say, texts},
    model::Record,
    store::{GameFolder, Listed},
    ui::{Button, Field, Item, List, Panel, Typed, Ui},
};

const WIDTH: f32 = 520.0;
const SHELVES: [(Shelving, Text); 3] = [
    (Shelving::Played, texts::games_tab_played),
    (Shelving::Opened, texts::games_tab_opened),
    (Shelving::Libraries, texts::games_tab_libraries),
];

#[derive(Default)]
pub struct Games {
    /// `None` for My games, which has rows instead.
    file: Option<FileGames>,
    shows_deleted: bool,
    rows: Vec<Row>,
    /// The tab that the user has chosen. Until then it is the first that has a game.
    shelving: Option<Shelving>,
    /// The places of the rows on show.
    found: Vec<usize>,
    pub(super) search: Typed,
    /// Whether the games' comments have been asked for.
    has_comments: bool,
}

impl Games {
    pub fn of_file(language: Language, record: Arc<Record>) -> Self {
        Self::listing(FileGames::all(language, record))
    }

    /// The games at these places of the reference.
    pub fn of_position(language: Language, record: Arc<Record>, games: Vec<usize>) -> Self {
        Self::listing(FileGames::at_position(language, record, games))
    }

    fn listing(file: FileGames) -> Self {
        Self { found: (0..file.len()).collect(), file: Some(file), ..Self::default() }
    }

    /// With no games yet.
    pub fn of_folder(folder: GameFolder) -> Self {
        Self { shows_deleted: folder == GameFolder::Deleted, ..Self::default() }
    }

    /// `None` for the games of a file.
    pub fn folder(&self) -> Option<GameFolder> {
        let folder = if self.shows_deleted { GameFolder::Deleted } else { GameFolder::Kept };
        self.file.is_none().then_some(folder)
    }

    /// Takes more of a folder's games, or the same again. They stand the latest first.
    pub fn add(&mut self, language: Language, folder: GameFolder, games: Vec<Listed>) {
        if self.folder() != Some(folder) {
            return;
        }
        let names = HashSet::<_>::from_iter(games.iter().map(|it| it.name.clone()));
        self.rows.retain(|row| !matches!(&row.source, Source::Stored(_, it) if names.contains(it)));
        self.rows.extend(games.into_iter().map(|listed| Row::of_stored(language, folder, listed)));
        self.rows.sort_by(|a, b| (&b.changed, &b.source).cmp(&(&a.changed, &a.source)));
        self.find();
    }

    pub fn remove(&mut self, name: &str) {
        self.rows.retain(|row| !matches!(&row.source, Source::Stored(_, it) if it == name));
        self.find();
    }

    /// The tabs that have games, with how many. A search looks through all, and so has none.
    fn tabs(&self) -> Vec<(Shelving, Text, usize)> {
        if self.folder() != Some(GameFolder::Kept) || self.is_searching() {
            return Vec::new();
        }
        let count = |shelving| self.rows.iter().filter(|row| row.shelving == shelving).count();
        let tabs = SHELVES.into_iter().map(|(shelving, name)| (shelving, name, count(shelving)));
        tabs.filter(|tab| tab.2 > 0).collect()
    }

    fn current_tab(&self) -> Option<Shelving> {
        let tabs = Vec::from_iter(self.tabs().into_iter().map(|tab| tab.0));
        self.shelving.filter(|it| tabs.contains(it)).or(tabs.first().copied())
    }

    fn is_searching(&self) -> bool {
        !self.search.text().trim().is_empty()
    }

    fn find(&mut self) {
        let (wanted, tab) = (self.search.text().to_lowercase(), self.current_tab());
        let is_shown = |row: &Row| {
            tab.is_none_or(|it| it == row.shelving)
                && wanted.split_whitespace().all(|word| row.has(word))
        };
        self.found = (0..self.rows.len()).filter(|&index| is_shown(&self.rows[index])).collect();
    }

    fn len(&self) -> usize {
        self.file.as_ref().map_or(self.rows.len(), FileGames::len)
    }

    fn row(&self, place: usize) -> Option<&Row> {
        self.rows.get(*self.found.get(place)?)
    }

    fn open(&self, place: usize) -> Option<Consequence> {
        Some(Consequence::OpenGame(match &self.file {
            Some(file) => file.source(*self.found.get(place)?),
            None => self.row(place)?.source.clone(),
        }))
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        match action {
            Action::Text(change) => {
                edit(&mut self.search, change, context).then_some(())?;
                match &self.file {
                    Some(file) => {
                        self.found =
                            file.find(context.language(), &self.search.text().to_lowercase())
                    }
                    None => self.find(),
                }
                let folder = self.folder().filter(|_| !self.has_comments)?;
                self.has_comments = true;
                Some(Consequence::ListComments(folder))
            }
            Action::Accept => self.open(0),
            Action::List(ListAction::Pick(place)) => self.open(place),
            Action::List(ListAction::Delete(place)) => {
                let row = self.row(place)?;
                let Source::Stored(folder, name) = &row.source else { return None };
                Some(Consequence::AskToDelete(
                    *folder,
                    name.clone(),
                    row.describe(context.language()),
                ))
            }
            Action::List(ListAction::Tab(shelving)) if self.file.is_none() => {
                self.shelving = Some(shelving);
                self.find();
                None
            }
            Action::List(ListAction::Deleted) => {
                let other = GameFolder::ALL.into_iter().find(|&it| Some(it) != self.folder());
                self.folder().and(other).map(Consequence::List)
            }
            _ => None,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let (language, tabs, mut panel) = (ui.language, self.tabs(), Panel::new());
        let prompt = if self.file.is_some() {
            texts::reference_search_prompt
        } else {
            texts::games_search_prompt
        };
        let (label, prompt) = (ui.say(texts::games_search), ui.say(prompt));
        panel
            .bare_field(Field { number: 0, label, prompt, typed: &self.search, has_caret: true })
            .pin();
        if tabs.len() > 1 {
            let current = self.current_tab();
            let tab = |(shelving, name, count)| {
                let title = format!("{} {count}", language.say(name));
                Item::new(title, ListAction::Tab(shelving)).chosen(Some(shelving) == current)
            };
            panel.tabs(tabs.into_iter().map(tab)).pin();
        } else if self.len() > 0 {
            panel.note(self.count(language));
        }
        let absence = match self.len() {
            0 if self.shows_deleted => texts::games_no_game_deleted,
            0 => texts::games_none_yet,
            _ => texts::games_none_found,
        };
        let list = List::new(self.found.len(), |place| match &self.file {
            Some(file) => {
                Row::item(Rc::new(file.row(language, self.found[place])), language, place)
            }
            None => Row::item(&self.rows[self.found[place]], language, place),
        });
        panel.list(list.pictures().empty(ui.say(absence)));
        if self.file.is_none() {
            let other = if self.shows_deleted {
                texts::games_back_list
            } else {
                texts::games_deleted_games
            };
            panel.bar([
                Button::new(ui.say(other), ListAction::Deleted),
                Button::new(ui.say(texts::games_backup), DialogKind::Backup),
            ]);
        }
        let title =
            if self.shows_deleted { texts::games_deleted_games } else { texts::games_my_games };
        ui.focus_first(Action::Field(0));
        let title = self.file.as_ref().map_or(language.say(title), |file| &file.title);
        panel.show_dialog(ui, window, title, WIDTH);
    }

    fn count(&self, language: Language) -> String {
        match (self.found.len(), self.len()) {
            (1.., _) if self.shows_deleted => say!(language, games_open_to_restore),
            (found, all) if found == all => say!(language, games_count, all),
            (found, all) => say!(language, games_count_found, found, all),
        }
    }
}
