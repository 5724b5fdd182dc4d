//! What is written to a file or the clipboard, and what that would lose.

use std::path::PathBuf;

use stackstone_engine::Game;
use stackstone_records::{FileFormat, Loss, Reader, Tree, Writer};

use crate::{
    context::Context,
    dialogs::{Message, Outcome, name_of},
    host::Request,
    language::{Language, say},
    model::{Change, Fingerprint, Model},
};

/// How many of the files that a game came from or went to it knows again.
const MOST_ORIGINS: usize = 16;

/// What becomes of a file that is there already.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// How many other games in it are written again, unchanged.
    others_kept: usize,
    /// Whether it holds something that the new file will not.
    loses: bool,
}

/// A file that is ready to be written.
pub struct Draft {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
    effect: Effect,
    /// The document's writer, and the game as it will be read from the file.
    origin: Option<(u64, Fingerprint)>,
}

impl Draft {
    pub fn of_bytes(path: PathBuf, bytes: Vec<u8>) -> Self {
        let (losses, effect, origin) = Default::default();
        Self { path, bytes, losses, effect, origin }
    }

    /// `old` is what the file holds now.
    pub fn of_record(
        path: PathBuf,
        format: FileFormat,
        old: Option<&[u8]>,
        own: Option<&Game>,
        model: &Model,
    ) -> Result<Self, String> {
        let (document, terms) = (model.document(), &model.contest.terms);
        let mut tree = own.map_or_else(|| document.to_export(), Tree::from);
        let listed = document.line()[document.last_ply()];
        let has_one_line = matches!(format, FileFormat::Psq | FileFormat::Pos);
        if own.is_none() && has_one_line && listed != document.end().node {
            // A format with room for one line gets the one that is listed.
            tree.promote(listed);
            tree.set_result(None);
        }
        let encoding = terms.file.encoding();
        let (mut games, mut place, mut effect) = (vec![tree], 0, Effect::default());
        if let Some(old) = old {
            // The game's own file may be in the encoding named for it, or have been saved since.
            let holds_it = |encoding| {
                let held = Reader::new().encoding(encoding).read_trees(old).ok()?;
                let is_it =
                    |tree| own.is_none() && terms.origins.contains(&Fingerprint::of_tree(tree));
                Some((held.games.iter().position(is_it)?, held))
            };
            effect.loses = true;
            if let Some((index, mut held)) =
                holds_it(encoding).or_else(|| encoding.and_then(|_| holds_it(None)))
            {
                effect.loses = held.partial || held.games.len() > 1 && format != FileFormat::Sgf;
                if format == FileFormat::Sgf {
                    held.games.splice(index..=index, games);
                    (games, place) = (held.games, index);
                    effect.others_kept = games.len() - 1;
                }
            }
        }
        let saved = Writer::new(format).encoding(encoding).write(&games);
        let saved = saved.map_err(|error| model.language().record_error(&error))?;
        let reader = Reader::new()
            .game(Some(place + 1))
            .encoding(encoding.filter(|_| format != FileFormat::Sgf));
        let again = reader
            .read_trees(&saved.bytes)
            .ok()
            .and_then(|mut it| it.games.pop())
            .filter(|_| own.is_none());
        let origin =
            again.map(|tree| (model.contest.filing.stamp.writer, Fingerprint::of_tree(&tree)));
        Ok(Self { path, bytes: saved.bytes, losses: saved.losses, effect, origin })
    }

    /// Asks whether to replace the file.
    pub fn question(&self, language: Language) -> Message {
        let (name, Effect { others_kept, loses }) = (name_of(&self.path), self.effect);
        let mut text = vec![say!(language, "{name} exists already.", "{name} 已存在。")];
        text.extend(match others_kept {
            0 => None,
            1 => Some(say!(language, "The other game in it stays.", "其中的另一局棋会保留。")),
            _ => Some(say!(
                language,
                "The {others_kept} other games in it stay.",
                "其中的另外 {others_kept} 局棋会保留。"
            )),
        });
        text.extend(loses.then(|| {
            say!(
                language,
                "It holds other games, variations or details, which would be lost.",
                "其中还有其他对局、变化或信息，替换后将会丢失。"
            )
        }));
        text.push(language.losses(&self.losses));
        Message::new(language.pick("Replace the file?", "替换文件？"), &text)
            .asking(language.pick("Replace", "替换"), Outcome::Replace(self.path.clone()))
    }

    /// Lets the game know this file again as its own.
    pub fn note_origin(&self, model: &mut Model) {
        let contest = &mut model.contest;
        if let Some((_, origin)) = self.origin.filter(|it| it.0 == contest.filing.stamp.writer) {
            let origins = &mut contest.terms.origins;
            origins.push(origin);
            origins.drain(..origins.len().saturating_sub(MOST_ORIGINS));
            contest.document.mark(Change::Minor);
        }
    }
}

/// Puts a game on the clipboard as a pos string.
pub fn copy(game: Game, context: &mut Context) {
    let language = context.language();
    let Ok(written) = Writer::new(FileFormat::Pos).write(&[Tree::from(&game)]) else { return };
    context.ask(Request::Copy(String::from_utf8_lossy(&written.bytes).trim_end().into()));
    let done = language.pick("Copied as a pos string.", "已复制为坐标串。");
    context.tell(format!("{done} {}", language.losses(&written.losses)));
}
