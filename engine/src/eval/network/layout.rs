//! The network's shape, its fixed-point scales, and where each weight lies in its file.
//!
//! The file is a header, the line rows that all rules share, and then a [`Set`] for each way that a
//! side can be playing.

use super::line_rows::LINE_ROWS;
use crate::{
    Colour, Rule,
    eval::{
        ordering,
        weight_sets::{SETS, set_of},
    },
    patterns::{FORCES, SHAPES},
};

/// The length of each of a point's vectors, for each colour.
pub(crate) const LANES: usize = 16;
/// The lanes of both colours.
pub(crate) const BOTH: usize = 2 * LANES;
/// A point's signals, and its responses.
pub(crate) const POINT_FEATURES: usize = 2 * BOTH;
/// The sum of each of those over the board, and the greatest of each response.
pub(crate) const POOLED: usize = POINT_FEATURES + BOTH;
pub(crate) const HIDDEN: usize = 48;
/// The value, its downside and its upside.
pub(crate) const OUTPUTS: usize = 3;
/// How far along a line a signal is heard.
pub(crate) const SIGNAL_REACH: usize = 3;

// A line has a row of weights for each of these, and a shape for the first two.
pub(crate) const SIGNAL: usize = 0;
pub(crate) const GAIN: usize = 1;
pub(crate) const KERNEL: usize = 2;

// How many bits each kind of number has after the point.
pub(crate) const ROW_BITS: u32 = 6;
pub(crate) const SIGNAL_BITS: u32 = 5;
pub(crate) const FEATURE_BITS: u32 = 7;
pub(crate) const UNIT_BITS: u32 = 8;
pub(crate) const WEIGHT_BITS: u32 = 10;
/// A sum over the board is divided by two to this power.
pub(crate) const POOL_SHIFT: u32 = 4;

// With these limits no sum overflows.
pub(crate) const MAX_GAIN: i16 = 255;
pub(crate) const MAX_FEATURE: i16 = 1023;
pub(crate) const MAX_UNIT: i16 = 4095;
#[cfg(feature = "training")]
pub(crate) const MAX_KERNEL: i16 = 63;
#[cfg(feature = "training")]
pub(crate) const MAX_WEIGHT: i16 = 4095;

/// One 8-bit weight for each lane.
pub(super) type Row = [u8; LANES];
pub(super) type LineRows = [Row; KERNEL + 1];
pub(super) type ShapeRows = [Row; GAIN + 1];
/// A 16-bit weight, little-endian.
pub(super) type Word = [u8; 2];

pub(crate) const ORDERING_BYTES: usize = ordering::SET_LENGTH.next_multiple_of(2 * LANES);

/// Names the shape, so that a file of another fails to compile.
pub(crate) const HEADER: [u8; 32] = {
    let mut header = *b"Stackstone point network\0\0\0\0\0\0\0\0";
    (header[25], header[26], header[27]) = (LANES as u8, POOLED as u8, HIDDEN as u8);
    header[28] = OUTPUTS as u8;
    header
};

const LINE_BYTES: usize = 2 * LINE_ROWS * size_of::<LineRows>();
const SHAPE_BYTES: usize = 2 * SHAPES * size_of::<ShapeRows>();
const SET_WORDS: usize =
    BOTH + HIDDEN * (POOLED + FORCES * FORCES + OUTPUTS) + POINT_FEATURES * (HIDDEN + 1);
const SET_BYTES: usize = SHAPE_BYTES + BOTH + 2 * SET_WORDS + ORDERING_BYTES;
pub(crate) const FILE_BYTES: usize = HEADER.len() + LINE_BYTES + SETS * SET_BYTES;

/// The weights of one way of playing, in the file's order.
pub(super) struct Set<'a> {
    /// What a colour's shape adds to its own lanes, and to the other colour's.
    pub(super) shapes: &'a [[ShapeRows; 2]; SHAPES],
    /// The weight of a point's own signal in the convolution: the mover's, and the other side's.
    pub(super) centres: &'a [Row; 2],
    pub(super) biases: &'a [[Word; LANES]; 2],
    pub(super) hidden_weights: &'a [[Word; POOLED]; HIDDEN],
    /// By both sides' strongest threats.
    pub(super) hidden_biases: &'a [[Word; HIDDEN]; FORCES * FORCES],
    pub(super) value_weights: &'a [[Word; HIDDEN]; OUTPUTS],
    /// From the hidden layer to what each feature of a point is worth to a move there.
    pub(super) policy_weights: &'a [[Word; HIDDEN]; POINT_FEATURES],
    pub(super) policy_biases: &'a [Word; POINT_FEATURES],
    /// The linear part of a move's score.
    pub(super) ordering: &'a [u8],
}

/// The weights for one rule.
pub(crate) struct NetworkWeights<'a> {
    /// For rows and columns, and for diagonals.
    pub(super) lines: &'a [[LineRows; LINE_ROWS]; 2],
    /// Black's and White's.
    pub(super) sets: [Set<'a>; 2],
}

pub(crate) const fn is_whole(file: &[u8]) -> bool {
    let mut matching = 0;
    while matching < HEADER.len() && matching < file.len() && file[matching] == HEADER[matching] {
        matching += 1;
    }
    matching == HEADER.len() && file.len() == FILE_BYTES
}

impl<'a> NetworkWeights<'a> {
    /// `None` where the file is too short.
    #[inline(always)]
    pub(crate) fn of(file: &'a [u8], rule: Rule) -> Option<Self> {
        let (lines, sets) = file.get(HEADER.len()..FILE_BYTES)?.split_at(LINE_BYTES);
        let set = |colour| Set::of(sets.as_chunks().0.get(set_of(rule, colour))?);
        Some(Self {
            lines: lines.as_chunks().0.as_chunks().0.as_chunks().0.first_chunk()?,
            sets: [set(Colour::Black)?, set(Colour::White)?],
        })
    }
}

impl<'a> Set<'a> {
    #[inline(always)]
    fn of(bytes: &'a [u8; SET_BYTES]) -> Option<Self> {
        let (shapes, rest) = bytes.split_at(SHAPE_BYTES);
        let (centres, rest) = rest.split_at(BOTH);
        let (words, ordering) = rest.split_at(2 * SET_WORDS);
        let words = &mut words.as_chunks().0;
        Some(Self {
            shapes: shapes.as_chunks().0.as_chunks().0.as_chunks().0.first_chunk()?,
            centres: centres.as_chunks().0.first_chunk()?,
            biases: take(words)?,
            hidden_weights: take(words)?,
            hidden_biases: take(words)?,
            value_weights: take(words)?,
            policy_weights: take(words)?,
            policy_biases: &take::<POINT_FEATURES, 1>(words)?[0],
            ordering,
        })
    }
}

/// Takes a matrix off the front.
#[inline(always)]
fn take<'a, const COLUMNS: usize, const ROWS: usize>(
    words: &mut &'a [Word],
) -> Option<&'a [[Word; COLUMNS]; ROWS]> {
    words.split_off(..COLUMNS * ROWS)?.as_chunks().0.first_chunk()
}
