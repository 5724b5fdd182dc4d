//! Putting labels and marks on points.

use stackstone_records::Mark;

use super::{move_list, parts, position::draw_document, tree_actions, view::View};
use crate::{
    action::{Action, DialogKind, Tool},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Change, Model},
    ui::{BUTTON_HEIGHT, Button, GAP, Icon, Ui},
};

#[derive(Default)]
pub struct Marker {
    tool: Tool,
}

impl View for Marker {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        match (action, self.tool) {
            (Action::Tool(tool), _) => self.tool = tool,
            (Action::Point(point), Tool::Label) => return Some(DialogKind::Label(point).into()),
            (Action::Point(point), Tool::Mark(mark)) => {
                context.model.contest.document.annotate(Change::Major, |tree, node| {
                    let is_there = tree.marks(node).contains(&(point, mark));
                    tree.set_mark(node, point, (!is_there).then_some(mark));
                });
            }
            (action, _) => tree_actions::act(action, context),
        }
        None
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
        let board = draw_document(ui, table, model);
        if let Some(point) = board.attend(ui) {
            board.ring(ui, point, ui.theme.grid.faded(0.4));
            board.offer(ui);
        }
        let advice = match self.tool {
            Tool::Label => ui.say(texts::marks_choose_point_label),
            Tool::Mark(_) => ui.say(texts::marks_choose_point_mark),
        };
        let headline = (ui.say(texts::marks_labels_and_marks), ui.theme.ink);
        let marks = [
            (ui.say(texts::marks_circle), Mark::Circle),
            (ui.say(texts::marks_square), Mark::Square),
            (ui.say(texts::marks_triangle), Mark::Triangle),
            (ui.say(texts::marks_cross), Mark::Cross),
        ];
        let label =
            Button::new(ui.say(texts::marks_label), Tool::Label).lit(self.tool == Tool::Label);
        let marks = marks.map(|(name, mark)| {
            let tool = Tool::Mark(mark);
            Button::new(name, tool).icon(Icon::Mark(mark)).lit(self.tool == tool)
        });
        let done =
            Button::new(ui.say(texts::common_done), Action::Back).in_bar(Icon::Tick).primary();
        if ui.is_phone() {
            let [back, on] = move_list::steps(ui, model.document());
            return ui.panel(panel, [back, on, done], |ui, area| {
                parts::status(ui, area, headline, advice, 2);
                ui.button_row(area, [label].into_iter().chain(marks));
                ui.button_row(area, move_list::leaps_and_overlays(ui, model));
                move_list::draw_narrow(ui, area, model.document(), |_| None);
            });
        }
        parts::status(ui, &mut panel, headline, advice, 2);
        let mut row = panel.cut_top(BUTTON_HEIGHT);
        panel.cut_top(GAP);
        ui.button(row.cut_left(64.0), label);
        row.cut_left(4.0);
        for (rect, mark) in row.columns::<4>(4.0).into_iter().zip(marks) {
            ui.button(rect, mark);
        }
        ui.buttons(&mut panel, [done]);
        move_list::navigation(ui, &mut panel, model);
        move_list::draw(ui, panel, model.document(), |_| None);
    }
}
