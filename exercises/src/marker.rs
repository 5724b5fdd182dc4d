//! Plays an exercise's match, and holds the player to its conditions.

use std::{error::Error, mem::needs_drop};

use stackstone_engine::{
    Bot, Colour, Engine, Game, Level, Limits, Player, Point, Progress, Rule, Tiny, parse_pos,
};

use crate::fours::shallow_search;

/// Each is played with both colours.
const OPENINGS: &str = include_str!("../../tools/claims/src/openings.txt");
const SIZE: u8 = 15;
/// A game that comes to so many stones is drawn.
const MOST_STONES: usize = 100;
/// The nodes after which the moves of a game are interrupted, by turns.
const INTERRUPTIONS: [u64; 5] = [400, 70, 1_000, 50, 150];
/// A player that would be interrupted may stop by itself once it has finished this depth.
const DEEP_ENOUGH: u32 = 12;
/// A player that takes this many steps in a row without a node will never end.
const MOST_IDLE_STEPS: u32 = 100_000;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

pub(crate) struct Exercise {
    pub(crate) title: &'static str,
    pub(crate) opponent: Opponent,
    pub(crate) pace: Pace,
    pub(crate) most_bytes: Option<usize>,
    pub(crate) goal_percent: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Opponent {
    /// Alpha-beta at depth 2.
    Shallow,
    LevelTwo,
}

/// How much the player may search for a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Nodes(u64),
    /// As many, and it must pause after each.
    Paused(u64),
    /// It is not told how many. It must use them all, and have finished some depth by then.
    Interrupted,
}

impl Opponent {
    fn name(self) -> &'static str {
        match self {
            Self::Shallow => "alpha-beta at depth 2",
            Self::LevelTwo => "level 2",
        }
    }

    fn build(self, seed: u32) -> Result<(Box<dyn Player>, Limits)> {
        Ok(match self {
            Self::Shallow => (Box::new(shallow_search()), Limits::new()),
            Self::LevelTwo => {
                (Box::new(Engine::<Tiny>::new()), Limits::new().level(Level::new(2)?).seed(seed))
            }
        })
    }
}

#[derive(Default)]
struct Tally {
    won: usize,
    drawn: usize,
    lost: Vec<(Colour, Game)>,
    /// The first sign that a player would not do for a clock.
    untimely: Option<String>,
    moves: u64,
    nodes: u64,
}

impl Exercise {
    /// Prints how the player did, and gives the reason if that is not good enough.
    pub(crate) fn mark<P: Player>(&self, mut player: P) -> Result {
        let mut tally = Tally::default();
        for opening in OPENINGS.lines().filter(|line| !line.starts_with('#')) {
            for colour in [Colour::Black, Colour::White] {
                let mut game = Game::new(Rule::Freestyle, SIZE)?;
                parse_pos(opening).try_for_each(|point| game.play(point?))?;
                self.play(&mut player, colour, game, &mut tally)?;
            }
        }
        let Tally { won, drawn, lost, untimely, moves, nodes } = tally;
        let percent = (100 * won + 50 * drawn) / (won + drawn + lost.len());
        let (opponent, goal) = (self.opponent.name(), self.goal_percent);
        println!("Against {opponent}: won {won}, drew {drawn}, lost {}.", lost.len());
        println!("Score {percent}%, with {} nodes a move.", nodes / moves);
        if let Some((colour, game)) = lost.iter().min_by_key(|(_, game)| game.moves().len()) {
            println!("Shortest loss, as {colour}: {}", pos(game));
        }
        if let Some(most) = self.most_bytes {
            println!("The player takes {} bytes.", size_of::<P>());
            if size_of::<P>() > most {
                return Err(format!("the player may take {most} bytes").into());
            } else if needs_drop::<P>() {
                return Err("the player holds a Vec, a Box or the like: use arrays".into());
            }
        }
        untimely.map_or(Ok(()), Err)?;
        if percent < goal { Err(format!("the goal is {goal}%").into()) } else { Ok(()) }
    }

    fn play(
        &self,
        player: &mut dyn Player,
        colour: Colour,
        game: Game,
        tally: &mut Tally,
    ) -> Result {
        let (opponent, limits) =
            self.opponent.build((tally.won + tally.drawn + tally.lost.len()) as u32)?;
        let mut bot = Bot::new(game, opponent, []);
        player.clear_table();
        while bot.game().outcome().is_none() && bot.game().moves().len() < MOST_STONES {
            if bot.game().position().to_move() == colour {
                let stones = bot.game().moves().len();
                let played = self.ask(player, bot.game()).and_then(|point| Ok(bot.play(point)?));
                played.map_err(|cause| format!("{cause}, after {}", pos(bot.game())))?;
                (tally.moves, tally.nodes) = (tally.moves + 1, tally.nodes + player.nodes());
                if self.pace == Pace::Interrupted && tally.untimely.is_none() {
                    tally.untimely = untimely(player, interruption(stones));
                }
            } else {
                let reply = bot.choose_move(limits)?;
                bot.play(reply)?;
            }
        }
        match bot.game().outcome().and_then(|outcome| outcome.winner()) {
            None => tally.drawn += 1,
            Some(winner) if winner == colour => tally.won += 1,
            Some(_) => tally.lost.push((colour, bot.game().clone())),
        }
        Ok(())
    }

