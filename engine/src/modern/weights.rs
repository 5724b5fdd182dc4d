//! The fitted weights, as the trainer writes them.

use super::{
    evaluation::{self, ShapeEvaluator},
    network, ordering,
    search::Tuning,
    weight_sets::{BUILT_SETS, SETS, built_sets, sets_for},
};
use crate::Rule;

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

    #[inline(always)]
    pub(crate) fn shape_evaluator(
        &self,
        rule: Rule,
        accumulators: &'a mut [i16],
    ) -> ShapeEvaluator<'a> {
        let sets = sets_for(self.evaluation, evaluation::set_length(self.lanes), rule);
        ShapeEvaluator { lanes: self.lanes, sets, ordering: self.ordering_sets(rule), accumulators }
    }

    pub(crate) fn ordering_sets(&self, rule: Rule) -> [&'a [u8]; 2] {
        sets_for(self.ordering, ordering::SET_LENGTH, rule)
    }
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
