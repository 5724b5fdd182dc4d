//! The shape evaluation's weights, from the bytes of a file to numbers that are loaded whole. A small
//! processor loads a word in one instruction only where it knows the word to be aligned.
//!
//! In a file a set is, in order: the rows, a byte for each weight; the threat terms; and for a network
//! the input biases, the hidden weights, the hidden biases and the output weights. All but the rows
//! are 16 bits, little-endian.

use crate::patterns::{FORCES, SHAPES};

pub(crate) const LINEAR: usize = 2;
pub(crate) const NARROW: usize = 16;
pub(crate) const WIDE: usize = 32;
pub(crate) const HIDDEN: usize = 16;

/// One or more sets.
#[derive(Clone, Copy)]
pub(crate) struct ShapeWeights<'a> {
    /// The rows, four weights to a number. Linear rows are too short, and lie in `words`.
    pub(crate) quads: &'a [u32],
    pub(crate) words: &'a [i16],
}

pub(crate) const fn quads_a_set(lanes: usize) -> usize {
    SHAPES * (lanes / 4)
}

pub(crate) const fn words_a_set(lanes: usize) -> usize {
    let rest = if lanes == LINEAR { SHAPES } else { 2 * lanes * (1 + HIDDEN) + 2 * HIDDEN };
    FORCES * FORCES + rest
}

pub(crate) const fn bytes_a_set(lanes: usize) -> usize {
    4 * quads_a_set(lanes) + 2 * words_a_set(lanes)
}

/// Fills `quads` and `words` from the sets of a file. All three have the same number of sets.
pub(crate) const fn unpack(lanes: usize, mut file: &[u8], quads: &mut [u32], words: &mut [i16]) {
    let (mut quad, mut word) = (0, 0);
    while !file.is_empty() {
        let (quads_end, words_end) = (quad + quads_a_set(lanes), word + words_a_set(lanes));
        while let ([a, b, c, d, rest @ ..], true) = (file, quad < quads_end) {
            quads[quad] = u32::from_le_bytes([*a, *b, *c, *d]);
            (file, quad) = (rest, quad + 1);
        }
        while let ([a, b, rest @ ..], true) = (file, word < words_end) {
            words[word] = i16::from_le_bytes([*a, *b]);
            (file, word) = (rest, word + 1);
        }
        assert!(word == words_end, "the file has the wrong length");
    }
}
