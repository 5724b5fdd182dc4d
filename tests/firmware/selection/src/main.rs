//! Prints a line for each rule and size: a game that each profile plays, or why there is none.

use stackstone_engine::{
    Desktop, Engine, Error, Game, Limits, Micro, Player, Position, Profile, Progress, Rule, Small,
    TableEntry,
};

const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

fn play<P: Profile>(rule: Rule, size: u8) -> Result<String, Error> {
    let (mut engine, mut table) = (Box::new(Engine::<P>::new()), [TableEntry::EMPTY; 256]);
    let (mut game, mut moves) = (Game::new(rule, size)?, String::new());
    while game.outcome().is_none() {
        engine.start(game.position(), Limits::new().nodes(300))?;
        while engine.step(&mut table, u32::MAX, 0) == Progress::Pending {}
        let best = engine.best_move().ok_or(Error::BoardFull)?;
        moves += &format!("{best}/{} ", engine.depth());
        game.play(best)?;
    }
    Ok(moves)
}

/// A position can be given any rule after it is made.
fn change_to(rule: Rule) -> Result<(), Error> {
    let mut position = Position::new(Rule::ALL[0], 9)?;
    position.set_rule(rule);
    Engine::<Micro>::new().start(&position, Limits::new())
}

fn main() {
    for rule in RULES {
        for size in [6, 13, 15, 16] {
            let games = [play::<Micro>, play::<Small>, play::<Desktop>].map(|it| it(rule, size));
            let games = games.map(|game| game.unwrap_or_else(|error| error.to_string()));
            println!("{rule} {size}: {}", games.join("| "));
        }
        println!("{rule} named: {:?} {:?}", rule.name().parse::<Rule>(), change_to(rule));
    }
}
