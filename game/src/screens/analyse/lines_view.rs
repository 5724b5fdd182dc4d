//! How the analysis lists its lines, and marks them on the board.

use stackstone_engine::{Point, Position};

use super::{
    Study,
    findings::Task,
    line::{Line, images},
};
use crate::{
    action::{Action, StudyAction},
    draw::Rect,
    language::{say, texts},
    ui::{Board, Button, GAP, Panel, RADIUS, Theme, Ui},
};

/// The share of a column's height that the lines may take, with the moves under them or beside them.
const SHARE: (f32, f32) = (0.3, 0.56);
/// A line that is higher than this has its further moves on a row of their own.
const TWO_ROWS: f32 = 40.0;
const LONGEST_SHOWN: usize = 16;

impl Study {
    /// Keeps room for as many lines as were asked for, so that nothing moves as they come.
    pub(super) fn add_lines<'a>(&'a self, panel: &mut Panel<'a>, ui: &Ui, area: Rect) {
        let is_proof = matches!(self.findings.task, Task::Found(..));
        let (count, height) = (usize::from(self.line_count), ui.dense_height() + 2.0);
        let room = area.h * if Panel::is_wide(area) { SHARE.1 } else { SHARE.0 };
        let columns = if count > 1 && count as f32 * height > room { 2 } else { 1 };
        if is_proof {
            let line = self.lines()[0];
            panel.custom(height, move |ui, rect| view_line(ui, rect, 0, line, true, false));
            let add = Button::new(ui.say(texts::analyse_add_proof_tree), StudyAction::Add(0));
            panel.buttons([add]);
            return;
        }
        panel.custom(count.div_ceil(columns) as f32 * height, move |ui, rect| {
            for (rank, line) in self.lines().into_iter().take(count).enumerate() {
                let row = Rect { h: height, ..rect }.moved(0.0, height * (rank / columns) as f32);
                let cell = row.column(rank % columns, columns, 2.0);
                view_line(ui, cell, rank, line, rank == self.deciding_rank(), true);
            }
        });
    }

    /// Shows the lines' first moves on the board, or all of the one in hand. It returns the points
    /// that this covers.
    pub(super) fn mark_lines(&self, ui: &mut Ui, position: &Position, board: &Board) -> Vec<Point> {
        let (findings, lines) = (&self.findings, self.lines());
        let is_proof = matches!(findings.task, Task::Found(..));
        let in_hand = (0..lines.len()).find(|&rank| is_proof || is_in_hand(ui, rank));
        if let Some(line) = in_hand.map(|rank| lines[rank]) {
            let to_move = position.to_move();
            let first = if findings.shows_threat() { to_move.opponent() } else { to_move };
            board.variation(ui, &line.moves, first);
            return line.moves.clone();
        }
        let left_out = findings.left_out.iter().filter(|point| !self.barred().contains(point));
        left_out.for_each(|&point| board.cross(ui, point, Theme::BLACK));
        let (is_survey, listed) =
            (matches!(findings.task, Task::Survey(_)), self.line_count.into());
        let shown = if is_survey || self.weighs_offers() { usize::MAX } else { listed };
        let mut covered = Vec::new();
        for (rank, line) in lines.into_iter().take(shown).enumerate() {
            let tint = match rank {
                _ if rank == self.deciding_rank() => Theme::MARK_GREEN,
                _ if rank < listed => Theme::MARK_BLUE.faded(0.9),
                _ => ui.theme.grid.faded(0.72),
            };
            let first = line.moves[0];
            for point in if is_survey { images(position, first) } else { vec![first] } {
                board.badge(ui, point, &line.badge(ui.language), tint);
                covered.push(point);
            }
        }
        covered
    }
}

/// Whether the mouse, a finger or the focus is on a line that has been drawn, or on its button.
fn is_in_hand(ui: &Ui, rank: usize) -> bool {
    [StudyAction::Follow(rank), StudyAction::Add(rank)]
        .into_iter()
        .any(|it| ui.is_in_hand(&it.into()))
}

fn view_line(ui: &mut Ui, mut rect: Rect, rank: usize, line: &Line, leads: bool, can_add: bool) {
    let (number, first, add) = (rank + 1, line.moves[0].to_string(), StudyAction::Add(rank));
    let worth = match line.win_in {
        Some(plies) => ui.language.win_or_loss(plies),
        None => format!("{}%", line.percent()),
    };
    let mut rest: Vec<_> =
        line.moves[1..].iter().take(LONGEST_SHOWN).map(Point::to_string).collect();
    ui.control(rect, &format!("#{number}"), StudyAction::Follow(rank));
    ui.spoken(&format!("{first}, {worth}, {}", rest.join(" ")));
    let in_hand = is_in_hand(ui, rank) || ui.is_focused(&Action::from(add));
    let face = rect.inset(0.0, 1.0);
    ui.fill(face, RADIUS - 2.0, ui.hovered(ui.theme.well, in_hand));
    // Only the line in hand has a button, which keeps the list quiet.
    if in_hand && can_add {
        let (word, style) = (ui.say(texts::analyse_add), ui.caption().bold().centred());
        let width = (ui.width(word, style) + 1.5 * GAP).min(rect.w * 0.4).max(rect.h);
        let button = rect.cut_right(width);
        ui.frame.controls.last_mut().into_iter().for_each(|line| line.rect = rect);
        let hovered = ui.control(button, &say!(ui.language, analyse_add_tree, number), add);
        let face = button.inset(2.0, 3.0);
        ui.fill(face, RADIUS - 3.0, ui.hovered(ui.theme.accent, hovered));
        ui.label(face, word, style.colour(ui.theme.on_accent));
    }
    let mut row = rect.inset(GAP, 2.0);
    let below = (rect.h > TWO_ROWS).then(|| row.cut_bottom(19.0));
    let (style, ink) = (ui.body(), if leads { ui.theme.accent } else { ui.theme.ink });
    ui.label(row.cut_left(32.0), &first, style.bold().colour(ink));
    let width = ui.width(&worth, style).max(30.0) + GAP;
    ui.label(row.cut_left(width.min(row.w + GAP / 2.0)), &worth, style);
    let row = below.unwrap_or(row);
    while ui.width(&rest.join(" "), ui.caption()) > row.w && rest.pop().is_some() {}
    ui.text(row, &rest.join(" "), ui.caption());
}
