//! Choosing a text's encoding by how it reads in each.

use std::mem::take;

use stackstone_records::Encoding;

use super::{card::card, consequence::Consequence, sheet::Sheet};
use crate::{
    action::{Action, ListAction},
    draw::Rect,
    language::texts,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, RADIUS, TARGET, Ui},
};

const WIDTH: f32 = 520.0;
const ROW: f32 = 30.0;
const NAME_WIDTH: f32 = 124.0;
const BUTTON_WIDTH: f32 = 92.0;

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
        let (head, row) = if ui.is_phone() { (PHONE_ROW, TARGET) } else { (BUTTON_HEIGHT, ROW) };
        let height = head + GAP + self.choices.len() as f32 * row;
        let rows = |ui: &mut Ui, area: &mut Rect| {
            let mut head = area.cut_top(head);
            area.cut_top(GAP);
            ui.button(
                head.cut_right(BUTTON_WIDTH),
                Button::new(ui.say(texts::common_cancel), Action::Back),
            );
            ui.label(head.inset(GAP, 0.0), explanation, ui.body());
            for (place, (encoding, preview)) in self.choices.iter().enumerate() {
                let (rect, name) = (area.cut_top(row), encoding.to_string());
                if ui.control(rect, &format!("{name}: {preview}"), ListAction::Pick(place)) {
                    ui.fill(rect, RADIUS, ui.theme.well);
                }
                let mut rect = rect.inset(GAP, 0.0);
                ui.text(rect.cut_left(NAME_WIDTH), &name, ui.caption());
                ui.text(rect, preview, ui.body());
            }
        };
        if ui.is_phone() {
            let area = Sheet::new(title).holding(height).draw(ui, window);
            return ui.scrolled(area, rows);
        }
        let mut area = card(ui, window, title, (WIDTH, height));
        rows(ui, &mut area);
    }
}
