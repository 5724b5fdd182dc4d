//! Self-play games as text, a line each: `freestyle 15 h8 i9=-40 j10/j9=25 ...`.
//!
//! A bare point is part of the random opening. `=` gives the search's score for the mover, and `/`
//! the move that it preferred where another was played to widen the data. All are model-labelled.

use std::{
    fmt,
    fs::{self, File},
    io::Write,
    path::Path,
    str::FromStr,
};

use stackstone_engine::{Point, Position, Rule};

use crate::{Failure, folder::at};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub best: Point,
    pub score: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    /// The empty board.
    pub start: Position,
    pub moves: Vec<(Point, Option<Label>)>,
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.start.rule(), self.start.size())?;
        self.moves.iter().try_for_each(|&(point, label)| match label {
            None => write!(f, " {point}"),
            Some(Label { best, score }) if best == point => write!(f, " {point}={score}"),
            Some(Label { best, score }) => write!(f, " {point}/{best}={score}"),
        })
    }
}

impl FromStr for PlayedGame {
    type Err = Failure;

    fn from_str(line: &str) -> Result<Self, Failure> {
        let mut words = line.split_whitespace();
        let rule: Rule = words.next().ok_or("no rule")?.parse()?;
        let start = Position::new(rule, words.next().ok_or("no size")?.parse()?)?;
        let mut position = start.clone();
        let mut read = |word: &str| -> Result<_, Failure> {
            let (points, score) = word.split_once('=').map_or((word, None), |(p, s)| (p, Some(s)));
            let (played, best) = points.split_once('/').unwrap_or((points, points));
            let (played, best) = (played.parse()?, best.parse()?);
            position.play(played)?;
            Ok((played, score.map(str::parse).transpose()?.map(|score| Label { best, score })))
        };
        let moves = words.map(|word| read(word).map_err(|why| format!("{word}: {why}")));
        Ok(Self { moves: moves.collect::<Result<_, _>>()?, start })
    }
}

/// Makes a new file in a folder, and returns what adds a game to it.
pub fn recorder(
    folder: &Path,
    seed: u64,
) -> Result<impl FnMut(&PlayedGame) -> Result<(), Failure> + use<>, Failure> {
    let path = folder.join(format!("{seed:06}.games"));
    let mut file =
        fs::create_dir_all(folder).and_then(|()| File::create_new(&path)).map_err(at(&path))?;
    // A whole line at a time, so that a run can be stopped and its games kept.
    Ok(move |game: &PlayedGame| {
        Ok(file.write_all(format!("{game}\n").as_bytes()).map_err(at(&path))?)
    })
}

/// Every game of every file in a folder, in the order of the files' names.
pub fn read_folder(folder: &Path) -> Result<Vec<PlayedGame>, Failure> {
    let entries = fs::read_dir(folder).map_err(|why| format!("{}: {why}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Failure>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "games"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        for (index, line) in fs::read_to_string(&path)?.lines().enumerate() {
            let place = |why| format!("{}, line {}: {why}", path.display(), index + 1);
            games.push(line.parse().map_err(place)?);
        }
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::PlayedGame;

    #[test]
    fn a_game_reads_back_as_written() {
        let line = "renju 15 h8 i9=-40 j10/j9=25";
        assert_eq!(line.parse::<PlayedGame>().unwrap().to_string(), line);
    }

    #[test]
    fn a_bad_move_is_named() {
        let error = "renju 15 h8 h8=3".parse::<PlayedGame>().unwrap_err();
        assert_eq!(error.to_string(), "h8=3: h8 is occupied");
    }
}
