//! The `.db` of Yixin-Board, Rapfi and renjutool: positions, each in one orientation, with their
//! verdicts, labels and comments. The lines between them are found again by taking stones off.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem::replace,
};

use stackstone_engine::{Colour, Point, Position, Rule, Symmetry};

use crate::{
    board::{Place, Wishes, empty_board},
    collection::{Collector, Found},
    decode,
    encoding::Encoding,
    error::{Cause, Error},
    notice::Notice,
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

/// The format has no signature, but starts with a count and a key.
pub(super) fn is_database(bytes: &[u8]) -> bool {
    let Some(([_, _, _, 0], mut rest)) = bytes.split_first_chunk() else { return false };
    field(&mut rest).is_some_and(|key| key == NO_BOARD || board_of(key).is_some())
}

pub(super) fn read(wishes: &Wishes, bytes: &[u8], games: &mut Collector) -> Result<(), Error> {
    let (count, mut rest) = bytes.split_first_chunk().ok_or(Cause::Empty.anywhere())?;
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
    boards.into_iter().try_for_each(|((rule, size), board)| {
        games.offer(|| {
            let mut found = board.grow(wishes.tree(Some(RULES[rule]), Some(size))?, encoding)?;
            found.notices.extend(wishes.overruled(Some(size)));
            Ok(found)
        })
    })
}

/// A position's hash under each of [`Symmetry::ALL`]. The empty board's are all 0.
type Hashes = [u64; 8];

fn least(hashes: Hashes) -> u64 {
    hashes.into_iter().min().unwrap_or_default()
}

struct Record<'a> {
    stones: Vec<(Point, Colour)>,
    to_move: Colour,
    value: &'a [u8],
    hashes: Hashes,
}

impl<'a> Record<'a> {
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
        let empty = Record { stones: vec![], to_move: Colour::Black, value: &[], hashes: [0; 8] };
        Self { size, records: vec![empty] }
    }

    /// Makes a move in a position's hashes, or takes it back.
    fn toggle(&self, hashes: Hashes, played: Move) -> Hashes {
        let hash = |stone| BuildHasherDefault::<DefaultHasher>::new().hash_one(stone);
        let turn = hash(None);
        std::array::from_fn(|index| {
            let point = played.point.map(|point| Symmetry::ALL[index].apply(point, self.size));
            hashes[index] ^ turn ^ point.map_or(0, |point| hash(Some((point, played.colour))))
        })
    }

    /// `None` if a stone lies off the board.
    fn add(&mut self, stones: &[u8], value: &'a [u8]) -> Option<()> {
        let count = stones.len() / 2;
        let to_move = if count.is_multiple_of(2) { Colour::Black } else { Colour::White };
        let mut record = Record { stones: Vec::new(), to_move, value, hashes: [0; 8] };
        for (index, place) in stones.chunks(2).enumerate() {
            let colour = if index < count.div_ceil(2) { Colour::Black } else { Colour::White };
            let point = Place::FromTop(place[0].into(), place[1].into()).on(self.size);
            let point = if place == PASS { None } else { Some(point?) };
            record.stones.extend(point.map(|point| (point, colour)));
            record.hashes = self.toggle(record.hashes, Move { colour, point });
        }
        match count {
            0 => self.records[0] = record,
            _ => self.records.push(record),
        }
        Some(())
    }

    /// For each record, those that one move leads to, each with that move in its own orientation.
    fn followers(&self) -> Vec<Vec<(usize, Move)>> {
        let places: HashMap<u64, usize> =
            self.records.iter().map(|record| least(record.hashes)).zip(0..).collect();
        let mut followers = vec![Vec::<(usize, Move)>::new(); self.records.len()];
        for (index, record) in self.records.iter().enumerate() {
            let colour = record.to_move.opponent();
            let own = record.stones.iter().filter(|stone| stone.1 == colour).map(|it| Some(it.0));
            for played in own.chain([None]).map(|point| Move { colour, point }) {
                // A pass leads both ways, and the mirror images of a move are one move.
                if let Some(&before) = places.get(&least(self.toggle(record.hashes, played)))
                    && before < index
                    && followers[before].last().is_none_or(|last| last.0 != index)
                {
                    followers[before].push((index, played));
                }
            }
        }
        followers
    }

    /// Each position is continued under the first line that reaches it. One that no line reaches
    /// is set up under the root.
    fn grow(mut self, mut tree: Tree, encoding: Encoding) -> Result<Found, Error> {
        self.records.sort_by_key(|record| record.stones.len());
        let (records, followers) = (&self.records, self.followers());
        let (mut is_reached, mut transpositions) = (vec![false; records.len()], 0);
        let mut last_set_up = None;
        for (first, record) in records.iter().enumerate() {
            if replace(&mut is_reached[first], true) {
                continue;
            } else if first > 0 {
                last_set_up = Some(set_up(&mut tree, record, last_set_up)?);
            }
            // A record, its node, the symmetry under which the node shows it, and whether it is new.
            let mut queue = VecDeque::from([(first, last_set_up.unwrap_or(NodeId::ROOT), 0, true)]);
            while let Some((index, node, turned, is_new)) = queue.pop_front() {
                for &(next, played) in followers[index].iter().filter(|_| is_new) {
                    let shown = records[index].hashes[turned];
                    let before = self.toggle(records[next].hashes, played);
                    let Some(turned) = before.iter().position(|&it| it == shown) else { continue };
                    let point = played.point.map(|it| Symmetry::ALL[turned].apply(it, self.size));
                    if let Some((point, verdict)) = point.zip(records[next].verdict()) {
                        tree.set_label(node, point, &verdict);
                    }
                    let is_new = !replace(&mut is_reached[next], true);
                    transpositions += usize::from(!is_new && !followers[next].is_empty());
                    let child = tree.find_or_add(node, Move { point, ..played });
                    queue.push_back((next, child, turned, is_new));
                }
                records[index].annotate(&mut tree, node, Symmetry::ALL[turned], encoding);
            }
        }
        let notices = (transpositions > 0).then_some(Notice::Transpositions(transpositions));
        Ok(Found { lost_details: true, ..Found::new(tree, notices.into_iter().collect()) })
    }
}

/// Adds a last child to the root. `last` saves looking for the one before.
fn set_up(tree: &mut Tree, record: &Record, last: Option<NodeId>) -> Result<NodeId, Error> {
    let mut position = empty_board(tree.rule(), tree.size())?;
    for &(point, colour) in &record.stones {
        position.place(point, colour).map_err(|_| Cause::Occupied(point).anywhere())?;
    }
    position.set_to_move(record.to_move);
    let node = tree.insert(NodeId::ROOT, last.or_else(|| tree.children(NodeId::ROOT).last()), None);
    tree.set_up(node, |_| None, &position);
    Ok(node)
}
