//! A game as bytes.
//!
//! The format is: `StC1`; the rule, the size and the side that moved first, by the header's numbers;
//! the counts of black and of white stones set up, and of moves; a byte for each of those points, with
//! its row above its column; zeros; and a little-endian CRC-32 of all that.

use core::ffi::{c_int, c_void};

use stackstone_engine::{Colour, Game, Point, Position};

use crate::{Failure, OK, RULES, Session, answer, colour, rule_number, side};

const SAVED_BYTES: usize = 240;
const MAGIC: [u8; 4] = *b"StC1";
const CHECKED_BYTES: usize = SAVED_BYTES - 4;
const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

fn write(game: &Game, bytes: &mut [u8; SAVED_BYTES]) {
    let start = &game.start_position();
    let stones = |colour| start.points().filter(move |&point| start.stone(point) == Some(colour));
    let terms = [rule_number(start.rule()), start.size(), side(Some(start.to_move())) as u8];
    let counts = [stones(Colour::Black).count(), stones(Colour::White).count(), game.moves().len()];
    let points = stones(Colour::Black).chain(stones(Colour::White)).chain(game.moves().flatten());
    let header = MAGIC.into_iter().chain(terms).chain(counts.map(|count| count as u8));
    let mut content = header.chain(points.map(|point| point.row() << 4 | point.column()));

    let (checked, check) = bytes.split_at_mut(CHECKED_BYTES);
    checked.fill_with(|| content.next().unwrap_or(0));
    check.copy_from_slice(&CRC.checksum(checked).to_le_bytes());
}

fn read(bytes: &[u8; SAVED_BYTES]) -> Option<Game> {
    let (checked, check) = bytes.split_at(CHECKED_BYTES);
    if check != CRC.checksum(checked).to_le_bytes() {
        return None;
    }
    let (header, points) = checked.strip_prefix(&MAGIC)?.split_first_chunk()?;
    let [rule, size, first, black, white, moves] = *header;
    let mut points = points.iter();
    let mut next = || points.next().and_then(|byte| Point::new(byte & 15, byte >> 4));

    let mut start = Position::new(*RULES.get(usize::from(rule))?, size).ok()?;
    for (colour, count) in [(Colour::Black, black), (Colour::White, white)] {
        (0..count).try_for_each(|_| start.place(next()?, colour).ok())?;
    }
    start.set_to_move(colour(first.into()).ok()?);
    let mut game = Game::from_position(start);
    (0..moves).try_for_each(|_| game.play(next()?).ok())?;
    Some(game)
}

fn check_room(is_null: bool, bytes: usize) -> Result<(), Failure> {
    match (is_null, bytes) {
        (true, _) => Err(Failure::Null),
        (_, ..SAVED_BYTES) => Err(Failure::Short),
        _ => Ok(()),
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_save(
    game: Option<&Session>,
    saved: *mut c_void,
    bytes: usize,
) -> c_int {
    answer(game, |game| {
        check_room(saved.is_null(), bytes)?;
        let mut content = [0; SAVED_BYTES];
        write(game.bot.game(), &mut content);
        // SAFETY: the caller's bytes are enough, and are there to be written.
        unsafe { saved.cast::<[u8; SAVED_BYTES]>().write(content) };
        Ok(OK)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn stackstone_load(
    game: Option<&mut Session>,
    saved: *const c_void,
    bytes: usize,
) -> c_int {
    answer(game, |game| {
        check_room(saved.is_null(), bytes)?;
        // SAFETY: the caller's bytes are enough, and are there to be read.
        let saved = read(unsafe { &*saved.cast() }).ok_or(Failure::NotSaved)?;
        game.bot.set_game(saved).map_err(|_| Failure::NotSaved)?;
        Ok(OK)
    })
}
