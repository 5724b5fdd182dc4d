//! Large files with the shapes of real ones: games that share their openings, and a library that
//! forks often near its root.

use std::{fmt::Write as _, io::Write as _};

use fastrand::Rng;

/// A column, and a row from the top.
type Place = (u8, u8);

const CENTRE: Place = (7, 7);
pub const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// An empty point near the stones, and at first as near the centre as renju asks.
fn next_place(stones: &[Place], taken: &[Place], random: &mut Rng) -> Place {
    loop {
        let (near, reach) = match stones.len() {
            0 => return CENTRE,
            count @ (1 | 2) => (CENTRE, count as u8),
            count => (stones[random.usize(..count)], 2),
        };
        let mut beside = |at: u8| random.u8(at.saturating_sub(reach)..=(at + reach).min(14));
        let place = (beside(near.0), beside(near.1));
        if !stones.contains(&place) && !taken.contains(&place) {
            return place;
        }
    }
}

fn game(random: &mut Rng) -> Vec<Place> {
    (0..random.usize(20..=70)).fold(Vec::new(), |mut stones, _| {
        stones.push(next_place(&stones, &[], random));
        stones
    })
}

fn letter(at: u8) -> char {
    char::from(b'a' + at)
}

pub fn sgf(games: usize) -> Vec<u8> {
    let (mut text, random) = (String::new(), &mut Rng::with_seed(1));
    for _ in 0..games {
        let (black, white) = (random.u16(..5_000), random.u16(..5_000));
        let (event, result) = (random.u16(..900), ["B+R", "W+R", "0"][random.usize(..3)]);
        _ = write!(
            text,
            "(;FF[4]SZ[15]RU[Renju]PB[Player {black}]PW[Player {white}]EV[Cup {event}]RE[{result}]"
        );
        for ((x, y), side) in game(random).into_iter().zip("BW".chars().cycle()) {
            _ = write!(text, ";{side}[{}{}]", letter(x), letter(y));
        }
        text += ")\n";
    }
    text.into()
}

pub fn rif(games: usize) -> Vec<u8> {
    let random = &mut Rng::with_seed(1);
    let mut text = String::from(
        r#"<?xml version="1.0"?><database><rules><rule id="1" name="RIF"/></rules><players>"#,
    );
    for id in 0..5_000 {
        _ = writeln!(text, r#"<player id="{id}" name="Player" surname="{id}"/>"#);
    }
    text += "</players><games>";
    for id in 0..games {
        let (black, white, result) = (random.u16(..5_000), random.u16(..5_000), random.u8(..2));
        let moves = game(random).into_iter().map(|(x, y)| format!("{}{} ", letter(x), 15 - y));
        _ = writeln!(
            text,
            "<game id=\"{id}\" publisher=\"1\" tournament=\"1\" round=\"8\" rule=\"1\" black=\"{black}\" \
             white=\"{white}\" bresult=\"{result}\" btime=\"90\" wtime=\"90\" opening=\"4\" alt=\"g9\" \
             swap=\"R\">\n<move>{}</move>\n</game>",
            moves.collect::<String>()
        );
    }
    (text + "</games></database>").into()
}

/// Of about so many bytes. Each move takes two, or with a label eight.
pub fn library(bytes: usize, has_labels: bool) -> Vec<u8> {
    let (mut file, nodes) = (LIBRARY.to_vec(), bytes / if has_labels { 8 } else { 2 });
    grow(&mut file, &mut Vec::new(), (nodes, has_labels), &mut Rng::with_seed(1));
    file
}

/// Shares so many nodes among the replies to these stones.
fn grow(
    file: &mut Vec<u8>,
    stones: &mut Vec<Place>,
    (nodes, has_labels): (usize, bool),
    random: &mut Rng,
) {
    let replies = match stones.len() {
        0 => 1,
        1 => 2,
        2..7 => random.usize(4..=13),
        _ => random.usize(1..=4),
    };
    let (replies, mut taken) = (replies.min(nodes), Vec::new());
    for reply in 0..replies {
        let (x, y) = next_place(stones, &taken, random);
        let below = (nodes + reply) / replies - 1;
        let flags = if reply + 1 < replies { 0x80 } else { 0 } | if below == 0 { 0x40 } else { 0 };
        file.extend([y << 4 | (x + 1), flags | u8::from(has_labels)]);
        if has_labels {
            file.extend([0, 1, b'W', random.u8(b'1'..=b'9'), random.u8(b'0'..=b'9'), 0]);
        }
        taken.push((x, y));
        stones.push((x, y));
        grow(file, stones, (below, has_labels), random);
        stones.pop();
    }
}

/// Each position of the first twenty moves of so many games, as Yixin-Board keeps them.
pub fn db(games: usize) -> Vec<u8> {
    const MOVES: usize = 20;
    let (mut file, random) =
        (((games * MOVES) as u32).to_le_bytes().to_vec(), &mut Rng::with_seed(1));
    for stones in (0..games).map(|_| game(random)) {
        for count in 1..=MOVES {
            file.extend([3 + 2 * count as u8, 0, 2, 15, 15]);
            let side = |first: usize| stones[..count].iter().skip(first).step_by(2);
            file.extend(side(0).chain(side(1)).flat_map(|&(x, y)| [x, y]));
            file.extend([5, 0, b'w', 0, 0, 0, 0]);
        }
    }
    file
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut stream = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    stream.write_all(bytes).and_then(|()| stream.finish()).unwrap()
}

/// Spaces, so many MiB of them.
pub fn lz4_bomb(mib: usize) -> Vec<u8> {
    let (mut stream, spaces) =
        (lz4_flex::frame::FrameEncoder::new(Vec::new()), vec![b' '; 1 << 20]);
    (0..mib).for_each(|_| stream.write_all(&spaces).unwrap());
    stream.finish().unwrap()
}
