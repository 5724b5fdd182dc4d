//! A record's labels and marks on the board.

use stackstone_engine::{Point, Position};
use stackstone_records::{Mark, NodeId, Tree};

use super::{Board, Theme, Ui};
use crate::draw::{Rect, Rgba, Xy};

/// No more of a label can be read on one point.
const LONGEST_LABEL: usize = 4;

#[derive(Default)]
pub struct Notes {
    pub labels: Vec<(Point, String)>,
    pub marks: Vec<(Point, Mark)>,
}

impl Notes {
    pub fn at(tree: &Tree, node: NodeId) -> Self {
        Self { labels: tree.labels(node), marks: tree.marks(node) }
    }

    pub fn covers(&self, point: Point) -> bool {
        self.labels.iter().any(|it| it.0 == point) || self.marks.iter().any(|it| it.0 == point)
    }
}

impl Board {
    /// A note on one of the `covered` points keeps to its corner, so that both can be read.
    pub fn notes(&self, ui: &mut Ui, position: &Position, notes: &Notes, covered: &[Point]) {
        let ink = |point| position.stone(point).map_or(Theme::BLACK, Self::ink_on);
        for (point, text) in &notes.labels {
            let (point, text) = (*point, String::from_iter(text.chars().take(LONGEST_LABEL)));
            if covered.contains(&point) {
                let style = ui.body().size((self.cell * 0.3).max(8.0)).bold().colour(Theme::BLACK);
                let width = ui.width(&text, style) + self.cell * 0.1;
                let tag = self.tag(ui, point, width);
                ui.text(tag, &text, style.centred());
                self.name(ui, point, text);
                continue;
            }
            // The grid, or a stone's number, would run through the letters.
            match position.stone(point) {
                Some(colour) => ui.stone(self.centre(point), self.cell * 0.4, colour, 1.0),
                None => ui.disc(self.centre(point), self.cell * 0.42, ui.theme.timber.1),
            }
            self.label(ui, point, &text, ink(point));
        }
        for &(point, mark) in &notes.marks {
            if covered.contains(&point) {
                let tag = self.tag(ui, point, 0.0);
                draw_mark(ui, mark, tag.centre(), self.cell * 0.12, Theme::BLACK);
            } else {
                draw_mark(ui, mark, self.centre(point), self.cell * 0.3, ink(point));
            }
        }
    }

    /// A small white plate at the top right of a point.
    fn tag(&self, ui: &mut Ui, point: Point, width: f32) -> Rect {
        let ((x, y), side) = (self.centre(point), self.cell * 0.38);
        let tag = Rect::around((x + side, y - 1.1 * side), width.max(side), side);
        ui.fill(tag, side / 2.0, Theme::WHITE);
        ui.outline(tag, side / 2.0, 1.0, Theme::BLACK.faded(0.45));
        tag
    }
}

pub fn draw_mark(ui: &mut Ui, mark: Mark, centre: Xy, radius: f32, ink: Rgba) {
    let width = (radius * 0.2).max(1.5);
    let strokes: &[[Xy; 2]] = match mark {
        Mark::Circle => return ui.ring(centre, radius, width, ink),
        Mark::Square => {
            return ui.outline(Rect::around(centre, 1.7 * radius, 1.7 * radius), 0.0, width, ink);
        }
        Mark::Triangle => &[
            [(0.0, -1.05), (0.91, 0.53)],
            [(0.91, 0.53), (-0.91, 0.53)],
            [(-0.91, 0.53), (0.0, -1.05)],
        ],
        _ => &[[(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]],
    };
    for stroke in strokes {
        let [from, to] = stroke.map(|(x, y)| (centre.0 + x * radius, centre.1 + y * radius));
        ui.line(from, to, width, ink);
    }
}
