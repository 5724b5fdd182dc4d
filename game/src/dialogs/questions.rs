//! What is asked before a step that ends or removes something.

use super::{consequence::Consequence, message::Message};
use crate::{
    action::{PlayAction, TreeAction},
    language::{Language, say, texts},
    model::Contest,
    store::GameFolder,
};

pub fn resign(language: Language, contest: &Contest) -> Message {
    let loser = contest.resigner();
    let text = match contest.lone_human() {
        _ if contest.retry.is_some() => {
            say!(language, question_ends_second_try)
        }
        Some(_) => say!(language, question_lose_game),
        None => say!(language, question_loser_will_lose_this_game, loser),
    };
    Message::new(language.say(texts::question_resign_title), &[text])
        .asking(language.say(texts::question_resign), Consequence::Act(PlayAction::Resign.into()))
}

pub fn draw(language: Language) -> Message {
    let text = say!(language, question_game_ends_here);
    Message::new(language.say(texts::question_end_draw), &[text])
        .asking(language.say(texts::question_draw), Consequence::Act(TreeAction::Draw.into()))
}

/// `listed` is how the list shows the game.
pub fn delete(language: Language, folder: GameFolder, name: String, listed: String) -> Message {
    let (title, warning) = match folder {
        GameFolder::Kept => (
            language.say(texts::question_delete_this_game),
            language.say(texts::question_can_be_restored),
        ),
        GameFolder::Deleted => (
            language.say(texts::question_delete_for_good),
            language.say(texts::question_cannot_undone),
        ),
    };
    Message::new(title, &[listed, warning.into()])
        .asking(language.say(texts::question_delete), Consequence::Delete(folder, name))
}

pub fn quit(language: Language) -> Message {
    let text = say!(language, question_changes_not_stored);
    Message::new(language.say(texts::question_quit_anyway), &[text])
        .asking(language.say(texts::question_quit), Consequence::Quit)
}
