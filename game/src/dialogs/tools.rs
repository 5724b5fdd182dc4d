//! What the analysis can do beside its best lines.

use super::{card::card, consequence::Consequence, sheet::Sheet};
use crate::{
    action::{Action, Setting, StudyAction},
    draw::Rect,
    language::{Text, texts},
    model::Settings,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 320.0;
const TOOLS: [(StudyAction, Text); 5] = [
    (StudyAction::Threat, texts::tools_threat),
    (StudyAction::Fours, texts::tools_find_win_fours),
    (StudyAction::Survey, texts::tools_survey),
    (StudyAction::Balance, texts::tools_find_most_balanced),
    (StudyAction::LeaveOut, texts::tools_leave_moves_out),
];

pub(super) fn act(action: Action, settings: &mut Settings) -> Option<Consequence> {
    if let Action::Step(Setting::Lines, by) = action {
        settings.lines = Some(settings.lines().saturating_add_signed(by));
    }
    matches!(action, Action::Study(_)).then_some(Consequence::Close(Some(action)))
}

pub(super) fn view(ui: &mut Ui, window: Rect, settings: &Settings) {
    let (title, lines) = (ui.say(texts::tools_analysis_tools), ui.say(texts::tools_lines));
    let buttons = TOOLS.map(|(tool, text)| Button::new(ui.say(text), tool));
    let stepper = |ui: &mut Ui, rect| {
        let count = settings.lines().to_string();
        ui.stepper(rect, lines, &count, |by| Action::Step(Setting::Lines, by));
    };
    let rows = TOOLS.len() as f32 + 1.0;
    ui.focus_first(TOOLS[0].0);
    if ui.is_phone() {
        let area = Sheet::new(title).holding(rows * PHONE_ROW).draw(ui, window);
        return ui.scrolled(area, |ui, area| {
            buttons.into_iter().for_each(|button| ui.button_row(area, [button]));
            let row = ui.named_row(area, lines);
            stepper(ui, row);
        });
    }
    let mut area = card(ui, window, title, (WIDTH, rows * (BUTTON_HEIGHT + GAP) - GAP));
    for button in buttons {
        ui.button(area.cut_top(BUTTON_HEIGHT), button);
        area.cut_top(GAP);
    }
    ui.text(area.cut_left(WIDTH / 2.0), lines, ui.body());
    stepper(ui, area);
}
