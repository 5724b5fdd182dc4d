//! Turning and mirroring a game.

use std::borrow::Cow;

use stackstone_engine::{Point, Symmetry};

use super::{
    nodes::{Move, Tree},
    properties::holds_points,
    values::{self, Rectangle, spell},
};

impl Tree {
    /// Turns or mirrors the whole game: moves, set-ups, labels, marks, arrows and private points,
    /// in deleted nodes too. Points that comments or unknown properties name stay as they are.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let size = self.size();
        for node in self.all() {
            let turn = |it: Move| Move { point: it.point.map(|at| symmetry.apply(at, size)), ..it };
            self.set_move(node, self.move_at(node).map(turn));
            let text = values::join(self.values(node).map(|(name, value)| {
                (name, image(name, value, symmetry, size).map_or(Cow::from(value), Cow::from))
            }));
            if text != self.text(node) {
                self.set_text(node, &text);
            }
        }
    }
}

/// What becomes of a value, if it has points.
fn image(name: &str, value: &str, symmetry: Symmetry, size: u8) -> Option<String> {
    let point = |text| values::point(text, size).ok().map(|at| symmetry.apply(at, size));
    let spelled = |text| point(text).map(|at| spell(at, size));
    match (name, value.split_once(':')) {
        ("LB", Some((at, text))) => Some(format!("{}:{text}", spelled(at)?)),
        ("AR" | "LN", Some((from, to))) => Some(format!("{}:{}", spelled(from)?, spelled(to)?)),
        _ if !holds_points(name) => None,
        (_, None) => spelled(value),
        (_, Some((from, to))) => {
            // SGF wants the top left corner first.
            let area = Rectangle(point(from)?, point(to)?);
            let ((left, right), (bottom, top)) =
                (area.columns().into_inner(), area.rows().into_inner());
            let corner = |column, row| Point::new(column, row).map(|at| spell(at, size));
            Some(format!("{}:{}", corner(left, top)?, corner(right, bottom)?))
        }
    }
}
