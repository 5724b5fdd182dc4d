//! The search on the board: the line being tried, the points' scores, and what is pruned.

use stackstone_engine::{EventKind, Point};

use super::watch::{Heat, Watch};
use crate::{
    draw::Rect,
    ui::{Board, Theme, Ui},
};

/// Only so many of the highest point scores are shaded.
const SHADES: usize = 16;

/// Returns the point under the mouse or the cursor with its score, if it has one.
pub fn draw(ui: &mut Ui, area: Rect, watch: &Watch) -> Option<(Point, i32)> {
    let board = Board::draw(ui, area, watch.position());
    let top = watch.stack.last().filter(|_| !watch.is_over());
    let Some(top) = top else {
        let line = watch.player().line(0).map(|line| line.moves).unwrap_or_default();
        board.variation(ui, line, watch.mover(true));
        board.attend(ui);
        return None;
    };
    view_heat(ui, &board, &top.heat);
    let tried = watch.stack.iter().filter_map(|level| Some((level.node.point?, level.node)));
    for (number, (point, node)) in (1..).zip(tried) {
        board.ghost(ui, point, watch.mover(!node.maximising), number);
    }
    match (watch.happening(), top.node.point) {
        (Some(EventKind::CutOff(by)), _) => {
            board.ring(ui, by, Theme::MARK_RED);
            for &point in &top.pruned {
                ui.disc(board.centre(point), board.cell * 0.38, Theme::WHITE.faded(0.9));
                board.cross(ui, point, Theme::MARK_RED);
            }
        }
        (Some(EventKind::BoundRaised(by)), _) => board.ring(ui, by, Theme::MARK_AMBER),
        (_, Some(point)) => board.ring(ui, point, Theme::MARK_GREEN),
        _ => {}
    }
    let pointed = board.attend(ui)?;
    top.heat.iter().copied().find(|&(point, _)| point == pointed)
}

/// Shades by rank, since each player has its own scale, and one five would outshine all else.
fn view_heat(ui: &mut Ui, board: &Board, heat: &Heat) {
    let mut scores: Vec<i32> = heat.iter().map(|&(_, score)| score).collect();
    scores.sort_unstable();
    scores.dedup();
    scores.drain(..scores.len().saturating_sub(SHADES + 1));
    for &(point, score) in heat {
        let rank = scores.partition_point(|&lower| lower < score);
        if rank > 0 {
            let warmth = (rank as f32 / (scores.len() - 1) as f32).powi(3);
            let side = board.cell * (0.34 + 0.52 * warmth);
            let square = Rect::around(board.centre(point), side, side);
            ui.fill(square, side * 0.28, Theme::MARK_BLUE.faded(0.2 + 0.52 * warmth));
        }
    }
}
