//! Fills in a message as the build script has compiled it.
//!
//! `\x03` parts its variants. A variant begins with its conditions, each `argument=key\x02`, and in its
//! text an argument's name stands between two `\x01`.

use std::{io, path};

use stackstone_engine::{Colour, Level, PlayerName, Point};
use stackstone_records::Encoding;

use super::{Language, Text};

/// What a message is filled in with.
pub trait Argument {
    fn shown(&self, language: Language) -> String;

    /// Whether this selects the variant `[key]`.
    fn matches(&self, key: &str, language: Language) -> bool {
        self.shown(language) == key
    }
}

macro_rules! arguments {
    (words: $($word:ty),*; numbers: $($number:ty),*) => {
        $(impl Argument for $word {
            fn shown(&self, _: Language) -> String {
                self.to_string()
            }
        })*
        $(impl Argument for $number {
            fn shown(&self, _: Language) -> String {
                self.to_string()
            }

            fn matches(&self, key: &str, language: Language) -> bool {
                self.to_string() == key || language.plural(self.abs_diff(0) as u64) == key
            }
        })*
    };
}
arguments! {
    words: str, String, Point, Level, PlayerName, Encoding, f32, path::Display<'_>, io::Error;
    numbers: u8, u16, u32, u64, usize, i16, i32, i64
}

impl<T: Argument + ?Sized> Argument for &T {
    fn shown(&self, language: Language) -> String {
        T::shown(self, language)
    }

    fn matches(&self, key: &str, language: Language) -> bool {
        T::matches(self, key, language)
    }
}

/// It selects `[black]` or `[white]`, for the languages that decline them.
impl Argument for Colour {
    fn shown(&self, language: Language) -> String {
        language.colour(*self).into()
    }

    fn matches(&self, key: &str, _: Language) -> bool {
        key == ["black", "white"][*self as usize]
    }
}

/// It selects by the message's name.
impl Argument for Text {
    fn shown(&self, language: Language) -> String {
        language.say(*self).into()
    }

    fn matches(&self, key: &str, _: Language) -> bool {
        key == self.0
    }
}

pub(super) fn fill(
    pattern: &str,
    arguments: &[(&str, &dyn Argument)],
    language: Language,
) -> String {
    let argument = |name: &str| arguments.iter().find(|it| it.0 == name).map(|it| it.1);
    let holds = |condition: &str| {
        let (name, key) = condition.split_once('=').unwrap_or_default();
        argument(name).is_some_and(|it| it.matches(key, language))
    };
    let text = pattern.split('\x03').find_map(|variant| {
        let mut parts = variant.split('\x02');
        parts.next_back().filter(|_| parts.all(holds))
    });
    let mut filled = String::new();
    for (place, part) in text.unwrap_or_default().split('\x01').enumerate() {
        match argument(part).filter(|_| place % 2 == 1) {
            Some(argument) => filled += &argument.shown(language),
            None => filled += part,
        }
    }
    filled
}
