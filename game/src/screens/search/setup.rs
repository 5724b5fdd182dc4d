//! What the student has chosen to watch, and with how much memory.

use stackstone_engine::{
    Attack, Breadth, Desktop, Error, Limits, Micro, MonteCarlo, Player, PlayerName, Position,
    Profile, Small, Solver, TableEntry, Technique, Tiny, TreeSearch,
};
use stackstone_host::{Searcher, Weights};

use super::watch::{Watch, owned_bytes};
use crate::{
    action::SearchAction,
    language::{Language, Text, texts},
};

const DEEPEST: u32 = 16;
const BREADTHS: [&str; 8] = ["1", "2", "3", "4", "6", "10", "all,4", "all"];
/// The first three hold no board larger than [`Small`]'s.
const PROFILES: [&str; 4] = ["micro", "tiny", "small", "desktop"];
/// Caps on the node stack and on the move arena, and then none.
const FRAMES: [Option<u16>; 8] =
    [Some(2), Some(3), Some(4), Some(5), Some(6), Some(8), Some(12), None];
const MOVES: [Option<u16>; 8] =
    [Some(0), Some(4), Some(8), Some(16), Some(24), Some(40), Some(64), None];
/// Each profile's own table is among these.
const TABLE_ENTRIES: [usize; 8] = [
    0,
    16,
    Micro::TABLE_ENTRIES,
    Tiny::TABLE_ENTRIES,
    Small::TABLE_ENTRIES,
    1 << 13,
    1 << 17,
    Desktop::TABLE_ENTRIES,
];
/// The table that comes with each profile. The desktop's own is too large to be seen filling.
const PROFILE_TABLES: [usize; 4] = [2, 3, 4, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Player(PlayerName),
    Solver,
}

impl Subject {
    pub const MODERN: Self = Self::Player(PlayerName::Modern);

    pub fn all() -> Vec<Self> {
        PlayerName::ALL.iter().copied().map(Self::Player).chain([Self::Solver]).collect()
    }

    pub fn player(self) -> Option<PlayerName> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    pub fn name(self, language: Language) -> &'static str {
        self.player().map_or(language.say(texts::search_solver), PlayerName::name)
    }

    pub fn purpose(self) -> Text {
        match self.player() {
            Some(PlayerName::Greedy) => texts::search_about_greedy,
            Some(PlayerName::Minimax) => texts::search_about_minimax,
            Some(PlayerName::AlphaBeta) => texts::search_about_alpha_beta,
            Some(PlayerName::Classic) => texts::search_about_classic,
            Some(PlayerName::MonteCarlo) => texts::search_about_monte_carlo,
            Some(_) => texts::search_about_modern,
            None => texts::search_about_solver,
        }
    }

    /// Whether its search has an alpha and a beta, and so cut-offs.
    pub fn has_bounds(self) -> bool {
        use PlayerName::{AlphaBeta, Classic, Modern};
        matches!(self, Self::Player(AlphaBeta | Classic | Modern))
    }

    /// Whether it runs on an engine's buffers and a table.
    pub fn is_engine(self) -> bool {
        matches!(self, Self::MODERN | Self::Solver)
    }
}

pub struct Setup {
    pub subject: Subject,
    depth: u32,
    /// Places in the lists above.
    breadth: usize,
    profile: usize,
    frames: usize,
    moves: usize,
    table: usize,
    without: Vec<Technique>,
    pub weights: Weights,
}

impl Default for Setup {
    /// A search small enough to follow to its end.
    fn default() -> Self {
        Self {
            subject: Subject::Player(PlayerName::AlphaBeta),
            depth: 4,
            breadth: 2,
            profile: PROFILES.len() - 1,
            frames: FRAMES.len() - 1,
            moves: MOVES.len() - 1,
            table: PROFILE_TABLES[PROFILES.len() - 1],
            without: Vec::new(),
            weights: Weights::default(),
        }
    }
}

