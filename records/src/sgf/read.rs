//! The main line of an SGF file's first game.

use encoding_rs::{Encoding, UTF_8};
use stackstone_engine::{Colour, Game, Point, Position};

use super::syntax::{Token, Tree, short_name, unescape};
use crate::{
    Cause, Decision, Error, Notice, Opened, Reader,
    draft::{Draft, Place, rule_named, side},
    text::{decode, excerpt, one_line},
    writer::stones,
};

/// On boards up to this size `tt` is a pass.
const LARGEST_WITH_TT_PASS: u8 = 19;

struct Property<'a> {
    name: Vec<u8>,
    raw: &'a [u8],
    line: usize,
}

/// The properties of the main line, which ends at the first closing bracket. `None` starts a node.
fn main_line(mut tree: Tree<'_>) -> impl Iterator<Item = Option<Property<'_>>> {
    std::iter::from_fn(move || match tree.token().ok()? {
        (Token::Close, _) => None,
        (Token::Value { name, raw }, line) => {
            Some(Some(Property { name: short_name(name), raw, line }))
        }
        (Token::Open | Token::Node, _) => Some(None),
    })
}

pub(crate) fn read(reader: &Reader, bytes: &[u8], start: usize) -> Result<Opened, Error> {
    let tree = Tree::new(bytes, start);
    let mut rest = tree.clone();
    let variations = skim(&mut rest)?;
    let has_more = !rest.is_at_end();
    let games = 1 + count_trees(rest)?;

    let mut replay = Replay::new(reader, &tree)?;
    replay.draft.comment(&decode(&bytes[..start], None));
    for property in main_line(tree) {
        match property {
            Some(property) => replay.apply(&property)?,
            None => replay.end_node(),
        }
    }
    let mut draft = replay.finish();
    draft.lost_details |= has_more;
    draft.notices.extend((variations > 0).then_some(Notice::Variations(variations)));
    Ok(draft.finish(games))
}

/// Checks a tree's brackets to its end, and counts its lines of play beside the main one.
fn skim(tree: &mut Tree) -> Result<usize, Error> {
    let (mut variations, mut after_close) = (0, false);
    loop {
        let (token, line) = tree.token()?;
        match token {
            Token::Close if tree.depth() == 0 => return Ok(variations),
            Token::Open if after_close => variations += 1,
            // The main line may go on here, or a bracket may be out of place: there is no telling.
            Token::Node if after_close => return Err(Cause::Unexpected(");".into()).at(line)),
            _ => {}
        }
        after_close = matches!(token, Token::Close);
    }
}

/// The games that follow. They need not be sound, but the limits hold for them too.
fn count_trees(mut tree: Tree) -> Result<usize, Error> {
    let mut count = 0;
    while tree.next_tree() {
        count += 1;
        match skim(&mut tree) {
            Err(error) if matches!(error.cause, Cause::TooDeep) => return Err(error),
            Err(_) => break,
            Ok(_) => {}
        }
    }
    Ok(count)
}

struct Replay {
    draft: Draft,
    encoding: Option<&'static Encoding>,
    /// The board with the stones that are being set up, until a move follows.
    set_up: Option<Position>,
    /// Whether the set-up says whose turn it is.
    turn_is_given: bool,
    /// The node's comment, which may be written before its move.
    comment: String,
    /// The moves that a later set-up has turned into stones.
    earlier_moves: usize,
}

impl Replay {
    /// The size and the rule come first, wherever they are written.
    fn new(reader: &Reader, tree: &Tree) -> Result<Self, Error> {
        let named = |name: &[u8]| main_line(tree.clone()).flatten().find(|it| it.name == name);
        let encoding = named(b"CA").and_then(|label| Encoding::for_label(label.raw));
        let encoding = encoding.filter(|&it| it != UTF_8 && it.is_ascii_compatible());
        let size = named(b"SZ").map(|size| {
            let text = decode(size.raw, None);
            side(&text.splitn(3, [':', 'x', 'X']).collect::<Vec<_>>(), size.line)
        });
        let rule_name = named(b"RU").map(|rule| one_line(&decode(rule.raw, encoding)));
        let rule = rule_name.as_deref().and_then(rule_named);
        let mut draft = Draft::new(reader, rule, size.transpose()?)?;
        let unknown = rule_name.filter(|name| !name.is_empty() && rule.or(reader.rule).is_none());
        draft.notices.extend(unknown.map(|name| Notice::UnknownRule(excerpt(&name))));
        let comment = String::new();
        Ok(Self { draft, encoding, set_up: None, turn_is_given: false, comment, earlier_moves: 0 })
    }

    fn apply(&mut self, property: &Property) -> Result<(), Error> {
        let text = unescape(&decode(property.raw, self.encoding));
        let (value, line) = (text.trim(), property.line);
        match &property.name[..] {
            b"B" => self.play(Colour::Black, value, line)?,
            b"W" => self.play(Colour::White, value, line)?,
            b"AB" => self.set(Some(Colour::Black), value).map_err(|cause| cause.at(line))?,
            b"AW" => self.set(Some(Colour::White), value).map_err(|cause| cause.at(line))?,
            b"AE" => self.set(None, value).map_err(|cause| cause.at(line))?,
            b"PL" => self.give_turn(value, line)?,
            b"PB" => self.draft.record.black = one_line(value),
            b"PW" => self.draft.record.white = one_line(value),
            b"RE" => self.draft.record.decision = decision(value),
            b"C" | b"GC" => self.comment.extend([value, "\n"]),
            b"AP" | b"CA" | b"FF" | b"GM" | b"RU" | b"ST" | b"SZ" => {}
            _ => self.draft.lost_details |= !value.is_empty(),
        }
        Ok(())
    }

    fn end_node(&mut self) {
        let comment = std::mem::take(&mut self.comment);
        self.draft.comment(&comment);
    }

    fn play(&mut self, colour: Colour, value: &str, line: usize) -> Result<(), Error> {
        // Unless it is given, the turn belongs to whoever moves first.
        if self.set_up.is_some() || self.draft.move_count() == 0 {
            let mut start = self.set_up.take().unwrap_or_else(|| self.draft.position().clone());
            start.set_to_move(colour);
            self.draft.record.game = Game::from_position(start);
        }
        if self.draft.position().to_move() != colour {
            self.pass(line)?;
        }
        let tt_passes = self.draft.position().size() <= LARGEST_WITH_TT_PASS;
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        if is("") || is("pass") || (is("tt") && tt_passes) {
            return self.pass(line);
        }
        let place = place(value).ok_or_else(|| self.draft.not_a_move(value, line))?;
        self.draft.play(place, value, line)
    }

    fn pass(&mut self, line: usize) -> Result<(), Error> {
        let number = self.draft.move_count() + 1;
        self.draft.record.game.pass().map_err(|_| Cause::TooManyPasses.at_move(line, number))
    }

    /// A game has one set-up, so the moves before a later one become part of it.
    fn setting_up(&mut self) -> &mut Position {
        if self.draft.move_count() > 0 {
            self.earlier_moves += self.draft.move_count();
            self.turn_is_given = true;
            self.draft.record.game = Game::from_position(self.draft.position().clone());
            self.draft.record.comments.retain(|&number, _| number == 0);
        }
        self.set_up.get_or_insert_with(|| self.draft.position().clone())
    }

    /// Fills or clears a point, or the rectangle between two, as in `aa:cc`.
    fn set(&mut self, stone: Option<Colour>, value: &str) -> Result<(), Cause> {
        if value.is_empty() {
            return Ok(());
        }
        let corner = |text: &str| {
            self.draft.point(place(text).ok_or_else(|| Cause::NotAMove(excerpt(text)))?, text)
        };
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (corner(from)?, corner(to)?);
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        let board = self.setting_up();
        for row in between(from.row(), to.row()) {
            let columns = between(from.column(), to.column());
            for point in columns.filter_map(|column| Point::new(column, row)) {
                // Set-up replaces whatever is there.
                let _ = board.remove(point);
                let _ = stone.map(|colour| board.place(point, colour));
            }
        }
        Ok(())
    }

    fn give_turn(&mut self, value: &str, line: usize) -> Result<(), Error> {
        let colour = match value {
            "B" | "b" | "1" => Colour::Black,
            "W" | "w" | "2" => Colour::White,
            _ => return Err(Cause::Unexpected(format!("PL[{}]", excerpt(value))).at(line)),
        };
        if self.draft.move_count() == 0 {
            self.turn_is_given = true;
            self.setting_up().set_to_move(colour);
        } else if self.draft.position().to_move() != colour {
            self.pass(line)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Draft {
        self.end_node();
        let mut draft = self.draft;
        if let Some(mut start) = self.set_up {
            let count = |colour| stones(&start, colour).count();
            if !self.turn_is_given && count(Colour::Black) > count(Colour::White) {
                start.set_to_move(Colour::White);
            }
            draft.record.game = Game::from_position(start);
        }
        let shown = draft.record.game.outcome().map(|outcome| outcome.winner());
        draft.record.decision.take_if(|decision| shown == Some(decision.winner()));
        if self.earlier_moves > 0 {
            draft.notices.push(Notice::LateSetUp(self.earlier_moves));
        }
        draft
    }
}

/// Two letters, in either case; or a point such as `h8`, as some sites write.
fn place(text: &str) -> Option<Place> {
    let text = text.replace([' ', '\t', '\n', ','], "").to_ascii_lowercase();
    let index = |letter: u8| i64::from(letter - b'a');
    match *text.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(Place::FromTop(index(column), index(row)))
        }
        _ => {
            let point: Point = text.parse().ok()?;
            Some(Place::FromBottom(point.column().into(), point.row().into()))
        }
    }
}

fn decision(result: &str) -> Option<Decision> {
    let result = result.to_ascii_lowercase().replace(' ', "");
    let (winner, reason) = match result.split_once('+') {
        Some(("b", reason)) => (Colour::Black, reason),
        Some(("w", reason)) => (Colour::White, reason),
        _ => return matches!(&*result, "0" | "draw").then_some(Decision::Draw),
    };
    Some(match reason {
        "r" | "resign" => Decision::Resignation(winner),
        "t" | "time" => Decision::Time(winner),
        _ => Decision::Win(winner),
    })
}
