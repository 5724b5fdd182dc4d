//! The numbers that steer the proof-number search. None of them bears on whether a proof is sound.
//!
//! They were tuned together, for the processor time to a proof. A score counts sixteenths of a
//! logit, as the move ordering's does. A proof number, a disproof number or a reluctance is given as
//! its logarithm, so that 16 more doubles it.

/// How hard a glance looks.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most plies to the five.
    pub(super) plies: u8,
    /// The most fours that are tried in all.
    pub(super) tries: u16,
    /// How many fours of one line of play may have nothing to do with the one before.
    pub(super) jumps: u8,
}

/// Which quiet moves the attacker tries. A search that fails is made again, more broadly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those that make a four possible, or link up with a threat.
    Narrow,
    /// Those that make a two as well, with a longer look for what they threaten.
    Wide,
    /// All, and no threat is missed.
    Full,
}

// The search.

/// Nodes before this ply are searched widely from the start.
pub(super) const WIDE_PLIES: u8 = 4;
/// How many of the attacker's moves are listed at a time.
pub(super) const BATCH: usize = 11;
/// The sixteenths of their numbers that the moves but the hardest add to a sum, at the defender's
/// turn and at the attacker's. Their trees overlap, so a plain sum would count much twice.
pub(super) const SHARE_OF_SUM: [u32; 2] = [12, 8];
/// The sixteenths by which a move's number may pass the next best before the search turns to that,
/// at the defender's turn and at the attacker's. It saves much going to and fro.
pub(super) const PATIENCE: [u32; 2] = [21, 12];

// Looking for wins by fours.

pub(super) const FOR_WIN: Effort = Effort { plies: 33, tries: 77, jumps: 0 };
pub(super) const FOR_COUNTERATTACK: Effort = Effort { plies: 11, ..FOR_WIN };
pub(super) const FOR_THREAT: Effort = Effort { plies: 29, tries: 39, jumps: 0 };
pub(super) const FOR_THREAT_WIDELY: Effort = Effort { plies: 33, tries: 200, jumps: 1 };
/// How many more fours are tried once a threat is known, to leave fewer defences.
pub(super) const TRIES_AFTER_WIN: u16 = 5;
pub(super) const PLIES_WITHOUT_GLANCE: u8 = 9;

// The scores of the attacker's moves.

/// The sixteenths of the move ordering's score that count.
pub(super) const ORDERING_SHARE: i32 = 5;
/// For each line, by its class.
pub(super) const LINE_BONUS: [i8; 16] = [0, 0, 0, 0, 0, 7, 11, 7, 0, 0, 0, 0, 0, 0, 0, 0];
/// By the move's force, up to a four and a three.
pub(super) const ATTACK_BONUS: [i8; 6] = [-40, 0, 0, 2, 8, -8];
/// For each point in line where the attacker has a closed three, an open three or a four to make
/// across that line, by what the move makes along it: a closed or open two, a closed or open three.
pub(super) const LINK: [[u8; 4]; 3] = [[2, 6, 10, 3], [1, 0, 18, 0], [1, 19, 2, 8]];
pub(super) const MOST_LINKS: u8 = 49;
/// The sixteenths of their links that count for a quiet move, and for a three or a four.
pub(super) const LINK_SHARE: [i32; 2] = [21, 20];
/// A move with links of this much is tried even if it makes no more than a two.
pub(super) const WELL_LINKED: u8 = 10;
/// For building on the attacker's last move, where that was no four and where it was.
pub(super) const FOLLOWS_LAST: [i32; 2] = [12, 16];
pub(super) const WASTES_FOUR: i32 = -31;
pub(super) const FOLLOWS_LAST_BUT_ONE: i32 = 13;
pub(super) const WON_FOR_TWIN: i32 = 51;
pub(super) const WON_FOR_SIBLING: i32 = 23;

// What the defender's moves get beside the move ordering's score.

/// By the move's force, up to a four and a three.
pub(super) const COUNTER_BONUS: [i8; 6] = [0, 5, -18, -25, -9, -8];
/// By the attacker's force at the point, up to a double four.
pub(super) const BLOCK_BONUS: [i8; 7] = [0, 24, -2, -1, 8, 1, 15];

// The first guesses. A slope counts thirty-seconds.

/// The worth of the points for a three, a double three, a four, a four and more, and a four and a
/// three: the attacker's and then the defender's, at the defender's turn and then the attacker's.
pub(super) const MEANS: [[[i8; 5]; 2]; 2] =
    [[[33, 32, 27, 56, 24], [7, -3, 8, 32, 30]], [[38, 21, 27, 50, 25], [3, -17, 13, 44, 3]]];
/// The proof number, disproof number and reluctance of a quiet move, a three and a four.
pub(super) const ATTACK: [[i32; 3]; 3] = [[170, 25, 20], [145, 90, 6], [165, 55, 8]];
pub(super) const FORCED_BLOCK: [i32; 3] = [56, 56, 0];
/// How an attack's proof number falls with its score, its disproof number rises with the attacker's
/// potential, and its reluctance rises with how far it lags behind the best move.
pub(super) const ATTACK_SLOPES: [i32; 3] = [22, 31, 6];
/// The proof and disproof numbers of a reply to a quiet threat, a three and a four.
pub(super) const DEFENCE: [[i32; 2]; 3] = [[84, 96], [61, 66], [74, 59]];
/// The defender's own fours mostly just put off the end, and add little to a proof.
pub(super) const COUNTER_FOUR: i32 = -48;
/// How a defence's proof number falls, and the other two rise, with how far it lags behind the best.
pub(super) const DEFENCE_SLOPES: [i32; 3] = [17, 10, 12];
