//! Runs a match: which games are still to play, by whom, and when to stop.

use std::{
    collections::HashSet,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use crate::{
    Result,
    games_file::{GamesFile, Header},
    openings::{self, Maker, Opening},
    options::Match,
    referee::{Played, Referee},
    report::Report,
};

const DEFAULT_GAMES: usize = 100;

pub fn play(options: &Match) -> Result {
    let list = options.openings.as_ref().map(|path| openings::read(path, options.board));
    let list = list.transpose()?;
    let total = options.games.or(list.as_ref().map(|list| 2 * list.len())).unwrap_or(DEFAULT_GAMES);
    let header = Header::of(options);
    let path = options.out.clone().unwrap_or_else(default_path);
    let mut file = GamesFile::open(&path, &header, options.resume)?;
    eprintln!("The games go to {}.", path.display());

    let outcome = remaining(options, list, total, &file.games)
        .and_then(|games| play_all(options, &games, &header, &mut file));
    file.remove_if_empty();
    if !file.games.is_empty() {
        let sprt = options.sprt.unwrap_or_default();
        write!(io::stdout(), "{}", Report { header: &header, games: &file.games, sprt })?;
    }
    outcome
}

fn default_path() -> PathBuf {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    format!("arena-{}.tsv", now.as_secs()).into()
}

/// The games of the first `total` that are not `done`, each with its opening.
fn remaining(
    options: &Match,
    list: Option<Vec<Opening>>,
    total: usize,
    done: &[Played],
) -> Result<Vec<(usize, Opening)>> {
    let pairs = total / 2;
    let list = match list {
        Some(list) => list,
        None => {
            eprintln!("Making {pairs} openings.");
            let mut maker = Maker::new(options.board);
            (0..pairs).map(|_| maker.make()).collect::<Result<_>>()?
        }
    };
    if list.len() < pairs {
        eprintln!("The openings repeat after {}, so the error is understated.", list.len());
    }
    let mut openings: Vec<_> = list.into_iter().cycle().take(pairs).collect();
    // A half-played pair keeps its opening, even if the list has changed since.
    for game in done.iter().filter(|game| game.index < total) {
        openings[game.index / 2] = game.moves[..game.opening_len].to_vec();
    }
    let done: HashSet<_> = done.iter().map(|game| game.index).collect();
    let indices = (0..total).filter(|index| !done.contains(index));
    Ok(indices.map(|index| (index, openings[index / 2].clone())).collect())
}

fn play_all(
    options: &Match,
    games: &[(usize, Opening)],
    header: &Header,
    file: &mut GamesFile,
) -> Result {
    let sprt = options.sprt.unwrap_or_default();
    let is_decided = |games: &[Played]| {
        options.sprt.is_some() && sprt.verdict(Report { header, games, sprt }.pairs()).is_some()
    };
    if is_decided(&file.games) {
        return Ok(());
    }
    let (next, total, began) =
        (AtomicUsize::new(0), file.games.len() + games.len(), Instant::now());
    // One line that is written over, where there is a screen to show it.
    let overwrites = io::stderr().is_terminal() && !options.verbose;
    let (line_start, line_end) = if overwrites { ("\r\x1b[K", "") } else { ("", "\n") };
    let (sender, results) = mpsc::channel();
    let mut outcome = Ok(());
    thread::scope(|scope| {
        for sender in vec![sender; options.parallel] {
            let next = &next;
            scope.spawn(move || {
                let mut referee = Referee::new(options);
                while let Some((index, opening)) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let played = referee.play(*index, opening).map_err(|error| error.to_string());
                    let failed = played.is_err();
                    if sender.send(played).is_err() || failed {
                        return;
                    }
                }
            });
        }
        // After a stop, the games under way are still played out and saved.
        for (ended, played) in (1..).zip(results) {
            match played.map_err(Into::into).and_then(|game| file.append(game)) {
                Ok(()) => {
                    let (count, games) = (file.games.len(), &file.games[..]);
                    let left =
                        began.elapsed().as_secs_f64() / f64::from(ended) * (total - count) as f64;
                    let standing = Report { header, games, sprt }.progress();
                    eprint!("{line_start}{count}/{total}: {standing}, {left:.0} s left{line_end}");
                }
                failure if outcome.is_ok() => outcome = failure,
                Err(_) => {}
            }
            if outcome.is_err() || is_decided(&file.games) {
                next.store(games.len(), Ordering::Relaxed);
            }
        }
    });
    eprint!("{line_start}");
    outcome
}
