//! A Gomocup manager's side of a conversation.

use std::process::Command;

use stackstone_engine::{Game, Point, Rule};

use crate::process::{Talker, cargo, checkout, output};

/// `pbrain-stackstone` on this machine, which has every rule and size.
pub fn host(profile: &str) -> Talker {
    output(cargo("", "").args(["build", "--package=stackstone-cli", "--bin=pbrain-stackstone"]));
    let mut host = Command::new(checkout("target/debug/pbrain-stackstone"));
    Talker::start(host.args(["--profile", profile]))
}

/// Sends a command, and gives the answer that follows any messages.
pub fn ask(engine: &mut Talker, command: impl AsRef<[u8]>) -> String {
    engine.send([command.as_ref(), b"\r\n"].concat());
    std::iter::repeat_with(|| engine.line()).find(|line| !line.starts_with("MESSAGE")).unwrap()
}

/// The point of an answer such as `7,7`, on a board whose rows count as the protocol's do.
pub fn point(answer: &str) -> Point {
    let numbers = answer.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    let (x, y) = numbers.unwrap_or_else(|| panic!("{answer:?} is not a move"));
    Point::new(x, y).unwrap()
}

/// A whole `BOARD` command, for the side to move.
pub fn board(game: &Game) -> String {
    let stone = |point: Point| {
        let is_own = game.position().stone(point) == Some(game.position().to_move());
        format!("{},{},{}\r\n", point.column(), point.row(), if is_own { 1 } else { 2 })
    };
    format!("BOARD\r\n{}DONE", game.moves().flatten().map(stone).collect::<String>())
}

/// Has an engine play both sides to the end, at a fixed number of nodes a move.
pub fn self_play(engine: &mut Talker, rule: Rule, size: u8, nodes: u32) -> Game {
    let code = match rule {
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
        _ => 0,
    };
    assert_eq!(ask(engine, format!("START {size}")), "OK");
    engine.send(format!("INFO rule {code}\nINFO max_node {nodes}\nINFO timeout_turn 1000000\n"));
    let mut game = Game::new(rule, size).unwrap();
    while game.outcome().is_none() {
        let answer = ask(engine, board(&game));
        game.play(point(&answer)).unwrap();
    }
    game
}

/// A game under each rule, on boards of several sizes.
pub fn self_play_every_rule(engine: &mut Talker) -> Vec<Game> {
    let games = [
        (Rule::Freestyle, 15, 2000),
        (Rule::Renju, 15, 2000),
        (Rule::Standard, 12, 300),
        (Rule::Caro, 9, 300),
        (Rule::CaroOverline, 5, 300),
    ];
    games.map(|(rule, size, nodes)| self_play(engine, rule, size, nodes)).into()
}

/// Freestyle games on boards of several sizes.
pub fn self_play_freestyle(engine: &mut Talker) -> Vec<Game> {
    let games = [(15, 10_000), (15, 1000), (9, 300), (5, 300)];
    games.map(|(size, nodes)| self_play(engine, Rule::Freestyle, size, nodes)).into()
}

/// The commands that take the most stack, beside a plain move.
pub fn ask_the_rarer_things(engine: &mut Talker) {
    assert_eq!(ask(engine, "START 15"), "OK");
    engine.send("INFO rule 0\nINFO max_node 3000\n");
    assert_eq!(ask(engine, "SWAP2BOARD\nDONE").split(' ').count(), 3);
    point(&ask(engine, "YXBOARD 7,7,1 8,8,2 DONE\nYXNBEST 2"));
    assert!(ask(engine, "TURN 7,7").starts_with("ERROR"));
}
