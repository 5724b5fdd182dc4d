//! What is written to a file or the clipboard, and what that would lose.

use std::path::{Path, PathBuf};

use stackstone_engine::{Game, Rule};
use stackstone_records::{
    Collection, Encoding, FileFormat, Loss, Reader, Reference, Saved, Tree, Writer,
};
use stackstone_review::Review;

use super::job::{Content, Watch};
use crate::{
    action::FileKind,
    context::Context,
    dialogs::{Consequence, Message, name_of},
    host::Request,
    language::{Language, say, texts},
    model::{Change, Fingerprint, Model, Terms},
};

/// How many of the files that a game came from or went to it knows again.
const MOST_ORIGINS: usize = 16;
/// Far more than a game can have grown to by hand.
const LARGEST_OWN_GAME: usize = 32 << 20;

/// What becomes of a file that is there already.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// How many other games in it stay as they are.
    others_kept: usize,
    /// Whether it holds something that the new file will not.
    loses: bool,
}

/// A file that is ready to be written.
pub struct Draft {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
    /// That of a library's text.
    pub encoding: Option<Encoding>,
    effect: Effect,
    /// The document's writer, and the game as it will be read from the file.
    origin: Option<(u64, Fingerprint)>,
}

impl Draft {
    pub fn of_bytes(path: PathBuf, bytes: Vec<u8>) -> Self {
        let (losses, encoding, effect, origin) = Default::default();
        Self { path, bytes, losses, encoding, effect, origin }
    }

    /// The game, with the verdicts on its listed line as comments and the better lines as variations.
    pub fn of_review(path: PathBuf, replaces: bool, model: &Model) -> Self {
        let (document, language) = (model.document(), model.language());
        let mut tree = document.to_export();
        // Whatever the tree has, from however many nodes.
        Review::read(document.tree(), document.line(), 0)
            .annotate(&mut tree, |it| language.mistake(it));
        let effect = Effect { loses: replaces, ..Effect::default() };
        Self { effect, ..Self::of_bytes(path, tree.to_sgf().into()) }
    }

    /// `old` is what the file holds now.
    pub fn of_record(
        path: PathBuf,
        format: FileFormat,
        old: Option<&[u8]>,
        own: Option<&Game>,
        (model, locale): (&Model, &str),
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
        // A psq cannot say what it is in, so it stays in what it was.
        let encoding = (format == FileFormat::Psq && own.is_none()).then(|| terms.file.encoding());
        let writer = Writer::new(format).encoding(encoding).locale(locale);
        let explain = |error| model.language().record_error(&error);
        let Saved { mut bytes, losses, encoding: page } =
            writer.write(std::slice::from_ref(&tree)).map_err(explain)?;
        let again = Reader::new().encoding(encoding.or(page)).read_trees(&bytes).ok();
        let origin = again.filter(|_| own.is_none()).map(|again| {
            (model.contest.filing.stamp.writer, Fingerprint::of_tree(&again.games[0]))
        });
        let mut effect = Effect { others_kept: 0, loses: old.is_some() };
        if let Some((old, (held, place))) =
            old.zip(old.filter(|_| own.is_none()).and_then(|it| find(it, terms, tree.rule())))
        {
            let others = held.games.game_count() - 1;
            effect.loses = held.partial || others > 0 && format != FileFormat::Sgf;
            if format == FileFormat::Sgf {
                effect.others_kept = others;
                if let Some(whole) = held.sources[place].replace(old, &tree) {
                    (bytes, effect.loses) = (whole, false);
                } else {
                    let mut games = Vec::from_iter((0..=others).map(|game| held.games.tree(game)));
                    games[place] = tree;
                    bytes = writer.write(&games).map_err(explain)?.bytes;
                }
            }
        }
        Ok(Self { path, bytes, losses, encoding: page, effect, origin })
    }

    /// Asks whether to replace the file.
    pub fn question(&self, language: Language) -> Message {
        let (name, Effect { others_kept, loses }) = (name_of(&self.path), self.effect);
        let mut text = vec![say!(language, save_exists_already, name)];
        text.extend(match others_kept {
            0 => None,
            _ => Some(say!(language, save_other_games_stay, others_kept)),
        });
        text.extend(loses.then(|| say!(language, save_holds_other_games)));
        text.push(language.losses(&self.losses));
        Message::new(language.say(texts::save_replace_the_file), &text)
            .asking(language.say(texts::save_replace), Consequence::Replace(self.path.clone()))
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

/// What a file that is about to be replaced holds. It is left unread, and so counts as another's, where
/// it can hardly be the game's own.
pub fn old_content(content: Content, path: &Path, kind: FileKind, model: &Model) -> Vec<u8> {
    let is_likely = content.length() <= LARGEST_OWN_GAME as u64
        || model.contest.terms.file.name == name_of(path);
    let wanted = (is_likely && matches!(kind, FileKind::Record(_))).then_some(content);
    wanted.and_then(|it| it.fetch(&Watch::default()).ok()?).unwrap_or_default()
}

/// The games of a file, and the place of this one among them, if it is the game's own file.
fn find(file: &[u8], terms: &Terms, rule: Rule) -> Option<(Collection<Reference>, usize)> {
    let is_known = |tree: &Tree| terms.origins.contains(&Fingerprint::of_tree(tree));
    // It may have been opened under a rule that the file does not state.
    let is_known_with_rule = |tree: &Tree| {
        [tree.rule(), rule].into_iter().any(|rule| {
            let mut stated = tree.clone();
            stated.set_rule(rule);
            is_known(&stated)
        })
    };
    // The file may tell its encoding, or need the one that the user chose.
    [None, Some(terms.file.encoding())].into_iter().find_map(|encoding| {
        let held = Reader::new().encoding(encoding).read_reference(file).ok()?;
        let games =
            (0..held.games.game_count()).filter(|&it| held.games.weight(it) <= LARGEST_OWN_GAME);
        let place = games.clone().find(|&game| is_known(&held.games.tree(game)));
        let place = place
            .or_else(|| games.clone().find(|&game| is_known_with_rule(&held.games.tree(game))))?;
        Some((held, place))
    })
}

/// Puts a game on the clipboard as a pos string, which other programs take, with a line for its
/// rule and its size unless they are the usual ones. A position that no such string gives is SGF.
pub fn copy(tree: Tree, context: &mut Context) {
    let language = context.language();
    let written = Writer::new(FileFormat::Pos).write(std::slice::from_ref(&tree)).ok();
    let changes_position = |loss: &Loss| matches!(loss, Loss::Stones(_) | Loss::Turn(_));
    let Some(Saved { bytes, mut losses, .. }) =
        written.filter(|it| !it.losses.iter().any(changes_position))
    else {
        context.ask(Request::Copy(tree.to_sgf()));
        return context.say(texts::save_copied_as_sgf);
    };
    let mut text = String::from_utf8_lossy(&bytes).into_owned();
    if text.trim().is_empty() || losses.iter().any(|it| matches!(it, Loss::Rule(_) | Loss::Size(_)))
    {
        text += &format!("Rule: {}\nSize: {}", tree.rule(), tree.size());
    }
    losses.retain(|loss| !matches!(loss, Loss::Rule(_) | Loss::Size(_)));
    context.ask(Request::Copy(text.trim().into()));
    let done = language.say(texts::save_copied_pos_string);
    context.tell(format!("{done} {}", language.losses(&losses)));
}
