//! The first layer: each point's signal, gain and kernels, from its four lines and both colours' shapes.
//!
//! It is brought up to date only when a position is evaluated, and only along the lines of the
//! stones that have come or gone since the last one. So unmaking a move costs it nothing.

use super::{
    layout::{
        BOTH, FEATURE_BITS, GAIN, KERNEL, LANES, LineRows, MAX_GAIN, NetworkWeights, ROW_BITS,
        SIGNAL, SIGNAL_BITS, SIGNAL_REACH, ShapeRows,
    },
    line_rows::{self, LINE_REACH, LINE_ROWS},
    region::{EMPTY_LIST, PointList, Region},
};
use crate::{
    Colour, Point, Rule,
    board::Board,
    patterns::{Direction, REACH, SHAPES},
    rules::point_set::ROWS,
};

/// A gain is kept this many bits larger, so that the high half of its product is a feature.
const GAIN_SHIFT: u32 = FEATURE_BITS + 16 - (SIGNAL_BITS + 2 * ROW_BITS);

/// The spare columns serve as the edge of both the rows beside them.
pub(super) const STRIDE: usize = ROWS + SIGNAL_REACH;
/// How many places away the furthest signal is that a point hears.
pub(super) const EARSHOT: usize = SIGNAL_REACH * (STRIDE + 1);
pub(super) const CELLS: usize = ROWS * STRIDE;
/// A place for each value of a point's bits. Steps off the board wrap into unused places.
const PLACES: usize = 1 << 10;

/// What a point tells those along its lines: Black's lanes, and White's.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Signal(pub(super) [u8; BOTH]);

const SILENCE: Signal = Signal([0; BOTH]);

/// How a point answers the signals that it hears.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Receiver {
    pub(super) kernels: [[u8; BOTH]; 4],
    pub(super) gain: [i16; BOTH],
}

pub(crate) struct Features {
    /// Zero at all but the active points.
    signals: [Signal; CELLS + 2 * EARSHOT],
    receivers: [Receiver; CELLS],
    /// Each point's row of weights, by direction and colour.
    line_rows: [[[u16; 2]; 4]; PLACES],
    /// The stones that the line rows are those of.
    stones: [Region; 2],
    board: Region,
    /// The points whose signals and receivers are out of date.
    stale: Region,
    /// The points within two rows and columns of a stone, which are all that the later layers see.
    pub(super) active: Region,
    list: PointList,
}

impl Features {
    pub(crate) const UNSET: Self = Self {
        signals: [SILENCE; CELLS + 2 * EARSHOT],
        receivers: [Receiver { kernels: [[0; BOTH]; 4], gain: [0; BOTH] }; CELLS],
        line_rows: [[[0; 2]; 4]; PLACES],
        stones: [Region::EMPTY; 2],
        board: Region::EMPTY,
        stale: Region::EMPTY,
        active: Region::EMPTY,
        list: EMPTY_LIST,
    };

    pub(super) fn reset(&mut self, board: &Board) {
        let position = board.position();
        self.signals.fill(SILENCE);
        self.active = Region::EMPTY;
        self.stones = Colour::BOTH.map(|colour| Region::of_stones(position, colour));
        self.board = Region::whole(position.size());
        self.stale = self.board;
        for point in position.points() {
            self.line_rows[usize::from(point.bits()) % PLACES] = line_rows_at(board, point);
        }
    }

    /// Brings the active points up to date with the board.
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
        let active = stones.grown(&self.board).grown(&self.board);
        let left = self.active.combined(&active, |then, now| then & !now);
        for &point in left.list(position.size(), &mut self.list) {
            self.signals[EARSHOT + cell_of(point)] = SILENCE;
        }
        let needed = active.combined(&self.stale, |active, old| active & old);
        self.stale = self.board.combined(&active, |board, active| board & !active);
        self.active = active;
        for &point in needed.list(position.size(), &mut self.list) {
            let rows = &self.line_rows[usize::from(point.bits()) % PLACES];
            let [black, white] = board.patterns(point);
            let black = &weights.sets[0].shapes[black.shape().min(SHAPES - 1)];
            let white = &weights.sets[1].shapes[white.shape().min(SHAPES - 1)];
            let signal = &mut self.signals[EARSHOT + cell_of(point)];
            let receiver = &mut self.receivers[cell_of(point)];
            let lines = |colour: usize| {
                let line = |way: usize| {
                    &weights.lines[way / 2][usize::from(rows[way][colour]).min(LINE_ROWS - 1)]
                };
                [line(0), line(1), line(2), line(3)]
            };
            set_lanes(signal, receiver, 0, lines(0), [&black[0], &white[1]]);
            set_lanes(signal, receiver, LANES, lines(1), [&white[0], &black[1]]);
        }
    }

    /// The signals from [`EARSHOT`] places before a cell's to as many after it, and its receiver.
    #[inline(always)]
    pub(super) fn around(&self, cell: usize) -> (&[Signal], &Receiver) {
        (&self.signals[cell..][..=2 * EARSHOT], &self.receivers[cell])
    }
}

/// A point's row of weights, by direction and colour.
pub(crate) fn line_rows_at(board: &Board, point: Point) -> [[u16; 2]; 4] {
    let cells = |direction| board.line_cells(point, direction, -(LINE_REACH as i32));
    Direction::ALL.map(|direction| line_rows::rows_of(cells(direction) as u32))
}

#[inline(always)]
pub(super) fn cell_of(point: Point) -> usize {
    usize::from(point.row()) * STRIDE + usize::from(point.column())
}

/// Sets one colour's lanes, which begin at `first`.
#[inline(always)]
fn set_lanes(
    signal: &mut Signal,
    receiver: &mut Receiver,
    first: usize,
    lines: [&LineRows; 4],
    shapes: [&ShapeRows; 2],
) {
    let ([a, b, c, d], [e, f]) = (lines, shapes);
    let (mut signals, mut gains) = ([0; LANES], [1 << ROW_BITS; LANES]);
    for (part, sum) in [(SIGNAL, &mut signals), (GAIN, &mut gains)] {
        for row in [&a[part], &b[part], &c[part], &d[part], &e[part], &f[part]] {
            for lane in 0..LANES {
                sum[lane] += i16::from(row[lane] as i8);
            }
        }
    }
    for lane in 0..LANES {
        signal.0[first + lane] = (signals[lane] >> (ROW_BITS - SIGNAL_BITS)).clamp(0, 255) as u8;
        receiver.gain[first + lane] = gains[lane].clamp(0, MAX_GAIN) << GAIN_SHIFT;
    }
    for (kernel, line) in receiver.kernels.iter_mut().zip(lines) {
        kernel[first..][..LANES].copy_from_slice(&line[KERNEL]);
    }
}
