//! Turns bytes into commands, a byte at a time, so that no line is too long.

use super::{
    input::GAP,
    settings::InfoKey,
    word::{Verb, Word},
};
use crate::Point;

/// Stands for any byte that is not printable ASCII, so that an error can quote a word safely.
const UNPRINTABLE: u8 = b'?';

/// What the reader looks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Expecting {
    Verb,
    Numbers,
    InfoKey,
    Value,
    Stones,
    /// Nothing more belongs to the command.
    LineEnd,
    /// The rest of the line makes no difference, and the word that spoiled it is kept.
    Skip,
    Complete,
}

/// The first thing that was wrong with a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    None,
    /// [`Command::word`] does not belong.
    Word,
    /// Numbers are missing, or a stone is not in the right form.
    Form,
    /// The input ended in a list of stones.
    Unfinished,
    /// Bytes went missing.
    Gap,
}

/// One of the manager's commands, as a [`Reader`] gives it to a [`Session`](super::Session).
#[derive(Clone, Copy, Debug)]
pub struct Command {
    pub(super) verb: Verb,
    pub(super) flaw: Flaw,
    pub(super) key: InfoKey,
    /// The last word: after `INFO`, the value.
    pub(super) word: Word,
    pub(super) numbers: [i16; 3],
    pub(super) count: u8,
}

impl Command {
    const NONE: Self = Self {
        verb: Verb::Unknown,
        flaw: Flaw::None,
        key: InfoKey::Other,
        word: Word::EMPTY,
        numbers: [0; 3],
        count: 0,
    };

    /// Whether it is in the right form.
    pub fn is_sound(&self) -> bool {
        self.flaw == Flaw::None
    }

    /// Whether it is a sound `END`.
    pub fn is_end(&self) -> bool {
        self.is_sound() && self.verb == Verb::End
    }

    /// Whether it is a sound `YXSTOP`.
    pub fn is_stop(&self) -> bool {
        self.is_sound() && self.verb == Verb::YxStop
    }

    /// Whether it is `SWAP2BOARD`.
    pub fn is_swap2(&self) -> bool {
        self.verb == Verb::Swap2Board
    }

    /// Whether its name is none of the protocol's, so that the caller may give it a meaning.
    pub fn is_unknown(&self) -> bool {
        self.verb == Verb::Unknown
    }

    /// The point that its numbers name.
    pub(super) fn stone(&self) -> Stone {
        Stone(self.numbers)
    }
}

/// An item of a command's list: a column, a row and, in a `BOARD`, whose stone it is.
#[derive(Clone, Copy, Debug)]
pub struct Stone(pub(super) [i16; 3]);

impl Stone {
    /// Its point, if any board has that.
    pub fn point(self) -> Option<Point> {
        Point::new(self.0[0].try_into().ok()?, self.0[1].try_into().ok()?)
    }
}

/// Turns the manager's bytes into commands. It keeps no line, so none is too long.
#[derive(Debug)]
pub struct Reader {
    /// The one that is being read or, once complete, waits to be carried out.
    pub(super) command: Command,
    expecting: Expecting,
    in_word: bool,
    after_comma: bool,
    /// This line has had a word.
    mid_line: bool,
    /// This line is one of the engine's own, which a terminal has sent back.
    in_echo: bool,
    /// After a gap, what is left of the broken command is passed over in silence.
    after_gap: bool,
    seen_line_feed: bool,
}

impl Reader {
    /// Before any input.
    pub const fn new() -> Self {
        Self {
            command: Command::NONE,
            expecting: Expecting::Verb,
            in_word: false,
            after_comma: false,
            mid_line: false,
            in_echo: false,
            after_gap: false,
            seen_line_feed: false,
        }
    }

    /// Reads a byte, and returns the command that it completes. The items of a list go to `list` as
    /// they come, before their command.
    pub fn read(&mut self, byte: u8, mut list: impl FnMut(Stone)) -> Option<Command> {
        let byte = self.tidy(byte);
        self.read_tidied::<false>(byte, &mut list);
        self.take()
    }

    /// Ends what has been read so far, as at the end of the input, and returns any command in it.
    pub fn finish(&mut self, mut list: impl FnMut(Stone)) -> Option<Command> {
        self.end_input::<false>(&mut list);
        self.take()
    }

    /// After an [unknown](Command::is_unknown) command, reads points `x,y` up to `DONE`. They end
    /// in one more unknown command, unless an `END` cuts in.
    pub fn expect_list(&mut self) {
        self.expecting = Expecting::Stones;
    }

    fn take(&mut self) -> Option<Command> {
        let command = self.is_complete().then_some(self.command)?;
        self.clear();
        Some(command)
    }

