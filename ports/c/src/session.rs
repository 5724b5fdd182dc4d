//! What lives in the caller's buffer: a [`Bot`], its engine and its table, in that order.

use core::slice;

use stackstone_engine::{Bot, Engine, Game, Profile, Rule, Solver, TableEntry};

use crate::{Failure, linked::Linked};

const ALIGNMENT: usize = 8;
const FIRST_SIZE: u8 = 15;
/// A [`Session`] needs this much more than a profile's budget leaves for it. The table pays.
const BEYOND_BUDGET: usize = 768;

/// The header's `stackstone`.
pub struct Session {
    pub(crate) bot: Bot<&'static mut dyn Solver, &'static mut [TableEntry]>,
    pub(crate) solves: bool,
}

#[repr(C)]
struct Head<P: Profile, const SOLVES: bool> {
    session: Session,
    engine: Linked<P, SOLVES>,
}

impl Session {
    /// Lays a session out in a buffer, which must be at least the profile's `LEAST` bytes.
    ///
    /// # Safety
    /// The `bytes` at a `buffer` that is not null are the session's for as long as it is used.
    pub(crate) unsafe fn create<P: Profile + 'static, const LEAST: usize, const SOLVES: bool>(
        buffer: *mut u8,
        bytes: usize,
    ) -> Result<*mut Self, Failure> {
        // Not the head's own size, which varies: the table's length, and with it the play, must
        // be the same on every target.
        let table_offset = const {
            let offset = LEAST - P::TABLE_ENTRIES * size_of::<TableEntry>() + BEYOND_BUDGET;
            assert!(size_of::<Head<P, SOLVES>>() <= offset && offset < LEAST);
            assert!(
                align_of::<Head<P, SOLVES>>() <= ALIGNMENT && align_of::<TableEntry>() <= ALIGNMENT
            );
            assert!(offset.is_multiple_of(ALIGNMENT));
            offset
        };
        if buffer.is_null() {
            return Err(Failure::Null);
        } else if !buffer.addr().is_multiple_of(ALIGNMENT) {
            return Err(Failure::Misaligned);
        } else if bytes < LEAST {
            return Err(Failure::Short);
        }
        let entries = (bytes - table_offset) / size_of::<TableEntry>();
        let game = Game::new(Rule::Freestyle, FIRST_SIZE)?;
        // SAFETY: by the checks above the three parts are aligned, apart and within the buffer,
        // and each is written before a reference to it is made.
        unsafe {
            let head = buffer.cast::<Head<P, SOLVES>>();
            let (session, engine) = (&raw mut (*head).session, &raw mut (*head).engine);
            engine.write(const { Linked(Engine::new()) });
            let table = buffer.add(table_offset).cast::<TableEntry>();
            (0..entries).for_each(|at| table.add(at).write(TableEntry::EMPTY));
            let table = slice::from_raw_parts_mut(table, entries);
            session.write(Self { bot: Bot::new(game, &mut *engine, table), solves: SOLVES });
            Ok(session)
        }
    }
}
