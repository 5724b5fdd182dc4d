//! The shape evaluation's weights, from the bytes of a file to numbers that are loaded whole. A small
//! processor loads a word in one instruction only where it knows the word to be aligned.
//!
//! In a file a set is, in order: the rows, a byte for each weight; the threat terms; the input biases;
//! the hidden weights; the hidden biases; and the output weights. All but the rows are 16 bits,
//! little-endian.

use crate::{
    eval::weight_sets::{BUILT_SETS, SETS, is_built},
    patterns::{FORCES, SHAPES},
};

pub(crate) const SLIM: usize = 8;
pub(crate) const NARROW: usize = 16;
pub(crate) const WIDE: usize = 32;

/// The units of the hidden layer.
pub(crate) const fn hidden_units(lanes: usize) -> usize {
    if lanes == SLIM { SLIM } else { NARROW }
}

/// One or more sets.
#[derive(Clone, Copy)]
pub(crate) struct ShapeWeights<'a> {
    /// The rows, four weights to a number.
    pub(crate) quads: &'a [u32],
    pub(crate) words: &'a [i16],
}

/// Whether every set has the same rows, which a build then holds only once.
pub(crate) const fn shares_rows(lanes: usize) -> bool {
    lanes == SLIM
}

pub(crate) const fn quads_a_set(lanes: usize) -> usize {
    SHAPES * (lanes / 4)
}

pub(crate) const fn words_a_set(lanes: usize) -> usize {
    let units = hidden_units(lanes);
    FORCES * FORCES + 2 * lanes * (1 + units) + (2 * FORCES + 1) * units
}

/// The quads and the words that this build holds.
pub(crate) const fn built_lengths(lanes: usize) -> (usize, usize) {
    let tables = if shares_rows(lanes) { 1 } else { BUILT_SETS };
    (tables * quads_a_set(lanes), BUILT_SETS * words_a_set(lanes))
}

/// Fills `quads` and `words` with what this build holds of a file, and says whether that has the right
/// length.
pub(crate) const fn unpack(
    lanes: usize,
    file: &[u8],
    quads: &mut [u32],
    words: &mut [i16],
) -> bool {
    let row_bytes = 4 * quads_a_set(lanes);
    let set_bytes = row_bytes + 2 * words_a_set(lanes);
    if file.len() != SETS * set_bytes {
        return false;
    }
    let (mut quad, mut word, mut set) = (0, 0, 0);
    while set < SETS {
        let bytes = file.split_at(set * set_bytes).1.split_at(set_bytes).0;
        let (mut rows, mut rest) = bytes.split_at(row_bytes);
        while let ([a, b, c, d, more @ ..], true) = (rows, is_built(set) && quad < quads.len()) {
            quads[quad] = u32::from_le_bytes([*a, *b, *c, *d]);
            (rows, quad) = (more, quad + 1);
        }
        while let ([a, b, more @ ..], true) = (rest, is_built(set)) {
            words[word] = i16::from_le_bytes([*a, *b]);
            (rest, word) = (more, word + 1);
        }
        set += 1;
    }
    true
}
