//! Weights that are lent to an engine at run time, in the place of those that are built in.

use core::iter::repeat_n;

use super::{Desktop, Engine, Profile, profile::Capacities, searching::wants_network};
use crate::{
    Limits, Solver,
    eval::{
        network,
        shapes::layout::{self, NARROW, ShapeWeights, WIDE},
        weights::Weights,
    },
};

/// The weights of [`Small`](crate::Small) and [`Desktop`], or some of them.
#[derive(Clone, Copy, Default)]
pub struct Loan {
    small: Option<ShapeWeights<'static>>,
    desktop: Option<ShapeWeights<'static>>,
    network: Option<&'static [u8]>,
}

impl Loan {
    /// The width of `Small`'s shape evaluation, and of `Desktop`'s.
    pub const LANES: [usize; 2] = [NARROW, WIDE];

    /// Adds what [`unpack_shapes`] gave; `None` where that is no shape evaluation of this width.
    pub fn with_shapes(
        self,
        lanes: usize,
        quads: &'static [u32],
        words: &'static [i16],
    ) -> Option<Self> {
        let shapes = ShapeWeights { quads, words };
        match lanes {
            _ if !shapes.is_whole(lanes) => None,
            NARROW => Some(Self { small: Some(shapes), ..self }),
            WIDE => Some(Self { desktop: Some(shapes), ..self }),
            _ => None,
        }
    }

    /// Adds the point network; `None` where the file has another shape.
    pub fn with_network(self, file: &'static [u8]) -> Option<Self> {
        network::layout::is_whole(file).then_some(Self { network: Some(file), ..self })
    }

    /// Whether these alone would do for a search by [`Desktop`] under these limits.
    pub fn suffices_for(&self, limits: &Limits) -> bool {
        self.complete(Desktop::WEIGHTS.left_out()).suffice_for(limits)
    }

    /// Whether nothing is missing, for any profile.
    pub fn is_whole(&self) -> bool {
        self.small.is_some() && self.desktop.is_some() && self.network.is_some()
    }

    /// A profile's weights, with these in the place of its own.
    #[inline(always)]
    pub(super) fn complete(&self, own: Weights<'static>) -> Weights<'static> {
        let shapes = match own.lanes {
            NARROW => self.small,
            WIDE => self.desktop,
            _ => None,
        };
        let network = own.network.map(|file| self.network.unwrap_or(file));
        Weights { evaluation: shapes.unwrap_or(own.evaluation), network, ..own }
    }
}

impl Weights<'_> {
    pub(super) fn suffice_for(&self, limits: &Limits) -> bool {
        self.has_shapes() && !(wants_network(limits) && self.network.is_some_and(<[u8]>::is_empty))
    }
}

/// An [`Engine`] of any profile.
pub trait Borrower: Solver {
    /// Has it evaluate with these weights. Start a search next.
    fn borrow_weights(&mut self, loan: &'static Loan);
}

impl<P: Profile> Borrower for Engine<P> {
    fn borrow_weights(&mut self, loan: &'static Loan) {
        self.loan = Some(loan);
    }
}

/// A shape evaluation's file as the engine holds it; `None` where it has the wrong length.
pub fn unpack_shapes<Quads, Words>(lanes: usize, file: &[u8]) -> Option<(Quads, Words)>
where
    Quads: FromIterator<u32> + AsMut<[u32]>,
    Words: FromIterator<i16> + AsMut<[i16]>,
{
    let (quads, words) = layout::built_lengths(lanes);
    let mut parts: (Quads, Words) = (repeat_n(0, quads).collect(), repeat_n(0, words).collect());
    layout::unpack(lanes, file, parts.0.as_mut(), parts.1.as_mut()).then_some(parts)
}
