//! The `.db` of Yixin-Board, Rapfi and renjutool: positions, each in one orientation, with their
//! verdicts, labels and comments. The lines between them are found again by taking stones off.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    mem::replace,
};

use stackstone_engine::{Colour, Point, Position, Rule, Symmetry};

use crate::{
    board::{Place, Wishes, empty_board},
    collection::{Collector, Found},
    decode,
    encoding::Encoding,
    error::{Cause, Error},
    key::{Folding, PositionKey},
    limits::MAX_NODES,
    notice::Notice,
    progress::Progress,
    tree::{Move, NodeId, Tree},
};

/// The verdict, the score and the depth stand before a value's text.
const BEFORE_TEXT: usize = 5;
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
/// The key of the record that may declare the encoding.
const NO_BOARD: &[u8] = &[0; 3];
const PASS: &[u8] = &[0xff; 2];
const LABELS: &[u8] = b"@BTXT@";
const END_OF_LABELS: u8 = 0x08;

/// The bytes after a length of two bytes.
fn field<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, bytes) = rest.split_first_chunk()?;
    let (field, after) = bytes.split_at_checked(u16::from_le_bytes(*length).into())?;
    *rest = after;
    Some(field)
}

/// The number of the rule, and the size.
fn board_of(key: &[u8]) -> Option<(usize, u8)> {
    let &[rule, width, height] = key.first_chunk()?;
    let fits = (Position::MIN_SIZE..=Position::MAX_SIZE).contains(&width) && width == height;
    (fits && usize::from(rule) < RULES.len() && key.len() % 2 == 1).then_some((rule.into(), width))
}

pub(super) fn read(wishes: &Wishes, bytes: &[u8], games: &mut Collector) -> Result<(), Error> {
    let (count, mut rest) = bytes.split_first_chunk().ok_or(Cause::Empty.anywhere())?;
    games.is_library = true;
    games.progress.follow(bytes);
    let (mut boards, mut declared) = (BTreeMap::new(), None);
    for _ in 0..u32::from_le_bytes(*count) {
        let offset = bytes.len() - rest.len();
        let damaged = || Cause::DamagedLibrary(offset).anywhere();
        let (key, value) = field(&mut rest).zip(field(&mut rest)).ok_or_else(damaged)?;
        if key == NO_BOARD {
            let text = String::from_utf8_lossy(value);
            let label = text.split_once("charset=\"").and_then(|it| it.1.split('"').next());
            declared = label.and_then(|label| label.parse().ok());
        } else {
            let (rule, size) = board_of(key).ok_or_else(damaged)?;
            let board = boards.entry((rule, size)).or_insert_with(|| Board::new(size));
            board.add(&key[NO_BOARD.len()..], value).ok_or_else(damaged)?;
        }
    }
    if !rest.is_empty() {
        games.tell(Notice::TrailingBytes(bytes.len() - rest.len()));
    }
    let texts = boards.values().flat_map(|board| &board.records).flat_map(Record::texts);
    let part = decode::of_strings(texts, declared, wishes);
    let encoding = part.encoding;
    games.parts.push(part);
    boards.into_iter().try_for_each(|((rule, size), mut board)| {
        board.records.sort_by_key(|record| record.places.len());
        let followers = board.followers(bytes, &mut games.progress)?;
        games.offer(|| {
            let mut found =
                board.grow(wishes.tree(Some(RULES[rule]), Some(size))?, &followers, encoding)?;
            found.notices.extend(wishes.overruled(Some(size)));
            Ok(found)
        })
    })
}

struct Record<'a> {
    /// Two bytes for each stone or pass, Black's first.
    places: &'a [u8],
    value: &'a [u8],
}

impl<'a> Record<'a> {
    /// Each stone or pass. It is `None` for a stone off the board.
    fn moves(&self, size: u8) -> impl Iterator<Item = Option<Move>> {
        let count = self.places.len() / 2;
        self.places.chunks(2).enumerate().map(move |(index, place)| {
            let colour = if index < count.div_ceil(2) { Colour::Black } else { Colour::White };
            let point = Place::FromTop(place[0].into(), place[1].into()).on(size);
            Some(Move { colour, point: if place == PASS { None } else { Some(point?) } })
        })
    }

