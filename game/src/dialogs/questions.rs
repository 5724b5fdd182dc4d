//! What is asked before a step that ends or removes something.

use super::{consequence::Consequence, message::Message};
use crate::{
    action::{PlayAction, TreeAction},
    language::{Language, say},
    model::Contest,
    store::GameFolder,
};

pub fn resign(language: Language, contest: &Contest) -> Message {
    let loser = language.colour(contest.resigner());
    let text = match contest.lone_human() {
        _ if contest.retry.is_some() => {
            say!(language, "This ends the second try.", "这次重下到此结束。")
        }
        Some(_) => say!(language, "You will lose this game.", "本局将判你负。"),
        None => say!(language, "{loser} will lose this game.", "本局将判{loser}负。"),
    };
    Message::new(language.pick("Resign?", "认输？"), &[text])
        .asking(language.pick("Resign", "认输"), Consequence::Act(PlayAction::Resign.into()))
}

pub fn draw(language: Language) -> Message {
    let text = say!(language, "The game ends here, and nobody wins.", "本局到此结束，不分胜负。");
    Message::new(language.pick("End in a draw?", "和棋结束？"), &[text])
        .asking(language.pick("Draw", "和棋"), Consequence::Act(TreeAction::Draw.into()))
}

/// `listed` is how the list shows the game.
pub fn delete(language: Language, folder: GameFolder, name: String, listed: String) -> Message {
    let (title, warning) = match folder {
        GameFolder::Kept => (
            language.pick("Delete this game?", "删除这局棋？"),
            language
                .pick("You can bring it back from Deleted games.", "可以从“已删除的对局”中恢复。"),
        ),
        GameFolder::Deleted => (
            language.pick("Delete it for good?", "永久删除？"),
            language.pick("This cannot be undone.", "删除后无法恢复。"),
        ),
    };
    Message::new(title, &[listed, warning.into()])
        .asking(language.pick("Delete", "删除"), Consequence::Delete(folder, name))
}

pub fn quit(language: Language) -> Message {
    let text = say!(
        language,
        "Your latest changes could not be stored, and will be lost. To keep them, cancel, and save \
         the game or a backup somewhere else.",
        "最近的修改未能保存，退出后将会丢失。如需保留，请取消，并把棋谱或备份另存到别处。"
    );
    Message::new(language.pick("Quit anyway?", "仍要退出？"), &[text])
        .asking(language.pick("Quit", "退出"), Consequence::Quit)
}
