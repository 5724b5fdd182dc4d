//! The menu, and the settings that it changes.

use stackstone_engine::{Colour, Level, Rule};

use super::{
    Button,
    view::{Style, Text, text},
};

/// The stones that people play. The engine plays the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum People {
    One(Colour),
    Two,
    Nobody,
}

const PEOPLE: [People; 4] =
    [People::One(Colour::Black), People::One(Colour::White), People::Two, People::Nobody];
const SIZES: [u8; 4] = [9, 11, 13, 15];

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) people: People,
    pub(super) level: Level,
    pub(super) rule: Rule,
    pub(super) size: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Resume,
    Undo,
    NewGame,
    People,
    Level,
    Rule,
    Size,
}

pub(super) const ITEMS: [Item; 7] =
    [Item::Resume, Item::Undo, Item::NewGame, Item::People, Item::Level, Item::Rule, Item::Size];

pub(super) struct Menu {
    pub(super) settings: Settings,
    pub(super) chosen: Item,
    /// The items above this one need a game, and are hidden until there is one.
    pub(super) first: Item,
}

impl Menu {
    pub(super) fn new() -> Self {
        let settings = Settings {
            people: People::One(Colour::Black),
            level: Level::default(),
            rule: Rule::Freestyle,
            size: 15,
        };
        Self { settings, chosen: Item::NewGame, first: Item::NewGame }
    }

    /// Moves through the items with Up and Down, and through a setting's choices with the rest.
    pub(super) fn press(&mut self, button: Button) {
        let forward = !matches!(button, Button::Up | Button::Left);
        if matches!(button, Button::Up | Button::Down) {
            self.chosen = turn(&ITEMS[self.first as usize..], self.chosen, forward);
            return;
        }
        let settings = &mut self.settings;
        match self.chosen {
            Item::People => settings.people = turn(&PEOPLE, settings.people, forward),
            Item::Rule => settings.rule = turn(Rule::ALL, settings.rule, forward),
            Item::Size => settings.size = turn(&SIZES, settings.size, forward),
            Item::Level => {
                let (step, wrapped) =
                    if forward { (1, Level::WEAKEST) } else { (-1, Level::STRONGEST) };
                let number = settings.level.number().wrapping_add_signed(step);
                settings.level = Level::new(number).unwrap_or(wrapped);
            }
            Item::Resume | Item::Undo | Item::NewGame => {}
        }
    }

    pub(super) fn row(&self, item: Item) -> Text {
        let chosen = item == self.chosen;
        let style = if chosen { Style::Chosen } else { Style::Plain };
        let setting = |name: &str, value: Text| {
            let value = if chosen { text!(style, "<{}>", value.as_str()) } else { value };
            text!(style, " {name:5}{:^15}", value.as_str())
        };
        let Settings { people, level, rule, size } = self.settings;
        match item {
            Item::Resume => text!(style, " Resume"),
            Item::Undo => text!(style, " Undo move"),
            Item::NewGame => text!(style, " New game"),
            Item::People => setting(
                "Play",
                match people {
                    People::One(colour) => text!(style, "as {colour}"),
                    People::Two => text!(style, "two players"),
                    People::Nobody => text!(style, "just watch"),
                },
            ),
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