    /// Leaves printable ASCII in upper case, and `\n`.
    pub(super) fn tidy(&mut self, byte: u8) -> u8 {
        self.seen_line_feed |= byte == b'\n';
        match byte {
            // A serial terminal ends lines with CR alone. Every manager sends LF.
            b'\r' if !self.seen_line_feed => b'\n',
            b'\r' | b'\t' => b' ',
            b'\n' | b' '..=b'~' => byte.to_ascii_uppercase(),
            _ => UNPRINTABLE,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.expecting == Expecting::Complete
    }

    /// Makes way for the next command.
    pub(super) fn clear(&mut self) {
        *self =
            Self { after_gap: self.after_gap, seen_line_feed: self.seen_line_feed, ..Self::new() };
    }

    /// With `ECHOES`, a line that looks like one of the engine's replies is passed over.
    pub(super) fn read_tidied<const ECHOES: bool>(
        &mut self,
        byte: u8,
        list: &mut impl FnMut(Stone),
    ) {
        let is_comma =
            byte == b',' && matches!(self.expecting, Expecting::Numbers | Expecting::Stones);
        if byte == GAP {
            self.clear();
            if !core::mem::replace(&mut self.after_gap, true) {
                (self.command.flaw, self.expecting) = (Flaw::Gap, Expecting::Complete);
            }
        } else if is_comma || matches!(byte, b' ' | b'\n') {
            self.end_word::<ECHOES>(list);
            if byte == b'\n' {
                self.end_line(list);
            } else if is_comma
                && !self.in_echo
                && (core::mem::replace(&mut self.after_comma, true) || self.command.count == 0)
            {
                self.spoil(Flaw::Form);
            }
        } else if self.expecting != Expecting::Skip && !self.in_echo {
            if !core::mem::replace(&mut self.in_word, true) {
                self.command.word = Word::EMPTY;
            }
            self.command.word.push(byte);
        }
    }

    pub(super) fn end_input<const ECHOES: bool>(&mut self, list: &mut impl FnMut(Stone)) {
        self.read_tidied::<ECHOES>(b'\n', list);
        if self.expecting == Expecting::Stones {
            (self.command.flaw, self.expecting) = (Flaw::Unfinished, Expecting::Complete);
        }
    }

    fn end_word<const ECHOES: bool>(&mut self, list: &mut impl FnMut(Stone)) {
        if !core::mem::take(&mut self.in_word) {
            return;
        }
        let (word, starts_line) =
            (&self.command.word, !core::mem::replace(&mut self.mid_line, true));
        let is_move = self.expecting == Expecting::Verb && word.starts_with_digit();
        self.in_echo = ECHOES && starts_line && (is_move || word.starts_reply());
        match self.expecting {
            _ if self.in_echo => {}
            Expecting::Verb => self.take_verb(),
            Expecting::Numbers => self.take_number(Flaw::Word),
            Expecting::InfoKey => {
                (self.command.key, self.expecting) = (InfoKey::named(word), Expecting::Value)
            }
            Expecting::Value => self.expecting = Expecting::LineEnd,
            // A manager that gives up halfway through a list must still be able to end us.
            Expecting::Stones if starts_line && word.is("END") => {
                (self.command.verb, self.command.flaw) = (Verb::End, Flaw::None);
                self.expecting = Expecting::LineEnd;
            }
            Expecting::Stones => {
                let is_done = word.is("DONE");
                if is_done || !self.after_comma {
                    self.end_stone(list);
                }
                if is_done {
                    self.expecting = Expecting::LineEnd
                } else {
                    self.take_number(Flaw::Form)
                }
            }
            Expecting::LineEnd => self.spoil(Flaw::Word),
            Expecting::Skip | Expecting::Complete => {}
        }
        self.after_comma = false;
    }

    fn take_verb(&mut self) {
        let verb = Verb::named(&self.command.word);
        self.command.verb = verb;
        self.after_gap &= verb == Verb::Unknown;
        self.expecting = match verb {
            Verb::Unknown => Expecting::Skip,
            Verb::Info => Expecting::InfoKey,
            _ if verb.lists_stones() => Expecting::Stones,
            _ => Expecting::Numbers,
        };
    }

    fn take_number(&mut self, otherwise: Flaw) {
        let command = &mut self.command;
        let (_, most, _) = command.verb.numbers();
        match command.word.number().and_then(|number| i16::try_from(number).ok()) {
            Some(number) if command.count < most && command.is_sound() => {
                command.numbers[usize::from(command.count)] = number;
                command.count += 1;
            }
            _ => self.spoil(otherwise),
        }
    }

    fn end_stone(&mut self, list: &mut impl FnMut(Stone)) {
        let (wanted, ..) = self.command.verb.numbers();
        match (core::mem::take(&mut self.command.count), wanted, self.command.numbers[2]) {
            (0, ..) => {}
            (2, 2, _) | (3, 3, 1 | 2) if self.command.is_sound() => list(self.command.stone()),
            _ => self.spoil(Flaw::Form),
        }
    }

    fn end_line(&mut self, list: &mut impl FnMut(Stone)) {
        (self.mid_line, self.after_comma, self.in_echo) = (false, false, false);
        let (fewest, ..) = self.command.verb.numbers();
        match self.expecting {
            Expecting::Verb => return,
            Expecting::Stones => return self.end_stone(list),
            Expecting::Skip if self.after_gap => return self.clear(),
            Expecting::Numbers if self.command.count < fewest => self.spoil(Flaw::Form),
            Expecting::Value => self.spoil(Flaw::Form),
            _ => {}
        }
        self.expecting = Expecting::Complete;
    }

    fn spoil(&mut self, flaw: Flaw) {
        if self.command.is_sound() {
            self.command.flaw = flaw;
        }
        // A list of stones is read to its `DONE`, or each of its lines would get an error.
        if self.expecting != Expecting::Stones {
            self.expecting = Expecting::Skip;
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}
