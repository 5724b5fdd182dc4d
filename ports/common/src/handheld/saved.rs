//! A game as bytes, and the slots of a board that keep it while the power is off.

use heapless::Vec;
use stackstone_engine::{Level, Point, Rule};

use super::{
    Board,
    menu::{PEOPLE, SIZES, Settings},
    puzzles::PUZZLES,
    view::MAX_SIZE,
};

/// The length of a saved game: one page of most flash chips.
pub const SAVED_BYTES: usize = 256;

/// Names the format, which is: these bytes; a count of saves and the seed, in four bytes each; the
/// players, level, rule, size, puzzle and number of moves, in one each; a byte for each move, with
/// its row above its column; zeros; and a CRC-32 of all that. Numbers are little-endian.
const MAGIC: [u8; 4] = *b"Stk1";
const HEADER_BYTES: usize = 18;
const CHECKED_BYTES: usize = SAVED_BYTES - 4;
/// By their numbers in the format, whichever of them this build has.
const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// All that is needed to go on with a game.
pub(super) struct Saved {
    /// Which of two slots is the newer.
    pub(super) count: u32,
    pub(super) seed: u32,
    pub(super) settings: Settings,
    pub(super) moves: Vec<Point, { MAX_SIZE * MAX_SIZE }>,
}

impl Saved {
    pub(super) fn to_bytes(&self) -> [u8; SAVED_BYTES] {
        let Settings { people, level, rule, size, puzzle } = self.settings;
        let people = PEOPLE.iter().position(|&it| it == people).unwrap_or(0) as u8;
        let rule = RULES.iter().position(|&it| it == rule).unwrap_or(0) as u8;
        let details = [people, level.number(), rule, size, puzzle, self.moves.len() as u8];
        let header = [MAGIC, self.count.to_le_bytes(), self.seed.to_le_bytes()];
        let moves = self.moves.iter().map(|point| point.row() << 4 | point.column());
        let content = header.as_flattened().iter().copied().chain(details).chain(moves);

        let mut bytes = [0; SAVED_BYTES];
        bytes.iter_mut().zip(content).for_each(|(place, byte)| *place = byte);
        let (checked, check) = bytes.split_at_mut(CHECKED_BYTES);
        check.copy_from_slice(&CRC.checksum(checked).to_le_bytes());
        bytes
    }

    /// `None` for bytes that are blank, damaged or another program's.
    pub(super) fn from_bytes(bytes: &[u8; SAVED_BYTES]) -> Option<Self> {
        let (checked, check) = bytes.split_at(CHECKED_BYTES);
        if !checked.starts_with(&MAGIC) || check != CRC.checksum(checked).to_le_bytes() {
            return None;
        }
        let (header, moves) = checked.split_first_chunk::<HEADER_BYTES>()?;
        let [.., people, level, rule, size, puzzle, length] = *header;
        let [count, seed] = [1, 2].map(|word| u32::from_le_bytes(header.as_chunks().0[word]));
        let settings = Settings {
            people: *PEOPLE.get(usize::from(people))?,
            level: Level::new(level).ok().filter(|&level| level < Level::STRONGEST)?,
            rule: *RULES.get(usize::from(rule))?,
            size: SIZES.contains(&size).then_some(size)?,
            puzzle: (usize::from(puzzle) < PUZZLES.len()).then_some(puzzle)?,
        };
        let mut saved = Self { count, seed, settings, moves: Vec::new() };
        for byte in moves.get(..length.into())? {
            saved.moves.push(Point::new(byte & 15, byte >> 4)?).ok()?;
        }
        Some(saved)
    }
}

/// Takes the slots in turn, so that the game before a save outlives a loss of power during it.
#[derive(Default)]
pub(super) struct Slots {
    next: usize,
    count: u32,
}

impl Slots {
    /// Finds the newest game that is whole.
    pub(super) fn load<B: Board>(&mut self, board: &mut B) -> Option<Saved> {
        let read = |slot| Some((slot, Saved::from_bytes(&board.read_slot(slot))?));
        let (slot, saved) = (0..B::SAVE_SLOTS).filter_map(read).max_by_key(|(_, it)| it.count)?;
        (self.next, self.count) = ((slot + 1) % B::SAVE_SLOTS, saved.count);
        Some(saved)
    }

    pub(super) fn save<B: Board>(&mut self, board: &mut B, saved: Saved) {
        self.count = self.count.wrapping_add(1);
        let bytes = Saved { count: self.count, ..saved }.to_bytes();
        // A page of flash that was left half written takes nothing, so the next is tried. The slot
        // with the last game is not.
        for _ in 0..B::SAVE_SLOTS.saturating_sub(1).clamp(1, 2) {
            let slot = self.next;
            self.next = (slot + 1) % B::SAVE_SLOTS;
            board.write_slot(slot, &bytes);
            if board.read_slot(slot) == bytes {
                return;
            }
        }
    }
}
