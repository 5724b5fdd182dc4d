//! Putting labels and marks on points.

use stackstone_records::Mark;

use super::{move_list, parts, position::draw_document, tree_actions, view::View};
use crate::{
    action::{Action, DialogKind, Tool},
    context::Context,
    draw::Rect,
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
            Tool::Label => ui.say(
                "Choose a point to label it. An empty label takes it off.",
                "选择一个点来添加标签，清空标签即可取下。",
            ),
            Tool::Mark(_) => ui.say(
                "Choose a point to mark it, and again to take the mark off.",
                "选择一个点来添加标记，再选一次即可取下。",
            ),
        };
        let headline = (ui.say("Labels and marks", "标签和标记"), ui.theme.ink);
        let marks = [
            (ui.say("Circle", "圆圈"), Mark::Circle),
            (ui.say("Square", "方块"), Mark::Square),
            (ui.say("Triangle", "三角"), Mark::Triangle),
            (ui.say("Cross", "叉号"), Mark::Cross),
        ];
        let label = Button::new(ui.say("Label", "标签"), Tool::Label).lit(self.tool == Tool::Label);
        let marks = marks.map(|(name, mark)| {
            let tool = Tool::Mark(mark);
            Button::new(name, tool).icon(Icon::Mark(mark)).lit(self.tool == tool)
        });
        let done = Button::new(ui.say("Done", "完成"), Action::Back).in_bar(Icon::Tick).primary();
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
