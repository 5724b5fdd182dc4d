//! The fitted weights, as the trainer writes them.
//!
//! Each file holds six sets of equal length, one for each way that a side can be playing. A
//! build holds only the sets of its rules, but for the point network, which no firmware uses.

use super::{evaluation, network, ordering, search::Tuning};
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
const BUILT_SETS: usize = BUILT.count_ones() as usize;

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
const fn built_sets<const BYTES: usize>(file: &[u8]) -> [u8; BYTES] {
    assert!(file.len().is_multiple_of(SETS));
    let (mut kept, length, mut set) = ([0; BYTES], file.len() / SETS, 0);
    while set < SETS {
        if BUILT >> set & 1 == 1 {
            let place = kept.split_at_mut(PLACES[set] as usize * length).1.split_at_mut(length).0;
            place.copy_from_slice(file.split_at(set * length).1.split_at(length).0);
        }
        set += 1;
    }
    kept
}

macro_rules! include_sets {
    ($name:literal) => {{
        const FILE: &[u8] = include_bytes!(concat!("../../weights/", $name));
        static KEPT: [u8; FILE.len() / SETS * BUILT_SETS] = built_sets(FILE);
        &KEPT
    }};
}

/// One profile's weights.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a> {
    /// The width of the evaluation: one of those that [`evaluation`] has code for.
    pub(crate) lanes: usize,
    pub(crate) evaluation: &'a [u8],
    pub(crate) ordering: &'a [u8],
    /// The point network's file, and the search's numbers that go with it.
    pub(crate) network: Option<(&'a [u8], &'a Tuning)>,
}

impl<'a> Weights<'a> {
    pub(crate) const fn bytes(&self) -> usize {
        let network = if let Some((file, _)) = self.network { file.len() } else { 0 };
        self.evaluation.len() + self.ordering.len() + network
    }

    pub(crate) const fn is_whole(&self) -> bool {
        self.evaluation.len() == BUILT_SETS * evaluation::set_length(self.lanes)
            && self.ordering.len() == BUILT_SETS * ordering::SET_LENGTH
            && !matches!(self.network, Some((file, _)) if !network::layout::is_whole(file))
    }

    pub(crate) fn evaluation_sets(&self, rule: Rule) -> [&'a [u8]; 2] {
        sets_for(self.evaluation, evaluation::set_length(self.lanes), rule)
    }

    pub(crate) fn ordering_sets(&self, rule: Rule) -> [&'a [u8]; 2] {
        sets_for(self.ordering, ordering::SET_LENGTH, rule)
    }
}

fn sets_for(file: &[u8], length: usize, rule: Rule) -> [&[u8]; 2] {
    let place = |colour| match BUILT_SETS {
        1 => 0,
        SETS => set_of(rule, colour),
        _ => PLACES[set_of(rule, colour)].into(),
    };
    Colour::BOTH.map(|colour| &file[place(colour) * length..][..length])
}

static ORDERING: &[u8] = include_sets!("ordering.bin");

/// On a cache line, so that no vector load straddles two.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static NETWORK: &Aligned<[u8]> = &Aligned(*include_bytes!("../../weights/network.bin"));

pub(crate) const TINY: Weights<'static> = Weights {
    lanes: evaluation::LINEAR,
    evaluation: include_sets!("tiny.bin"),
    ordering: ORDERING,
    network: None,
};

pub(crate) const SMALL: Weights<'static> = Weights {
    lanes: evaluation::NARROW,
    evaluation: include_sets!("small.bin"),
    ordering: ORDERING,
    network: None,
};

pub(crate) const DESKTOP: Weights<'static> = Weights {
    lanes: evaluation::WIDE,
    evaluation: include_sets!("desktop.bin"),
    ordering: ORDERING,
    network: Some((&NETWORK.0, &Tuning::FOR_NETWORK)),
};
