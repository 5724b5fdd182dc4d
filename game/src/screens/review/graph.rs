//! The graph of the chances through the game, with its mistakes.

use super::{Reviewer, view::blacks_permille};
use crate::{
    action::Travel,
    draw::{Rect, Rgba},
    language::say,
    model::Document,
    ui::{Device, GAP, Graph, Theme, Ui},
};

/// How near to black Black's share of the graph is, and the colour of White's.
const BLACK_SHADE: f32 = 0.8;
const WHITE_AREA: Rgba = Rgba::hex(0xf1eee8);

impl Reviewer {
    pub(super) fn view_graph(&self, ui: &mut Ui, card: Rect, line: &Document) {
        let (theme, here, moves) = (ui.theme, line.ply(), line.last_ply());
        let plot = card.inset(1.0, 1.0);
        let x = |ply: usize| plot.x + plot.w * ply as f32 / moves as f32;
        let at = |ply: usize| {
            Some((
                x(ply),
                plot.bottom()
                    - 3.0
                    - (plot.h - 6.0) * f32::from(blacks_permille(self.review.worth(ply)?)) / 1000.0,
            ))
        };
        ui.fill(plot, 0.0, theme.well);
        let first = (0..moves).find(|&ply| self.review.worth(ply).is_some()).unwrap_or(moves);
        ui.fill(Rect::spanning((x(first), plot.y), (plot.right(), plot.bottom())), 0.0, WHITE_AREA);
        for (from, to) in (0..moves).filter_map(|ply| at(ply).zip(at(ply + 1))) {
            ui.under(
                from,
                to,
                plot.bottom(),
                theme.table.towards(Rgba::hex(0x08090c), BLACK_SHADE),
            );
        }
        ui.fill(Rect::around(plot.centre(), plot.w, 1.0), 0.0, Rgba::hex(0x8c8880).faded(0.6));
        // The panel's colour rounds off the corners.
        ui.outline(card.inset(-3.0, -3.0), GAP + 3.0, 4.0, theme.panel);
        ui.outline(card, GAP, 1.0, theme.border);
        ui.drag_graph(Graph { rect: plot, moves });
        let pitch = plot.w / moves as f32;
        for ply in 0..=moves {
            let [left, right] =
                [-0.5, 0.5].map(|side| (x(ply) + side * pitch).clamp(plot.x, plot.right()));
            let column = Rect { x: left, w: right - left, ..plot };
            // A finger has the whole graph as one target.
            let is_pointed_at = ui.device() != Device::Finger
                && ui.hotspot(
                    column,
                    &say!(ui.language, review_move, number = ply),
                    Travel::To(ply),
                );
            if is_pointed_at || ply == here {
                let strength = if ply == here { 1.0 } else { 0.5 };
                ui.fill(
                    Rect::around((x(ply), plot.centre().1), 2.0, plot.h - 4.0),
                    1.0,
                    Theme::DARK.accent.faded(strength),
                );
            }
        }
        for (ply, mistake) in self.review.mistakes() {
            if let Some(centre) = at(ply) {
                ui.disc(centre, 5.0, Theme::WHITE);
                ui.disc(
                    centre,
                    3.8,
                    if mistake.is_decisive() { Theme::MARK_RED } else { Theme::MARK_AMBER },
                );
            }
        }
    }
}
