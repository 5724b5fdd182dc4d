//! How the analysis lists its lines, and marks them on the board.

use stackstone_engine::Colour;

use super::{
    Study,
    findings::Task,
    line::{Line, images},
};
use crate::{
    action::{DialogKind, StudyAction},
    draw::Rect,
    language::{say, texts},
    model::Document,
    screens::position::variations,
    ui::{Board, Button, GAP, Icon, Notes, PHONE_ROW, RADIUS, TARGET, Theme, Ui},
};

/// The height of a line: the least, for a small window, and the most.
const LINE_HEIGHT: (f32, f32) = (23.0, 30.0);
/// What a desktop's panel keeps under the lines, for its buttons.
const BUTTONS_HEIGHT: f32 = 166.0;
/// The least width of a line on a phone.
const NARROWEST: f32 = 170.0;

impl Study {
    /// Lists the lines, off the top of `panel`, and returns the one in hand.
    pub(super) fn view_lines(
        &self,
        ui: &mut Ui,
        panel: &mut Rect,
        to_move: Colour,
    ) -> Option<&Line> {
        let findings = &self.findings;
        let best = findings.best_lines().first().copied();
        let (pause, icon) = match self.is_paused {
            true => (ui.say(texts::common_run), Icon::Run),
            false => (ui.say(texts::common_pause), Icon::Pause),
        };
        let pause = Button::new(pause, StudyAction::Pause);
        let tools = Button::new(ui.say(texts::analyse_tools), DialogKind::Tools);
        let cells = if ui.is_phone() {
            view_balance(ui, ui.face(panel.cut_top(12.0)), best, to_move);
            let cells =
                self.cells(panel, (panel.w / NARROWEST).clamp(1.0, 2.0) as usize, PHONE_ROW);
            ui.button_row(panel, [pause, tools]);
            cells
        } else {
            let mut row = panel.cut_top(24.0);
            let [tools_rect, pause_rect] = [56.0, 32.0].map(|width| row.cut_right(width));
            view_balance(ui, Rect { w: row.w - 4.0, ..row }, best, to_move);
            ui.button(Rect { w: pause_rect.w - 4.0, ..pause_rect }, pause.icon(icon));
            ui.button(tools_rect, tools);
            panel.cut_top(GAP - 2.0);
            let height = (panel.h / 16.0).clamp(LINE_HEIGHT.0, LINE_HEIGHT.1);
            let fits = f32::from(self.line_count) * height <= panel.h - BUTTONS_HEIGHT;
            let cells = self.cells(panel, if fits { 1 } else { 2 }, height);
            panel.cut_top(GAP);
            cells.into_iter().map(|cell| cell.inset(1.0, 1.0)).collect()
        };
        let (lines, is_proof) = (findings.lines(), matches!(findings.task, Task::Found(..)));
        let mut in_hand = lines.first().copied().filter(|_| is_proof);
        for (rank, (line, mut cell)) in lines.into_iter().zip(cells).enumerate() {
            let (language, number) = (ui.language, rank + 1);
            let label = match is_proof {
                true => say!(language, analyse_add_proof_tree),
                false => say!(language, analyse_add_tree, number),
            };
            let add = cell.cut_right(if ui.is_phone() { TARGET } else { 24.0 });
            if view_line(ui, cell, rank, line) {
                in_hand = Some(line);
            }
            ui.button(add, Button::new(&label, StudyAction::Add(rank)).icon(Icon::Graft).quiet());
        }
        in_hand
    }

    /// Room for as many lines as were asked for, so that nothing moves as they come.
    fn cells(&self, panel: &mut Rect, columns: usize, height: f32) -> Vec<Rect> {
        let count = usize::from(self.line_count);
        let rows: Vec<_> = (0..count.div_ceil(columns)).map(|_| panel.cut_top(height)).collect();
        (0..count).map(|rank| rows[rank / columns].column(rank % columns, columns, 0.0)).collect()
    }

