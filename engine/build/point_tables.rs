//! From a point's four line classes to its force and to its shape, the index of its weights.
//!
//! A table of all 65,536 cases would not fit a microcontroller, so the lines go in two pairs.

use crate::{
    class::{Class, Force},
    indices,
};

const CLASSES: [Class; 15] = [
    Class::Dead,
    Class::ClosedOne,
    Class::OpenOne,
    Class::ClosedTwo,
    Class::NarrowTwo,
    Class::OpenTwo,
    Class::WideTwo,
    Class::ClosedThree,
    Class::OpenThree,
    Class::WideThree,
    Class::Four,
    Class::OpenFour,
    Class::TwinFours,
    Class::Overline,
    Class::Five,
];

/// The force sits in a code's low bits, below the shape.
const FORCE_BITS: usize = 4;

/// The order of the pairs makes no difference, so a `compact` table has only its lower triangle.
pub fn source(compact: bool) -> String {
    let mut pairs: Vec<[Class; 2]> = Vec::new();
    let mut pair_of = [0; 256];
    for a in CLASSES {
        for b in CLASSES {
            pair_of[(a as usize) << 4 | b as usize] = intern(&mut pairs, simplified([a, b]));
        }
    }

    let mut shapes: Vec<[Class; 4]> = Vec::new();
    let mut codes = Vec::new();
    for (row, [a, b]) in pairs.iter().enumerate() {
        for (column, [c, d]) in pairs.iter().enumerate() {
            let mut lines = [*a, *b, *c, *d];
            lines.sort();
            let force = force(lines);
            let shape = intern(&mut shapes, shape(lines, force));
            if !compact || column <= row {
                codes.push(shape << FORCE_BITS | force as usize);
            }
        }
    }

    let shape_lines: Vec<[u8; 4]> = shapes.iter().map(|lines| lines.map(|c| c as u8)).collect();
    let (pair, pair_of) =
        (indices::declaration("Pair", pairs.len()), indices::array("Pair", pair_of));
    format!(
        "const FORCE_BITS: u32 = {FORCE_BITS};\n\
         const PAIRS: usize = {};\n\
         {pair}\
         static PAIR_OF: [Pair; 256] = {pair_of};\n\
         static CODES: [u16; {}] = {codes:?};\n\
         pub(crate) const SHAPES: usize = {};\n\
         #[cfg(feature = \"training\")]\n\
         pub(crate) static SHAPE_LINES: [[u8; 4]; SHAPES] = {shape_lines:?};\n",
        pairs.len(),
        codes.len(),
        shapes.len(),
    )
}

fn intern<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

/// Sorted, and without the weaker line where the stronger one settles the matter.
fn simplified(mut pair: [Class; 2]) -> [Class; 2] {
    pair.sort();
    match pair {
        [_, Class::Five] => [Class::Dead, Class::Five],
        [_, Class::TwinFours | Class::Overline] => [Class::Dead, Class::Overline],
        [weaker, Class::OpenFour] if weaker.is_four() => [Class::Four, Class::Four],
        [_, Class::OpenFour] => [Class::Dead, Class::OpenFour],
        _ => pair,
    }
}

fn force(sorted: [Class; 4]) -> Force {
    let count = |is: fn(Class) -> bool| sorted.iter().filter(|&&class| is(class)).count();
    let more = count(|class| class == Class::ClosedThree || class.is_open_two());
    match (sorted[3], count(Class::is_four), count(Class::is_open_three)) {
        (Class::Five, ..) => Force::Five,
        (Class::Overline, ..) => Force::Quiet,
        (_, 2.., _) => Force::DoubleFour,
        (Class::OpenFour, ..) => Force::OpenFour,
        (_, 1, 1..) => Force::FourThree,
        (_, 1, _) if more > 0 => Force::FourAndMore,
        (_, 1, _) => Force::Four,
        (_, _, 2..) => Force::DoubleThree,
        (_, _, 1) => Force::Three,
        _ => Force::Quiet,
    }
}

/// Shape 0 is a point with no stone near it, so that the empty board's size counts for nothing.
fn shape(sorted: [Class; 4], force: Force) -> [Class; 4] {
    const DEAD: Class = Class::Dead;
    match sorted[3] {
        _ if force == Force::DoubleFour => [DEAD, DEAD, Class::Four, Class::Four],
        strongest if strongest <= Class::OpenOne => [DEAD; 4],
        strongest if strongest >= Class::OpenFour => [DEAD, DEAD, DEAD, strongest],
        _ => sorted,
    }
}
