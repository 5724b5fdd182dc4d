//! The tree that the search has walked, growing from left to right.

use std::collections::VecDeque;

use stackstone_engine::{Point, Score};

use super::{
    watch::{Branch, Watch},
    words,
};
use crate::{
    draw::{Rect, Xy},
    ui::Ui,
};

/// A young tree is drawn as if it had this many tips, so that it does not sprawl.
const FEWEST_SLOTS: usize = 9;
const FEWEST_ROWS: usize = 2;
const LABEL_HEIGHT: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    OnStack,
    Returned(Score),
    Pruned,
}

/// A node with its place.
struct Placed {
    at: Xy,
    point: Option<Point>,
    maximising: bool,
    state: State,
    /// An only child's value is its parent's, and needs no label of its own.
    repeats_parent: bool,
}

struct Layout {
    area: Rect,
    pitch: Xy,
    tips: usize,
    nodes: Vec<Placed>,
    /// A parent and its child, as places in `nodes`.
    edges: Vec<(usize, usize)>,
}

impl Layout {
    fn of(watch: &Watch, area: Rect) -> Self {
        let branches = || {
            let levels = watch.stack.iter().enumerate();
            levels.flat_map(|(row, level)| level.children.iter().map(move |it| (row + 1, it)))
        };
        let slots = (1 + branches().map(|(_, it)| it.tips()).sum::<usize>()).max(FEWEST_SLOTS);
        let rows = branches().map(|(row, it)| row + it.height());
        let rows =
            rows.chain([watch.stack.len().saturating_sub(1), FEWEST_ROWS]).max().unwrap_or(1);
        let pitch = (area.w / slots as f32, area.h / rows as f32);
        let mut layout = Self { area, pitch, tips: 0, nodes: Vec::new(), edges: Vec::new() };

        // Each frame's finished children lie to the left of the frame above it.
        let finished: Vec<_> = (1..)
            .zip(&watch.stack)
            .map(|(row, level)| layout.branches(&level.children, row))
            .collect();
        let mut above = None;
        for (row, (level, mut children)) in watch.stack.iter().zip(finished).enumerate().rev() {
            children.extend(above);
            let node = level.node;
            above =
                Some(layout.place(row, &children, (node.point, node.maximising), State::OnStack));
        }
        layout
    }

    fn branches(&mut self, branches: &VecDeque<Branch>, row: usize) -> Vec<usize> {
        let place = |branch: &Branch| {
            let children = self.branches(&branch.children, row + 1);
            if let [only] = children[..] {
                self.nodes[only].repeats_parent = true;
            }
            let state = branch.value.map_or(State::Pruned, State::Returned);
            self.place(row, &children, (branch.point, branch.maximising), state)
        };
        branches.iter().map(place).collect()
    }

    /// Puts a node over the middle of its children, or else in the next free slot.
    fn place(
        &mut self,
        row: usize,
        children: &[usize],
        (point, maximising): (Option<Point>, bool),
        state: State,
    ) -> usize {
        let x = if let Some((&first, &last)) = children.first().zip(children.last()) {
            (self.nodes[first].at.0 + self.nodes[last].at.0) / 2.0
        } else {
            self.tips += 1;
            self.area.x + (self.tips as f32 - 0.4) * self.pitch.0
        };
        let (at, index) = ((x, self.area.y + row as f32 * self.pitch.1), self.nodes.len());
        self.nodes.push(Placed { at, point, maximising, state, repeats_parent: false });
        self.edges.extend(children.iter().map(|&child| (index, child)));
        index
    }
}

pub fn draw(ui: &mut Ui, card: Rect, watch: &Watch) {
    let theme = ui.theme;
    let area = card.inset(12.0, 10.0);
    let Layout { nodes, edges, pitch, .. } = Layout::of(watch, area);
    let radius = (pitch.0 * 0.36).min(pitch.1 * 0.3).clamp(2.0, 6.0);

    for &(parent, child) in &edges {
        let (width, colour) = match nodes[child].state {
            State::OnStack => (2.4, theme.accent),
            State::Returned(_) => (1.0, theme.faint.faded(0.55)),
            State::Pruned => (1.0, theme.danger.faded(0.45)),
        };
        ui.line(nodes[parent].at, nodes[child].at, width, colour);
    }
    for &Placed { at: (x, y), point, maximising, state, .. } in &nodes {
        if state == State::Pruned {
            let arm = radius * 0.7;
            ui.line((x - arm, y - arm), (x + arm, y + arm), 1.5, theme.danger);
            ui.line((x - arm, y + arm), (x + arm, y - arm), 1.5, theme.danger);
        } else {
            if state == State::OnStack {
                ui.disc((x, y), radius + 2.5, theme.accent);
            }
            match point {
                Some(_) => ui.token((x, y), radius, watch.mover(!maximising)),
                None => ui.disc((x, y), radius * 0.6, theme.panel),
            }
        }
    }
    if pitch.1 >= LABEL_HEIGHT {
        // The solver's nodes have no value but a win.
        let is_blank = |state| {
            matches!(state, State::Returned(value) if value.win_in().is_none())
                && watch.verdict().is_some()
        };
        for node in nodes.iter().filter(|node| !node.repeats_parent && !is_blank(node.state)) {
            label(ui, card, node, &nodes, radius);
        }
    }
}

/// Names a node that is on the stack, and gives the value of one that has returned, if there is room.
fn label(ui: &mut Ui, card: Rect, node: &Placed, nodes: &[Placed], radius: f32) {
    let ((x, y), style) = (node.at, ui.caption().size(10.5));
    let row = Rect::new(card.x, y - LABEL_HEIGHT / 2.0, card.w, LABEL_HEIGHT);
    match (node.state, node.point) {
        (State::OnStack, Some(point)) => {
            let right = Rect { x: x + radius + 5.0, w: 26.0, ..row };
            if right.right() <= card.right() + 10.0 {
                ui.text(right, &point.to_string(), style.bold().colour(ui.theme.accent));
            }
        }
        (State::Returned(value), _) => {
            let neighbours = nodes.iter().filter(|other| other.at.1 == y && other.at.0 < x);
            let from =
                neighbours.map(|other| other.at.0 + radius + 4.0).fold(card.x - 8.0, f32::max);
            let left = Rect { x: from, w: x - radius - 2.0 - from, ..row };
            let text = words::score(ui.language, value);
            if ui.width(&text, style) <= left.w {
                ui.text(left, &text, style.right());
            }
        }
        _ => {}
    }
}
