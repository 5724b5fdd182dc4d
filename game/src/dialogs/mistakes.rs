//! A review's mistakes as a list, with what else can be done with the review.

use stackstone_review::Review;

use super::{card::card, consequence::Consequence, sheet::Sheet};
use crate::{
    action::{Action, DialogKind, Errand, ListAction, ReviewAction, Travel},
    draw::Rect,
    language::{Language, texts},
    model::Document,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, RADIUS, Ui},
};

const SIZE: (f32, f32) = (520.0, 340.0);
const ROW: f32 = 64.0;

/// Each mistake's place in the line, its move, and what was wrong.
pub struct Mistakes(Vec<(usize, String, String)>);

impl Mistakes {
    pub fn new(review: &Review, document: &Document, language: Language) -> Self {
        let rows = review.mistakes().map(|(ply, mistake)| {
            let (number, side) =
                (document.number(ply).unwrap_or(ply), language.colour(mistake.mover));
            (ply, format!("{number}. {} · {side}", mistake.played), language.mistake(mistake))
        });
        Self(rows.collect())
    }

    pub(super) fn act(&self, action: Action) -> Option<Consequence> {
        Some(Consequence::Close(Some(match action {
            Action::List(ListAction::Pick(place)) => Travel::To(self.0.get(place)?.0).into(),
            Action::Review(ReviewAction::Deeper) => action,
            _ => return None,
        })))
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let title = ui.say(texts::mistakes_mistakes);
        let buttons = [
            Button::new(ui.say(texts::mistakes_look_deeper), ReviewAction::Deeper),
            Button::new(
                ui.say(texts::mistakes_save_the_review),
                DialogKind::Files(Errand::SaveReview),
            ),
        ];
        ui.focus_first(ReviewAction::Deeper);
        let (mut area, height) = match ui.is_phone() {
            true => (Sheet::new(title).draw(ui, window), PHONE_ROW),
            false => (card(ui, window, title, SIZE), BUTTON_HEIGHT),
        };
        let row = area.cut_top(height).columns::<2>(GAP);
        row.into_iter().zip(buttons).for_each(|(rect, button)| ui.button(rect, button));
        area.cut_top(GAP);
        if self.0.is_empty() {
            return ui.text(area, ui.say(texts::mistakes_no_mistake_found), ui.caption().centred());
        }
        ui.scrolled(area, |ui, area| {
            for (place, rect) in ui.list_rows(area, self.0.len(), ROW) {
                let (_, name, verdict) = &self.0[place];
                if ui.control(rect, name, ListAction::Pick(place)) {
                    ui.fill(rect, RADIUS, ui.theme.well);
                }
                let mut text = rect.inset(GAP, 3.0);
                ui.label(text.cut_top(22.0), name, ui.body().bold());
                ui.paragraph(&mut text, verdict, ui.caption().size(12.0));
            }
        });
    }
}
