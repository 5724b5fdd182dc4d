//! The menu, and the settings that it changes.

use core::iter;

use stackstone_engine::{Colour, Level, Position, Rule};

use super::{
    Button,
    puzzles::{self, PUZZLES},
    view::{Style, Text, text},
};

/// The stones that people play. The engine plays the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum People {
    One(Colour),
    Two,
    Nobody,
    /// The side that can win a puzzle.
    Solver,
}

/// Saved games hold a place in this list, so new choices go at the end.
pub(super) const PEOPLE: [People; 5] = [
    People::One(Colour::Black),
    People::One(Colour::White),
    People::Two,
    People::Nobody,
    People::Solver,
];
pub(super) const SIZES: [u8; 4] = [9, 11, 13, 15];
/// How many items show at once.
pub(super) const ROWS: usize = 7;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) people: People,
    pub(super) level: Level,
    pub(super) rule: Rule,
    pub(super) size: u8,
    /// A place in [`PUZZLES`].
    pub(super) puzzle: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Resume,
    Undo,
    Hint,
    NewGame,
    People,
    /// For puzzles, which one.
    Level,
    Rule,
    Size,
}

const ITEMS: [Item; 8] = [
    Item::Resume,
    Item::Undo,
    Item::Hint,
    Item::NewGame,
    Item::People,
    Item::Level,
    Item::Rule,
    Item::Size,
];

pub(super) struct Menu {
    pub(super) settings: Settings,
    pub(super) chosen: Item,
    /// The items above this one need a game, and are hidden until there is one.
    pub(super) first: Item,
    top_level: Level,
}

impl Menu {
    pub(super) fn new(top_level: Level) -> Self {
        let settings = Settings {
            people: People::One(Colour::Black),
            level: Level::default().min(top_level),
            rule: Rule::ALL[0],
            size: sizes().last().copied().unwrap_or(Position::MAX_SIZE),
            puzzle: 0,
        };
        Self { settings, chosen: Item::NewGame, first: Item::NewGame, top_level }
    }

    /// Takes the settings of a saved game, which a quicker board may have played.
    pub(super) fn adopt(&mut self, settings: Settings) {
        self.settings = Settings { level: settings.level.min(self.top_level), ..settings };
    }

    /// A puzzle has its own rule and board.
    fn items(&self) -> &'static [Item] {
        let last = if self.settings.people == People::Solver { Item::Level } else { Item::Size };
        &ITEMS[self.first as usize..=last as usize]
    }

    /// The first row in use. Those above are left for the title.
    pub(super) fn first_row(&self) -> usize {
        (self.first as usize).saturating_sub(ITEMS.len() - ROWS)
    }

    /// What each row from that one on shows. The list scrolls only to show the chosen item.
    pub(super) fn rows(&self) -> impl Iterator<Item = Text> {
        let scrolled = (self.chosen as usize - self.first as usize + 1).saturating_sub(ROWS);
        let texts = self.items()[scrolled..].iter().map(|&item| self.row(item));
        texts.chain(iter::repeat_with(|| text!(Style::Plain, ""))).take(ROWS - self.first_row())
    }

    pub(super) fn next_puzzle(&mut self, forward: bool) {
        self.settings.puzzle = turn_number(self.settings.puzzle, PUZZLES.len() as u8, forward);
    }

    /// Moves through the items with Up and Down, and through a setting's choices with the rest.
    pub(super) fn press(&mut self, button: Button) {
        let forward = !matches!(button, Button::Up | Button::Left);
        if matches!(button, Button::Up | Button::Down) {
            self.chosen = turn(self.items(), self.chosen, forward);
            return;
        }
        let settings = &mut self.settings;
        match self.chosen {
            Item::People => settings.people = turn(people(), settings.people, forward),
            Item::Rule => settings.rule = turn(Rule::ALL, settings.rule, forward),
            Item::Size => settings.size = turn(sizes(), settings.size, forward),
            Item::Level if settings.people == People::Solver => self.next_puzzle(forward),
            Item::Level => {
                let place =
                    turn_number(settings.level.number() - 1, self.top_level.number(), forward);
                settings.level = Level::new(place + 1).unwrap_or(Level::WEAKEST);
            }
            Item::Resume | Item::Undo | Item::Hint | Item::NewGame => {}
        }
    }

    fn row(&self, item: Item) -> Text {
        let chosen = item == self.chosen;
        let style = if chosen { Style::Chosen } else { Style::Plain };
        let setting = |name: &str, value: Text| {
            let value = if chosen { text!(style, "<{}>", value.as_str()) } else { value };
            text!(style, " {name:5}{:^15}", value.as_str())
        };
        let Settings { people, level, rule, size, puzzle } = self.settings;
        match item {
            Item::Resume => text!(style, " Resume"),
            Item::Undo => text!(style, " Undo move"),
            Item::Hint => text!(style, " Hint"),
            Item::NewGame => text!(style, " New game"),
            Item::People => setting(
                "Play",
                match people {
                    People::One(colour) => text!(style, "as {colour}"),
                    People::Two => text!(style, "two players"),
                    People::Nobody => text!(style, "just watch"),
                    People::Solver => text!(style, "puzzles"),
                },
            ),
            Item::Level if people == People::Solver => {
                setting("No.", text!(style, "{} of {}", puzzle + 1, PUZZLES.len()))
            }
            Item::Level => setting("Level", text!(style, "{level}")),
            Item::Rule => setting("Rule", text!(style, "{rule}")),
            Item::Size => setting("Board", text!(style, "{size} x {size}")),
        }
    }
}

/// The choice after or before `current`, going round at the ends.
fn turn<T: Copy + PartialEq>(choices: &[T], current: T, forward: bool) -> T {
    let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(at + if forward { 1 } else { choices.len() - 1 }) % choices.len()]
}

fn turn_number(current: u8, count: u8, forward: bool) -> u8 {
    (current + if forward { 1 } else { count - 1 }) % count
}

/// The sizes that this build holds.
fn sizes() -> &'static [u8] {
    &SIZES[..SIZES.iter().filter(|&&size| size <= Position::MAX_SIZE).count().max(1)]
}

/// Puzzles need a build with their rule and size.
fn people() -> &'static [People] {
    let has_puzzles = Position::new(puzzles::RULE, puzzles::SIZE).is_ok();
    &PEOPLE[..PEOPLE.len() - usize::from(!has_puzzles)]
}
