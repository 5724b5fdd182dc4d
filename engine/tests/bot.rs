//! The game, the player and the table in one object, and the ninth level.

use std::collections::BTreeSet;

use stackstone_engine::{
    Attack, Bot, Desktop, Engine, Error, Game, Level, Limits, Player, Point, Progress, Rule,
    TableEntry, Tiny, Verdict, parse_pos,
};

fn game(moves: &str) -> Game {
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    parse_pos(moves).for_each(|point| game.play(point.unwrap()).unwrap());
    game
}

fn bot(moves: &str) -> Bot<Box<Engine<Tiny>>, Vec<TableEntry>> {
    Bot::new(game(moves), Box::default(), vec![TableEntry::EMPTY; 256])
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

#[test]
fn it_plays_a_game_to_its_end_and_no_further() {
    let (mut bot, limits) = (bot(""), Limits::new().level(Level::default()));
    while bot.game().outcome().is_none() {
        let point = bot.choose_move(limits).unwrap();
        bot.play(point).unwrap();
    }
    assert_eq!(bot.choose_move(limits), Err(Error::GameOver));
    assert_eq!(bot.start_solving(Attack::Fours, limits), Err(Error::GameOver));
}

#[test]
fn no_answer_outlives_its_position() {
    let (mut bot, limits) = (bot("h8a1i8a15j8o1"), Limits::new().nodes(500));
    bot.start_solving(Attack::Fours, limits).unwrap();
    while bot.step(1, 0) == Progress::Pending {}
    assert_eq!(bot.verdict(), Some(Verdict::Win));
    assert_eq!(bot.play(point("h8")), Err(Error::Occupied(point("h8"))));
    assert_eq!(bot.verdict(), Some(Verdict::Win), "a refusal changes nothing");
    assert!(bot.undo());
    assert_eq!((bot.verdict(), bot.best_move(), bot.step(1, 0)), (None, None, Progress::Done));

    let block = bot.choose_move(limits).unwrap();
    assert!([point("g8"), point("k8")].contains(&block));
    assert_eq!(bot.verdict(), None);
    bot.play(block).unwrap();
    assert!(bot.search().is_none());
}

#[test]
fn a_new_game_owes_nothing_to_the_last() {
    let mut bot = bot("");
    let [first, second] = [(); 2].map(|()| {
        bot.set_game(game("h8i9j10")).unwrap();
        bot.choose_move(Limits::new().depth(6)).unwrap();
        bot.search().unwrap().nodes()
    });
    assert_eq!(first, second);
    let large = Game::new(Rule::Freestyle, 19).unwrap();
    assert_eq!(bot.set_game(large), Err(Error::Size { size: 19, largest: 15 }));
}

#[test]
fn a_call_with_no_clock_refuses_a_limit_on_time() {
    for limits in [Limits::new().time_ms(100), Limits::new().clock_ms(60_000, 0)] {
        assert_eq!(bot("h8").choose_move(limits), Err(Error::NoClock));
    }
}

#[test]
fn the_ninth_level_is_the_engine_at_full_strength() {
    assert_eq!(Level::new(9), Ok(Level::STRONGEST));
    let too_high = Level::new(10).unwrap_err().to_string();
    assert!(too_high.ends_with(&format!("1 to {}", Level::all().count())));
    let limits = Limits::new().nodes(3_000);
    let [unlevelled, ninth, eighth] = [None, Some(9), Some(8)].map(|level| {
        let engine = Box::<Engine<Desktop>>::default();
        let mut bot = Bot::new(game("h8i9j10h10j8i8"), engine, [TableEntry::EMPTY; 1024]);
        bot.choose_move(level.map_or(limits, |it| limits.level(Level::new(it).unwrap()))).unwrap();
        bot.search().and_then(|it| it.line(0)).map(|line| (line.score, line.moves.to_vec()))
    });
    assert_eq!(ninth, unlevelled);
    assert_ne!(ninth, eighth);
}

#[test]
fn the_ninth_level_varies_its_opening_among_sound_moves() {
    let reply = |limits: Limits| {
        let engine = Box::<Engine<Desktop>>::default();
        let mut bot = Bot::new(game("h8"), engine, [TableEntry::EMPTY; 1024]);
        bot.choose_move(limits.nodes(30_000)).unwrap()
    };
    let replies = |limits: Limits| BTreeSet::from_iter((0..12).map(|it| reply(limits.seed(it))));
    let ninth = Limits::new().level(Level::STRONGEST);
    let varied = replies(ninth);
    assert!(varied.len() > 3, "{varied:?}");
    assert!(varied.iter().all(|it| it.column().abs_diff(7).max(it.row().abs_diff(7)) == 1));
    assert_eq!(replies(ninth.lines(1)).len(), 1, "an analysis leaves nothing to chance");
}

#[test]
fn the_ninth_level_ends_with_no_other_limit() {
    let mut bot = bot("c3m13m3c13");
    bot.start(Limits::new().level(Level::STRONGEST)).unwrap();
    assert_eq!(bot.step(2_000_000, 0), Progress::Done);
    assert_eq!(bot.search().unwrap().nodes(), 1_000_000);
}
