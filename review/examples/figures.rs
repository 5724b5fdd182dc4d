//! Measures how far reviews can be trusted, on games that the engine's levels play.
//!
//! `cargo run --release -p stackstone-review --example figures -- PIECES_OF_ADVICE LOSSES`

use std::{env, error::Error, time::Instant};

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
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Renju, Rule::Standard];

fn main() -> Result<(), Box<dyn Error>> {
    let counts: Vec<usize> = env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let [advice, losses] = counts[..] else { return Err("give two counts".into()) };
    let mut lab = Lab { searcher: Searcher::new(), moves: 0, seconds: 0.0 };
    lab.check_losses(losses)?;
    lab.check_advice(advice)?;
    println!(
        "{:.1} s for 50 moves, over {} moves",
        50.0 * lab.seconds / lab.moves as f64,
        lab.moves
    );
    Ok(())
}

struct Lab {
    searcher: Searcher,
    moves: usize,
    seconds: f64,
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
        let (mut tree, began) = (Tree::from(game), Instant::now());
        let line = tree.path(tree.end());
        loop {
            let review = Review::read(&tree, &line, USUAL_NODES);
            let Some(inquiry) = review.inquiries(&tree).next() else {
                self.moves += line.len() - 1;
                self.seconds += began.elapsed().as_secs_f64();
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

    fn check_advice(&mut self, wanted: usize) -> Result<(), Box<dyn Error>> {
        let (mut seed, mut pieces, mut bad) = (1_000, 0, 0);
        while pieces < wanted {
            seed += 1;
            let levels = [[1, 2], [3, 3], [4, 5], [6, 6]][seed as usize % 4];
            let game = self.play(seed, levels, None)?;
            for (ply, mistake) in self.review(&game).mistakes() {
                let before = position_after(&game, ply - 1);
                let played = self.chance_after(&before, mistake.played)?;
                let is_bad = played > TOLERATED_PERMILLE
                    && self.chance_after(&before, mistake.better())? + TOLERATED_PERMILLE < played;
                (pieces, bad) = (pieces + 1, bad + usize::from(is_bad));
            }
        }
        println!("{bad} of {pieces} pieces of advice were worse than the move played");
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

    fn check_losses(&mut self, wanted: usize) -> Result<(), Box<dyn Error>> {
        let (mut seed, mut losses, mut marked) = (0, 0, 0);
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
                let moves: String = game.moves().flatten().map(|it| it.to_string()).collect();
                println!("move {ply} is not marked: {} {moves}", game.position().rule());
            }
            (losses, marked) = (losses + 1, marked + usize::from(is_marked));
        }
        println!("In {marked} of {losses} losses the last move that could be saved is marked");
        Ok(())
    }
}

fn position_after(game: &Game, moves: usize) -> Position {
    let mut game = game.clone();
    while game.moves().len() > moves && game.undo() {}
    game.position().clone()
}
