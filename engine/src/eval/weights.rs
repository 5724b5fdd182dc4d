//! The fitted weights, as the trainer writes them.

use super::{
    network, ordering,
    shapes::{
        Accumulators, ShapeEvaluator, layout,
        layout::{NARROW, SLIM, ShapeWeights, WIDE, quads_a_set, words_a_set},
    },
    weight_sets::{BUILT_SETS, SETS, built_sets, sets_for},
};
use crate::Rule;

macro_rules! include_shapes {
    ($name:literal, $lanes:ident) => {{
        const LENGTHS: (usize, usize) = layout::built_lengths($lanes);
        static PARTS: Aligned<([u32; LENGTHS.0], [i16; LENGTHS.1])> = {
            let (mut quads, mut words) = ([0; LENGTHS.0], [0; LENGTHS.1]);
            let file = include_bytes!(concat!("../../weights/", $name));
            assert!(layout::unpack($lanes, file, &mut quads, &mut words), "it has another shape");
            Aligned((quads, words))
        };
        ShapeWeights { quads: &PARTS.0.0, words: &PARTS.0.1 }
    }};
}

/// One profile's weights.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a> {
    /// The width of the evaluation: one of those that the evaluation has code for.
    pub(crate) lanes: usize,
    pub(crate) evaluation: ShapeWeights<'a>,
    pub(crate) ordering: &'a [u8],
    /// The point network's file.
    pub(crate) network: Option<&'a [u8]>,
}

impl<'a> Weights<'a> {
    pub(crate) const fn bytes(&self) -> usize {
        let network = if let Some(file) = self.network { file.len() } else { 0 };
        let (quads, words) = layout::built_lengths(self.lanes);
        4 * quads + 2 * words + self.ordering.len() + network
    }

    pub(crate) const fn is_whole(&self) -> bool {
        self.evaluation.is_whole(self.lanes)
            && self.ordering.len() == BUILT_SETS * ordering::SET_LENGTH
            && !matches!(self.network, Some(file) if !network::layout::is_whole(file))
    }

    /// Those that this build holds. Those of `Tiny` are too small to be worth lending.
    pub(crate) const fn as_built(self) -> Self {
        if cfg!(feature = "lent-weights") && self.lanes != SLIM { self.left_out() } else { self }
    }

    /// With an empty place for all that can be lent.
    pub(crate) const fn left_out(self) -> Self {
        let network: Option<&[u8]> = if self.network.is_some() { Some(&[]) } else { None };
        Self { evaluation: ShapeWeights { quads: &[], words: &[] }, network, ..self }
    }

    #[inline(always)]
    pub(crate) const fn has_shapes(&self) -> bool {
        !cfg!(feature = "host") || !self.evaluation.words.is_empty()
    }

    #[inline(always)]
    pub(crate) fn shape_evaluator(
        &self,
        rule: Rule,
        accumulators: &'a mut Accumulators,
    ) -> ShapeEvaluator<'a> {
        let quads = if layout::shares_rows(self.lanes) {
            [self.evaluation.quads; 2]
        } else {
            sets_for(self.evaluation.quads, quads_a_set(self.lanes), rule)
        };
        let words = sets_for(self.evaluation.words, words_a_set(self.lanes), rule);
        let set = |side: usize| ShapeWeights { quads: quads[side], words: words[side] };
        let sets = [set(0), set(1)];
        ShapeEvaluator { lanes: self.lanes, sets, ordering: self.ordering_sets(rule), accumulators }
    }

    pub(crate) fn ordering_sets(&self, rule: Rule) -> [&'a [u8]; 2] {
        sets_for(self.ordering, ordering::SET_LENGTH, rule)
    }
}

impl ShapeWeights<'_> {
    pub(crate) const fn is_whole(&self, lanes: usize) -> bool {
        let (quads, words) = layout::built_lengths(lanes);
        self.quads.len() == quads && self.words.len() == words
    }
}

static ORDERING: &[u8] = {
    const FILE: &[u8] = include_bytes!("../../weights/ordering.bin");
    &built_sets::<{ FILE.len() / SETS * BUILT_SETS }>(FILE)
};

/// On a cache line, so that no vector load straddles two.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static NETWORK: &Aligned<[u8]> = &Aligned(*include_bytes!("../../weights/network.bin"));

pub(crate) const TINY: Weights<'static> = Weights {
    lanes: SLIM,
    evaluation: include_shapes!("tiny.bin", SLIM),
    ordering: ORDERING,
    network: None,
};

pub(crate) const SMALL: Weights<'static> = Weights {
    lanes: NARROW,
    evaluation: include_shapes!("small.bin", NARROW),
    ordering: ORDERING,
    network: None,
};

pub(crate) const DESKTOP: Weights<'static> = Weights {
    lanes: WIDE,
    evaluation: include_shapes!("desktop.bin", WIDE),
    ordering: ORDERING,
    network: Some(&NETWORK.0),
};
