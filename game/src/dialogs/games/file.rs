//! The games of a file, which may be too many to make a row for each.

use std::{collections::HashMap, sync::Arc};

use super::row::{Row, matches};
use crate::{
    dialogs::consequence::Source,
    language::{Language, say},
    model::{Heading, Record, Summary},
};

/// More nodes than a game has room for moves.
const LONGEST_LINE: usize = 1_000;

pub struct FileGames {
    pub title: String,
    record: Arc<Record>,
    /// The places in the file of those that are listed.
    games: Vec<usize>,
    source: fn(usize) -> Source,
}

impl FileGames {
    pub fn all(language: Language, record: Arc<Record>) -> Self {
        let title =
            if record.name.is_empty() { say!(language, open_games) } else { record.name.clone() };
        Self {
            title,
            games: (0..record.games.game_count()).collect(),
            record,
            source: Source::File,
        }
    }

    /// Those of the reference that reach the position.
    pub fn at_position(language: Language, record: Arc<Record>, games: Vec<usize>) -> Self {
        Self {
            title: say!(language, reference_games_title),
            record,
            games,
            source: Source::Reference,
        }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn source(&self, index: usize) -> Source {
        (self.source)(self.games[index])
    }

    pub fn row(&self, language: Language, index: usize) -> Row {
        let line = self.record.games.main_line(self.games[index], LONGEST_LINE);
        Row::of_file(language, self.source(index), Summary::of_record(&line))
    }

    /// Those that have every word.
    pub fn find(&self, language: Language, wanted: &str) -> Vec<usize> {
        // Many games share their result, opening and board, which are put into words once.
        let mut shared = HashMap::new();
        let has_all = |&index: &usize| {
            let game = self.games[index];
            let Heading { words, opening, named, rule, size } = &self.record.headings[game];
            let winner = self.record.games.result(game).map(|result| result.winner());
            let kind = (winner, named.map(|it| it.code()), *rule as u8, *size);
            let shared: &String = shared.entry(kind).or_insert_with(|| {
                let mut words = vec![language.rule_and_size(*rule, *size)];
                words.push(
                    winner
                        .map_or_else(|| say!(language, games_no_result), |it| language.winner(it)),
                );
                words.extend(
                    named.iter().flat_map(|&it| [language.named_opening(it), it.name().into()]),
                );
                words.join(" ").to_lowercase()
            });
            wanted
                .split_whitespace()
                .all(|word| matches(word, words, opening) || matches(word, shared, ""))
        };
        match wanted.trim() {
            "" => (0..self.len()).collect(),
            _ => (0..self.len()).filter(has_all).collect(),
        }
    }
}
