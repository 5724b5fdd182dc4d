//! A suggested move, and the reason for it.

use stackstone_engine::{Limits, OpeningStage, Point, Position};

use super::{
    explanation::{Explanation, is_foul},
    opening_advice::OpeningHint,
};
use crate::{
    language::{Language, say},
    model::{Answer, Contest, Job, Purpose, Variation},
    ui::{Board, Theme, Ui},
};

const HINT_MS: u32 = 700;

enum Advice {
    Play {
        point: Point,
        explanation: Explanation,
        /// The moves from `point` to the five, if it starts a proven win.
        win: Vec<Point>,
    },
    /// Black has only fouls left.
    Pass,
}

impl Advice {
    /// `line` counts only if it starts at `point`.
    fn of(position: &Position, point: Point, line: Option<&Variation>) -> Option<Self> {
        if position.points().all(|at| position.stone(at).is_some() || is_foul(position, at)) {
            return Some(Self::Pass);
        }
        let line = line.filter(|line| line.moves[0] == point);
        let explanation = Explanation::of(position, point, line.map(|line| line.score))?;
        let win = line.filter(|it| it.score.win_in() > Some(0) && it.reaches_five(position));
        Some(Self::Play {
            point,
            explanation,
            win: win.map(|it| it.moves.clone()).unwrap_or_default(),
        })
    }
}

/// A hint, which holds for one position only.
#[derive(Default)]
pub struct Hint {
    asked_for: Option<Position>,
    advice: Option<Advice>,
    /// It takes the advice's place at a step of an opening rule, after so many choices.
    opening: Option<(usize, OpeningHint)>,
}

/// How many choices have been made since the last stone, while an opening rule has steps left.
fn choices_made(contest: &Contest) -> Option<usize> {
    let state = contest.document.opening().filter(|_| contest.stage() != OpeningStage::Over)?;
    Some(state.choices.len())
}

impl Hint {
    pub fn ask(&mut self, contest: &Contest) {
        let position = contest.document.position();
        if self.asked_for.as_ref() != Some(position) {
            let opening = choices_made(contest).zip(contest.opening().map(OpeningHint::new));
            *self = Self { asked_for: Some(position.clone()), advice: None, opening };
        }
    }

    /// An opening's choice leaves the position as it is, but ends the hint all the same.
    pub fn follow(&mut self, contest: &Contest) {
        let has_moved = self.asked_for.as_ref() != Some(contest.document.position());
        if self.opening.as_ref().is_some_and(|it| has_moved || Some(it.0) != choices_made(contest))
        {
            *self = Self::default();
        }
    }

    pub fn is_awaited(&self, position: &Position) -> bool {
        self.asked_for.as_ref() == Some(position) && self.job().is_some()
    }

    pub fn job(&self) -> Option<Job> {
        if let Some((_, opening)) = &self.opening {
            return opening.job();
        }
        let position = self.asked_for.as_ref().filter(|_| self.advice.is_none())?;
        Some(Job::new(Purpose::Hint, position, Limits::new().time_ms(HINT_MS)))
    }

    pub fn take(&mut self, answer: Answer) {
        if let Some((_, opening)) = &mut self.opening {
            return opening.take(answer);
        }
        let Answer::Searched(thought) = answer else { return };
        let asked = self.asked_for.as_ref().zip(thought.best);
        self.advice =
            asked.and_then(|(position, at)| Advice::of(position, at, thought.lines.first()));
        self.asked_for.take_if(|_| self.advice.is_none());
    }

    fn advice(&self, position: &Position) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.asked_for.as_ref() == Some(position))
    }

    pub fn in_words(&self, language: Language, position: &Position) -> Option<String> {
        if let Some((_, opening)) = &self.opening {
            return opening.in_words(language);
        }
        let Advice::Play { point, explanation, .. } = self.advice(position)? else {
            return Some(say!(language, hint_hint_pass_from));
        };
        let why = explanation.in_words(language);
        Some(say!(language, hint_hint_try, point, why))
    }

    /// Marks the point, and joins up the rows that it makes or blocks.
    pub fn draw(&self, ui: &mut Ui, board: &Board, position: &Position) {
        self.opening.iter().for_each(|(_, opening)| opening.draw(ui, board));
        let Some(Advice::Play { point, explanation, .. }) = self.advice(position) else { return };
        let tint = if explanation.is_defence() { Theme::MARK_AMBER } else { Theme::MARK_GREEN };
        for &[from, to] in &explanation.rows {
            ui.line(board.centre(from), board.centre(to), board.cell * 0.12, tint);
        }
        board.target(ui, *point);
    }

    /// Numbers the moves that follow, if they are a proven win.
    pub fn draw_win(&self, ui: &mut Ui, board: &Board, position: &Position) {
        let Some(Advice::Play { win, .. }) = self.advice(position) else { return };
        let sides = [position.to_move(), position.to_move().opponent()];
        for (index, &point) in win.iter().enumerate().skip(1) {
            board.ghost(ui, point, sides[index % 2], index + 1);
        }
    }
}
