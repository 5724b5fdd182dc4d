//! Measures how well the engine plays opening rules. docs/openings.md has the results.
//!
//! ```sh
//! cargo run --release -p stackstone-engine --example opening_figures -- [OPENING RULE [ROLE]]
//! ```
//!
//! The role is `itself`, `chooser` or `opener`, and picks one row.

use std::{collections::HashSet, env, error::Error};

use stackstone_engine::{
    Colour, Desktop, Engine, Game, Limits, Opener, Opening, OpeningAction, OpeningRule,
    OpeningStage, Player, Point, Progress, Rule, Symmetry, TableEntry,
};

const SIZE: u8 = 15;
const GAMES: u32 = 200;
const MOVE_NODES: u64 = 1_000;
const TURN_NODES: u64 = 20_000;
const TABLE_ENTRIES: usize = 1 << 16;
/// Each role's name, its row, and the player who acts at random.
const ROLES: [(&str, &str, Option<usize>); 3] = [
    ("itself", "Opener, against itself", None),
    ("chooser", "Chooser, against a random opener", Some(0)),
    ("opener", "Opener, against a random chooser", Some(1)),
];

/// How an opening rule is measured.
struct Trial {
    opening_rule: OpeningRule,
    rule: Rule,
    /// A move takes up to this many nodes more or fewer, so that games from one opening part ways.
    node_spread: u64,
}

const TRIALS: [Trial; 2] = [
    Trial { opening_rule: OpeningRule::Swap2, rule: Rule::Standard, node_spread: 0 },
    Trial { opening_rule: OpeningRule::Taraguchi10, rule: Rule::Renju, node_spread: 250 },
];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Both players. They share nothing but the engine's code.
struct Match {
    engine: Box<Engine<Desktop>>,
    tables: [Vec<TableEntry>; 2],
    random: u64,
}

impl Match {
    fn new(seed: u32) -> Self {
        let tables = [(); 2].map(|()| vec![TableEntry::EMPTY; TABLE_ENTRIES]);
        Self { engine: Box::default(), tables, random: seed.into() }
    }

    /// The next number of Knuth's MMIX generator.
    fn draw(&mut self) -> u32 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005);
        self.random = self.random.wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 32) as u32
    }

    /// Any action that the rule allows, each as likely as any other.
    fn blind_turn(&mut self, opening: &Opening) -> Vec<OpeningAction> {
        use OpeningAction::*;
        let choices = [Take(Colour::Black), Take(Colour::White), AddTwo, OfferTen];
        let points = opening.position().points().flat_map(|point| [Play(point), Offer(point)]);
        let allowed: Vec<_> =
            points.chain(choices).filter(|&it| opening.check(it).is_ok()).collect();
        vec![allowed[self.draw() as usize % allowed.len()]]
    }

    fn searched_turn(&mut self, opening: &Opening) -> Result<Vec<OpeningAction>> {
        let limits = Limits::new().nodes(TURN_NODES).seed(self.draw());
        let (engine, table) = (&mut *self.engine, &mut self.tables[opening.player()]);
        let mut opener = Opener::start(engine, opening, limits)?;
        while opener.step(engine, table, u32::MAX, 0) == Progress::Pending {}
        Ok(opener.actions(engine).collect())
    }

    /// Returns the opening's stones in order. The `blind` player acts at random.
    fn open(&mut self, opening: &mut Opening, blind: Option<usize>) -> Result<Vec<Point>> {
        let mut stones = Vec::new();
        while opening.stage() != OpeningStage::Over {
            let is_blind = blind == Some(opening.player());
            let turn =
                if is_blind { self.blind_turn(opening) } else { self.searched_turn(opening)? };
            for action in turn {
                opening.act(action)?;
                if let OpeningAction::Play(point) = action {
                    stones.push(point);
                }
            }
        }
        Ok(stones)
    }

    /// Plays to the end, adding to `stones`, and returns the player who won.
    fn finish(
        &mut self,
        opening: &Opening,
        node_spread: u64,
        stones: &mut Vec<Point>,
    ) -> Result<Option<usize>> {
        let player_of = |colour| usize::from(opening.colour_of(1) == colour);
        let mut game = Game::from_position(opening.position().clone());
        loop {
            if let Some(outcome) = game.outcome() {
                stones.extend(game.moves().flatten());
                return Ok(outcome.winner().map(player_of));
            }
            let nodes = MOVE_NODES - node_spread + u64::from(self.draw()) % (2 * node_spread + 1);
            let table = &mut self.tables[player_of(game.position().to_move())];
            self.engine.start(game.position(), Limits::new().nodes(nodes))?;
            while self.engine.step(table, u32::MAX, 0) == Progress::Pending {}
            game.append(self.engine.best_move().ok_or("there is no move")?)?;
        }
    }
}

/// The same for openings that a turn or a mirror makes alike.
fn shape(stones: &[Point]) -> Option<Vec<Point>> {
    let image = |symmetry: &Symmetry| stones.iter().map(|&at| symmetry.apply(at, SIZE)).collect();
    Symmetry::ALL.iter().map(image).min()
}

/// Prints a row of the table. The score is the opener's, or that of whoever is not `blind`.
fn measure(trial: &Trial, role: &str, blind: Option<usize>) -> Result<()> {
    let &Trial { opening_rule, rule, node_spread } = trial;
    let scorer = blind.map_or(0, |player| 1 - player);
    let (mut won, mut drawn, mut openings, mut games) = (0, 0, HashSet::new(), HashSet::new());
    for seed in 0..GAMES {
        let (mut players, mut opening) =
            (Match::new(seed), Opening::new(opening_rule, rule, SIZE)?);
        let mut stones = players.open(&mut opening, blind)?;
        openings.insert(shape(&stones));
        let winner = players.finish(&opening, node_spread, &mut stones)?;
        games.insert(shape(&stones));
        won += u32::from(winner == Some(scorer));
        drawn += u32::from(winner.is_none());
    }
    let (lost, score) = (GAMES - won - drawn, 50.0 * f64::from(2 * won + drawn) / f64::from(GAMES));
    let openings = openings.len();
    println!("| {opening_rule} | {role} | {won} | {drawn} | {lost} | {score:.1}% | {openings} |");
    eprintln!("{} of those {GAMES} games differ", games.len());
    Ok(())
}

fn main() -> Result<()> {
    let only_rule: Option<OpeningRule> = env::args().nth(1).map(|name| name.parse()).transpose()?;
    let only_role = env::args().nth(2);
    let trials = TRIALS.iter().filter(|it| only_rule.is_none_or(|only| only == it.opening_rule));
    let roles = ROLES.iter().filter(|it| only_role.as_ref().is_none_or(|only| only == it.0));
    if trials.clone().count() == 0 {
        return Err("the opening rule must be Swap2 or Taraguchi-10".into());
    } else if roles.clone().count() == 0 {
        return Err("the role must be itself, chooser or opener".into());
    }
    println!("| Rule | The engine as | Won | Drawn | Lost | Score | Different openings |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for trial in trials {
        roles.clone().try_for_each(|&(_, role, blind)| measure(trial, role, blind))?;
    }
    Ok(())
}
