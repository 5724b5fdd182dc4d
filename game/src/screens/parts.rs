//! Parts of the panel that several screens share.

use stackstone_engine::{NamedOpening, Outcome, Position};

use crate::{
    language::{Language, say, texts},
    model::Document,
};

/// Who won, and how.
pub fn result(language: Language, outcome: Outcome) -> (String, String) {
    let how = match outcome {
        Outcome::Five(_, row) if row.points().count() > 5 => {
            say!(language, board_six_more_row)
        }
        Outcome::Five(..) => say!(language, board_five_row),
        Outcome::Foul(at, foul) => {
            let foul = language.foul(foul);
            say!(language, board_black_foul, at, foul)
        }
        _ => say!(language, board_board_full),
    };
    (language.winner(outcome.winner()), how)
}

pub fn rule_and_size(language: Language, position: &Position) -> String {
    language.rule_and_size(position.rule(), position.size())
}

/// The name of the game's first three moves, if they have one.
pub fn named_opening(language: Language, document: &Document) -> Option<String> {
    let game = Some(document.game()).filter(|game| game.start_position().stone_count() == 0)?;
    let moves: Vec<_> = game.moves().take(3).flatten().collect();
    NamedOpening::of(&moves, game.position().size()).map(|named| language.named_opening(named))
}

/// The opening's rule and name, and any swap after the move on show. It may be empty.
pub fn opening(language: Language, document: &Document) -> String {
    let state = document.opening();
    let rule = state.and(document.tree().opening_rule()).map(|it| language.opening_rule(it).into());
    let swap = state.filter(|it| it.has_swapped).map(|_| language.say(texts::board_swapped).into());
    let parts: Vec<String> =
        [rule, named_opening(language, document), swap].into_iter().flatten().collect();
    parts.join(" · ")
}
