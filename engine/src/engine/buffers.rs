//! How an engine's buffers are lent to the search and the solver.
//!
//! A buffer's length is part of its type, which the profile chooses. A [`Workspace`] borrows each with
//! the length as a plain number, so the code that works on them is compiled once for all profiles.

use heapless::{Vec, VecView};

use super::solver_turns::SolverTurns;
use crate::{
    Point,
    board::Board,
    eval::{network::Network, shapes::Accumulators},
    patterns::Pattern,
    search::Root,
    solver::Solving,
    tree::{principal_variations::PrincipalVariations, walk::Walk},
};

/// All of an engine's memory, on loan for one call.
pub(crate) struct Workspace<'a> {
    pub(crate) walk: Walk<'a>,
    pub(crate) root: &'a mut Root,
    pub(crate) solving: &'a mut Solving,
    pub(crate) lines: &'a mut PrincipalVariations,
    pub(crate) accumulators: &'a mut Accumulators,
    /// `None` in a profile that has no room for it.
    pub(crate) network: Option<&'a mut NetworkSearch>,
}

/// What a search by the point network keeps, beyond what every search does.
pub(crate) struct NetworkSearch {
    pub(crate) network: Network,
    pub(crate) solver_turns: SolverTurns,
}

/// Memory of a fixed length, which is lent as a `T` of any length.
pub(crate) trait Buffer<T: ?Sized> {
    /// All zeros, so that a static costs no flash.
    const UNSET: Self;

    fn get(&self) -> &T;
    fn get_mut(&mut self) -> &mut T;
}

macro_rules! buffers {
    ($([$($generics:tt)*] $sized:ty => $unsized:ty, $unset:expr;)*) => {$(
        impl<$($generics)*> Buffer<$unsized> for $sized {
            const UNSET: Self = $unset;

            #[inline(always)]
            fn get(&self) -> &$unsized {
                self
            }

            #[inline(always)]
            fn get_mut(&mut self) -> &mut $unsized {
                self
            }
        }
    )*};
}

buffers! {
    [const N: usize] Board<[Pattern; N]> => Board, Board::UNSET;
    [T, const N: usize] Vec<T, N> => VecView<T>, Vec::new();
    [const N: usize] Accumulators<[i16; N]> => Accumulators, Accumulators::UNSET;
    [const N: usize] PrincipalVariations<[Point; N]> => PrincipalVariations, PrincipalVariations::UNSET;
    [] [NetworkSearch; 1] => [NetworkSearch], [NetworkSearch { network: Network::UNSET, solver_turns: SolverTurns::UNSET }];
}

/// No buffer at all. An empty array would still pad the engine to its items' alignment.
impl<T> Buffer<[T]> for () {
    const UNSET: Self = ();

    #[inline(always)]
    fn get(&self) -> &[T] {
        &[]
    }

    #[inline(always)]
    fn get_mut(&mut self) -> &mut [T] {
        &mut []
    }
}
