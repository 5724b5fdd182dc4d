//! The file of a match: a header, and a line of tab-separated fields for each game as it ends.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use stackstone_engine::{Colour, parse_pos};

use crate::{
    Result,
    openings::pos,
    options::Match,
    referee::{Played, side_with},
    usage::Usage,
};

const FORMAT: &str = "# Stackstone arena games, format 1";
const HEADER_KEYS: [&str; 5] = ["conditions", "name1", "name2", "engine1", "engine2"];
const GAME_COLUMNS: &str = "game\tblack\twinner\treason\topening\tpos";
const USAGE_COLUMNS: [&str; 6] = ["moves", "used_us", "longest_us", "late", "cpu_us", "peak_kib"];

/// Which match a file holds.
pub struct Header {
    pub conditions: String,
    pub names: [String; 2],
    engines: [String; 2],
}

impl Header {
    pub fn of(options: &Match) -> Self {
        let (board, sides) = (options.board, options.sides.each_ref());
        let openings = match &options.openings {
            Some(path) => format!("openings from {:?}", path.file_name().unwrap_or_default()),
            None => format!("openings of seed {}", board.seed),
        };
        let cap =
            options.max_moves.map(|cap| format!(", drawn at {cap} stones")).unwrap_or_default();
        Self {
            conditions: format!("{} {1}x{1}, {openings}{cap}", board.rule, board.size),
            names: sides.map(|side| side.name.clone()),
            engines: sides.map(|side| side.description()),
        }
    }

    fn values(&self) -> [&String; 5] {
        [&self.conditions, &self.names[0], &self.names[1], &self.engines[0], &self.engines[1]]
    }

    fn text(&self) -> String {
        let rows = HEADER_KEYS.iter().zip(self.values());
        let rows: String = rows.map(|(key, value)| format!("# {key}\t{value}\n")).collect();
        let usage = |side| USAGE_COLUMNS.map(|column| format!("\t{column}{side}")).concat();
        format!("{FORMAT}\n{rows}# {GAME_COLUMNS}{}{}\n", usage(1), usage(2))
    }
}

/// What a file holds.
pub struct Saved {
    pub header: Header,
    pub games: Vec<Played>,
    /// The bytes of its whole lines. A line that an interruption cut short is no game.
    whole_len: u64,
}

pub fn read(path: &Path) -> Result<Saved> {
    let parsed = fs::read(path).map_err(Into::into).and_then(|bytes| parse(&bytes));
    parsed.map_err(|error| format!("{}: {error}", path.display()).into())
}

fn parse(bytes: &[u8]) -> Result<Saved> {
    let whole_len = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let text = String::from_utf8_lossy(&bytes[..whole_len]);
    if text.lines().next() != Some(FORMAT) {
        return Err(format!("its first line is not {FORMAT:?}").into());
    }
    let [conditions, name1, name2, engine1, engine2] = HEADER_KEYS.map(|key| {
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("# {key}\t")));
        value.map(String::from).ok_or_else(|| format!("its header has no {key}"))
    });
    let header =
        Header { conditions: conditions?, names: [name1?, name2?], engines: [engine1?, engine2?] };
    let (mut games, mut seen) = (Vec::new(), HashSet::new());
    for (number, line) in (1..).zip(text.lines()) {
        if !line.starts_with('#') && !line.is_empty() {
            let game = parse_game(line).filter(|game| seen.insert(game.index));
            games.push(game.ok_or_else(|| format!("line {number} is damaged or repeats a game"))?);
        }
    }
    Ok(Saved { header, games, whole_len: whole_len as u64 })
}

fn parse_game(line: &str) -> Option<Played> {
    let fields: Vec<_> = line.split('\t').collect();
    let ([number, _, winner, reason, opening_len, moves], usage) = fields.split_first_chunk()?;
    let numbers: Vec<u64> = usage.iter().map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let (&[first, second], []) = numbers.as_chunks() else { return None };
    let game =
        Played {
            index: number.parse::<usize>().ok()?.checked_sub(1)?,
            winner: winner.parse::<usize>().ok().filter(|&winner| winner <= 2)?.checked_sub(1),
            reason: (*reason).into(),
            opening_len: opening_len.parse().ok()?,
            moves: parse_pos(moves).map(|point| point.ok()).collect::<Option<_>>()?,
            usage: [first, second].map(|[moves, used_us, longest_us, late, cpu_us, peak_kib]| {
                Usage { moves, used_us, longest_us, late, cpu_us, peak_kib }
            }),
        };
    (game.opening_len <= game.moves.len()).then_some(game)
}

fn game_line(game: &Played) -> String {
    let Played { index, reason, opening_len, .. } = game;
    let (black, winner) = (side_with(Colour::Black, *index) + 1, game.winner.map_or(0, |w| w + 1));
    let usage = game.usage.map(|Usage { moves, used_us, longest_us, late, cpu_us, peak_kib }| {
        format!("\t{moves}\t{used_us}\t{longest_us}\t{late}\t{cpu_us}\t{peak_kib}")
    });
    let (number, moves, usage) = (index + 1, pos(&game.moves), usage.concat());
    format!("{number}\t{black}\t{winner}\t{reason}\t{opening_len}\t{moves}{usage}\n")
}

/// A match's file, open for more games.
pub struct GamesFile {
    path: PathBuf,
    file: File,
    pub games: Vec<Played>,
}

impl GamesFile {
    /// Creates the file or, with `resume`, takes up one that holds the same match.
    pub fn open(path: &Path, header: &Header, resume: bool) -> Result<Self> {
        let name = path.display();
        let saved = (resume && path.exists()).then(|| read(path)).transpose()?;
        let values = saved.iter().flat_map(|saved| saved.header.values()).zip(header.values());
        if let Some((then, now)) = values.into_iter().find(|(then, now)| then != now) {
            return Err(format!("{name} holds another match: it has {then:?}, not {now:?}").into());
        }
        let file = File::options().append(true).create_new(saved.is_none()).open(path);
        let file = file.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => format!("{name} exists: give --resume, or another --out"),
            _ => format!("{name}: {error}"),
        })?;
        let mut this = Self { path: path.into(), file, games: Vec::new() };
        match saved {
            Some(saved) => {
                this.file.set_len(saved.whole_len)?;
                this.games = saved.games;
            }
            None => this.write(&header.text())?,
        }
        Ok(this)
    }

    pub fn append(&mut self, game: Played) -> Result {
        let written = self.write(&game_line(&game));
        self.games.push(game);
        written
    }

    /// Removes the file if it holds no game, so that a false start can simply be tried again.
    pub fn remove_if_empty(&self) {
        if self.games.is_empty() {
            let _ = fs::remove_file(&self.path);
        }
    }

    fn write(&mut self, text: &str) -> Result {
        let written = self.file.write_all(text.as_bytes());
        written.map_err(|error| format!("{}: {error}", self.path.display()).into())
    }
}