    /// The player's move, when it is done or has had its nodes.
    fn ask(&self, player: &mut dyn Player, game: &Game) -> Result<Point> {
        let (most, limits) = match self.pace {
            Pace::Nodes(most) | Pace::Paused(most) => (most, Limits::new().nodes(most)),
            Pace::Interrupted => (interruption(game.moves().len()), Limits::new()),
        };
        player.start(game.position(), limits)?;
        let (mut nodes, mut idle_steps, mut progress) = (0, 0, Progress::Pending);
        while progress == Progress::Pending && nodes < most {
            progress = player.step(&mut [], 1, 0);
            let taken = player.nodes().saturating_sub(nodes);
            (nodes, idle_steps) = (nodes + taken, if taken == 0 { idle_steps + 1 } else { 0 });
            if taken > 1 && self.pace != Pace::Nodes(most) {
                return Err(format!("a step of one node took {taken}").into());
            } else if nodes > most {
                return Err(format!("the search took {nodes} nodes, and may take {most}").into());
            } else if idle_steps > MOST_IDLE_STEPS {
                return Err("the search neither ends nor counts a node".into());
            }
        }
        Ok(player.best_move().ok_or("the player gave no move")?)
    }
}

fn interruption(stones: usize) -> u64 {
    INTERRUPTIONS[stones % INTERRUPTIONS.len()]
}

/// How a player has failed to fit its search to the `most` nodes that it turned out to have.
fn untimely(player: &dyn Player, most: u64) -> Option<String> {
    match (player.depth(), player.nodes()) {
        (0, nodes) => Some(format!("after {nodes} nodes, no search had been finished")),
        (depth @ ..DEEP_ENOUGH, nodes) if nodes < most => Some(format!(
            "it stopped at depth {depth} after {nodes} nodes, and had time for {most}"
        )),
        _ => None,
    }
}

fn pos(game: &Game) -> String {
    game.moves().flatten().map(|point| point.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use stackstone_engine::{Position, TableEntry};

    use super::*;

    /// Plays `point`, after `steps` steps of `pace` nodes each.
    #[derive(Clone, Copy)]
    struct Scripted {
        point: Option<Point>,
        pace: u64,
        steps: u64,
        taken: u64,
    }

    impl Player for Scripted {
        fn start(
            &mut self,
            _: &Position,
            _: Limits,
        ) -> std::result::Result<(), stackstone_engine::Error> {
            self.taken = 0;
            Ok(())
        }

        fn step(&mut self, _: &mut [TableEntry], _: u32, _: u32) -> Progress {
            self.taken += 1;
            if self.taken < self.steps { Progress::Pending } else { Progress::Done }
        }

        fn best_move(&self) -> Option<Point> {
            self.point
        }

        fn nodes(&self) -> u64 {
            self.taken * self.pace
        }
    }

    fn refusal(pace: Pace, player: impl Player) -> String {
        let (opponent, most_bytes) = (Opponent::Shallow, Some(2_048));
        let exercise = Exercise { title: "", opponent, pace, most_bytes, goal_percent: 0 };
        exercise.mark(player).unwrap_err().to_string()
    }

    #[test]
    fn a_player_that_breaks_a_condition_is_told_which() {
        let fair = Scripted { point: Point::new(0, 0), pace: 1, steps: 1, taken: 0 };
        for (pace, player, cause) in [
            (Pace::Nodes(9), fair, "a1 is occupied, after "),
            (Pace::Nodes(9), Scripted { point: None, ..fair }, "the player gave no move"),
            (Pace::Nodes(9), Scripted { pace: 10, ..fair }, "the search took 10 nodes"),
            (Pace::Paused(9), Scripted { pace: 2, ..fair }, "a step of one node took 2"),
            (Pace::Interrupted, Scripted { pace: 0, steps: u64::MAX, ..fair }, "neither ends"),
        ] {
            assert!(refusal(pace, player).contains(cause), "{cause}");
        }
        assert_eq!(refusal(Pace::Nodes(0), shallow_search()), "the player may take 2048 bytes");
    }

    #[test]
    fn no_fixed_depth_is_ready_at_any_time() {
        let mut game = Game::new(Rule::Freestyle, SIZE).unwrap();
        parse_pos("h8i9").for_each(|point| game.play(point.unwrap()).unwrap());
        for (depth, cause) in [(2, "it stopped at depth 2"), (4, "no search had been finished")] {
            let mut player = crate::alpha_beta(depth, 6);
            player.start(game.position(), Limits::new().nodes(50)).unwrap();
            while player.step(&mut [], 1, 0) == Progress::Pending {}
            assert!(untimely(&player, 50).unwrap().contains(cause));
        }
    }
}
