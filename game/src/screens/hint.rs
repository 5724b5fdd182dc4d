//! A suggested move, and the reason for it.

use stackstone_engine::{Point, Position};

use super::reason::Reason;
use crate::{
    language::{Language, say},
    model::Variation,
    ui::{Board, Theme, Ui},
};

struct Advice {
    point: Point,
    reason: Reason,
    /// The moves that the engine expects, from `point` on.
    line: Vec<Point>,
}

/// A hint, which holds for one position only.
#[derive(Default)]
pub struct Hint {
    asked_for: Option<Position>,
    advice: Option<Advice>,
}

impl Hint {
    pub fn ask(&mut self, position: &Position) {
        if self.asked_for.as_ref() != Some(position) {
            *self = Self { asked_for: Some(position.clone()), advice: None };
        }
    }

    pub fn is_awaited(&self, position: &Position) -> bool {
        self.asked_for.as_ref() == Some(position) && self.advice.is_none()
    }

    /// `line` counts only if it starts at `point`.
    pub fn give(&mut self, point: Option<Point>, line: Option<&Variation>) {
        let line = line.filter(|line| Some(line.moves[0]) == point);
        self.advice = self.asked_for.as_ref().zip(point).and_then(|(position, point)| {
            let reason = Reason::of(position, point, line.map(|line| line.score))?;
            Some(Advice {
                point,
                reason,
                line: line.map(|it| it.moves.clone()).unwrap_or_default(),
            })
        });
        self.asked_for.take_if(|_| self.advice.is_none());
    }

    fn advice(&self, position: &Position) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.asked_for.as_ref() == Some(position))
    }

    pub fn in_words(&self, language: Language, position: &Position) -> Option<String> {
        let Advice { point, reason, .. } = self.advice(position)?;
        let why = reason.in_words(language);
        Some(say!(language, "Hint: try {point}.\n{why}", "提示：可以下在 {point}。\n{why}"))
    }

    /// Marks the point, and joins up the rows that it makes or blocks.
    pub fn draw(&self, ui: &mut Ui, board: &Board, position: &Position) {
        let Some(Advice { point, reason, .. }) = self.advice(position) else { return };
        let tint = if reason.is_defence() { Theme::MARK_AMBER } else { Theme::MARK_GREEN };
        for &[from, to] in &reason.rows {
            ui.line(board.centre(from), board.centre(to), board.cell * 0.12, tint);
        }
        board.target(ui, *point);
    }

    /// Numbers the moves that follow, if they are a proven win.
    pub fn draw_win(&self, ui: &mut Ui, board: &Board, position: &Position) {
        let Some(advice) = self.advice(position).filter(|it| it.reason.win_in().is_some()) else {
            return;
        };
        let sides = [position.to_move(), position.to_move().opponent()];
        for (index, &point) in advice.line.iter().enumerate().skip(1) {
            board.ghost(ui, point, sides[index % 2], index + 1);
        }
    }
}