    fn stones(&self, size: u8) -> impl Iterator<Item = (Point, Colour)> {
        self.moves(size).filter_map(|played| Some((played?.point?, played?.colour)))
    }

    fn to_move(&self) -> Colour {
        if self.places.len().is_multiple_of(4) { Colour::Black } else { Colour::White }
    }

    /// Any one rule will do, since records of different rules never meet.
    fn folding(&self, size: u8) -> Folding {
        let mut folding = Folding::new(Rule::Renju, size);
        self.stones(size).for_each(|(point, colour)| folding.toggle(point, colour));
        folding.set_to_move(self.to_move());
        folding
    }

    /// The labels' lines, and the comment.
    fn texts(&self) -> [&'a [u8]; 2] {
        let text = self.value.get(BEFORE_TEXT..).unwrap_or_default();
        let Some(text) = text.strip_prefix(LABELS) else { return [&[], text] };
        let mut parts = text.splitn(2, |&byte| byte == END_OF_LABELS);
        [(); 2].map(|()| parts.next().unwrap_or_default())
    }

    /// A win, a loss or a draw, as Yixin-Board shows it on the move that leads here.
    fn verdict(&self) -> Option<String> {
        let letter = self.value.first().filter(|letter| b"wld".contains(letter))?;
        Some(char::from(letter.to_ascii_uppercase()).into())
    }

    fn annotate(&self, tree: &mut Tree, node: NodeId, symmetry: Symmetry, encoding: Encoding) {
        let [labels, comment] = self.texts();
        tree.set_comment(node, encoding.decode(comment).trim_end_matches('\0'));
        let digit = |byte: u8| char::from(byte).to_digit(36).map_or(-1, i64::from);
        for line in labels.split(|&byte| byte == b'\n') {
            if let [x, y, text @ ..] = line
                && let Some(point) = Place::FromTop(digit(*x), digit(*y)).on(tree.size())
            {
                tree.set_label(node, symmetry.apply(point, tree.size()), &encoding.decode(text));
            }
        }
    }
}

/// The positions of one rule and size.
struct Board<'a> {
    size: u8,
    records: Vec<Record<'a>>,
}

impl<'a> Board<'a> {
    /// It starts with the empty board, which a file need not have.
    fn new(size: u8) -> Self {
        Self { size, records: vec![Record { places: &[], value: &[] }] }
    }

    /// `None` if a stone lies off the board.
    fn add(&mut self, places: &'a [u8], value: &'a [u8]) -> Option<()> {
        let record = Record { places, value };
        record.moves(self.size).try_for_each(|played| played.map(drop))?;
        match places {
            [] => self.records[0] = record,
            _ => self.records.push(record),
        }
        Some(())
    }

    /// Each pair of records that one move leads between, in order. The records are sorted by their
    /// stones, so the progress is told as a share of the `file`.
    fn followers(&self, file: &[u8], progress: &mut Progress) -> Result<Vec<Follower>, Error> {
        let mut earlier = HashMap::<PositionKey, u32>::with_capacity(self.records.len());
        let mut followers: Vec<Follower> = Vec::new();
        for (record, next) in self.records.iter().zip(0..) {
            let share = u64::from(next) * file.len() as u64 / self.records.len() as u64;
            progress.reach(&file[share as usize..])?;
            let (colour, folding) = (record.to_move().opponent(), record.folding(self.size));
            let own = record.stones(self.size).filter(|it| it.1 == colour).map(|it| Some(it.0));
            let known = followers.len();
            for played in own.chain([None]).map(|point| Move { colour, point }) {
                // The mirror images of a move are one move.
                if let Some(&before) = earlier.get(&take_back(folding, played).key())
                    && followers[known..].iter().all(|it| it.before != before)
                {
                    followers.push(Follower { before, next, played });
                }
            }
            earlier.insert(folding.key(), next);
            if followers.len() > MAX_NODES {
                return Err(Cause::TooManyNodes.anywhere());
            }
        }
        followers.sort_unstable_by_key(|it| (it.before, it.next));
        Ok(followers)
    }

