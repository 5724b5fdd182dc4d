//! One game of the list: what it shows, and what a search finds it by.

use std::ops::Deref;

use stackstone_engine::{Colour, NamedOpening};

use crate::{
    action::{ListAction, Shelving},
    dialogs::consequence::Source,
    draw::Rect,
    language::{Language, say},
    model::{Summary, is_computers_name, level_in_name},
    store::{GameFolder, Listed, split_version},
    ui::{Board, Button, GAP, Icon, Item, Ui},
};

pub struct Row {
    pub source: Source,
    /// When a kept game was last changed.
    pub changed: String,
    pub shelving: Shelving,
    summary: Option<Summary>,
    /// All that it can be found by, in lower case.
    words: String,
}

/// Whether a word of a search is among a game's words, or its first moves. One such as "d1" means the
/// named opening, and neither D10 nor a move on that point.
pub fn matches(word: &str, words: &str, opening: &str) -> bool {
    let has_digit = word.contains(|it: char| it.is_ascii_digit());
    if has_digit && NamedOpening::ALL.iter().any(|named| named.code().eq_ignore_ascii_case(word)) {
        return words.split(|letter: char| !letter.is_ascii_alphanumeric()).any(|it| it == word);
    }
    words.contains(word) || has_digit && opening.contains(word)
}

impl Row {
    pub fn of_file(language: Language, source: Source, summary: Summary) -> Self {
        Self::new(language, source, Listed { summary: Some(summary), ..Listed::default() })
    }

    pub fn of_stored(language: Language, folder: GameFolder, listed: Listed) -> Self {
        Self::new(language, Source::Stored(folder, listed.name.clone()), listed)
    }

    fn new(language: Language, source: Source, listed: Listed) -> Self {
        let Listed { changed, summary, is_as_opened, comments, .. } = listed;
        let shelving = match &summary {
            Some(it) if it.is_library => Shelving::Libraries,
            _ if is_as_opened => Shelving::Opened,
            _ => Shelving::Played,
        };
        let mut row = Self { source, changed, shelving, summary, words: String::new() };
        let mut words = vec![
            row.title(language),
            row.result(language),
            row.facts(language),
            row.date().into(),
            comments,
        ];
        if let Some(it) = &row.summary {
            words.extend(it.names.iter().chain([&it.file]).cloned());
            words.push(language.rule_and_size(it.rule, it.size));
            words.extend(it.result.map(|result| language.winner(result.winner())));
            words.extend(it.named_opening().map(|named| named.name().into()));
        }
        row.words = words.join(" ").to_lowercase();
        row
    }

    pub fn has(&self, word: &str) -> bool {
        matches(word, &self.words, self.summary.as_ref().map_or("", |it| &it.opening))
    }

    /// The opponent, or both players.
    fn title(&self, language: Language) -> String {
        let Some(summary) = &self.summary else { return say!(language, games_unreadable) };
        let name = |colour: Colour| match &summary.names[colour as usize][..] {
            "" => language.colour(colour).into(),
            name if summary.is_own && is_computers_name(name) => match level_in_name(name) {
                Some(level) => say!(language, games_computer, level),
                None => name.into(),
            },
            name => name.into(),
        };
        let players: String = match summary.users_colour() {
            Some(colour) => name(colour.opponent()),
            None if summary.is_library => summary.file.clone(),
            None => [Colour::Black, Colour::White].map(name).join(" – "),
        };
        match &self.source {
            Source::File(index) | Source::Reference(index) => format!("{}. {players}", index + 1),
            Source::Stored(_, name) => match split_version(name) {
                (_, Some(number)) => say!(language, games_version, players, number),
                _ => players,
            },
        }
    }

    /// Whether the user won or lost against the computer, if either.
    fn has_won(&self) -> Option<bool> {
        let summary = self.summary.as_ref()?;
        Some(summary.result?.winner()? == summary.users_colour()?)
    }

    fn result(&self, language: Language) -> String {
        let Some(summary) = &self.summary else { return String::new() };
        match (self.has_won(), summary.result) {
            (Some(true), _) => say!(language, games_won),
            (Some(false), _) => say!(language, games_lost),
            (None, Some(result)) => language.winner(result.winner()),
            (None, None) if summary.is_library => say!(language, games_library),
            (None, None) if summary.is_own => say!(language, games_unfinished),
            (None, None) => say!(language, games_no_result),
        }
    }

    /// The record's own date, or else the day of the last change.
    fn date(&self) -> &str {
        let stated = self.summary.as_ref().map(|it| &it.date[..]).filter(|it| !it.is_empty());
        stated.or(self.changed.split(' ').next()).unwrap_or_default()
    }

    fn facts(&self, language: Language) -> String {
        let Some(it) = &self.summary else { return String::new() };
        let named = it.named_opening().map(|named| language.named_opening(named));
        let file = if it.is_library { String::new() } else { it.file.clone() };
        let facts = [
            it.event.clone(),
            named.unwrap_or_default(),
            say!(language, games_moves, moves = it.moves),
            language.rule(it.rule).into(),
            file,
        ];
        Vec::from_iter(facts.into_iter().filter(|it| !it.is_empty())).join(" · ")
    }

    /// All that is said beside the title.
    fn in_words(&self, language: Language) -> String {
        let parts = [self.result(language), self.date().into(), self.facts(language)];
        Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" · ")
    }

    /// How a question names it.
    pub fn describe(&self, language: Language) -> String {
        format!("{}\n{}", self.title(language), self.in_words(language))
    }

    /// `place` is where it stands in the list.
    pub fn item<'a>(
        row: impl Deref<Target = Self> + Clone + 'a,
        language: Language,
        place: usize,
    ) -> Item<'a> {
        let drawn = row.clone();
        let mut item = Item::new(row.title(language), ListAction::Pick(place))
            .spoken(row.in_words(language))
            .content(move |ui, rect| drawn.draw(ui, rect));
        if let Some((size, stones)) = row.summary.as_ref().map(|it| (it.size, it.stones())) {
            item = item.picture(move |ui, rect| Board::thumbnail(ui, rect, size, &stones));
        }
        if !matches!(row.source, Source::Stored(..)) {
            return item;
        }
        let label = say!(language, games_delete, number = place + 1);
        item.button(Button::new(label, ListAction::Delete(place)).icon(Icon::Bin))
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let (language, theme, small) = (ui.language, ui.theme, ui.caption().size(12.5));
        let mut lines = Rect::around(rect.centre(), rect.w, 54.0);
        ui.text(lines.cut_top(20.0), &self.title(language), ui.body());
        let ink = match self.has_won() {
            Some(true) => theme.accent,
            Some(false) => theme.danger,
            None => theme.ink,
        };
        let (mut second, result, style) =
            (lines.cut_top(17.0), self.result(language), small.bold().colour(ink));
        let width = (ui.width(&result, style) + GAP).min(second.w);
        ui.text(second.cut_left(width), &result, style);
        ui.text(second, self.date(), small);
        ui.text(lines, &self.facts(language), small);
    }
}
