//! What is played, in each profile.

/// The header's number for the rule, the size, the level or 0, and the most nodes a move.
pub const GAMES: [(u8, u8, u8, u32); 6] = [
    (0, 15, 0, 2000),
    (2, 15, 0, 2000),
    (1, 12, 4, 500),
    (2, 9, 6, 500),
    (3, 9, 2, 300),
    (4, 5, 0, 300),
];
/// Before each move, the solver looks this far.
pub const SOLVER_NODES: u32 = 200;
/// For the levels.
pub const SEED: u32 = 0x9e37_79b9;