/// Moves a place in a list, as far as its ends.
pub fn shift(place: &mut usize, by: i8, length: usize) {
    *place = place.saturating_add_signed(by.into()).min(length - 1);
}

impl Setup {
    /// Makes the change that an action asks for, and says whether it asked for one.
    pub fn change(&mut self, action: SearchAction) -> bool {
        let is_modern = self.subject == Subject::MODERN;
        match action {
            SearchAction::Depth(by) if self.depth().is_some() => {
                self.depth = self.depth.saturating_add_signed(by.into()).clamp(1, DEEPEST);
            }
            SearchAction::Breadth(by) if self.breadth().is_some() => {
                shift(&mut self.breadth, by, BREADTHS.len());
            }
            SearchAction::Profile(by) => {
                shift(&mut self.profile, by, PROFILES.len());
                self.table = PROFILE_TABLES[self.profile];
            }
            SearchAction::Frames(by) if is_modern => shift(&mut self.frames, by, FRAMES.len()),
            SearchAction::Moves(by) if is_modern => shift(&mut self.moves, by, MOVES.len()),
            SearchAction::Table(by) => shift(&mut self.table, by, TABLE_ENTRIES.len()),
            SearchAction::Switch(technique) if self.uses(technique) => self.without.push(technique),
            SearchAction::Switch(technique) => self.without.retain(|&it| it != technique),
            _ => return false,
        }
        true
    }

    pub fn depth(&self) -> Option<u32> {
        let has_none =
            matches!(self.subject, Subject::Player(PlayerName::Greedy) | Subject::Solver);
        (!has_none).then_some(self.depth)
    }

    pub fn breadth(&self) -> Option<&'static str> {
        (self.depth().is_some() && !self.subject.is_engine()).then_some(BREADTHS[self.breadth])
    }

    pub fn profile(&self) -> &'static str {
        PROFILES[self.profile]
    }

    pub fn uses(&self, technique: Technique) -> bool {
        !self.without.contains(&technique)
    }

    /// The first step of a search of `position`.
    pub fn start(&mut self, position: &Position) -> Result<Watch, Error> {
        if position.size() > Small::MAX_SIZE && self.profile() != "desktop" {
            self.change(SearchAction::Profile(i8::MAX));
        }
        let (mut searcher, mut limits) = (self.searcher(), Limits::new().depth(self.depth));
        if self.subject == Subject::MODERN {
            limits = self.without.iter().copied().fold(limits, Limits::without);
            limits = FRAMES[self.frames].into_iter().fold(limits, Limits::frames);
            limits = MOVES[self.moves].into_iter().fold(limits, Limits::arena);
        }
        // Before the start, the buffers are whole and the table is not yet allocated.
        let buffers = searcher.node_stack().into_iter().chain(searcher.move_arena());
        let other_bytes = searcher.memory_bytes() - buffers.map(owned_bytes).sum::<usize>();
        match self.subject {
            Subject::Player(_) => searcher.start(position, limits)?,
            Subject::Solver => {
                searcher.start_solving(position, Attack::AllThreats, Limits::new())?
            }
        }
        Ok(Watch::start(searcher, self.subject, position, other_bytes))
    }

    fn searcher(&self) -> Searcher {
        let breadth: Breadth = BREADTHS[self.breadth].parse().expect("the list holds breadths");
        match self.subject {
            Subject::Player(PlayerName::MonteCarlo) => {
                return Searcher::with_player(MonteCarlo::new().with_breadth(breadth));
            }
            Subject::Player(name) => {
                if let Some(search) = TreeSearch::named(name) {
                    return Searcher::with_player(search.with_breadth(breadth));
                }
            }
            Subject::Solver => {}
        }
        let engines = [
            Searcher::with_profile::<Micro>,
            Searcher::with_profile::<Tiny>,
            Searcher::with_profile::<Small>,
            Searcher::new,
        ];
        let mut searcher = engines[self.profile]();
        searcher.lend(self.weights);
        searcher.set_table_bytes(TABLE_ENTRIES[self.table] * size_of::<TableEntry>());
        searcher
    }
}
