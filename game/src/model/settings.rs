//! The user's choices that outlast a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    consultation::ReferenceFile,
    score::{Score, Scores},
    setup::Setup,
};
use crate::language::Language;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the locale.
    pub language: Option<Language>,
    /// Once the user has said. Read it by [`Self::theme`].
    pub theme: Option<ThemeChoice>,
    /// Format 2 had only this switch, which was off until the user chose the dark theme.
    #[serde(rename = "dark")]
    pub format_2_dark: bool,
    pub muted: bool,
    pub move_numbers: bool,
    pub threats: bool,
    /// How the last new game was set up.
    pub new_game: Setup,
    /// The names that two people last gave, the first player's first.
    pub friends: [String; 2],
    /// Whether the computer resigns once it has proved that it loses.
    pub computer_resigns: bool,
    /// Whether the user has ever said which level to play.
    pub level_chosen: bool,
    #[serde(rename = "results")]
    pub scores: Scores,
    /// The totals for each level that format 2 kept, until the start has moved them into `scores`.
    #[serde(rename = "scores")]
    pub format_2_scores: BTreeMap<u8, Score>,
    /// A position that was left half made in the editor, as SGF.
    pub set_up: Option<String>,
    /// How many lines the analysis shows, once the user has said.
    pub lines: Option<u8>,
    /// Its threads and its table, likewise, and whether it rests after a while.
    pub threads: Option<u8>,
    pub table_mib: Option<u16>,
    pub spares_battery: Option<bool>,
    /// Where a file was last opened or saved.
    pub folder: Option<String>,
    pub reference: Option<ReferenceFile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

impl Settings {
    const USUAL_LINES: u8 = 4;
    /// As many as the engine holds.
    pub const MOST_LINES: u8 = 10;

    pub fn theme(&self) -> ThemeChoice {
        let unchosen = if self.format_2_dark { ThemeChoice::Dark } else { ThemeChoice::System };
        self.theme.unwrap_or(unchosen)
    }

    pub fn lines(&self) -> u8 {
        self.lines.unwrap_or(Self::USUAL_LINES).clamp(1, Self::MOST_LINES)
    }
}
