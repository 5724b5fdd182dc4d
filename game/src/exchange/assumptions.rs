//! A strip under the board that says what was assumed of a record, until the user has settled it.

use stackstone_engine::Rule;

use crate::{
    action::{Action, DialogKind},
    draw::Rect,
    language::{Language, say, texts},
    model::Model,
    ui::{Button, GAP, Item, RADIUS, Ui},
};

const WIDEST: f32 = 480.0;
const CAPTION: f32 = 24.0;

/// Draws off the bottom of the board's room, if there is anything to say.
pub fn view_assumptions(ui: &mut Ui, model: &Model, board: &mut Rect) {
    let (tree, file, language) = (model.document().tree(), &model.contest.terms.file, ui.language);
    let row = ui.row_height() + ui.spacing() / 2.0;
    let rule_height = if tree.states_rule() { 0.0 } else { CAPTION + row };
    let height = rule_height + if file.is_in_doubt() { row } else { 0.0 };
    if height == 0.0 {
        return;
    }
    let strip = board.cut_bottom(height + GAP / 2.0);
    let mut area = strip.inset((strip.w - WIDEST).max(0.0) / 2.0, 0.0);
    area.cut_top(GAP / 2.0);
    ui.fill(area, RADIUS, ui.theme.panel);
    let (mut area, padding) = (area.inset(GAP / 2.0, 0.0), ui.spacing() * 0.375);
    if !tree.states_rule() {
        let rule = language.rule(tree.rule());
        let text = say!(language, assumed_no_rule_stated, rule);
        ui.label(area.cut_top(CAPTION).moved(0.0, 2.0), &text, ui.caption().centred());
        let item =
            |&it| Item::new(short_name(language, it), Action::Rule(it)).chosen(it == tree.rule());
        ui.choice_row(
            area.cut_top(row).inset(0.0, padding),
            &Vec::from_iter(Rule::ALL.iter().map(item)),
        );
    }
    if file.is_in_doubt() {
        let label = ui.say(texts::assumed_encoding);
        let (width, button) =
            (ui.width(label, ui.body()) + 3.0 * GAP, Button::new(label, DialogKind::Encodings));
        ui.button(area.cut_right(width).inset(0.0, padding), button);
        let name = file.encoding();
        let text = say!(language, assumed_encoding_in_doubt, name);
        ui.label(area.inset(GAP / 2.0, 0.0), &text, ui.caption());
    }
}

fn short_name(language: Language, rule: Rule) -> &'static str {
    match rule {
        Rule::Renju => language.say(texts::assumed_renju),
        Rule::CaroOverline => language.say(texts::assumed_caro_overline),
        _ => language.rule(rule),
    }
}
