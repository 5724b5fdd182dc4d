//! Breaks the tree's branches into rows of a given width.

use std::collections::HashSet;

use crate::model::{Branch, Document, Numbered};

/// The widths of a row's parts.
#[derive(Clone, Copy)]
pub struct Measures {
    pub row: f32,
    /// A played move with its number, and a move of a variation.
    pub numbered: f32,
    pub plain: f32,
    /// The arrow that folds a variation, and the step from one depth to the next.
    pub arrow: f32,
    pub step: f32,
    /// What a variation's first row says of a win, and of the moves that are folded away.
    pub win: f32,
    pub hidden: f32,
}

impl Measures {
    /// The played moves stand in an even number of columns, so that each side keeps its own.
    pub fn columns(&self) -> usize {
        2 * ((self.row / self.numbered / 2.0) as usize).max(1)
    }

    /// Where the arrow of a variation starts. The deepest ones share a place, to leave room for a move.
    pub fn indent(&self, depth: usize) -> f32 {
        let most = self.row - self.arrow - self.numbered - self.win - self.hidden;
        ((depth - 1) as f32).min((most / self.step).floor().max(0.0)) * self.step
    }
}

#[derive(Debug, PartialEq)]
pub struct Row {
    /// 0 for played moves.
    pub depth: usize,
    /// The column of the first of the played moves.
    pub column: usize,
    pub moves: Vec<Numbered>,
    pub starts_variation: bool,
    /// Whether the variation that it starts is folded, if there is anything to fold.
    pub is_folded: Option<bool>,
}

pub fn rows(document: &Document, measures: Measures) -> Vec<Row> {
    let (mut rows, mut played) = (Vec::new(), 0);
    for Branch { depth, moves, is_folded } in document.branches() {
        let row = |column, moves: &[Numbered]| Row {
            depth,
            column,
            moves: moves.into(),
            starts_variation: false,
            is_folded: None,
        };
        if depth == 0 {
            let (columns, column) = (measures.columns(), played % measures.columns());
            let (first, rest) = moves.split_at(moves.len().min(columns - column));
            rows.push(row(column, first));
            rows.extend(rest.chunks(columns).map(|moves| row(0, moves)));
            played += moves.len();
            continue;
        }
        let room = measures.row - measures.indent(depth) - measures.arrow;
        let fitting = |room: f32| 1 + ((room - measures.numbered) / measures.plain) as usize;
        let win = document.proven_win(moves[0].0).map_or(0.0, |_| measures.win);
        let forks = document.tree().children(moves[moves.len() - 1].0).next().is_some();
        let can_fold = forks || moves.len() > fitting(room - win);
        let hidden = if can_fold && is_folded { measures.hidden } else { 0.0 };
        let (first, rest) = moves.split_at(moves.len().min(fitting(room - win - hidden)));
        let fold = can_fold.then_some(is_folded);
        rows.push(Row { starts_variation: true, is_folded: fold, ..row(0, first) });
        rows.extend(rest.chunks(fitting(room)).filter(|_| !is_folded).map(|moves| row(0, moves)));
    }
    rows
}

/// The row that has the cursor, or the folded one that hides it.
pub fn cursors_row(rows: &[Row], document: &Document) -> usize {
    let way: HashSet<_> = document.line()[..=document.ply()].iter().collect();
    rows.iter().rposition(|row| way.contains(&row.moves[0].0)).unwrap_or(0)
}
