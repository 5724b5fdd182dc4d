//! How analysis looks.

use stackstone_engine::Position;

use super::{Study, findings::Task};
use crate::{
    action::{Screen, StudyAction},
    draw::Rect,
    language::texts,
    model::Model,
    screens::{move_list, parts, position::draw_document},
    ui::{Board, Button, Icon, Theme, Ui},
};

impl Study {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
        let (document, game) = (model.document(), model.document().game());
        let board = draw_document(ui, table, model);
        let open = game.outcome().is_none();
        let (headline, detail) = self.status(ui.language, document);
        let headline = (&headline[..], ui.theme.ink);
        let [edit, play, watch, solve] = self.buttons(ui, open);
        if ui.is_phone() {
            self.invite(ui, &board, game.position(), open);
            let [back, on] = move_list::steps(ui, document);
            let mut in_hand = None;
            ui.panel(panel, [back, on, edit, play, solve], |ui, area| {
                parts::status(ui, area, headline, &detail, 2);
                move_list::foul_offer(ui, area, document);
                if open {
                    in_hand = self.view_lines(ui, area, game.position().to_move());
                }
                ui.button_row(area, move_list::leaps_and_overlays(ui, model));
                move_list::draw_narrow(ui, area, document, |_| None);
                ui.button_row(area, [watch]);
                move_list::tools(ui, area, document);
            });
            // The lines would hide the stone that a finger is about to play.
            if open && ui.offered().is_none() {
                self.mark_lines(ui, document, &board, in_hand);
            }
            return;
        }
        parts::status(ui, &mut panel, headline, &detail, 2);
        if open {
            let in_hand = self.view_lines(ui, &mut panel, game.position().to_move());
            self.mark_lines(ui, document, &board, in_hand);
        }
        self.invite(ui, &board, game.position(), open);
        ui.buttons(&mut panel, [edit, play]);
        ui.buttons(&mut panel, [watch, solve]);
        move_list::navigation(ui, &mut panel, model);
        move_list::tools(ui, &mut panel, document);
        move_list::foul_offer(ui, &mut panel, document);
        move_list::draw(ui, panel, document, |_| None);
    }

    /// Shows what choosing the point in hand would do.
    fn invite(&self, ui: &mut Ui, board: &Board, position: &Position, open: bool) {
        if !matches!(self.findings.task, Task::LeavingOut) {
            board.invite(ui, position, open.then(|| position.to_move()));
        } else if let Some(point) = board.attend(ui).filter(|&it| position.stone(it).is_none()) {
            board.cross(ui, point, Theme::BLACK.faded(0.5));
            board.offer(ui);
        }
    }

    fn buttons(&self, ui: &Ui, open: bool) -> [Button<'static>; 4] {
        let (solve, in_short) = match self.findings.task {
            Task::Solving(_) | Task::Balancing(_) => {
                (ui.say(texts::analyse_stop_looking), ui.say(texts::analyse_stop))
            }
            _ if self.has_tool() => {
                (ui.say(texts::analyse_the_best_lines), ui.say(texts::analyse_lines))
            }
            _ => (ui.say(texts::analyse_find_forced_win), ui.say(texts::analyse_find_win)),
        };
        [
            Button::new(ui.say(texts::analyse_edit_position), Screen::Edit)
                .in_bar_as(Icon::Pencil, ui.say(texts::analyse_edit)),
            Button::new(ui.say(texts::analyse_play_from_here), StudyAction::PlayOn)
                .in_bar_as(Icon::Play, ui.say(texts::analyse_play_on))
                .enabled(open),
            Button::new(ui.say(texts::analyse_watch_the_search), Screen::Search).enabled(open),
            Button::new(solve, StudyAction::Solve)
                .in_bar_as(if self.has_tool() { Icon::Close } else { Icon::Crown }, in_short)
                .primary()
                .enabled(open),
        ]
    }
}
