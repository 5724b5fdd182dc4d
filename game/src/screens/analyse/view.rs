//! How analysis looks.

use stackstone_engine::{Colour, Position};

use super::{Study, findings::Task};
use crate::{
    action::{DialogKind, Pane, StudyAction, TreeAction},
    draw::Rect,
    language::{say, texts},
    model::{Document, Model},
    screens::{
        move_tree,
        opening_advice::{Aim, opening_at, past_choices},
        play::draw_zone,
        position::{GOLD, draw_notes, draw_stones},
        reference, rivals,
    },
    ui::{Board, Button, Icon, Panel, Theme, Ui},
};

/// A panel that is lower than so many buttons shows the lines or the moves, and not both.
const ROOM_FOR_BOTH: f32 = 10.5;

impl Study {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, area: Rect) {
        let (document, position) = (model.document(), model.document().position());
        let (board, is_open) =
            (draw_stones(ui, table, model, GOLD), document.game().outcome().is_none());
        ui.step_with_arrows();
        if matches!(self.aim, Some(Aim::BestStone { .. } | Aim::EvenStone(_)))
            && let Some(opening) = opening_at(document)
        {
            draw_zone(ui, &board, &past_choices(opening));
        }
        self.invite(ui, &board, position, is_open);
        self.panel(ui, model, area).show(ui, area);
        // The lines would hide the stone that a finger is about to play.
        let covered = match ui.offered() {
            None if model.reference.is_shown() => reference::mark(ui, &board, model),
            None if is_open => self.mark_lines(ui, position, &board),
            _ => Vec::new(),
        };
        draw_notes(ui, &board, document, &covered);
    }

    fn panel<'a>(&'a self, ui: &mut Ui, model: &'a Model, area: Rect) -> Panel<'a> {
        let (document, mut panel) = (model.document(), Panel::new());
        let is_low = area.h < ROOM_FOR_BOTH * ui.row_height() && !Panel::is_wide(area);
        let shows_moves = !is_low || self.pane != Pane::Findings;
        let shows_findings = !is_low || !shows_moves;
        let shows_reference = shows_findings && model.reference.is_shown();
        let shows_lines = shows_findings && !shows_reference;
        if shows_findings {
            reference::add_tabs(&mut panel, ui, model);
        }
        let (headline, detail) = self.status(ui.language, document);
        if shows_lines {
            rivals::add_to(&mut panel, &model.contest, self.blacks_chance(document));
        }
        // The status is also where a finger confirms its stone.
        if shows_lines || ui.offered().is_some() {
            panel.status(headline, detail);
        } else {
            ui.announce(&headline, &detail);
        }
        if let Some(point) = document.refused_foul() {
            let label = say!(ui.language, moves_enter_foul_which, point);
            panel.buttons([Button::new(label, TreeAction::Foul(point))]);
        }
        let [solve, pause, tools] = self.buttons(ui, document);
        if shows_reference {
            reference::add_rows(&mut panel, ui, model);
        }
        if shows_lines && document.game().outcome().is_none() {
            self.add_lines(&mut panel, ui, area);
        }
        if is_low {
            let [back, forward] = move_tree::steps(ui, document);
            let other = if shows_moves { Pane::Findings } else { Pane::Moves };
            let moves = Button::new(ui.say(texts::moves_moves), other).in_bar(Icon::Fork);
            panel.bar([back, forward, moves.lit(shows_moves), solve, tools]);
            panel.buttons(shows_lines.then_some(pause));
        } else {
            if shows_lines {
                panel.buttons([solve, pause, tools]);
            }
            panel.bar(move_tree::steps_and_leaps(ui, document));
        }
        if shows_moves {
            panel.list(move_tree::list(ui, area, document, |_| None)).aside();
            // A low panel has no row to spare, and Tools has them too.
            if !is_low || document.just_deleted() {
                panel.buttons(move_tree::edits(ui, document)).aside().optional();
            }
            let comment = self.comment.add_to(&mut panel, ui, Panel::column_width(area), document);
            if Panel::is_wide(area) {
                comment.grow();
            }
        }
        panel
    }

    /// In percent.
    fn blacks_chance(&self, document: &Document) -> Option<u16> {
        if let Some(outcome) = document.game().outcome() {
            return Some(outcome.winner().map_or(50, |it| 100 * u16::from(it == Colour::Black)));
        }
        let movers = self.deciding_line()?.percent();
        Some(if document.position().to_move() == Colour::Black { movers } else { 100 - movers })
    }

    /// Shows what choosing the point in hand would do.
    fn invite(&self, ui: &mut Ui, board: &Board, position: &Position, is_open: bool) {
        if !matches!(self.findings.task, Task::LeavingOut) {
            board.invite(ui, position, is_open.then(|| position.to_move()));
        } else if let Some(point) = board.attend(ui).filter(|&it| position.stone(it).is_none()) {
            board.cross(ui, point, Theme::BLACK.faded(0.5));
            board.offer(ui);
        }
    }

    fn buttons(&self, ui: &Ui, document: &Document) -> [Button<'static>; 3] {
        let is_open = document.game().outcome().is_none();
        let (solve, in_short, icon) = match self.findings.task {
            Task::Solving(_) | Task::Balancing(_) => {
                (texts::analyse_stop_looking, texts::analyse_stop, Icon::Close)
            }
            _ if self.has_tool() => {
                (texts::analyse_the_best_lines, texts::analyse_lines, Icon::Close)
            }
            _ => (texts::analyse_find_forced_win, texts::analyse_find_win, Icon::Crown),
        };
        let pause = match self.is_paused {
            _ if self.findings.is_resting => texts::analyse_go_on,
            true => texts::common_run,
            false => texts::common_pause,
        };
        let has_work = self.weighing().map_or(!self.findings.is_finished, |it| !it.is_finished());
        [
            Button::new(ui.say(solve), StudyAction::Solve)
                .in_bar_as(icon, ui.say(in_short))
                .primary()
                .enabled(is_open),
            Button::new(ui.say(pause), StudyAction::Pause)
                .enabled(is_open && (has_work || self.is_paused)),
            Button::new(ui.say(texts::analyse_tools), DialogKind::Tools).in_bar(Icon::Sliders),
        ]
    }
}
