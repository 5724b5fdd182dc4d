//! The game that the handhelds share, on the host, with each skin.

use embedded_graphics::{pixelcolor::Gray8, prelude::*};
use stackstone_engine::{
    Attack, Colour, Engine, Game, Limits, Player, Progress, Rule, Small, Solver, TableEntry,
    parse_pos,
};
use stackstone_firmware_tests::{
    console::Console,
    host::{Advance, Grey, Host, Mono, Panel, Square, Wide},
    picture::every_cell,
};
use stackstone_ports::handheld::{
    Button, Cell, GREY_128X64, Ink, MONO_128X64, Mark, PUZZLES, Skin, Tile,
};

#[test]
fn a_foul_is_marked_refused_and_explained() {
    let (mut host, game) = Host::<Grey>::two_players(Rule::Renju, "f8a1g8a3h6a5h7a7");
    let foul = "h8".parse().unwrap();
    let cells = host.wait_for_board(game.position());
    let marked = cells.iter().filter(|(_, cell)| cell.mark == Some(Mark::Foul));
    assert_eq!(marked.map(|&(point, _)| point).collect::<Vec<_>>(), [foul]);
    host.go_to(game.position(), foul);
    host.press(Button::Select);
    host.wait_for_status("Forbidden", "a double three");
    host.press(Button::Left);
    host.press(Button::Select);
    host.wait_for_status("Black's go", "g8 is taken");
    host.wait_for_board(game.position());
}

#[test]
fn undo_reopens_a_finished_game() {
    let (mut host, mut game) = Host::<Advance>::two_players(Rule::Freestyle, "h8h9i8i9j8j9k8k9l8");
    host.wait_for_status("Black wins", "");
    host.press(Button::Back);
    game.undo();
    host.wait_for_status("Black's go", "");
    host.wait_for_board(game.position());
}

#[test]
fn undo_takes_back_a_persons_move_but_not_the_engines_opening() {
    let (mut host, mut game) =
        (Host::<Advance>::default(), Game::new(Rule::Freestyle, 15).unwrap());
    host.new_game(&[("Play", "White"), ("Level", "8")]);
    host.await_reply(&mut game);
    let opening = game.position().clone();
    host.place(&mut game, "a1".parse().unwrap());
    host.wait_for_status("Thinking", "");
    for _ in 0..2 {
        host.press(Button::Back);
        host.wait_for_status("Your move", "");
        host.wait_for_board(&opening);
    }
}

#[test]
fn a_buffered_display_shows_your_stone_before_the_reply() {
    let (mut host, mut game) = (Host::<Grey>::default(), Game::new(Rule::Freestyle, 15).unwrap());
    host.new_game(&[("Level", "8")]);
    host.place(&mut game, "h8".parse().unwrap());
    host.wait_for_status("Thinking", "depth");
    host.wait_for_board(game.position());
}

#[test]
fn the_menu_leaves_a_game_as_it_was() {
    let (mut host, _) = Host::<Grey>::two_players(Rule::Standard, "h8i9");
    let before = host.look();
    host.press(Button::Menu);
    host.press_until(Button::Down, "Board");
    host.press_until(Button::Left, "9 x 9");
    host.press(Button::Back);
    assert!(host.look() == before);
}

#[test]
fn a_new_level_holds_for_the_game_under_way() {
    let mut host = Host::<Grey>::default();
    host.new_game(&[]);
    host.press(Button::Menu);
    host.press_until(Button::Down, "Level");
    host.press_until(Button::Left, "8");
    host.press(Button::Menu);
    assert_eq!(host.wait_for_status("Your move", "").read(GREY_128X64.panel[4]), "level 8");
}

#[test]
fn the_cursor_wraps_and_repaints_only_its_lines() {
    let (mut host, game) = Host::<Advance>::two_players(Rule::Freestyle, "a8");
    host.look();
    host.board.pixels_written = 0;
    host.press(Button::Left);
    assert_eq!(host.cursor(game.position(), None).to_string(), "o8");
    assert!(host.board.pixels_written <= 2 * 15 * 100);
}

fn watch_every_size<C: Panel>() {
    let mut host = Host::<C>::default();
    for size in [9, 11, 13, 15] {
        host.new_game(&[("Play", "watch"), ("Level", "2"), ("Board", &format!("{size} x"))]);
        let mut game = Game::new(Rule::Freestyle, size).unwrap();
        while game.outcome().is_none() {
            host.await_reply(&mut game);
        }
        let winner = game.outcome().unwrap().winner();
        host.wait_for_status(&winner.map_or("Draw".into(), |side| format!("{side} wins")), "");
        host.press(Button::Select);
    }
}

#[test]
fn the_engine_plays_itself_on_every_size() {
    watch_every_size::<Mono>();
    watch_every_size::<Square>();
    watch_every_size::<Wide>();
    watch_every_size::<Grey>();
    watch_every_size::<Advance>();
}

