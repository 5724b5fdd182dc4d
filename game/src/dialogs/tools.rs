//! What the analysis can do beside its best lines.

use super::{card::card, consequence::Consequence, sheet::Sheet};
use crate::{
    action::{Action, Setting, StudyAction},
    draw::Rect,
    model::Settings,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 320.0;
const TOOLS: [(StudyAction, &str, &str); 5] = [
    (StudyAction::Threat, "What does the opponent threaten?", "对方有什么威胁？"),
    (StudyAction::Fours, "Find a win by fours alone", "只用连续冲四找必胜"),
    (StudyAction::Survey, "Value every sensible point", "评估所有可行的点"),
    (StudyAction::Balance, "Find the most balanced move", "寻找最均衡的一手"),
    (StudyAction::LeaveOut, "Leave moves out", "排除一些着法"),
];

pub(super) fn act(action: Action, settings: &mut Settings) -> Option<Consequence> {
    if let Action::Step(Setting::Lines, by) = action {
        settings.lines = Some(settings.lines().saturating_add_signed(by));
    }
    matches!(action, Action::Study(_)).then_some(Consequence::Close(Some(action)))
}

pub(super) fn view(ui: &mut Ui, window: Rect, settings: &Settings) {
    let (title, lines) = (ui.say("Analysis tools", "分析工具"), ui.say("Lines", "变化数"));
    let buttons = TOOLS.map(|(tool, english, chinese)| Button::new(ui.say(english, chinese), tool));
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
