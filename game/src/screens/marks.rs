//! Putting labels and marks on points.

use stackstone_records::Mark;

use super::{move_tree, position::draw_document, tree_actions, view::View};
use crate::{
    action::{Action, DialogKind, Tool},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Change, Model},
    ui::{Button, Icon, Item, Panel, Ui},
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

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, area: Rect) {
        let board = draw_document(ui, table, model);
        if let Some(point) = board.attend(ui) {
            board.ring(ui, point, ui.theme.grid.faded(0.4));
            board.offer(ui);
        }
        let advice = match self.tool {
            Tool::Label => ui.say(texts::marks_choose_point_label),
            Tool::Mark(_) => ui.say(texts::marks_choose_point_mark),
        };
        let tools = [
            (texts::marks_label, Tool::Label),
            (texts::marks_circle, Tool::Mark(Mark::Circle)),
            (texts::marks_square, Tool::Mark(Mark::Square)),
            (texts::marks_triangle, Tool::Mark(Mark::Triangle)),
            (texts::marks_cross, Tool::Mark(Mark::Cross)),
        ];
        let mut panel = Panel::new();
        panel.status(ui.say(texts::marks_labels_and_marks), advice);
        panel.choice(
            "",
            tools.map(|(name, it)| Item::new(ui.say(name), it).chosen(it == self.tool)),
        );
        panel.list(move_tree::list(ui, area, model.document(), |_| None));
        panel.bar(move_tree::steps(ui, model.document()));
        panel.bar([Button::new(ui.say(texts::common_done), Action::Back)
            .in_bar(Icon::Tick)
            .primary()]);
        ui.step_with_arrows();
        panel.show(ui, area);
    }
}
