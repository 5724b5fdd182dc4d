//! The first layer: each point's features, from its four lines and both colours' shapes.
//!
//! It is brought up to date only when a position is evaluated, and only along the lines of the
//! stones that have come or gone since the last one. So unmaking a move costs it nothing.

use super::{
    layout::{LANES, NetworkWeights, Row},
    line_rows::{self, LINE_REACH, LINE_ROWS},
    region::{EMPTY_LIST, PointList, Region},
};
use crate::{
    Colour, Point, Rule,
    board::Board,
    patterns::{Direction, REACH, SHAPES},
    rules::point_set::ROWS,
};

pub(super) type Lanes = [i16; LANES];

/// Features are kept this many bits larger than their rows, for the convolution's precision.
pub(super) const HEADROOM_BITS: u32 = 3;

/// One spare column serves as the edge of both the rows beside it.
const STRIDE: usize = ROWS + 1;
const CELLS: usize = (ROWS + 2) * STRIDE + 1;
/// A place for each value of a point's bits. Steps off the board wrap into unused places.
const PLACES: usize = 1 << 10;

/// Black's features and White's, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Cell(pub(super) [Lanes; 2]);

pub(crate) struct Features {
    /// Zero off the board.
    cells: [Cell; CELLS],
    /// Each point's row of weights, by direction and colour.
    line_rows: [[[u16; 2]; 4]; PLACES],
    /// The stones that the line rows are those of.
    stones: [Region; 2],
    board: Region,
    /// The points whose cells are out of date.
    stale: Region,
    /// The points within two rows and columns of a stone, which are all that the later layers see.
    pub(super) active: Region,
    list: PointList,
}

impl Features {
    pub(crate) const UNSET: Self = Self {
        cells: [Cell([[0; LANES]; 2]); CELLS],
        line_rows: [[[0; 2]; 4]; PLACES],
        stones: [Region::EMPTY; 2],
        board: Region::EMPTY,
        stale: Region::EMPTY,
        active: Region::EMPTY,
        list: EMPTY_LIST,
    };

    pub(super) fn reset(&mut self, board: &Board) {
        let position = board.position();
        self.cells.fill(Cell([[0; LANES]; 2]));
        self.stones = Colour::BOTH.map(|colour| Region::of_stones(position, colour));
        self.board = Region::whole(position.size());
        self.stale = self.board;
        for point in position.points() {
            self.line_rows[usize::from(point.bits()) % PLACES] = line_rows_at(board, point);
        }
    }

    /// Brings the active points and their neighbours up to date with the board.
    #[inline(always)]
    pub(super) fn update(&mut self, weights: &NetworkWeights, board: &Board) {
        let position = board.position();
        let black = Region::of_stones(position, Colour::Black);
        let white = Region::of_stones(position, Colour::White);
        let changed = (black.combined(&self.stones[0], |now, then| now ^ then))
            .combined(&white.combined(&self.stones[1], |now, then| now ^ then), |a, b| a | b);
        self.stones = [black, white];

        // Where an overline or a closed end matters, a stone changes shapes one step further off.
        let reach = if position.rule() == Rule::Freestyle { LINE_REACH } else { REACH as usize };
        for &stone in changed.list(position.size(), &mut self.list) {
            self.stale.add_star(stone, reach);
            for direction in Direction::ALL {
                let cells = board.line_cells(stone, direction, -2 * LINE_REACH as i32);
                for place in 0..=2 * LINE_REACH {
                    let point = stone.step(direction, place as i32 - LINE_REACH as i32);
                    self.line_rows[usize::from(point.bits()) % PLACES][direction as usize] =
                        line_rows::rows_of((cells >> (2 * place)) as u32);
                }
            }
        }

        let stones = black.combined(&white, |black, white| black | white);
        self.active = stones.grown(&self.board).grown(&self.board);
        let needed = self.active.grown(&self.board).combined(&self.stale, |near, old| near & old);
        self.stale = self.stale.combined(&needed, |old, needed| old & !needed);
        for &point in needed.list(position.size(), &mut self.list) {
            let rows = &self.line_rows[usize::from(point.bits()) % PLACES];
            let [black, white] = board.patterns(point);
            let black = &weights.sets[0].shapes[black.shape().min(SHAPES - 1)];
            let white = &weights.sets[1].shapes[white.shape().min(SHAPES - 1)];
            let cell = &mut self.cells[cell_of(point)].0;
            cell[0] = features(weights, rows, 0, [&black[0], &white[1]]);
            cell[1] = features(weights, rows, 1, [&white[0], &black[1]]);
        }
    }

    /// The three rows of three cells around a point.
    #[inline(always)]
    pub(super) fn around(&self, point: Point) -> [&[Cell]; 3] {
        let cells = &self.cells[cell_of(point) - STRIDE - 1..][..2 * STRIDE + 3];
        [&cells[..3], &cells[STRIDE..][..3], &cells[2 * STRIDE..]]
    }
}

/// A point's row of weights, by direction and colour.
pub(crate) fn line_rows_at(board: &Board, point: Point) -> [[u16; 2]; 4] {
    let cells = |direction| board.line_cells(point, direction, -(LINE_REACH as i32));
    Direction::ALL.map(|direction| line_rows::rows_of(cells(direction) as u32))
}

#[inline(always)]
fn cell_of(point: Point) -> usize {
    (usize::from(point.row()) + 1) * STRIDE + usize::from(point.column()) + 1
}

#[inline(always)]
fn features(
    weights: &NetworkWeights,
    rows: &[[u16; 2]; 4],
    colour: usize,
    [own_shape, other_shape]: [&Row; 2],
) -> Lanes {
    let line = |direction: usize| {
        &weights.lines[direction / 2][usize::from(rows[direction][colour]).min(LINE_ROWS - 1)]
    };
    let mut sum = [0; LANES];
    for row in [line(0), line(1), line(2), line(3), own_shape, other_shape] {
        for lane in 0..LANES {
            sum[lane] += i16::from(row[lane] as i8);
        }
    }
    for lane in &mut sum {
        *lane = (*lane).max(0) << HEADROOM_BITS;
    }
    sum
}
