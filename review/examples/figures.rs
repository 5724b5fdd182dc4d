//! Measures how far reviews can be trusted, on games that the engine's levels play.
//!
//! `cargo run --release -p stackstone-review --example figures -- PIECES_OF_ADVICE LOSSES [SEED]`
//!
//! It prints a line for each game, with the counts so far. Times are the processor's.

use std::{env, error::Error};

use cpu_time::ThreadTime;
use stackstone_engine::{
    Attack, Colour, Game, Level, Limits, Player, Point, Position, Progress, Rule, Solver, Threat,
    Verdict,
};
use stackstone_host::Searcher;
use stackstone_records::Tree;
use stackstone_review::{Review, USUAL_NODES};

const CHECK_NODES: u64 = 20 * USUAL_NODES;
/// Advice is bad if the long search finds it worse than the move played by more than this.
const TOLERATED_PERMILLE: u16 = 50;
const LONGEST_GAME: usize = 80;
const LONG_GAME: usize = 40;
/// Of Black and White, from weak to strong.
const LEVELS: [[u8; 2]; 4] = [[1, 2], [3, 3], [5, 6], [8, 8]];
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Renju, Rule::Standard];

fn main() -> Result<(), Box<dyn Error>> {
    let counts: Vec<usize> = env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let ([advice, losses, seed @ ..], ..=3) = (&counts[..], counts.len()) else {
        return Err("give two counts, and a seed if you like".into());
    };
    let seed = u32::try_from(seed.first().copied().unwrap_or(0))?;
    let mut lab = Lab { searcher: Searcher::new(), moves: 0, seconds: 0.0, slowest: 0.0 };
    lab.check_losses(*losses, seed)?;
    lab.check_advice(*advice, seed + 1_000)
}

struct Lab {
    searcher: Searcher,
    /// Of the reviews so far.
    moves: usize,
    seconds: f64,
    /// The most seconds for 50 moves, in a game of at least [`LONG_GAME`].
    slowest: f64,
}

fn record(game: &Game) -> String {
    let moves: String = game.moves().flatten().map(|it| it.to_string()).collect();
    format!("{} {moves}", game.position().rule())
}

impl Lab {
    fn run(&mut self) {
        while self.searcher.step(&mut [], u32::MAX, 0) == Progress::Pending {}
    }