    /// Shows the lines' first moves on the board, or all of the one in hand.
    pub(super) fn mark_lines(
        &self,
        ui: &mut Ui,
        document: &Document,
        board: &Board,
        in_hand: Option<&Line>,
    ) {
        let (findings, position) = (&self.findings, document.position());
        if let Some(line) = in_hand {
            let to_move = position.to_move();
            let first = if findings.shows_threat() { to_move.opponent() } else { to_move };
            return board.variation(ui, &line.moves, first);
        }
        findings.left_out.iter().for_each(|&point| board.cross(ui, point, Theme::BLACK));
        let (notes, next) = (Notes::at(document.tree(), document.cursor()), variations(document));
        let (is_survey, listed) =
            (matches!(findings.task, Task::Survey(_)), self.line_count.into());
        let shown = if is_survey { usize::MAX } else { listed };
        for (rank, line) in findings.lines().into_iter().take(shown).enumerate() {
            let tint = match rank {
                0 => Theme::MARK_GREEN,
                _ if rank < listed => Theme::MARK_BLUE.faded(0.82),
                _ => ui.theme.grid.faded(0.72),
            };
            let worth = match line.win_in {
                Some(1..) => ui.say(texts::analyse_win).into(),
                Some(_) => ui.say(texts::analyse_loss).into(),
                None => format!("{}%", line.percent()),
            };
            let first = line.moves[0];
            for point in if is_survey { images(position, first) } else { vec![first] } {
                // The record's own notes are not hidden.
                if notes.covers(point) || next.iter().any(|it| it.1 == point) {
                    board.ring(ui, point, tint);
                } else {
                    board.badge(ui, point, &worth, tint);
                }
            }
        }
    }
}

/// A bar that Black and White share by their chances.
fn view_balance(ui: &mut Ui, bar: Rect, best: Option<&Line>, to_move: Colour) {
    ui.fill(bar, 6.0, if best.is_some() { Theme::LIGHT.raised } else { ui.theme.well });
    if let Some(mover) = best.map(Line::percent) {
        let black = if to_move == Colour::Black { mover } else { 100 - mover };
        if black > 0 {
            ui.fill(
                Rect { w: (bar.w * f32::from(black) / 100.0).max(12.0), ..bar },
                6.0,
                Theme::BLACK,
            );
        }
        let (style, inner) = (ui.caption().size(12.0).bold(), bar.inset(GAP, 0.0));
        // On a phone it is too thin for numbers, which the lines have anyway.
        if black >= 20 && !ui.is_phone() {
            ui.text(inner, &format!("{black}%"), style.colour(Theme::WHITE));
        }
        if black <= 80 && !ui.is_phone() {
            ui.text(inner, &format!("{}%", 100 - black), style.colour(Theme::BLACK).right());
        }
    }
    ui.outline(bar, 6.0, 1.0, ui.theme.faint.faded(0.45));
}

/// Says whether the mouse, a finger or the focus is on the line.
fn view_line(ui: &mut Ui, rect: Rect, rank: usize, line: &Line) -> bool {
    let action = StudyAction::Follow(rank);
    let in_hand =
        ui.control(rect, &format!("#{}", rank + 1), action) || ui.has_focus(&action.into());
    let rect = ui.face(rect);
    ui.fill(rect, RADIUS - 2.0, ui.hovered(ui.theme.well, in_hand));
    // Two columns in a small window leave room for little but the move and its worth.
    let (padding, name_width, zoom) =
        if rect.w < 110.0 { (3.0, 28.0, 0.85) } else { (GAP, 36.0, 1.0) };
    let mut row = rect.inset(padding, if ui.is_phone() { 3.0 } else { 0.0 });
    let below = ui.is_phone().then(|| row.cut_bottom(17.0));
    let (style, ink) = (ui.body(), if rank == 0 { ui.theme.accent } else { ui.theme.ink });
    let style = style.size(style.size * zoom);
    ui.label(row.cut_left(name_width), &line.moves[0].to_string(), style.bold().colour(ink));
    let worth = match line.win_in {
        Some(plies) => ui.language.win_or_loss(plies),
        None => format!("{}%", line.percent()),
    };
    let width = ui.width(&worth, style).max(30.0) + GAP;
    ui.label(row.cut_left(width.min(row.w)), &worth, style);
    let row = below.unwrap_or(row);
    let mut rest: Vec<_> = line.moves[1..].iter().take(12).map(ToString::to_string).collect();
    while ui.width(&rest.join(" "), ui.caption()) > row.w && rest.pop().is_some() {}
    ui.text(row, &rest.join(" "), ui.caption());
    in_hand
}
