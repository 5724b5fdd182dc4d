//! How much of the machine an analysis takes.

use stackstone_review::TABLE_BYTES;

use super::state::Model;

/// More would warm the room, so the user must ask for them.
const MOST_USUAL_THREADS: u8 = 8;
const TABLES_MIB: [u16; 5] = [16, 64, 256, 1024, 4096];
/// A page has at most 4 GiB for everything, and never gives any back.
const TABLES_ON_PAGE: usize = 3;

/// What the game runs on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Machine {
    pub cores: usize,
    pub is_page: bool,
    pub is_handheld: bool,
}

/// What the engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub threads: u8,
    pub table_bytes: usize,
}

impl Effort {
    /// For all but Analyse. It leaves the computer usable.
    pub const LIGHT: Self = Self { threads: 1, table_bytes: TABLE_BYTES };
}

impl Model {
    fn cores(&self) -> u8 {
        self.machine.cores.clamp(1, u8::MAX.into()) as u8
    }

    /// Whether an analysis rests after a while in each position, and has one thread.
    pub fn spares_battery(&self) -> bool {
        self.settings.spares_battery.unwrap_or(self.machine.is_handheld)
    }

    fn usual_threads(&self) -> u8 {
        match self.cores() {
            _ if self.spares_battery() => 1,
            // A computer with cores to spare keeps one for its other work.
            cores @ 3.. => (cores - 1).min(MOST_USUAL_THREADS),
            cores => cores,
        }
    }

    pub fn analysis_threads(&self) -> u8 {
        self.settings.threads.unwrap_or(self.usual_threads()).clamp(1, self.cores())
    }

    pub fn thread_choices(&self) -> Vec<u8> {
        let doublings = (0..8).map(|power| 1 << power).filter(|&it| it < self.cores());
        let others = [self.usual_threads(), self.analysis_threads(), self.cores()];
        let mut choices: Vec<_> = doublings.chain(others).collect();
        choices.sort_unstable();
        choices.dedup();
        choices
    }

    pub fn analysis_table_mib(&self) -> u16 {
        let usual = TABLES_MIB[usize::from(!self.machine.is_page)];
        self.settings.table_mib.filter(|it| self.table_choices().contains(it)).unwrap_or(usual)
    }

    pub fn table_choices(&self) -> Vec<u16> {
        TABLES_MIB[..if self.machine.is_page { TABLES_ON_PAGE } else { TABLES_MIB.len() }].into()
    }

    pub fn analysis_effort(&self) -> Effort {
        let table_bytes = usize::from(self.analysis_table_mib()).saturating_mul(1 << 20);
        Effort { threads: self.analysis_threads(), table_bytes }
    }
}
