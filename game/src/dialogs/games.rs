//! A list of games to search and open: My games, or those of a file.

use stackstone_records::Tree;

use super::{
    card::{Pager, as_turn, card, edit},
    consequence::{Consequence, Source},
    sheet::Sheet,
};
use crate::{
    action::{Action, DialogKind, ListAction},
    context::Context,
    draw::Rect,
    language::{Language, say, texts},
    model::Summary,
    store::{GameFolder, Listed, split_version},
    ui::{BUTTON_HEIGHT, Button, Field, GAP, Icon, PHONE_ROW, RADIUS, TARGET, Typed, Ui},
};

const ROWS: usize = 8;
const ROW: f32 = 44.0;
/// On a phone the details have two lines.
const TALL_ROW: f32 = 66.0;

struct Row {
    source: Source,
    /// When a kept game was last changed.
    changed: String,
    players: String,
    result: String,
    details: String,
    /// All of these in lower case, for the search.
    words: String,
}

impl Row {
    fn new(language: Language, source: Source, changed: String, summary: Option<&Summary>) -> Self {
        let (mut players, result, details) = match summary {
            Some(summary) => describe(language, summary),
            None => (say!(language, games_unreadable), String::new(), String::new()),
        };
        match &source {
            Source::File(index) => players = format!("{}. {players}", index + 1),
            Source::Stored(_, name) => {
                if let (_, Some(number)) = split_version(name) {
                    players = say!(language, games_version, players, number);
                }
            }
        }
        let words = format!("{players} {result} {details}").to_lowercase();
        Self { source, changed, players, result, details, words }
    }
}

fn describe(language: Language, summary: &Summary) -> (String, String, String) {
    let Summary { names: [black, white], event, date, file, moves, opening, .. } = summary;
    let named = |name: &str, side: &str| if name.is_empty() { side } else { name }.to_owned();
    let players = [
        named(black, language.say(texts::common_black)),
        named(white, language.say(texts::common_white)),
    ];
    let length = say!(language, games_moves, moves);
    let board = language.rule_and_size(summary.rule, summary.size);
    let details =
        [date, event, file, &board, &length, opening].into_iter().filter(|it| !it.is_empty());
    let result = summary.result.map(|result| language.winner(result.winner())).unwrap_or_default();
    (players.join(" – "), result, details.map(String::as_str).collect::<Vec<_>>().join(" · "))
}

#[derive(Default)]
pub struct Games {
    /// The file's name; `None` for My games.
    file: Option<String>,
    shows_deleted: bool,
    rows: Vec<Row>,
    /// The places of the rows that have every word of the search.
    found: Vec<usize>,
    pub(super) search: Typed,
    pager: Pager,
}

impl Games {
    pub fn of_file(language: Language, name: &str, games: &[Tree]) -> Self {
        let row = |(index, tree)| {
            Row::new(language, Source::File(index), String::new(), Some(&Summary::of_record(tree)))
        };
        let rows = games.iter().enumerate().map(row).collect();
        let mut list = Self { file: Some(name.into()), rows, ..Self::default() };
        list.find();
        list
    }

    /// With no games yet.
    pub fn of_folder(folder: GameFolder) -> Self {
        Self { shows_deleted: folder == GameFolder::Deleted, ..Self::default() }
    }

    /// `None` for the games of a file.
    pub fn folder(&self) -> Option<GameFolder> {
        self.file.is_none().then_some(if self.shows_deleted {
            GameFolder::Deleted
        } else {
            GameFolder::Kept
        })
    }

    /// Takes more of a folder's games, which stand the latest first.
    pub fn add(&mut self, language: Language, folder: GameFolder, games: Vec<Listed>) {
        if self.folder() != Some(folder) {
            return;
        }
        let row = |it: Listed| {
            Row::new(language, Source::Stored(folder, it.name), it.changed, it.summary.as_ref())
        };
        self.rows.extend(games.into_iter().map(row));
        self.rows.sort_by(|a, b| (&b.changed, &b.source).cmp(&(&a.changed, &a.source)));
        // The list may have been asked for twice.
        self.rows.dedup_by(|a, b| a.source == b.source);
        self.find();
    }

    pub fn remove(&mut self, name: &str) {
        self.rows.retain(|row| !matches!(&row.source, Source::Stored(_, it) if it == name));
        self.find();
    }

    fn find(&mut self) {
        let wanted = self.search.text().to_lowercase();
        let matches = |&index: &usize| {
            wanted.split_whitespace().all(|word| self.rows[index].words.contains(word))
        };
        self.found = (0..self.rows.len()).filter(matches).collect();
        self.pager.turn(0, self.pages());
    }

    fn pages(&self) -> usize {
        self.found.len().div_ceil(ROWS)
    }

