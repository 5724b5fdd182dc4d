//! The game's languages. Each is a Fluent file in `texts/`, which the build script compiles.

mod mistakes;
mod openings;
mod pattern;
mod records;
mod terms;
#[cfg(test)]
mod tests;

use std::{fmt, sync::OnceLock};

use pattern::Argument;
use serde::{Deserialize, Serialize};
pub use terms::winners_moves;

/// The messages of `texts/en.ftl`, by the names that they have there.
#[allow(non_camel_case_types, non_upper_case_globals, dead_code)]
pub mod texts {
    use super::Text;
    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Fills in a message: `say!(language, games_count, all, found = rows.len())`. The name and the
/// arguments are checked against `texts/en.ftl` when this is compiled.
macro_rules! say {
    (@value $argument:ident) => { $argument };
    (@value $argument:ident $value:expr) => { $value };
    ($language:expr, $name:ident $(, $argument:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::language::texts::$name { $($argument: ()),* };
        $language.fill(
            stringify!($name),
            &[$((stringify!($argument), &$crate::language::say!(@value $argument $($value)?))),*],
        )
    }};
}
pub(crate) use say;

/// A message that takes no arguments, such as `texts::cancel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

struct Table {
    code: &'static str,
    /// The plural category of each number below 200, as a digit.
    plurals: &'static [u8; 200],
    /// In the order of `NAMES`, parted by `\x04`. One that the language lacks is empty.
    patterns: &'static str,
    /// Empty where the main font will do, or the host hands it in.
    font: &'static [u8],
    split: OnceLock<Vec<(&'static str, &'static str)>>,
    /// What is missing from the file, or wrong in it.
    #[cfg(test)]
    faults: &'static [&'static str],
}

/// One of the languages that the game speaks. It is stored as its code.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Language(u8);

impl Language {
    /// It stands in for whatever another language lacks.
    pub const ENGLISH: Self = Self(0);

    /// English, and then the others by their codes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLES.len() as u8).map(Self)
    }

    /// The language for a locale's name, such as `zh_CN.UTF-8` or `en-GB`, if the game has it.
    pub fn find(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-").to_ascii_lowercase() + "-";
        let fits = |it: &Self| tag.starts_with(&(it.code().to_ascii_lowercase() + "-"));
        Self::all().filter(fits).max_by_key(|it| it.code().len())
    }

    /// The first that the game has of a list such as `uk:ru:en`, or else English.
    pub fn of_locale(locales: &str) -> Self {
        locales.split(':').find_map(Self::find).unwrap_or(Self::ENGLISH)
    }

    /// The name of its file, such as `zh`.
    pub fn code(self) -> &'static str {
        self.table().code
    }

    pub(crate) fn font(self) -> &'static [u8] {
        self.table().font
    }

    pub(crate) fn say(self, text: Text) -> &'static str {
        self.pattern(text.0).1
    }

    /// For [`say!`], which checks what it passes.
    pub(crate) fn fill(self, name: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let (language, pattern) = self.pattern(name);
        pattern::fill(pattern, arguments, language)
    }

    /// A message, and the language that it is in: English where this one lacks it.
    fn pattern(self, name: &str) -> (Self, &'static str) {
        let Table { patterns, split, .. } = self.table();
        let split = split.get_or_init(|| NAMES.split('\x04').zip(patterns.split('\x04')).collect());
        match split.binary_search_by_key(&name, |it| it.0).map_or("", |place| split[place].1) {
            "" if self != Self::ENGLISH => Self::ENGLISH.pattern(name),
            pattern => (self, pattern),
        }
    }

    /// From 200 on, a number goes by its last two digits.
    fn plural(self, number: u64) -> &'static str {
        let digit = self.table().plurals[number.min(100 + number % 100) as usize];
        ["zero", "one", "two", "few", "many", "other"][usize::from(digit - b'0')]
    }

    fn table(self) -> &'static Table {
        &TABLES[usize::from(self.0)]
    }
}

impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::of_locale(&code)
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().into()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code())
    }
}
