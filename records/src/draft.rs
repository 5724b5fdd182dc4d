//! A record that is being read: the one place where points become stones.

use stackstone_engine::{Game, Point, Position, Rule};

use crate::{Cause, Error, Notice, Opened, Reader, Record, text::excerpt};

/// A point as a record gives it. It may lie anywhere.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// A column, and a row from 0 at the top.
    FromTop(i64, i64),
    /// A column, and a row from 0 at the bottom.
    FromBottom(i64, i64),
}

pub(crate) struct Draft {
    pub(crate) record: Record,
    pub(crate) notices: Vec<Notice>,
    /// Whether something was left out that no notice tells of.
    pub(crate) lost_details: bool,
}

impl Draft {
    /// An empty game, under the rule and of the size that the record states, if it does.
    pub(crate) fn new(
        reader: &Reader,
        rule: Option<Rule>,
        size: Option<u8>,
    ) -> Result<Self, Error> {
        let record = Record::new(Game::from_position(reader.board(rule, size)?));
        let overruled = size.filter(|&own| reader.size.is_some_and(|asked| asked != own));
        let notices = overruled.map(Notice::OwnSize).into_iter().collect();
        Ok(Self { record, notices, lost_details: false })
    }

    pub(crate) fn position(&self) -> &Position {
        self.record.game.position()
    }

    pub(crate) fn move_count(&self) -> usize {
        self.record.game.moves().len()
    }

    /// The point at a place, which the record spells as `written`.
    pub(crate) fn point(&self, place: Place, written: &str) -> Result<Point, Cause> {
        let size = self.position().size();
        let (column, row) = match place {
            Place::FromTop(column, row) => (column, i64::from(size) - 1 - row),
            Place::FromBottom(column, row) => (column, row),
        };
        let inside = |value: i64| u8::try_from(value).ok().filter(|&value| value < size);
        (inside(column).zip(inside(row)).and_then(|(column, row)| Point::new(column, row)))
            .ok_or_else(|| Cause::OffBoard { point: excerpt(written), size })
    }

    pub(crate) fn play(&mut self, place: Place, written: &str, line: usize) -> Result<(), Error> {
        let number = self.move_count() + 1;
        self.point(place, written)
            .and_then(|point| self.record.game.append(point).map_err(|_| Cause::Occupied(point)))
            .map_err(|cause| cause.at_move(line, number))
    }

    pub(crate) fn not_a_move(&self, written: &str, line: usize) -> Error {
        Cause::NotAMove(excerpt(written)).at_move(line, self.move_count() + 1)
    }

    /// Adds to what is said of the last move, or of the game before there is one.
    pub(crate) fn comment(&mut self, text: &str) {
        let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
        if !text.trim().is_empty() {
            let comment = self.record.comments.entry(self.move_count()).or_default();
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(text.trim());
        }
    }

    /// Ends the first of `games` games.
    pub(crate) fn finish(mut self, games: usize) -> Opened {
        if games > 1 {
            self.notices.insert(0, Notice::Games(games));
        }
        let leaves_out = |notice: &Notice| !matches!(notice, Notice::OwnSize(_));
        let partial = self.lost_details || self.notices.iter().any(leaves_out);
        Opened { record: self.record, notices: self.notices, partial }
    }
}

/// The side of a board, from one number or from a width and a height.
pub(crate) fn side(numbers: &[&str], line: usize) -> Result<u8, Error> {
    let sides: Option<Vec<u8>> = numbers.iter().map(|text| text.trim().parse().ok()).collect();
    let fits = |side: &u8| (Position::MIN_SIZE..=Position::MAX_SIZE).contains(side);
    match sides.as_deref() {
        Some([side]) if fits(side) => Ok(*side),
        Some([width, height]) if width == height && fits(width) => Ok(*width),
        _ => Err(Cause::Size(excerpt(&numbers.join("x"))).at(line)),
    }
}

/// The rule that goes by this name or Gomocup number in other programs, or in Gomocup's leagues.
pub(crate) fn rule_named(name: &str) -> Option<Rule> {
    const RENJU_OPENINGS: [&str; 5] = ["rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov"];
    let letters = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    Some(match (name.trim(), letters.as_str()) {
        ("0", _) | (_, "freestyle" | "freestylegomoku" | "fastgame" | "无禁手") => {
            Rule::Freestyle
        }
        ("1", _) | (_, "standard" | "standardgomoku" | "gomoku") => Rule::Standard,
        ("4" | "5", _) | (_, "renju" | "有禁手" | "连珠" | "連珠") => Rule::Renju,
        ("8", _) | (_, "carooverline") => Rule::CaroOverline,
        ("9", _) | (_, "caro") => Rule::Caro,
        (_, opening) if RENJU_OPENINGS.contains(&opening) => Rule::Renju,
        _ => return None,
    })
}
