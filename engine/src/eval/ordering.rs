//! How likely a move is to be the best, before it is searched.
//!
//! A move's score is the sum of a few fitted 8-bit weights, in sixteenths of a logit.

use crate::{
    Colour, Point,
    board::{Board, Danger},
    patterns::{FORCES, Pattern, SHAPES},
    rules::point_set::ROWS,
};

/// A score has this many bits after the point.
pub(crate) const SCORE_BITS: u32 = 4;

/// Stones further than this along either axis are all equally far.
const FAR: usize = 5;
const OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// Room for all that a force's bits can hold, which spares the weights a check of their bounds.
const FORCE_ROW: usize = 16;

// Where each group of weights starts in a set.
const OWN_SHAPE: usize = 0;
const OPPONENT_SHAPE: usize = OWN_SHAPE + SHAPES;
/// By the opponent's force at the point, and the offset from the opponent's last stone.
const NEAR_LAST: usize = OPPONENT_SHAPE + SHAPES;
/// By the mover's force at the point, and the offset from the mover's own last stone.
const NEAR_OWN: usize = NEAR_LAST + FORCES * OFFSETS;
/// By the opponent's strongest threat anywhere, and the mover's force at the point.
const ATTACK: usize = NEAR_OWN + FORCES * OFFSETS;
/// By the opponent's strongest threat anywhere, and the opponent's force at the point.
const DEFENCE: usize = ATTACK + FORCES * FORCE_ROW;
pub(crate) const SET_LENGTH: usize = DEFENCE + FORCES * FORCE_ROW;

pub(crate) const FEATURES: usize = 6;

/// What the moves of one position share.
pub(crate) struct Context {
    own: Colour,
    /// The column and row of the last two stones.
    recent: [[i32; 2]; 2],
    /// The opponent's strongest threat anywhere.
    danger: usize,
}

impl Context {
    #[inline]
    pub(crate) fn of(board: &Board) -> Self {
        const NOWHERE: [i32; 2] = [-(FAR as i32); 2];
        let place = |stone: Point| [stone.column().into(), stone.row().into()];
        let own = board.to_move();
        Self {
            own,
            recent: board.position().recent().map(|stone| stone.some().map_or(NOWHERE, place)),
            danger: board.strongest(own.opponent()),
        }
    }

    /// The same, for a player who has not noticed the opponent's threats.
    pub(crate) fn unaware(self) -> Self {
        Self { danger: 0, ..self }
    }

    /// The weights that make up the score of a point with these patterns, Black's and White's.
    #[inline(always)]
    pub(crate) fn features(&self, point: Point, patterns: [Pattern; 2]) -> [usize; FEATURES] {
        let [black, white] = patterns;
        let (own, opponent) =
            if self.own == Colour::Black { (black, white) } else { (white, black) };
        let offset = |[column, row]: [i32; 2]| {
            let distance = |from: i32, to: u8| (from.abs_diff(to.into()) as usize).min(FAR);
            distance(row, point.row()) * (FAR + 1) + distance(column, point.column())
        };
        // These limits change nothing, and spare the weights a check of their bounds.
        let shape = |pattern: Pattern| pattern.shape() % SHAPES.next_power_of_two();
        let danger_row = self.danger.min(FORCES - 1) * FORCE_ROW;
        [
            OWN_SHAPE + shape(own),
            OPPONENT_SHAPE + shape(opponent),
            NEAR_LAST + opponent.force() * OFFSETS + offset(self.recent[0]),
            NEAR_OWN + own.force() * OFFSETS + offset(self.recent[1]),
            ATTACK + danger_row + own.force(),
            DEFENCE + danger_row + opponent.force(),
        ]
    }

    #[inline(always)]
    pub(crate) fn score(&self, set: &[u8], point: Point, patterns: [Pattern; 2]) -> i16 {
        let set = &set[..SET_LENGTH];
        let weight = |index: usize| i16::from(set[index] as i8);
        let [a, b, c, d, e, f] = self.features(point, patterns);
        weight(a) + weight(b) + weight(c) + weight(d) + weight(e) + weight(f)
    }
}

/// Calls `visit` with each move worth listing, and its patterns. In danger those are all the moves
/// that do not lose at once.
#[inline(always)]
pub(crate) fn for_each_candidate(
    board: &Board,
    danger: Danger,
    widely: bool,
    mut visit: impl FnMut(Point, [Pattern; 2]),
) {
    if danger == Danger::None {
        for_each_near(board, widely, visit);
    } else {
        board.for_each_answer(danger, |point| visit(point, board.patterns(point)));
    }
}

const WIDEST_REACH: usize = 3;

/// Calls `visit` with each empty point within two rows and columns of a stone, which takes in every
/// three and four, and its patterns. `widely` makes that three, and on an empty board
/// gives the points within two of the centre.
#[inline(always)]
pub(crate) fn for_each_near(
    board: &Board,
    widely: bool,
    mut visit: impl FnMut(Point, [Pattern; 2]),
) {
    let position = board.position();
    let [black, white] = Colour::BOTH.map(|colour| position.stones_of(colour));
    let mut stones = [0; ROWS + 2 * WIDEST_REACH];
    for (row, stones) in stones[WIDEST_REACH..][..ROWS].iter_mut().enumerate() {
        *stones = black.row(row) | white.row(row);
    }
    let first_stone = (widely && position.stone_count() == 0).then(|| position.centre());
    let outermost = if widely { u32::MAX } else { 0 };
    for (row, rows) in (0..position.size()).zip(stones.windows(2 * WIDEST_REACH + 1)) {
        let columns = rows[1..2 * WIDEST_REACH]
            .iter()
            .fold((rows[0] | rows[2 * WIDEST_REACH]) & outermost, |all, row| all | row);
        let spread = |near: u32| near | near << 1 | near >> 1;
        let close = spread(spread(columns));
        let mut near = (close | spread(close) & outermost) & !rows[WIDEST_REACH];
        if let Some(centre) = first_stone.filter(|centre| centre.row().abs_diff(row) <= 2) {
            near = spread(spread(1 << centre.column()));
        }
        let patterns = board.row(row);
        while near != 0 {
            let column = near.trailing_zeros() as usize;
            near &= near - 1;
            let Some(&patterns) = patterns.get(column) else { break };
            visit(Point::at(column as u8, row), patterns);
        }
    }
}
