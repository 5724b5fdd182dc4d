//! The class of every line that a stone can be put into, under each way of winning.

use std::{cmp::Reverse, collections::HashMap};

use crate::{class::Class, indices};

const EMPTY: u8 = 0;
const OWN: u8 = 1;
const ENEMY: u8 = 2;
const WALL: u8 = 3;

/// A five reaches four cells from the stone; the fifth shows an overline or a closed end.
const REACH: usize = 5;
const CENTRE: usize = REACH;
/// The most states that half a line has under any rule.
const STATES: usize = 64;

/// The cells to one side of the stone, nearest first.
type Half = [u8; REACH];
type Line = [u8; 2 * REACH + 1];

#[derive(Clone, Copy, PartialEq)]
enum Winning {
    FiveOrMore,
    ExactlyFive,
    RenjuBlack,
    Caro,
    CaroOverline,
}

pub fn source() -> String {
    [
        ("FIVE_OR_MORE", Winning::FiveOrMore),
        ("EXACTLY_FIVE", Winning::ExactlyFive),
        ("RENJU_BLACK", Winning::RenjuBlack),
        ("CARO", Winning::Caro),
        ("CARO_OVERLINE", Winning::CaroOverline),
    ]
    .map(|(name, winning)| table_source(name, winning))
    .concat()
        + &format!("const STATES: usize = {STATES};\n")
        + &indices::declaration("State", STATES)
}

fn table_source(name: &str, winning: Winning) -> String {
    let below: Vec<Half> = (0..1 << (2 * REACH)).map(|bits| unpack(bits, true)).collect();
    let above: Vec<Half> = (0..1 << (2 * REACH)).map(|bits| unpack(bits, false)).collect();
    let mut halves = above.clone();
    halves.sort();
    halves.dedup();
    let classes = classify_all(&halves, winning);

    // Halves that give the same class against every other half share a state.
    let row = |low: &Half| -> Vec<Class> {
        halves.iter().map(|high| classes[&join(low, high)]).collect()
    };
    let mut states: Vec<(Half, Vec<Class>)> = Vec::new();
    let mut state_of = HashMap::new();
    for half in &halves {
        let row = row(half);
        let state = states.iter().position(|(_, known)| *known == row);
        state_of.insert(half, state.unwrap_or(states.len()));
        if state.is_none() {
            states.push((*half, row));
        }
    }

    let to_states = |side: &[Half]| indices::array("State", side.iter().map(|half| state_of[half]));
    assert!(states.len() <= STATES);
    let row_source = |(low, _): &(Half, Vec<Class>)| {
        let class = |column: usize| {
            states.get(column).map_or(Class::Dead, |(high, _)| classes[&join(low, high)])
        };
        let cells: String =
            (0..STATES).map(|column| format!("Class::{:?},", class(column))).collect();
        format!("[{cells}],")
    };
    let reach = if winning == Winning::FiveOrMore { REACH - 1 } else { REACH };
    format!(
        "pub(crate) static {name}: LineTable<[[Class; STATES]; {}]> = LineTable {{ reach: {reach}, \
         below: {}, above: {}, classes: [{}] }};\n",
        states.len(),
        to_states(&below),
        to_states(&above),
        states.iter().map(row_source).collect::<String>(),
    )
}

/// Reads two bits a cell. What lies behind the first blocker cannot matter, and becomes wall.
fn unpack(bits: usize, nearest_is_highest: bool) -> Half {
    let mut half = [WALL; REACH];
    for (distance, cell) in half.iter_mut().enumerate() {
        let place = if nearest_is_highest { REACH - 1 - distance } else { distance };
        *cell = (bits >> (2 * place) & 3) as u8;
        if *cell >= ENEMY {
            break;
        }
    }
    half
}

fn join(low: &Half, high: &Half) -> Line {
    let mut line = [OWN; 2 * REACH + 1];
    for distance in 0..REACH {
        line[CENTRE - 1 - distance] = low[distance];
        line[CENTRE + 1 + distance] = high[distance];
    }
    line
}

/// Fullest lines first, since a line's class follows from those with one more stone.
fn classify_all(halves: &[Half], winning: Winning) -> HashMap<Line, Class> {
    let mut lines: Vec<Line> =
        halves.iter().flat_map(|low| halves.iter().map(move |high| join(low, high))).collect();
    lines.sort_by_key(|line| Reverse(line.iter().filter(|&&cell| cell == OWN).count()));
    let mut classes = HashMap::new();
    for line in lines {
        let class = forcing_class(&line, winning).unwrap_or_else(|| {
            let next: Vec<Class> =
                empties(&line).map(|at| classes[&with(&line, at, OWN)]).collect();
            building_class(&next)
        });
        classes.insert(line, class);
    }
    classes
}

/// The class of a line that wins or threatens to.
fn forcing_class(line: &Line, winning: Winning) -> Option<Class> {
    let renju = winning == Winning::RenjuBlack;
    if wins(line, winning) {
        return Some(Class::Five);
    }
    if renju && run(line).len() > 5 {
        return Some(Class::Overline);
    }
    let fives = five_points(line, winning);
    if fives.is_empty() {
        return None;
    }
    let stoppable = empties(line).any(|at| five_points(&with(line, at, ENEMY), winning).is_empty());
    let straight = matches!(fives[..], [low, high] if high - low == 5);
    Some(if stoppable {
        Class::Four
    } else if renju && !straight {
        Class::TwinFours
    } else {
        Class::OpenFour
    })
}

/// The class of a line from the classes that one more stone can give it.
fn building_class(next: &[Class]) -> Class {
    let ways = |is: fn(Class) -> bool| next.iter().filter(|&&class| is(class)).count();
    match (ways(|class| class == Class::OpenFour), ways(Class::is_open_three)) {
        (2.., _) => Class::WideThree,
        (1, _) => Class::OpenThree,
        _ if ways(Class::is_four) > 0 => Class::ClosedThree,
        (_, 4..) => Class::WideTwo,
        (_, 3) => Class::OpenTwo,
        (_, 1..) => Class::NarrowTwo,
        _ if next.contains(&Class::ClosedThree) => Class::ClosedTwo,
        _ if ways(Class::is_open_two) > 0 => Class::OpenOne,
        _ if next.contains(&Class::ClosedTwo) => Class::ClosedOne,
        _ => Class::Dead,
    }
}

fn wins(line: &Line, winning: Winning) -> bool {
    let run = run(line);
    let enclosed = || line[run.start - 1] == ENEMY && line[run.end] == ENEMY;
    match (winning, run.len()) {
        (Winning::Caro | Winning::CaroOverline, 5) => !enclosed(),
        (_, 5) | (Winning::FiveOrMore | Winning::CaroOverline, 6..) => true,
        _ => false,
    }
}

/// The unbroken row of own stones through the centre.
fn run(line: &Line) -> std::ops::Range<usize> {
    let below = line[..CENTRE].iter().rev().take_while(|&&cell| cell == OWN).count();
    let above = line[CENTRE..].iter().take_while(|&&cell| cell == OWN).count();
    CENTRE - below..CENTRE + above
}

fn five_points(line: &Line, winning: Winning) -> Vec<usize> {
    empties(line).filter(|&at| wins(&with(line, at, OWN), winning)).collect()
}

fn empties(line: &Line) -> impl Iterator<Item = usize> {
    (0..line.len()).filter(|&at| line[at] == EMPTY)
}

fn with(line: &Line, at: usize, cell: u8) -> Line {
    let mut changed = *line;
    changed[at] = cell;
    changed
}
