//! One of the files that the positions are spread over. `docs/memory.md` has the layout.

use stackstone_engine::Point;
use stackstone_records::PositionKey;
use stackstone_review::{Rating, Worth};

use crate::knowledge::{Bound, Knowledge, Known};

/// With so many, even a full memory's files are quickly read and rewritten.
pub(crate) const SHARDS: u64 = 4096;
const MAGIC: &[u8; 3] = b"SSM";
const VERSION: u8 = 1;
/// So many of the best moves are stored, and so many of the rest that are proven or corrected.
const BEST_MOVES: usize = 10;
const OTHER_MOVES: usize = 22;
/// Of a line that proves nothing.
const LONGEST_LINE: usize = 20;
const CORRECTED: u8 = 0x80;
/// Worths from here on are proofs: twice the plies, and one more for a win.
const PROOFS: u16 = 1024;

/// A file of a later version, which is neither read nor overwritten.
#[derive(Debug)]
pub(crate) struct Newer;

/// A file's frame around its content: the version before, and a checksum after.
pub(crate) fn seal(content: &[u8]) -> Vec<u8> {
    let bytes = [MAGIC, &[VERSION][..], content].concat();
    [&bytes[..], &crc32fast::hash(&bytes).to_le_bytes()].concat()
}

/// A damaged file counts as empty, since all that it held can be found again.
pub(crate) fn unseal(bytes: &[u8]) -> Result<&[u8], Newer> {
    let sealed = bytes.split_last_chunk().filter(|it| crc32fast::hash(it.0).to_le_bytes() == *it.1);
    match sealed.and_then(|(bytes, _)| bytes.strip_prefix(MAGIC)?.split_first()) {
        Some((&VERSION, content)) => Ok(content),
        Some((&version, _)) if version > VERSION => Err(Newer),
        _ => Ok(&[]),
    }
}

/// A position as it is stored.
#[derive(Clone)]
struct Record {
    key: PositionKey,
    /// The fingerprint of the engine whose estimates it holds.
    engine: u32,
    body: Vec<u8>,
}

const HEADING_BYTES: usize = 14;

/// Its records, from the one that was written longest ago.
#[derive(Default)]
pub(crate) struct Shard(Vec<Record>);

struct Cursor<'a>(&'a [u8]);

impl Cursor<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*taken)
    }

    fn number(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn record(&mut self) -> Option<Record> {
        let key = PositionKey(u64::from_le_bytes(self.take()?));
        let (engine, length) = (u32::from_le_bytes(self.take()?), self.number()?);
        Some(Record { key, engine, body: self.0.split_off(..length.into())?.into() })
    }

    fn known(&mut self) -> Option<Known> {
        let worth = match self.number()? {
            code @ PROOFS.. => {
                Worth { permille: code % 2 * 1000, plies: Some((code - PROOFS) / 2) }
            }
            permille => Worth::estimate(permille.clamp(1, 999)),
        };
        let [depth, length] = self.take()?;
        let point = |_| self.take().and_then(|[column, row]| Point::new(column, row));
        let line = (0..length.max(1)).map(point).collect::<Option<_>>()?;
        let is_corrected = depth & CORRECTED != 0;
        Some(Known { rating: Rating { worth, line }, depth: depth & !CORRECTED, is_corrected })
    }

    fn knowledge(&mut self) -> Option<Knowledge> {
        let (lost_in, [bounds, moves]) = (Some(self.number()?).filter(|&it| it > 0), self.take()?);
        let bound =
            |_| Some(Bound { depth: self.take::<1>()?[0], permille: self.number()?.clamp(1, 999) });
        let bounds = (0..bounds).map(bound).collect::<Option<_>>()?;
        let moves = (0..moves).map(|_| self.known()).collect::<Option<_>>()?;
        Some(Knowledge { moves, bounds, lost_in })
    }
}

fn encode(Knowledge { moves, bounds, lost_in }: &Knowledge) -> Vec<u8> {
    let (best, rest) = moves.split_at(moves.len().min(BEST_MOVES));
    let others = rest.iter().filter(|it| it.is_proven() || it.is_corrected).take(OTHER_MOVES);
    let moves: Vec<_> = best.iter().chain(others).collect();
    let mut bytes = lost_in.unwrap_or(0).to_le_bytes().to_vec();
    bytes.extend([bounds.len() as u8, moves.len() as u8]);
    for bound in bounds {
        bytes.push(bound.depth);
        bytes.extend(bound.permille.to_le_bytes());
    }
    for Known { rating: Rating { worth, line }, depth, is_corrected } in moves {
        let (code, longest) = match worth.plies {
            Some(plies) => (PROOFS + 2 * plies + u16::from(worth.is_won()), u8::MAX.into()),
            None => (worth.permille, LONGEST_LINE),
        };
        let line = &line[..line.len().min(longest)];
        bytes.extend(code.to_le_bytes());
        bytes.push((*depth).min(!CORRECTED) | if *is_corrected { CORRECTED } else { 0 });
        bytes.push(line.len() as u8);
        bytes.extend(line.iter().flat_map(|point| [point.column(), point.row()]));
    }
    bytes
}

impl Record {
    fn knowledge(&self) -> Knowledge {
        Cursor(&self.body).knowledge().unwrap_or_default()
    }

    /// How much would be lost with it.
    fn weight(&self) -> (bool, u8) {
        let knowledge = self.knowledge();
        (knowledge.value().is_some_and(|it| it.0.worth.plies.is_some()), knowledge.depth())
    }
}

impl Shard {
    pub fn name(key: PositionKey) -> String {
        format!("{:03x}", key.0 % SHARDS)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Newer> {
        let mut cursor = Cursor(unseal(bytes)?);
        Ok(Self(std::iter::from_fn(|| cursor.record()).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.content_bytes());
        for Record { key, engine, body } in &self.0 {
            bytes.extend(key.0.to_le_bytes());
            bytes.extend(engine.to_le_bytes());
            bytes.extend((body.len() as u16).to_le_bytes());
            bytes.extend(body);
        }
        seal(&bytes)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn content_bytes(&self) -> usize {
        self.0.iter().map(|record| HEADING_BYTES + record.body.len()).sum()
    }

    /// Another engine's estimates are left out.
    pub fn get(&self, key: PositionKey, engine: u32) -> Knowledge {
        match self.0.iter().find(|record| record.key == key) {
            Some(record) if record.engine == engine => record.knowledge(),
            Some(record) => record.knowledge().into_proofs(),
            None => Knowledge::default(),
        }
    }

    pub fn put(&mut self, key: PositionKey, engine: u32, knowledge: &Knowledge) {
        self.0.retain(|record| record.key != key);
        self.0.push(Record { key, engine, body: encode(knowledge) });
    }

    /// Makes room by dropping the shallowest estimates of the older half, and then its proofs. So old
    /// results, however deep, never crowd out all new ones.
    pub fn trim(&mut self, most_bytes: usize) {
        while self.content_bytes() + seal(&[]).len() > most_bytes {
            let older = self.0.iter().take(self.len().div_ceil(2)).enumerate();
            let Some((index, _)) = older.min_by_key(|(_, record)| record.weight()) else { return };
            self.0.remove(index);
        }
    }
}