    fn row(&self, place: usize) -> Option<&Row> {
        Some(&self.rows[*self.found.get(self.pager.page() * ROWS + place)?])
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        match action {
            Action::Text(change) => {
                if edit(&mut self.search, change, context) {
                    self.pager.rewind();
                    self.find();
                }
            }
            Action::Accept => return Some(Consequence::OpenGame(self.row(0)?.source.clone())),
            Action::List(ListAction::Pick(place)) => {
                return Some(Consequence::OpenGame(self.row(place)?.source.clone()));
            }
            Action::List(ListAction::Delete(place)) => {
                let Row { source: Source::Stored(folder, name), players, details, .. } =
                    self.row(place)?
                else {
                    return None;
                };
                return Some(Consequence::AskToDelete(
                    *folder,
                    name.clone(),
                    format!("{players}\n{details}"),
                ));
            }
            Action::List(ListAction::Deleted) => {
                let other = GameFolder::ALL.into_iter().find(|&it| Some(it) != self.folder());
                return self.folder().and(other).map(Consequence::List);
            }
            action => self.pager.turn(as_turn(&action)?, self.pages()),
        }
        None
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        ui.focus_first(Action::Field(0));
        let title = self.file.as_deref().unwrap_or(match self.shows_deleted {
            true => ui.say(texts::games_deleted_games),
            false => ui.say(texts::games_my_games),
        });
        if ui.is_phone() {
            return self.draw_sheet(ui, window, title);
        }
        let mut area = card(ui, window, title, (620.0, ROWS as f32 * ROW + 94.0));
        let label = ui.say(texts::games_search);
        let prompt = ui.say(texts::games_search_player_event);
        let search = Field { number: 0, label, prompt, typed: &self.search, has_caret: true };
        ui.field(area.cut_top(BUTTON_HEIGHT), search);
        area.cut_top(GAP);
        let list = area.cut_top(ROWS as f32 * ROW + GAP);
        ui.outline(list, RADIUS, 1.0, ui.theme.border);
        self.draw_absence(ui, list);
        let mut inner = list.inset(5.0, 4.0);
        for (place, row) in (0..ROWS).map_while(|place| Some((place, self.row(place)?))) {
            draw_row(ui, inner.cut_top(ROW).inset(0.0, 1.0), place, row);
        }
        let mut footer = area.cut_bottom(32.0);
        for button in self.buttons(ui) {
            ui.button(footer.cut_right(124.0), button);
            footer.cut_right(GAP);
        }
        self.pager.draw(ui, &mut footer, self.pages());
        ui.text(footer, &self.count(ui.language), ui.caption());
    }

    fn draw_sheet(&self, ui: &mut Ui, window: Rect, title: &str) {
        self.pager.rewind();
        let mut area = Sheet::new(title).draw(ui, window);
        let label = ui.say(texts::games_search);
        let prompt = ui.say(texts::games_player_event_date);
        let search = Field { number: 0, label, prompt, typed: &self.search, has_caret: true };
        ui.field(area.cut_top(PHONE_ROW), search);
        ui.scrolled(area, |ui, area| {
            if self.file.is_none() {
                ui.button_row(area, self.buttons(ui));
            }
            if self.found.is_empty() {
                return self.draw_absence(ui, area.cut_top(TALL_ROW));
            }
            ui.text(area.cut_top(24.0).inset(GAP, 0.0), &self.count(ui.language), ui.caption());
            for (place, rect) in ui.list_rows(area, self.found.len(), TALL_ROW) {
                draw_row(ui, rect, place, &self.rows[self.found[place]]);
                ui.fill(Rect { h: 1.0, ..rect }, 0.0, ui.theme.well);
            }
        });
    }

    fn buttons(&self, ui: &Ui) -> Vec<Button<'static>> {
        let other = match self.folder() {
            Some(GameFolder::Kept) => ui.say(texts::games_deleted_games),
            Some(GameFolder::Deleted) => ui.say(texts::games_back_list),
            None => return Vec::new(),
        };
        vec![
            Button::new(other, ListAction::Deleted),
            Button::new(ui.say(texts::games_backup), DialogKind::Backup),
        ]
    }

    /// Says why the list is empty, if it is.
    fn draw_absence(&self, ui: &mut Ui, list: Rect) {
        let none = match (self.found.len(), self.rows.len()) {
            (0, 0) if self.shows_deleted => ui.say(texts::games_no_game_deleted),
            (0, 0) => ui.say(texts::games_none_yet),
            (0, _) => ui.say(texts::games_none_found),
            _ => return,
        };
        ui.text(list, none, ui.caption().centred());
    }

    fn count(&self, language: Language) -> String {
        match (self.found.len(), self.rows.len()) {
            (1.., _) if self.shows_deleted => {
                say!(language, games_open_to_restore)
            }
            (found, all) if found == all => say!(language, games_count, all),
            (found, all) => say!(language, games_count_found, found, all),
        }
    }
}

fn draw_row(ui: &mut Ui, mut rect: Rect, place: usize, row: &Row) {
    let number = place + 1;
    let bin = matches!(row.source, Source::Stored(..)).then(|| match ui.is_phone() {
        true => rect.cut_right(TARGET),
        false => rect.cut_right(38.0).inset(2.0, 4.0),
    });
    if ui.control(rect, &format!("#{number}"), ListAction::Pick(place)) {
        ui.fill(rect, RADIUS, ui.theme.well);
    }
    let (result, details) = (ui.caption().colour(ui.theme.accent), ui.caption().size(12.0));
    if ui.is_phone() {
        let facts = [&row.result[..], &row.details].into_iter().filter(|it| !it.is_empty());
        let (facts, width) = (Vec::from_iter(facts).join(" · "), rect.w - 2.0 * GAP);
        let height = ui.wrap(&facts, width, details, 2).len() as f32 * details.line_height();
        let mut text = Rect::around(rect.centre(), width, 22.0 + height);
        ui.label(text.cut_top(22.0), &row.players, ui.body());
        ui.paragraph(&mut text, &facts, details);
    } else {
        let mut text = rect.inset(GAP, 2.0);
        let mut first = text.cut_top(20.0);
        let outcome = first.cut_right(90.0);
        ui.text(first, &row.players, ui.body());
        ui.text(outcome, &row.result, result.right());
        ui.text(text, &row.details, details);
    }
    if let Some(bin) = bin {
        let label = say!(ui.language, games_delete, number);
        ui.button(bin, Button::new(&label, ListAction::Delete(place)).icon(Icon::Bin).quiet());
    }
}
