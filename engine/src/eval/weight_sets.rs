//! A file of weights holds six sets of equal length, one for each way that a side can be playing. A
//! build holds only the sets of its rules, but for the point network, which no firmware uses.

use crate::{Colour, Rule};

pub(crate) const SETS: usize = 6;

/// The sides of renju play different games, and have a set each.
pub(crate) const fn set_of(rule: Rule, colour: Colour) -> usize {
    match (rule, colour) {
        (Rule::Freestyle, _) => 0,
        (Rule::Standard, _) => 1,
        (Rule::Renju, Colour::Black) => 2,
        (Rule::Renju, Colour::White) => 3,
        (Rule::Caro, _) => 4,
        (Rule::CaroOverline, _) => 5,
    }
}

/// A bit for each set that this build holds.
const BUILT: u32 = {
    let (mut sets, mut index) = (0, 0);
    while index < Rule::ALL.len() {
        let rule = Rule::ALL[index];
        sets |= 1 << set_of(rule, Colour::Black) | 1 << set_of(rule, Colour::White);
        index += 1;
    }
    sets
};
pub(super) const BUILT_SETS: usize = BUILT.count_ones() as usize;

pub(super) const fn is_built(set: usize) -> bool {
    BUILT >> set & 1 == 1
}

/// Where each set lies among those.
const PLACES: [u8; SETS] = {
    let (mut places, mut set) = ([0; SETS], 0);
    while set < SETS {
        places[set] = ((BUILT & ((1 << set) - 1)).count_ones() as usize % BUILT_SETS) as u8;
        set += 1;
    }
    places
};

/// The sets of a file that this build holds.
pub(super) const fn built_sets<const BYTES: usize>(file: &[u8]) -> [u8; BYTES] {
    assert!(file.len().is_multiple_of(SETS));
    let (mut kept, length, mut set) = ([0; BYTES], file.len() / SETS, 0);
    while set < SETS {
        if is_built(set) {
            let place = kept.split_at_mut(PLACES[set] as usize * length).1.split_at_mut(length).0;
            place.copy_from_slice(file.split_at(set * length).1.split_at(length).0);
        }
        set += 1;
    }
    kept
}

/// Black's set and White's, of a file whose sets have this length.
pub(super) fn sets_for<T>(file: &[T], length: usize, rule: Rule) -> [&[T]; 2] {
    let place = |colour| match BUILT_SETS {
        1 => 0,
        SETS => set_of(rule, colour),
        _ => PLACES[set_of(rule, colour)].into(),
    };
    // Not `map`, which a build for size leaves as a function of its own for each caller.
    let set = |colour| &file[place(colour) * length..][..length];
    [set(Colour::Black), set(Colour::White)]
}