    /// The first symmetry that takes one image of a position to another.
    fn turning(&self, from: &Folding, to: &Folding) -> Option<Symmetry> {
        // No two symmetries take this point to the same place.
        let probe = Point::new(1, 0)?;
        let folded = from.fold(probe);
        Symmetry::ALL.into_iter().find(|it| to.fold(it.apply(probe, self.size)) == folded)
    }

    /// Each position is continued under the first line that reaches it. One that no line reaches
    /// is set up under the root.
    fn grow(
        self,
        mut tree: Tree,
        followers: &[Follower],
        encoding: Encoding,
    ) -> Result<Found, Error> {
        let Self { size, ref records } = self;
        let after = |index: usize| {
            let later = &followers[followers.partition_point(|it| (it.before as usize) < index)..];
            later.iter().take_while(move |it| it.before as usize == index)
        };
        let (mut is_reached, mut transpositions) = (vec![false; records.len()], 0);
        let mut last_set_up = None;
        for (first, record) in records.iter().enumerate() {
            if replace(&mut is_reached[first], true) {
                continue;
            } else if first > 0 {
                last_set_up = Some(set_up(&mut tree, record, last_set_up)?);
            }
            // A record, its node, the symmetry under which the node shows it, and whether it is new.
            let start = (first, last_set_up.unwrap_or(NodeId::ROOT), Symmetry::ALL[0], true);
            let mut queue = VecDeque::from([start]);
            while let Some((index, node, turned, is_new)) = queue.pop_front() {
                let mut shown = Folding::new(Rule::Renju, size);
                if is_new {
                    let stones = records[index].stones(size);
                    stones.for_each(|(point, colour)| {
                        shown.toggle(turned.apply(point, size), colour)
                    });
                }
                for &Follower { next, played, .. } in after(index).filter(|_| is_new) {
                    let next = next as usize;
                    let before = take_back(records[next].folding(size), played);
                    let Some(turned) = self.turning(&before, &shown) else { continue };
                    let point = played.point.map(|it| turned.apply(it, size));
                    if let Some((point, verdict)) = point.zip(records[next].verdict()) {
                        tree.set_label(node, point, &verdict);
                    }
                    let is_new = !replace(&mut is_reached[next], true);
                    transpositions += usize::from(!is_new && after(next).next().is_some());
                    let child = tree.find_or_add(node, Move { point, ..played });
                    queue.push_back((next, child, turned, is_new));
                }
                records[index].annotate(&mut tree, node, turned, encoding);
            }
        }
        let notices = (transpositions > 0).then_some(Notice::Transpositions(transpositions));
        Ok(Found { lost_details: true, ..Found::new(tree, notices.into_iter().collect()) })
    }
}

/// A move from one record to another, in the orientation of the later.
struct Follower {
    before: u32,
    next: u32,
    played: Move,
}

fn take_back(mut folding: Folding, played: Move) -> Folding {
    played.point.into_iter().for_each(|point| folding.toggle(point, played.colour));
    folding.set_to_move(played.colour);
    folding
}

/// Adds a last child to the root. `last` saves looking for the one before.
fn set_up(tree: &mut Tree, record: &Record, last: Option<NodeId>) -> Result<NodeId, Error> {
    let mut position = empty_board(tree.rule(), tree.size())?;
    for (point, colour) in record.stones(tree.size()) {
        position.place(point, colour).map_err(|_| Cause::Occupied(point).anywhere())?;
    }
    position.set_to_move(record.to_move());
    let node = tree.insert(NodeId::ROOT, last.or_else(|| tree.children(NodeId::ROOT).last()), None);
    tree.set_up(node, |_| None, &position);
    Ok(node)
}
