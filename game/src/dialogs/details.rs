//! The players, the event, the date, the result and the rule. Each change takes effect at once.

use stackstone_engine::{Colour, Rule};
use stackstone_records::{Decision, Info};

use super::{consequence::Consequence, typing::edit};
use crate::{
    action::Action,
    context::Context,
    draw::Rect,
    language::{Language, Text, texts},
    model::{Change, Document, Model},
    ui::{Button, Field, Item, Panel, Typed, Ui},
};

const WIDTH: f32 = 640.0;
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
            Action::Result(result) => {
                // Choosing a cause again takes it back.
                let is_again = result == contest.document.tree().result();
                let plain = result.and_then(Decision::winner).filter(|_| is_again);
                contest.state_result(plain.map(Decision::Win).or(result));
            }
            Action::Rule(rule) if !contest.is_decided_by_play() => contest.set_rule(rule),
            Action::Accept => return Some(Consequence::Close(None)),
            _ => {}
        }
        None
    }

    pub(super) fn typed(&self) -> &Typed {
        &self.fields[self.current]
    }

    pub(super) fn draw(&self, ui: &mut Ui, model: &Model, window: Rect) {
        let (language, tree, mut panel) = (ui.language, model.document().tree(), Panel::new());
        for (number, (typed, (info, text))) in self.fields.iter().zip(FACTS).enumerate() {
            let (label, has_caret) = (ui.say(text), number == self.current);
            let prompt = if info == Info::Date { "YYYY-MM-DD" } else { "" };
            panel.field(Field { number, label, prompt, typed, has_caret });
        }
        let (result, rule) = (ui.say(texts::details_result), ui.say(texts::common_rule));
        if model.contest.is_decided_by_play() {
            let facts = [
                (result, result_in_words(language, tree.result())),
                (rule, language.rule(tree.rule()).into()),
            ];
            panel.facts(facts);
        } else {
            choose_result(&mut panel, language, tree.result());
            let item =
                |&it| Item::new(language.rule(it), Action::Rule(it)).chosen(it == tree.rule());
            panel.choice(rule, Rule::ALL.iter().map(item)).aside();
        }
        panel.bar([Button::new(ui.say(texts::common_done), Action::Back).primary()]);
        let width = if model.contest.is_decided_by_play() { WIDTH * 0.6 } else { WIDTH };
        panel.show_dialog(ui, window, ui.say(texts::details_game_details), width);
    }
}

/// Who won and, once someone has, how.
fn choose_result(panel: &mut Panel, language: Language, result: Option<Decision>) {
    let winner = result.and_then(Decision::winner);
    let [black, white] = [Colour::Black, Colour::White].map(|side| Some(Decision::Win(side)));
    let outcome = |it: Option<Decision>| {
        let item = Item::new(result_in_words(language, it), Action::Result(it));
        item.chosen(it == winner.map(Decision::Win).or(result))
    };
    let outcomes = [black, white, Some(Decision::Draw), None].map(outcome);
    panel.choice(language.say(texts::details_result), outcomes).aside();
    let Some(winner) = winner else { return };
    let cause = |it: Decision| {
        let item = Item::new(language.cause(it).unwrap_or_default(), Action::Result(Some(it)));
        item.chosen(Some(it) == result)
    };
    let causes = [Decision::Resignation, Decision::Time, Decision::Foul];
    panel.choice("", causes.map(|kind| cause(kind(winner)))).aside();
}