/// The other tests read the screen by the game's own art, which would not notice swapped colours.
fn stones_look_their_colour<C: Panel>() {
    let (grid, point) = (C::SKIN.grid(15), "h8".parse().unwrap());
    for cell in every_cell() {
        let ink = grid.tile(point, cell).ink(grid.side / 2 - 1, grid.side * 3 / 4 - 1);
        let luma = Gray8::from((C::SKIN.palette)(ink).into()).luma();
        let seen = match luma {
            0..50 => Some(Colour::Black),
            200.. => Some(Colour::White),
            _ => None,
        };
        assert_eq!(seen, cell.stone, "{cell:?}");
    }
}

#[test]
fn black_stones_are_dark_and_white_stones_light() {
    stones_look_their_colour::<Grey>();
    stones_look_their_colour::<Advance>();
    stones_look_their_colour::<Square>();
    stones_look_their_colour::<Wide>();
}

/// Porters write these out in full, so neither may ever gain a field.
#[test]
fn a_skin_and_a_tile_of_the_first_release_still_build() {
    let skin = Skin {
        palette: |_| Gray8::WHITE,
        board_side: 96,
        board_margin: 3,
        panel: GREY_128X64.panel,
        turn_stone: GREY_128X64.turn_stone,
        play_help: &[],
        title: GREY_128X64.title,
        emblem: GREY_128X64.emblem,
        menu: GREY_128X64.menu,
        menu_pitch: 9,
        menu_help: &[],
    };
    let (cell, side) = (Cell::default(), skin.grid(15).side);
    let tile = Tile { cell, side, arms: [true; 4], is_star: false };
    assert_eq!((side, skin.ink(&tile, 0, 0)), (6, Ink::Wood));
}

#[test]
fn in_one_bit_the_colours_and_the_cursor_differ_by_several_pixels() {
    for size in [9, 15] {
        let (grid, point) = (MONO_128X64.grid(size), "c4".parse().unwrap());
        let lit = |cell, at| {
            MONO_128X64.ink(&grid.tile(point, cell), at % grid.side, at / grid.side) == Ink::Text
        };
        let count =
            |is: &dyn Fn(i32) -> bool| (0..grid.side * grid.side).filter(|&at| is(at)).count();
        let kind = |cell: Cell| (cell.stone, cell.cursor_row && cell.cursor_column);
        for (one, other) in every_cell().flat_map(|one| every_cell().map(move |it| (one, it))) {
            let apart = count(&|at| lit(one, at) != lit(other, at));
            // A cursor on a foul hides it, and the panel then says so.
            let is_foul = [one, other].iter().any(|cell| cell.mark == Some(Mark::Foul));
            let least = if is_foul { 1 } else { 3 };
            assert!(kind(one) == kind(other) || apart >= least, "{one:?} and {other:?}");
        }
        let [black, white] = [Colour::Black, Colour::White]
            .map(|colour| count(&|at| lit(Cell { stone: Some(colour), ..Cell::default() }, at)));
        assert!(black < white);
    }
}

fn take_a_hint(host: &mut Host<Wide>) -> stackstone_engine::Point {
    host.press(Button::Menu);
    host.press_until(Button::Down, "Hint");
    host.press(Button::Select);
    host.wait_for("a hint", |it| it.read(Wide::SKIN.panel[1]).strip_prefix("try ")?.parse().ok())
}

#[test]
fn a_hint_moves_the_cursor_and_plays_nothing() {
    let (mut host, game) = Host::<Wide>::two_players(Rule::Freestyle, "h8g8i8a1j8a2k8");
    assert_eq!(take_a_hint(&mut host).to_string(), "l8");
    assert_eq!(host.cursor(game.position(), None).to_string(), "l8");
    host.wait_for_board(game.position());
}

fn puzzle_game(moves: &str) -> Game {
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    parse_pos(moves).for_each(|point| game.play(point.unwrap()).unwrap());
    game
}

#[test]
fn each_puzzle_is_a_win_in_its_moves_and_no_fewer() {
    let mut engine = Box::new(Engine::<Small>::new());
    for puzzle in PUZZLES {
        let plies = 2 * u32::from(puzzle.win_in) - 1;
        let wins = [plies - 2, plies].map(|plies| {
            let (game, mut table) = (puzzle_game(puzzle.moves), [TableEntry::EMPTY; 4096]);
            engine
                .start_solving(game.position(), Attack::Threats, Limits::new().depth(plies))
                .unwrap();
            while engine.step(&mut table, u32::MAX, 0) == Progress::Pending {}
            engine.line(0).is_some()
        });
        assert_eq!(wins, [false, true], "{}", puzzle.moves);
    }
}

#[test]
fn the_hints_solve_every_puzzle_and_each_leads_to_the_next() {
    let mut host = Host::<Wide>::default();
    host.new_game(&[("Play", "puzzles")]);
    for puzzle in PUZZLES {
        let mut game = puzzle_game(puzzle.moves);
        // There is nothing to undo yet.
        host.press(Button::Back);
        host.wait_for_board(game.position());
        host.wait_for_status("Your move", &format!("win in {}", puzzle.win_in));
        while game.outcome().is_none() {
            game.play(take_a_hint(&mut host)).unwrap();
            host.press(Button::Select);
            if game.outcome().is_none() {
                host.await_reply(&mut game);
            }
        }
        host.wait_for_status("You win!", "");
        host.press(Button::Select);
        host.press(Button::Select);
    }
}
