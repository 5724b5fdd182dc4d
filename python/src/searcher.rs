//! A player that Python starts, runs and asks. `stackstone.Engine` is its public face.

use std::time::{Duration, Instant};

use pyo3::{prelude::*, types::PyDict};
use stackstone_engine::{
    Attack, Error, Level, Limits, Micro, MonteCarlo, Player, PlayerName, Position, Progress, Small,
    Solver, Technique, Tiny, TreeSearch, Verdict,
};

use crate::{
    arguments::{named, names, refused, within},
    events::Recorder,
    game::Game,
};

/// Nodes between looks at the clock: well under a millisecond.
const SLICE: u32 = 256;
/// How long a search goes without looking for Ctrl+C. Each look waits for Python's other threads.
const PATIENCE: Duration = Duration::from_millis(100);

/// The fields of `stackstone.engine._Limits`.
#[derive(FromPyObject)]
pub struct Request {
    nodes: Option<i64>,
    depth: Option<i64>,
    time: Option<f64>,
    seed: i64,
    level: Option<i64>,
    lines: Option<i64>,
    without: Vec<String>,
}

impl Request {
    fn limits(self) -> PyResult<Limits> {
        let most = i64::from(u32::MAX);
        let mut limits = Limits::new().seed(within("seed", self.seed, 0..=most)?);
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(within("nodes", nodes, 0..=i64::MAX)?);
        }
        if let Some(depth) = self.depth {
            // The player knows its own range, and names it.
            limits = limits.depth(depth.clamp(0, most) as u32);
        }
        if let Some(seconds) = self.time {
            let time = Duration::try_from_secs_f64(seconds)
                .map_err(|_| refused(format!("time must be 0 or more seconds, not {seconds}")))?;
            limits = limits.time_ms(millis(time));
        }
        if let Some(level) = self.level {
            limits = limits.level(named::<Level>(&level.to_string())?);
        }
        if let Some(lines) = self.lines {
            limits = limits.lines(within("lines", lines, 1..=most)?);
        }
        self.without.iter().try_fold(limits, |it, name| Ok(it.without(named::<Technique>(name)?)))
    }
}

#[pyclass(module = "stackstone._native")]
pub struct Searcher {
    searcher: stackstone_host::Searcher,
    began: Instant,
    recorder: Recorder,
}

#[pymethods]
impl Searcher {
    #[new]
    fn new(profile: &str, player: &str) -> PyResult<Self> {
        use stackstone_host::Searcher;
        let player: PlayerName = named(player)?;
        let searcher = match (player, profile) {
            (PlayerName::Modern, "desktop") => Searcher::new(),
            (PlayerName::Modern, "small") => Searcher::with_profile::<Small>(),
            (PlayerName::Modern, "tiny") => Searcher::with_profile::<Tiny>(),
            (PlayerName::Modern, "micro") => Searcher::with_profile::<Micro>(),
            (PlayerName::Modern, _) => {
                return Err(refused(format!(
                    "{profile:?}: the profile must be one of: micro tiny small desktop"
                )));
            }
            (_, "desktop") => TreeSearch::named(player)
                .map_or_else(|| Searcher::with_player(MonteCarlo::new()), Searcher::with_player),
            _ => return Err(refused(format!("a profile is for the player modern, not {player}"))),
        };
        Ok(Self { searcher, began: Instant::now(), recorder: Recorder::default() })
    }

    /// Begins a search, or with an attack the solver, on an empty table so that it can be repeated.
    #[pyo3(signature = (game, limits, attack = None))]
    fn start(&mut self, game: &Game, limits: Request, attack: Option<&str>) -> PyResult<()> {
        let (position, limits) = (unfinished(game)?, limits.limits()?);
        self.searcher.clear_table();
        self.began = Instant::now();
        match attack {
            None => self.searcher.start(position, limits),
            Some("vcf") => self.searcher.start_solving(position, Attack::Fours, limits),
            Some("vct") => self.searcher.start_solving(position, Attack::AllThreats, limits),
            Some(other) => {
                return Err(refused(format!("the attack must be vcf or vct, not {other:?}")));
            }
        }
        .map_err(refused)
    }

    /// Searches to the end. Other threads run meanwhile, and a signal's exception ends it.
    fn finish(&mut self, py: Python) -> PyResult<()> {
        while py.detach(|| self.run_for(PATIENCE)) == Progress::Pending {
            py.check_signals()?;
        }
        Ok(())
    }

    /// Searches one node, and gives its events and whether the search is done.
    fn step<'py>(&mut self, py: Python<'py>) -> PyResult<(Vec<Bound<'py, PyDict>>, bool)> {
        let elapsed_ms = millis(self.began.elapsed());
        let progress = self.searcher.step_observed(&mut [], 1, elapsed_ms, &mut self.recorder);
        Ok((self.recorder.take(py)?, progress == Progress::Done))
    }

    /// A search evaluates its root first, unless it has a five to make. No table bears on that.
    fn evaluate(&mut self, game: &Game) -> PyResult<i32> {
        let mut recorder = Recorder::default();
        self.searcher.start(unfinished(game)?, Limits::new().depth(1)).map_err(refused)?;
        let _ = self.searcher.step_observed(&mut [], 1, 0, &mut recorder);
        let score = recorder.first_evaluation.or(self.searcher.line(0).map(|line| line.score));
        score.map(|score| score.value()).ok_or_else(|| refused("the player gave no evaluation"))
    }

    #[getter]
    fn best(&self) -> String {
        names(self.searcher.best_move()).concat()
    }

    /// Each line's moves, score, plies to a proven end, and chance of winning.
    #[getter]
    fn lines(&self) -> Vec<(Vec<String>, i32, Option<i32>, f64)> {
        let lines = (0..).map_while(|rank| self.searcher.line(rank));
        let facts = lines.map(|stackstone_engine::Line { score, moves }| {
            let chance = f64::from(score.win_permille()) / 1000.0;
            (names(moves.iter().copied()), score.value(), score.win_in(), chance)
        });
        facts.collect()
    }

    #[getter]
    fn depth(&self) -> u32 {
        self.searcher.depth()
    }

    #[getter]
    fn nodes(&self) -> u64 {
        self.searcher.nodes()
    }

    #[getter]
    fn verdict(&self) -> &'static str {
        match self.searcher.verdict() {
            Verdict::Win => "win",
            Verdict::None => "none",
            Verdict::Unknown => "unknown",
        }
    }
}

impl Searcher {
    fn run_for(&mut self, time: Duration) -> Progress {
        let until = self.began.elapsed() + time;
        loop {
            let elapsed = self.began.elapsed();
            let progress = self.searcher.step(&mut [], SLICE, millis(elapsed));
            if progress == Progress::Done || elapsed >= until {
                return progress;
            }
        }
    }
}

fn unfinished(game: &Game) -> PyResult<&Position> {
    game.0.outcome().map_or(Ok(game.0.position()), |_| Err(refused(Error::GameOver)))
}

fn millis(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}
