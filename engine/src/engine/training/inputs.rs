//! What the networks are told of a position, as the search works it out.

use super::ORDERING_FEATURES;
use crate::{
    Colour, Point, Position,
    board::{Board, Danger},
    engine::profile::slots,
    eval::{ordering, ordering::Context, shapes},
    patterns::Pattern,
    solver,
};

/// What the threats on a board settle, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    WinAtSight,
    /// A win by fours starts here.
    WinByFours(Point),
    MustBlock,
    Open,
}

/// The inputs of the evaluation and the move ordering, move by move through a game.
#[derive(Clone)]
pub struct Inputs(Board<[Pattern; slots(Position::MAX_SIZE)]>);

impl Default for Inputs {
    fn default() -> Self {
        Self(Board::UNSET)
    }
}

impl Inputs {
    pub fn reset(&mut self, position: &Position) {
        self.board_mut().reset(position, 0);
    }

    pub fn play(&mut self, point: Point) {
        self.board_mut().make(point);
    }

    pub(super) fn board(&self) -> &Board {
        &self.0
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.0
    }

    pub fn position(&self) -> &Position {
        self.board().position()
    }

    /// Whether the search would evaluate this position and choose among its moves.
    pub fn is_open(&mut self) -> bool {
        let board = self.board_mut();
        board.danger() != Danger::Four && board.win_at_sight().is_none()
    }

    pub fn outlook(&mut self) -> Outlook {
        let board = self.board_mut();
        if board.win_at_sight().is_some() {
            Outlook::WinAtSight
        } else if board.danger() == Danger::Four {
            Outlook::MustBlock
        } else {
            solver::glance_for_win(board).map_or(Outlook::Open, Outlook::WinByFours)
        }
    }

    pub fn is_forbidden(&mut self, point: Point) -> bool {
        self.board_mut().is_forbidden(point)
    }

    /// A colour's line class along each direction, four bits each. No class has the number 15.
    pub fn classes(&self, point: Point, colour: Colour) -> u16 {
        self.board().pattern(point, colour).classes()
    }

    /// The shape of each point, for one colour.
    pub fn shapes(&self, colour: Colour) -> impl Iterator<Item = usize> {
        let board = self.board();
        board.position().points().map(move |point| board.pattern(point, colour).shape())
    }

    /// Each colour's shape at a point, and its row of line weights by direction and colour.
    pub fn point(&self, point: Point) -> ([usize; 2], [[u16; 2]; 4]) {
        let board = self.board();
        (
            board.patterns(point).map(|it| it.shape()),
            crate::eval::network::line_rows_at(board, point),
        )
    }

    pub fn threat_term(&self) -> usize {
        shapes::threat_term(self.board())
    }

    /// Calls `visit` with each move that the search would list, and its ordering weights.
    pub fn for_each_move(&self, mut visit: impl FnMut(Point, [usize; ORDERING_FEATURES])) {
        let board = self.board();
        let context = Context::of(board);
        ordering::for_each_candidate(board, board.danger(), true, |point, patterns| {
            visit(point, context.features(point, patterns));
        });
    }
}
