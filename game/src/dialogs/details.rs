//! The players, the event, the date, the result and the rule. Each change takes effect at once.

use stackstone_engine::{Colour, Rule};
use stackstone_records::{Decision, Info};

use super::{
    card::{card, dismissal, edit},
    consequence::Consequence,
    sheet::Sheet,
};
use crate::{
    action::{Action, Setting},
    context::Context,
    draw::Rect,
    language::{Language, Text, texts},
    model::{Change, Document, Model, cycle},
    ui::{BUTTON_HEIGHT, Button, Field, PHONE_ROW, Typed, Ui},
};

const ROW: f32 = 42.0;
const ROWS: f32 = 7.0;
const FACTS: [(Info, Text); 5] = [
    (Info::Black, texts::common_black),
    (Info::White, texts::common_white),
    (Info::Event, texts::details_event),
    (Info::Date, texts::details_date),
    (Info::Title, texts::details_title),
];

pub struct Details {
    fields: [Typed; FACTS.len()],
    /// The field that has the caret.
    current: usize,
}

fn results() -> Vec<Option<Decision>> {
    let kinds = [Decision::Win, Decision::Resignation, Decision::Time, Decision::Foul];
    let wins = kinds.into_iter().flat_map(|kind| [Colour::Black, Colour::White].map(kind));
    [None, Some(Decision::Draw)].into_iter().chain(wins.map(Some)).collect()
}

fn result_in_words(language: Language, result: Option<Decision>) -> String {
    let Some(result) = result else { return language.say(texts::details_none).into() };
    let winner = language.winner(result.winner());
    language.cause(result).map_or(winner.clone(), |cause| format!("{winner} · {cause}"))
}

impl Details {
    pub fn new(document: &Document) -> Self {
        Self { fields: FACTS.map(|fact| Typed::line(&document.tree().info(fact.0))), current: 0 }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        let contest = &mut context.model.contest;
        match action {
            Action::Field(number) if number < FACTS.len() => self.current = number,
            Action::Text(change) => {
                let (typed, info) = (&mut self.fields[self.current], FACTS[self.current].0);
                if edit(typed, change, context) {
                    let document = &mut context.model.contest.document;
                    document.annotate(Change::Major, |tree, _| tree.set_info(info, typed.text()));
                }
            }
            Action::Step(Setting::Result, by) => {
                contest.state_result(cycle(&results(), contest.document.tree().result(), by));
            }
            Action::Step(Setting::Rule, by) if !contest.is_decided_by_play() => {
                contest.document.set_rule(cycle(Rule::ALL, contest.document.tree().rule(), by));
            }
            Action::Accept => return Some(Consequence::Close(None)),
            _ => {}
        }
        None
    }

    pub(super) fn typed(&self) -> &Typed {
        &self.fields[self.current]
    }

    pub(super) fn draw(&self, ui: &mut Ui, model: &Model, window: Rect) {
        let (title, done) = (ui.say(texts::details_game_details), ui.say(texts::common_done));
        ui.focus_first(Action::Field(self.current));
        if ui.is_phone() {
            let sheet = Sheet::new(title).answer(Button::new(done, Action::Back));
            let area = sheet.holding(ROWS * PHONE_ROW).draw(ui, window);
            return ui.scrolled(area, |ui, area| self.draw_rows(ui, model, area));
        }
        let mut area = card(ui, window, title, (440.0, ROWS * ROW + 44.0));
        self.draw_rows(ui, model, &mut area);
        dismissal(ui, &mut area, done);
    }

    fn draw_rows(&self, ui: &mut Ui, model: &Model, area: &mut Rect) {
        let (language, tree) = (ui.language, model.document().tree());
        let mut row = |ui: &mut Ui, label| {
            if ui.is_phone() {
                return ui.named_row(area, label);
            }
            let mut row = Rect { h: BUTTON_HEIGHT, ..area.cut_top(ROW) };
            ui.text(row.cut_left(80.0), label, ui.body());
            row
        };
        for (number, (typed, (info, text))) in self.fields.iter().zip(FACTS).enumerate() {
            let (label, prompt) =
                (ui.say(text), if info == Info::Date { "YYYY-MM-DD" } else { "" });
            let rect = row(ui, label);
            ui.field(
                rect,
                Field { number, label, prompt, typed, has_caret: number == self.current },
            );
        }
        for (setting, label, value) in [
            (
                Setting::Result,
                ui.say(texts::details_result),
                result_in_words(language, tree.result()),
            ),
            (Setting::Rule, ui.say(texts::common_rule), language.rule(tree.rule()).into()),
        ] {
            let rect = row(ui, label);
            match model.contest.is_decided_by_play() {
                true => ui.label(rect, &value, ui.body().centred()),
                false => ui.stepper(rect, label, &value, |by| Action::Step(setting, by)),
            }
        }
    }
}
