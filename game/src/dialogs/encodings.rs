//! Choosing a text's encoding by how it reads in each.

use std::mem::take;

use stackstone_records::Encoding;

use super::consequence::Consequence;
use crate::{
    action::{Action, ListAction},
    draw::Rect,
    language::texts,
    ui::{Button, Item, Panel, Ui},
};

const WIDTH: f32 = 520.0;

/// Whose text it is.
pub enum Reading {
    /// That of the game on show. This action follows the choice.
    Shown(Option<Action>),
    /// That of a file which could not be opened: its name and content.
    Refused(String, Vec<u8>),
}

pub struct Encodings {
    /// Each encoding with its preview, the one in use first.
    choices: Vec<(Encoding, String)>,
    reading: Reading,
}

impl Encodings {
    pub fn new(sample: &[u8], in_use: Option<Encoding>, reading: Reading) -> Self {
        let usual = [Encoding::UTF_8].into_iter().chain(Encoding::CODE_PAGES);
        let mut choices: Vec<_> = (in_use.into_iter())
            .chain(usual.filter(|&it| Some(it) != in_use))
            .map(|encoding| (encoding, encoding.preview(sample)))
            .collect();
        choices[1..].sort_by_key(|(_, preview)| preview.contains(char::REPLACEMENT_CHARACTER));
        Self { choices, reading }
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Consequence> {
        let Action::List(ListAction::Pick(place)) = action else { return None };
        let encoding = self.choices.get(place)?.0;
        Some(match &mut self.reading {
            Reading::Shown(next) => Consequence::ReadAgain(encoding, next.take()),
            Reading::Refused(name, bytes) => Consequence::OpenAs(take(name), take(bytes), encoding),
        })
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let title = ui.say(texts::encodings_choose_the_encoding);
        let explanation = match self.reading {
            Reading::Shown(Some(_)) => ui.say(texts::encodings_before_saving),
            _ => ui.say(texts::encodings_which_one_reads),
        };
        // A hurried Enter must not make a guess final.
        ui.focus_first(Action::Back);
        let mut panel = Panel::new();
        panel.text(explanation);
        for (place, (encoding, preview)) in self.choices.iter().enumerate() {
            let title = format!("{encoding}: {preview}");
            panel.item(Item::new(title, ListAction::Pick(place)));
        }
        panel.bar([Button::new(ui.say(texts::common_cancel), Action::Back)]);
        panel.show_dialog(ui, window, title, WIDTH);
    }
}