    /// One that overlooks threes plays as if the opponent's stones made none.
    fn play(
        &mut self,
        seed: u32,
        levels: [u8; 2],
        careless: Option<Colour>,
    ) -> Result<Game, Box<dyn Error>> {
        let mut game = Game::new(RULES[seed as usize % RULES.len()], 15)?;
        self.searcher.clear_table();
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let (mut position, side) = (game.position().clone(), game.position().to_move());
            let makes = |threat| {
                position
                    .points()
                    .filter(|&it| position.threat(it, side.opponent()) == Some(threat))
                    .collect()
            };
            let [fives, fours]: [Vec<Point>; 2] = [Threat::Five, Threat::OpenFour].map(makes);
            let limits = Limits::new().level(Level::new(levels[side as usize])?).seed(seed);
            let overlooks = careless == Some(side) && fives.is_empty() && !fours.is_empty();
            let last = game.moves().last().flatten().filter(|_| overlooks);
            last.into_iter().try_for_each(|point| position.remove(point).map(drop))?;
            self.searcher.start(&position, limits)?;
            last.into_iter().for_each(|point| _ = self.searcher.exclude(point));
            self.run();
            if game.append(self.searcher.best_move().ok_or("no move")?).is_err() {
                break;
            }
        }
        Ok(game)
    }

    fn review(&mut self, game: &Game) -> Review {
        let (mut tree, began) = (Tree::from(game), ThreadTime::now());
        let line = tree.path(tree.end());
        loop {
            let review = Review::read(&tree, &line, USUAL_NODES);
            let Some(inquiry) = review.inquiries(&tree).next() else {
                let (moves, seconds) = (line.len() - 1, began.elapsed().as_secs_f64());
                (self.moves, self.seconds) = (self.moves + moves, self.seconds + seconds);
                if moves >= LONG_GAME {
                    self.slowest = self.slowest.max(50.0 * seconds / moves as f64);
                }
                return review;
            };
            inquiry.finish(&mut self.searcher).write(&mut tree);
        }
    }

    /// The chance of whoever has just moved, by the long search and the solver.
    fn chance_after(&mut self, before: &Position, point: Point) -> Result<u16, Box<dyn Error>> {
        let mut game = Game::from_position(before.clone());
        game.append(point)?;
        if let Some(outcome) = game.outcome() {
            return Ok(outcome
                .winner()
                .map_or(500, |it| if it == before.to_move() { 1000 } else { 0 }));
        }
        self.searcher.clear_table();
        self.searcher.start(game.position(), Limits::new().lines(1).nodes(CHECK_NODES))?;
        self.run();
        Ok(1000 - self.searcher.line(0).ok_or("no line")?.score.win_permille())
    }

    fn pace(&self) -> String {
        let (mean, slowest) = (50.0 * self.seconds / self.moves as f64, self.slowest);
        format!("50 moves take {mean:.1} s over {} moves, at most {slowest:.1} s", self.moves)
    }

    fn check_advice(&mut self, wanted: usize, mut seed: u32) -> Result<(), Box<dyn Error>> {
        let (mut pieces, mut open, mut bad) = (0, 0, 0);
        (self.moves, self.seconds) = (0, 0.0);
        while pieces < wanted {
            seed += 1;
            let levels = LEVELS[seed as usize % LEVELS.len()];
            let game = self.play(seed, levels, None)?;
            for (ply, mistake) in self.review(&game).mistakes() {
                let before = position_after(&game, ply - 1);
                let played = self.chance_after(&before, mistake.played)?;
                pieces += 1;
                if played <= TOLERATED_PERMILLE {
                    // No move can be that much worse.
                    continue;
                }
                let advised = self.chance_after(&before, mistake.better())?;
                open += 1;
                if advised + TOLERATED_PERMILLE < played {
                    bad += 1;
                    println!("move {ply} has {played}, the advice {advised}: {}", record(&game));
                    println!("  {mistake}");
                }
            }
            let (moves, pace) = (game.moves().len(), self.pace());
            println!(
                "levels {levels:?}, {moves} moves: {bad} of {pieces} pieces of advice were worse than \
                the move played, and {open} could have been; {pace}"
            );
        }
        Ok(())
    }

    /// Whether the opponent wins within so many plies after this move.
    fn loses(
        &mut self,
        before: &Position,
        point: Point,
        plies: u32,
    ) -> Result<bool, Box<dyn Error>> {
        let mut game = Game::from_position(before.clone());
        if game.play(point).is_err() || game.outcome().is_some() {
            return Ok(game.outcome().is_none());
        }
        let limits = Limits::new().depth(plies).nodes(USUAL_NODES);
        self.searcher.start_solving(game.position(), Attack::AllThreats, limits)?;
        self.run();
        Ok(self.searcher.verdict() == Verdict::Win)
    }

    /// The loser's last move that allowed a win in four moves, where another allowed none in six.
    fn last_to_save(&mut self, game: &Game) -> Result<Option<usize>, Box<dyn Error>> {
        let moves: Vec<_> = game.moves().flatten().collect();
        for ply in (1..moves.len()).rev().step_by(2) {
            let before = position_after(game, ply - 1);
            if !self.loses(&before, moves[ply - 1], 7)? {
                continue;
            }
            // A four only puts the question off.
            let is_quiet = |&it: &Point| before.threat(it, before.to_move()) != Some(Threat::Four);
            for point in before.points().filter(is_quiet) {
                if !self.loses(&before, point, 11)? {
                    return Ok(Some(ply));
                }
            }
        }
        Ok(None)
    }

    fn check_losses(&mut self, wanted: usize, mut seed: u32) -> Result<(), Box<dyn Error>> {
        let (mut losses, mut marked) = (0, 0);
        while losses < wanted {
            seed += 1;
            let loser = [Colour::Black, Colour::White][seed as usize % 2];
            let game = self.play(seed, [3, 3], Some(loser))?;
            if game.outcome().and_then(|it| it.winner()) != Some(loser.opponent()) {
                continue;
            }
            let Some(ply) = self.last_to_save(&game)? else { continue };
            let is_marked = self.review(&game).mistake(ply).is_some();
            if !is_marked {
                println!("move {ply} is not marked: {}", record(&game));
            }
            (losses, marked) = (losses + 1, marked + usize::from(is_marked));
            println!(
                "{marked} of {losses} last moves that could be saved are marked; {}",
                self.pace()
            );
        }
        Ok(())
    }
}

fn position_after(game: &Game, moves: usize) -> Position {
    let mut game = game.clone();
    while game.moves().len() > moves && game.undo() {}
    game.position().clone()
}
