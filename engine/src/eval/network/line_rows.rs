//! From the nine cells of a line around a point to its row of weights.
//!
//! Each half of the line is one of [`HALVES`] states: up to four cells, and then the wall. A line
//! and its mirror image share a row.

use crate::patterns::Window;

/// How far a point's line reaches to each side.
pub(crate) const LINE_REACH: usize = 4;
pub(crate) const HALVES: usize = 1 + 3 + 9 + 27 + 81;
const PAIRS: usize = HALVES * (HALVES + 1) / 2;
/// The middle cell is empty, own or enemy.
pub(crate) const LINE_ROWS: usize = 3 * PAIRS;

const HALF_BITS: usize = 2 * LINE_REACH;
const HALF_PATTERNS: usize = 1 << HALF_BITS;

/// The state of half a line, from two bits a cell with the nearest cell lowest.
pub(crate) const fn half_state(cells: usize) -> usize {
    let (mut state, mut power, mut distance) = (0, 1, 0);
    while distance < LINE_REACH {
        let cell = cells >> (2 * distance) & 3;
        if cell == Window::WALL as usize {
            break;
        }
        // Digits from 1 to 3, so that halves of different lengths differ.
        state += (cell + 1) * power;
        (power, distance) = (power * 3, distance + 1);
    }
    state
}

pub(crate) const fn line_row(centre: usize, halves: [usize; 2]) -> usize {
    let [low, high] = if halves[0] < halves[1] { halves } else { [halves[1], halves[0]] };
    centre * PAIRS + high * (high + 1) / 2 + low
}

/// The same half, as the other colour sees it.
const fn recoloured(mut state: usize) -> usize {
    let (mut other, mut power) = (0, 1);
    while state > 0 {
        other += [1, 3, 2][(state - 1) % 3] * power;
        (state, power) = ((state - 1) / 3, power * 3);
    }
    other
}

const fn states(nearest_is_highest: bool) -> [u8; HALF_PATTERNS] {
    let mut table = [0; HALF_PATTERNS];
    let mut cells = 0;
    while cells < HALF_PATTERNS {
        let reversed = cells >> 6 | cells >> 2 & 0xc | cells << 2 & 0x30 | cells << 6 & 0xc0;
        table[cells] = half_state(if nearest_is_highest { reversed } else { cells }) as u8;
        cells += 1;
    }
    table
}

static BELOW: [u8; HALF_PATTERNS] = states(true);
static ABOVE: [u8; HALF_PATTERNS] = states(false);

/// A power of two, which spares the table a check of its bounds.
const SIDE: usize = HALVES.next_power_of_two();

/// Black's row in the low half and White's in the high, for an empty middle cell.
static PAIR_ROWS: [[u32; SIDE]; SIDE] = {
    let mut table = [[0; SIDE]; SIDE];
    let mut pair = 0;
    while pair < HALVES * HALVES {
        let (below, above) = (pair / HALVES, pair % HALVES);
        let white = line_row(0, [recoloured(below), recoloured(above)]);
        table[below][above] = (white << 16 | line_row(0, [below, above])) as u32;
        pair += 1;
    }
    table
};

/// What an empty, a black or a white middle cell adds to both rows.
const CENTRES: [u32; 4] = [0, 0x2_0001 * PAIRS as u32, 0x1_0002 * PAIRS as u32, 0];

/// The row as Black sees the line and as White does, from its nine cells as Black sees them.
#[inline(always)]
pub(super) fn rows_of(cells: u32) -> [u16; 2] {
    let below = usize::from(BELOW[cells as usize % HALF_PATTERNS]);
    let above = usize::from(ABOVE[(cells as usize >> (HALF_BITS + 2)) % HALF_PATTERNS]);
    let rows = PAIR_ROWS[below % SIDE][above % SIDE] + CENTRES[cells as usize >> HALF_BITS & 3];
    [rows as u16, (rows >> 16) as u16]
}
