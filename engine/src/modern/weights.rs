//! The fitted weights, as the trainer writes them.
//!
//! Each file holds six sets of equal length, one for each way that a side can be playing.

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
        self.evaluation.len() == SETS * evaluation::set_length(self.lanes)
            && self.ordering.len() == SETS * ordering::SET_LENGTH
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
    Colour::BOTH.map(|colour| &file[set_of(rule, colour) * length..][..length])
}

static ORDERING: &[u8] = include_bytes!("../../weights/ordering.bin");

/// On a cache line, so that no vector load straddles two.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static NETWORK: &Aligned<[u8]> = &Aligned(*include_bytes!("../../weights/network.bin"));

pub(crate) const TINY: Weights<'static> = Weights {
    lanes: evaluation::LINEAR,
    evaluation: include_bytes!("../../weights/tiny.bin"),
    ordering: ORDERING,
    network: None,
};

pub(crate) const SMALL: Weights<'static> = Weights {
    lanes: evaluation::NARROW,
    evaluation: include_bytes!("../../weights/small.bin"),
    ordering: ORDERING,
    network: None,
};

pub(crate) const DESKTOP: Weights<'static> = Weights {
    lanes: evaluation::WIDE,
    evaluation: include_bytes!("../../weights/desktop.bin"),
    ordering: ORDERING,
    network: Some((&NETWORK.0, &Tuning::FOR_NETWORK)),
};
