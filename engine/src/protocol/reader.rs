//! Turns bytes into commands, a byte at a time, so that no line is too long.

use super::{
    input::GAP,
    settings::InfoKey,
    word::{Verb, Word},
};
use crate::{Colour, Point, Position};

/// A list of stones is staged with the engine's as Black, until their number tells its colour.
pub(super) const STAGED_OWN: Colour = Colour::Black;

/// What the reader looks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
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
    /// [`Reader::word`] does not belong.
    Word,
    /// Numbers are missing, or a stone is not in the right form.
    Form,
    /// A stone's point, which is in [`Reader::numbers`], is off the board or taken.
    Point,
    /// The input ended in a list of stones.
    Unfinished,
    /// Bytes went missing.
    Gap,
}

/// The command that is being read or, once complete, waits to be carried out.
#[derive(Debug)]
pub(super) struct Reader {
    pub(super) verb: Verb,
    pub(super) flaw: Flaw,
    pub(super) key: InfoKey,
    /// The last word: after `INFO`, the value.
    pub(super) word: Word,
    pub(super) numbers: [i16; 3],
    pub(super) count: u8,
    stage: Stage,
    in_word: bool,
    after_comma: bool,
    /// A list of stones has had a word on this line.
    mid_line: bool,
    /// After a gap, what is left of the broken command is passed over in silence.
    after_gap: bool,
}

impl Reader {
    pub(super) const fn new() -> Self {
        Self {
            verb: Verb::Unknown,
            flaw: Flaw::None,
            key: InfoKey::Other,
            word: Word::EMPTY,
            numbers: [0; 3],
            count: 0,
            stage: Stage::Verb,
            in_word: false,
            after_comma: false,
            mid_line: false,
            after_gap: false,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.stage == Stage::Complete
    }

    /// Whether a sound command with this verb is complete.
    pub(super) fn holds(&self, verb: Verb) -> bool {
        self.is_complete() && self.verb == verb && self.flaw == Flaw::None
    }

    /// Makes way for the next command.
    pub(super) fn clear(&mut self) {
        *self = Self { after_gap: self.after_gap, ..Self::new() };
    }

    /// Reads a byte. A list of stones goes to `staged`, on a board like that of `game`.
    pub(super) fn read(&mut self, byte: u8, staged: &mut Position, game: &Position) {
        match byte {
            GAP if self.after_gap => self.clear(),
            GAP => {
                *self = Self { flaw: Flaw::Gap, after_gap: true, ..Self::new() };
                self.stage = Stage::Complete;
            }
            b'\n' => {
                self.end_word(staged, game);
                self.end_line(staged);
            }
            b' ' => self.end_word(staged, game),
            b',' if matches!(self.stage, Stage::Numbers | Stage::Stones) => {
                self.end_word(staged, game);
                if self.after_comma || self.count == 0 {
                    self.spoil(Flaw::Form);
                }
                self.after_comma = true;
            }
            _ if self.stage == Stage::Skip => {}
            _ => {
                if !self.in_word {
                    self.word = Word::EMPTY;
                }
                self.in_word = true;
                self.word.push(byte);
            }
        }
    }

    /// Ends whatever the input left unfinished.
    pub(super) fn finish(&mut self, staged: &mut Position, game: &Position) {
        self.read(b'\n', staged, game);
        if self.stage == Stage::Stones {
            (self.flaw, self.stage) = (Flaw::Unfinished, Stage::Complete);
        }
    }

    /// The point that the first two numbers name, if any board has it.
    pub(super) fn point(&self) -> Option<Point> {
        Point::new(self.numbers[0].try_into().ok()?, self.numbers[1].try_into().ok()?)
    }

    fn end_word(&mut self, staged: &mut Position, game: &Position) {
        if !core::mem::take(&mut self.in_word) {
            return;
        }
        match self.stage {
            Stage::Verb => self.take_verb(staged, game),
            Stage::Numbers => self.take_number(Flaw::Word),
            Stage::InfoKey => {
                self.key = InfoKey::named(&self.word);
                self.stage = Stage::Value;
            }
            Stage::Value => self.stage = Stage::LineEnd,
            Stage::Stones => self.take_stone_word(staged),
            Stage::LineEnd => self.spoil(Flaw::Word),
            Stage::Skip | Stage::Complete => {}
        }
        self.after_comma = false;
    }

    fn take_verb(&mut self, staged: &mut Position, game: &Position) {
        self.verb = Verb::named(&self.word);
        self.after_gap &= self.verb == Verb::Unknown;
        self.stage = match self.verb {
            Verb::Unknown => Stage::Skip,
            Verb::Info => Stage::InfoKey,
            verb if verb.lists_stones() => {
                *staged = Position::new(game.rule(), game.size()).unwrap_or(Position::UNSET);
                self.mid_line = true;
                Stage::Stones
            }
            _ => Stage::Numbers,
        };
    }

    fn take_number(&mut self, otherwise: Flaw) {
        let (_, most, _) = self.verb.numbers();
        match self.word.number().and_then(|number| i16::try_from(number).ok()) {
            Some(number) if self.count < most && self.flaw == Flaw::None => {
                self.numbers[usize::from(self.count)] = number;
                self.count += 1;
            }
            _ => self.spoil(otherwise),
        }
    }

    fn take_stone_word(&mut self, staged: &mut Position) {
        let starts_line = !core::mem::replace(&mut self.mid_line, true);
        if starts_line && self.word.is("END") {
            // A manager that gives up halfway through a list must still be able to end us.
            *self = Self { verb: Verb::End, stage: Stage::LineEnd, ..Self::new() };
        } else if self.word.is("DONE") {
            self.end_stone(staged);
            self.stage = Stage::LineEnd;
        } else {
            if !self.after_comma {
                self.end_stone(staged);
            }
            self.take_number(Flaw::Form);
        }
    }

    fn end_stone(&mut self, staged: &mut Position) {
        let count = core::mem::take(&mut self.count);
        if count == 0 || self.flaw != Flaw::None {
            return;
        }
        let colour = match (self.verb, count, self.numbers[2]) {
            (Verb::Swap2Board, 2, _) => staged.to_move(),
            (_, 3, 1) => STAGED_OWN,
            (_, 3, 2) => STAGED_OWN.opponent(),
            _ => return self.spoil(Flaw::Form),
        };
        staged.set_to_move(colour);
        if self.point().is_none_or(|point| staged.play(point).is_err()) {
            self.spoil(Flaw::Point);
        }
    }

    fn end_line(&mut self, staged: &mut Position) {
        let (fewest, ..) = self.verb.numbers();
        match self.stage {
            Stage::Verb => return,
            Stage::Stones => {
                self.end_stone(staged);
                (self.mid_line, self.after_comma) = (false, false);
                return;
            }
            Stage::Skip if self.after_gap => return self.clear(),
            Stage::Numbers if self.count < fewest => self.spoil(Flaw::Form),
            Stage::Value => self.spoil(Flaw::Form),
            _ => {}
        }
        self.stage = Stage::Complete;
    }

    fn spoil(&mut self, flaw: Flaw) {
        if self.flaw == Flaw::None {
            self.flaw = flaw;
        }
        // A list of stones is read to its `DONE`, or each of its lines would get an error.
        if self.stage != Stage::Stones {
            self.stage = Stage::Skip;
        }
    }
}
