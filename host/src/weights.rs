//! The engine's weights as files, for a program that gets them after it has started.

use std::fmt;

use stackstone_engine::{
    Limits,
    host::{Borrower, Loan, unpack_shapes},
};

/// So that no vector load straddles two cache lines.
const ALIGNMENT: usize = 64;

/// Files of the engine's folder `weights/`, read and ready to [lend](crate::Searcher::lend).
///
/// A build with the feature `lent-weights` leaves these files out, so that a web page can start
/// before it has them. The default holds none. What is added is kept until the program ends.
#[derive(Clone, Copy, Default)]
pub struct Weights(Option<&'static Loan>);

impl Weights {
    /// The names of the files. The first is enough for levels 1 to 8, and the first two for all that
    /// [`Searcher::new`](crate::Searcher::new) does.
    pub const FILES: [&str; 3] = ["desktop.bin", "network.bin", "small.bin"];

    /// Adds one of the [`FILES`](Self::FILES); `None` where the bytes can't be a file of that name.
    pub fn with_file(self, name: &str, bytes: &[u8]) -> Option<Self> {
        let (loan, [small, desktop]) = (self.0.copied().unwrap_or_default(), Loan::LANES);
        let shapes = |lanes| {
            let (quads, words): (Vec<_>, Vec<_>) = unpack_shapes(lanes, bytes)?;
            loan.with_shapes(lanes, keep(&quads), keep(&words))
        };
        let loan = match name {
            "desktop.bin" => shapes(desktop),
            "network.bin" => loan.with_network(keep(bytes)),
            "small.bin" => shapes(small),
            _ => None,
        };
        Some(Self(Some(Box::leak(Box::new(loan?)))))
    }

    /// Whether these would do for a search by [`Searcher::new`](crate::Searcher::new) under these
    /// limits. The solver needs none.
    pub fn suffice_for(&self, limits: &Limits) -> bool {
        self.0.is_some_and(|loan| loan.suffices_for(limits))
    }

    /// Whether every file has been added.
    pub fn are_whole(&self) -> bool {
        self.0.is_some_and(Loan::is_whole)
    }

    pub(crate) fn lend_to(self, engine: &mut dyn Borrower) {
        if let Some(loan) = self.0 {
            engine.borrow_weights(loan);
        }
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").field("are_whole", &self.are_whole()).finish_non_exhaustive()
    }
}

/// An aligned copy that is never freed.
fn keep<T: Copy + Default>(items: &[T]) -> &'static [T] {
    let spare = ALIGNMENT / size_of::<T>();
    let room = vec![T::default(); items.len() + spare].leak();
    let start = room.as_ptr().align_offset(ALIGNMENT).min(spare);
    let copy = &mut room[start..][..items.len()];
    copy.copy_from_slice(items);
    copy
}
