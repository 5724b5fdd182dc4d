//! Above the root: deepening, aspiration windows, and knowing when to stop.

use super::{Evaluator, Listener, Search, Tuning, history::History};
use crate::{
    Limits, Point, Reason, Technique,
    board::Danger,
    rules::symmetry::Symmetries,
    tree::{
        frame::{Frame, PLY, Role},
        value,
    },
};

/// The deepest iteration, in plies. The table has no room for more.
const MAX_DEPTH: u8 = 60;
/// Shallower iterations swing too much for a narrow window to pay.
const ASPIRATION_DEPTH: u8 = 4;
/// After a proof, this many more iterations look for a quicker win or a slower loss.
const ITERATIONS_AFTER_PROOF: u8 = 8;
/// No win can be quicker than this and not be seen at sight.
const WIN_AT_SIGHT: u16 = 3;
/// A move with no alternative is searched this deep, for the sake of its value.
const ONLY_MOVE_DEPTH: u8 = 5;

/// What lasts from one iteration to the next.
pub(crate) struct Root {
    pub(crate) limits: Limits,
    /// Whether the search, or the solver in its place, has more to do.
    pub(crate) is_running: bool,
    /// How many stones the position has.
    pub(crate) stones: u16,
    /// The move to play before any has been searched.
    pub(crate) first_guess: Point,
    /// The most that the evaluation is made to be off by.
    pub(crate) misjudgement: u16,
    pub(crate) completed_depth: u8,
    /// Whether the position has one block to its four.
    pub(crate) only_move: bool,
    /// How many moves the caller has left out, which lie at the bottom of the arena.
    pub(crate) excluded: u16,
    /// Those that leave the position as it is, where several lines are wanted.
    pub(crate) symmetries: Symmetries,
    pub(super) history: History,
    window: [i16; 2],
    widening: i16,
    proven_iterations: u8,
    steady_iterations: u8,
    last_best: Point,
    /// Plain alpha-beta over every move, to compare with minimax.
    #[cfg(test)]
    pub(crate) exhaustive: bool,
}

impl Root {
    pub(crate) const UNSET: Self = Self {
        limits: Limits::new(),
        is_running: false,
        stones: 0,
        first_guess: Point::NONE,
        misjudgement: 0,
        completed_depth: 0,
        only_move: false,
        excluded: 0,
        symmetries: Symmetries::NONE,
        history: History::EMPTY,
        window: [0; 2],
        widening: 0,
        proven_iterations: 0,
        steady_iterations: 0,
        last_best: Point::NONE,
        #[cfg(test)]
        exhaustive: false,
    };
    pub(crate) const MAX_DEPTH: u32 = MAX_DEPTH as u32;

    #[inline(always)]
    pub(super) fn is_selective(&self) -> bool {
        #[cfg(test)]
        return !self.exhaustive;
        #[cfg(not(test))]
        true
    }

    /// The root frame of the first iteration.
    pub(crate) fn first_frame(&mut self, danger: Danger) -> Frame {
        self.window = [-value::INFINITY, value::INFINITY];
        self.frame(self.first_guess, danger)
    }

    fn frame(&self, table_move: Point, danger: Danger) -> Frame {
        let depth = i16::from(self.completed_depth + 1) * PLY;
        let frame = Frame::new(Point::NONE, Role::Principal, depth, self.window);
        Frame {
            table_move,
            danger,
            improving: true,
            first: self.excluded,
            next: self.excluded,
            ..frame
        }
    }

    fn aim_at(&mut self, expected: Option<i16>, tuning: &Tuning) {
        self.widening = tuning.aspiration as i16;
        self.window = match expected {
            Some(value)
                if self.completed_depth >= ASPIRATION_DEPTH
                    && !value::is_proven(value)
                    && self.limits.ablation.keeps(Technique::Aspiration) =>
            {
                [value - self.widening, value + self.widening]
            }
            _ => [-value::INFINITY, value::INFINITY],
        };
    }

    /// Moves the edge of the window that `value` fell beyond, and says whether it did.
    fn widen(&mut self, value: i16) -> bool {
        let [alpha, beta] = &mut self.window;
        self.widening = self.widening.saturating_mul(2).min(value::MAX_ESTIMATE);
        let beyond =
            |edge: i16| if value::is_proven(edge) { edge.signum() * value::INFINITY } else { edge };
        if value <= *alpha {
            *alpha = beyond(value - self.widening).min(value - 1);
        } else if value >= *beta {
            *beta = beyond(value + self.widening).max(value + 1);
        } else {
            return false;
        }
        true
    }

    /// Whether the game's clock is better kept than spent on another iteration.
    fn has_had_its_share(&self, elapsed_ms: u32) -> bool {
        // In sixteenths: more while the best move keeps changing.
        let share = 16 - 2 * u32::from(self.steady_iterations.min(5));
        self.limits.target_ms().is_some_and(|target| elapsed_ms >= target / 16 * share)
    }
}

impl<E: Evaluator, O: Listener + ?Sized> Search<'_, E, O> {
    /// Takes the root's value, and sets up the next search from it, if there is to be one.
    pub(super) fn deepen(&mut self, value: i16, elapsed_ms: u32) -> bool {
        let searched = *self.walk.node;
        let table_move = if searched.tried > 0 && self.root.widen(value) {
            self.explain(|_| Reason::WindowMissed { value: value::to_score(value) });
            searched.best_move.some().unwrap_or(searched.table_move)
        } else {
            let wants_another_line = searched.tried > 0 && self.lines.settle();
            if !wants_another_line && !self.complete_iteration(elapsed_ms) {
                return false;
            }
            let favourite = self.lines.favourite();
            self.root.aim_at(favourite.map(|(_, value)| value), self.evaluator.tuning());
            favourite.map_or(Point::NONE, |(point, _)| point)
        };
        *self.walk.node = self.root.frame(table_move, searched.danger);
        true
    }

    #[inline(always)]
    pub(super) fn explain_root(&mut self) {
        self.explain(|it| Reason::Iteration { plies: u32::from(it.root.completed_depth) + 1 });
        if O::LISTENS && self.root.window != [-value::INFINITY, value::INFINITY] {
            self.explain(|_| Reason::Aspiration);
        }
    }

    /// Says whether another iteration should follow.
    fn complete_iteration(&mut self, elapsed_ms: u32) -> bool {
        self.lines.end_iteration();
        let root = &mut *self.root;
        root.completed_depth += 1;
        let Some((best, value)) = self.lines.favourite() else { return false };
        root.steady_iterations =
            if best == root.last_best { root.steady_iterations + 1 } else { 0 };
        root.last_best = best;

        let limits = root.limits;
        if limits.depth.get().unwrap_or(Root::MAX_DEPTH) <= root.completed_depth.into() {
            return false;
        }
        let all_proven = self.lines.values().iter().all(|&value| value::is_proven(value));
        root.proven_iterations = if all_proven { root.proven_iterations + 1 } else { 0 };
        let won_at_sight = all_proven && value >= value::win_at(WIN_AT_SIGHT);
        let no_choice =
            root.only_move && !limits.is_analysis() && root.completed_depth >= ONLY_MOVE_DEPTH;
        root.proven_iterations <= ITERATIONS_AFTER_PROOF
            && !won_at_sight
            && !no_choice
            && !root.has_had_its_share(elapsed_ms)
    }
}
