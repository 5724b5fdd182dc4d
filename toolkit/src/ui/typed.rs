//! Text that is being edited: its caret, its selection, and what an input method has so far.

use std::{cell::Cell, ops::Range};

use super::lines::{grapheme_end, grapheme_start};

/// The most bytes in a field of one line.
const LONGEST_LINE: usize = 1_000;
const UNDO_STEPS: usize = 100;

/// A change to a text, or to its caret.
#[derive(Clone, Debug, PartialEq)]
pub enum TextEdit {
    /// Puts this in the place of the selection.
    Insert(String),
    /// What an input method has so far, which is not yet part of the text.
    Compose(String),
    /// Removes the selection, or the letter before the caret.
    Backspace,
    /// Removes the selection, or the letter after the caret.
    Delete,
    /// Moves the caret, and with `select` takes the text on the way into the selection.
    Move {
        /// Where to.
        to: Caret,
        /// Whether the selection's other end stays.
        select: bool,
    },
    /// Selects the whole text.
    SelectAll,
    /// Copies the selection.
    Copy,
    /// Copies the selection, and removes it.
    Cut,
    /// Takes back the last change.
    Undo,
}

/// Where a caret goes. A letter's accents go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caret {
    /// Back by a letter.
    Left,
    /// On by a letter.
    Right,
    /// So many bytes into the text, or its end.
    At(usize),
}

/// The content of a text field, which its owner keeps from frame to frame.
#[derive(Default)]
pub struct Typed {
    text: String,
    pub(super) multiline: bool,
    pub(super) caret: usize,
    /// The other end of the selection.
    anchor: usize,
    pub(super) composition: String,
    /// For each edit, where its text now lies and what that replaced.
    undo: Vec<(Range<usize>, String)>,
    /// Where the first row on show starts. Only the view knows the rows, so it is the view's to move.
    pub(super) top: Cell<usize>,
}

impl Typed {
    /// One line, with the caret at its end.
    pub fn line(text: &str) -> Self {
        Self { text: text.into(), caret: text.len(), anchor: text.len(), ..Self::default() }
    }

    /// One line that is selected, so that typing replaces it.
    pub fn suggestion(text: &str) -> Self {
        Self { anchor: 0, ..Self::line(text) }
    }

    /// Any number of lines. A long text opens at its start, to be read.
    pub fn prose(text: &str) -> Self {
        let caret = if text.len() > LONGEST_LINE / 2 { 0 } else { text.len() };
        Self { multiline: true, caret, anchor: caret, ..Self::line(text) }
    }

    /// All of it, less what an input method has not finished.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// In bytes. It is empty while nothing is selected.
    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Makes an edit, and returns what it puts on the clipboard.
    pub fn edit(&mut self, edit: TextEdit) -> Option<String> {
        let selection = self.selection();
        let copied = matches!(edit, TextEdit::Copy | TextEdit::Cut) && !selection.is_empty();
        let copied = copied.then(|| self.text[selection.clone()].to_owned());
        match edit {
            TextEdit::Compose(text) => self.composition = text,
            TextEdit::Insert(text) => {
                self.composition.clear();
                self.replace(selection, &self.admit(&text));
            }
            TextEdit::Backspace if selection.is_empty() => {
                self.replace(self.offset(Caret::Left)..self.caret, "")
            }
            TextEdit::Delete if selection.is_empty() => {
                self.replace(self.caret..self.offset(Caret::Right), "")
            }
            TextEdit::Backspace | TextEdit::Delete | TextEdit::Cut => self.replace(selection, ""),
            TextEdit::Move { to, select } => {
                self.caret = match to {
                    Caret::Left if !select && !selection.is_empty() => selection.start,
                    Caret::Right if !select && !selection.is_empty() => selection.end,
                    to => self.offset(to),
                };
                self.anchor = if select { self.anchor } else { self.caret };
            }
            TextEdit::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
            TextEdit::Copy => {}
            TextEdit::Undo => {
                let (range, old) = self.undo.pop()?;
                self.caret = range.start + old.len();
                self.anchor = self.caret;
                self.text.replace_range(range, &old);
            }
        }
        copied
    }

    /// What this field takes of some typed or pasted text.
    fn admit(&self, text: &str) -> String {
        let allowed = |&letter: &char| !letter.is_control() || self.multiline && letter == '\n';
        let room = LONGEST_LINE.saturating_sub(self.text.len() - self.selection().len());
        let room = if self.multiline { usize::MAX } else { room };
        text.replace('\t', " ").chars().filter(allowed).take(room).collect()
    }

    fn replace(&mut self, range: Range<usize>, new: &str) {
        self.caret = range.start + new.len();
        self.anchor = self.caret;
        match self.undo.last_mut() {
            _ if range.is_empty() && new.is_empty() => {}
            // A word that is typed is undone as one.
            Some((last, _)) if range.is_empty() && last.end == range.start && new != " " => {
                last.end = self.caret
            }
            _ => self.undo.push((range.start..self.caret, self.text[range.clone()].into())),
        }
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        self.text.replace_range(range, new);
    }

    fn offset(&self, to: Caret) -> usize {
        match to {
            Caret::Left => grapheme_start(&self.text, self.caret.saturating_sub(1)),
            Caret::Right => grapheme_end(&self.text, self.caret),
            Caret::At(offset) => grapheme_start(&self.text, offset),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{TextEdit::*, *};

    #[test]
    fn edits_keep_to_whole_characters_and_are_undone_in_turn() {
        let mut typed = Typed::prose("a棋b");
        let mut texts = Vec::new();
        for edit in [
            Move { to: Caret::At(2), select: false },
            Delete,
            Insert("é\r\n".into()),
            Backspace,
            Move { to: Caret::Left, select: true },
            Insert("x".into()),
            Undo,
            Undo,
            Undo,
            Undo,
        ] {
            typed.edit(edit);
            texts.push(typed.text().to_owned());
        }
        let wanted = ["a棋b", "ab", "aé\nb", "aéb", "aéb", "axb", "aéb", "aé\nb", "a棋b", "a棋b"];
        assert_eq!(texts, wanted);
    }

    #[test]
    fn the_caret_never_parts_a_letter_from_its_accents() {
        let mut typed = Typed::line("Vie\u{323}\u{302}t");
        let mut carets = Vec::new();
        for to in [Caret::Left, Caret::Left, Caret::Right, Caret::At(5), Caret::Right] {
            typed.edit(Move { to, select: false });
            carets.push(typed.caret);
        }
        assert_eq!(carets, [7, 2, 7, 2, 7]);
        typed.edit(Backspace);
        assert_eq!(typed.text(), "Vit");
    }

    #[test]
    fn a_line_takes_no_line_end_and_typing_replaces_a_suggestion() {
        let mut typed = Typed::suggestion("old");
        assert_eq!(typed.edit(Copy).as_deref(), Some("old"));
        typed.edit(Insert("ne\nw".into()));
        assert_eq!(typed.text(), "new");
    }
}
