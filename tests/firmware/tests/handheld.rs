//! The game that the handhelds share, on the host, with each skin.

use std::convert::Infallible;

use embedded_graphics::{
    pixelcolor::{Bgr555, Gray4, Gray8, Rgb888},
    prelude::*,
    primitives::Rectangle,
};
use stackstone_engine::{Colour, Engine, Game, Rule, Tiny, parse_pos};
use stackstone_firmware_tests::{
    console::Console,
    picture::{Picture, every_cell},
};
use stackstone_ports::handheld::{
    App, Board, Button, Buttons, COLOUR_240X160, GREY_128X64, Mark, Skin,
};

/// A kind of display.
trait Panel: PixelColor + Into<Rgb888> {
    const SKIN: Skin<Self>;
    const SIZE: Size;
    /// Areas must start and end on a multiple of this many columns.
    const PIXELS_A_WRITE: u32;
}

impl Panel for Gray4 {
    const SKIN: Skin<Self> = GREY_128X64;
    const SIZE: Size = Size::new(128, 64);
    const PIXELS_A_WRITE: u32 = 2;
}

impl Panel for Bgr555 {
    const SKIN: Skin<Self> = COLOUR_240X160;
    const SIZE: Size = Size::new(240, 160);
    const PIXELS_A_WRITE: u32 = 1;
}

/// A board with a buffered display, whose clock gains a millisecond each turn of the loop.
struct Hardware<C> {
    buffer: Picture,
    picture: Picture,
    pixels_written: usize,
    down: Option<Button>,
    now_ms: u32,
    panel: std::marker::PhantomData<C>,
}

impl<C: Panel> OriginDimensions for Hardware<C> {
    fn size(&self) -> Size {
        C::SIZE
    }
}

impl<C: Panel> DrawTarget for Hardware<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, _: I) -> Result<(), Infallible> {
        panic!("only whole rectangles may be drawn")
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = C>,
    {
        assert!((area.top_left.x as u32 | area.size.width).is_multiple_of(C::PIXELS_A_WRITE));
        for (at, colour) in area.points().zip(colours) {
            self.buffer.set(at, colour.into());
            self.pixels_written += 1;
        }
        Ok(())
    }
}

impl<C: Panel> Board for Hardware<C> {
    type Display = Self;
    const SKIN: Skin<C> = C::SKIN;
    const HAS_MENU_BUTTON: bool = true;

    fn display(&mut self) -> &mut Self {
        self
    }

    fn buttons(&mut self) -> Buttons {
        self.down.into_iter().collect()
    }

    fn now_ms(&mut self) -> u32 {
        self.now_ms
    }

    fn flush(&mut self) {
        self.picture.clone_from(&self.buffer);
    }

    fn rest(&mut self) {}
}

struct Host<C> {
    board: Hardware<C>,
    app: App,
    engine: Engine<Tiny>,
}

impl<C: Panel> Host<C> {
    fn new() -> Self {
        let mut board = Hardware {
            buffer: Picture::new(C::SIZE),
            picture: Picture::new(C::SIZE),
            pixels_written: 0,
            down: None,
            // The clock wraps in the middle of each test.
            now_ms: u32::MAX - 3000,
            panel: std::marker::PhantomData,
        };
        Self { app: App::new(&mut board), board, engine: Engine::new() }
    }

    fn hold(&mut self, button: Option<Button>) {
        self.board.down = button;
        for _ in 0..30 {
            self.board.now_ms = self.board.now_ms.wrapping_add(1);
            self.app.turn(&mut self.board, &mut self.engine, &mut []);
        }
    }

    fn two_players(rule: Rule, moves: &str) -> (Self, Game) {
        let (mut host, mut game) = (Self::new(), Game::new(rule, 15).unwrap());
        host.new_game(&[("Play", "two players"), ("Rule", rule.name())]);
        parse_pos(moves).for_each(|point| host.place(&mut game, point.unwrap()));
        (host, game)
    }
}

impl<C: Panel> Console for Host<C> {
    type Colour = C;
    const SKIN: Skin<C> = C::SKIN;

    fn press(&mut self, button: Button) {
        self.hold(Some(button));
        self.hold(None);
    }

    fn look(&mut self) -> Picture {
        self.hold(None);
        self.board.picture.clone()
    }
}

#[test]
fn a_foul_is_marked_refused_and_explained() {
    let (mut host, game) = Host::<Gray4>::two_players(Rule::Renju, "f8a1g8a3h6a5h7a7");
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
    let (mut host, mut game) = Host::<Bgr555>::two_players(Rule::Freestyle, "h8h9i8i9j8j9k8k9l8");
    host.wait_for_status("Black wins", "");
    host.press(Button::Back);
    game.undo();
    host.wait_for_status("Black's go", "");
    host.wait_for_board(game.position());
}

#[test]
fn undo_takes_back_a_persons_move_but_not_the_engines_opening() {
    let (mut host, mut game) = (Host::<Bgr555>::new(), Game::new(Rule::Freestyle, 15).unwrap());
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
    let (mut host, mut game) = (Host::<Gray4>::new(), Game::new(Rule::Freestyle, 15).unwrap());
    host.new_game(&[("Level", "8")]);
    host.place(&mut game, "h8".parse().unwrap());
    host.wait_for_status("Thinking", "depth");
    host.wait_for_board(game.position());
}

#[test]
fn the_menu_leaves_a_game_as_it_was() {
    let (mut host, _) = Host::<Gray4>::two_players(Rule::Standard, "h8i9");
    let before = host.look();
    host.press(Button::Menu);
    host.press_until(Button::Up, "Board");
    host.press_until(Button::Left, "9 x 9");
    host.press(Button::Back);
    assert!(host.look() == before);
}

#[test]
fn a_new_level_holds_for_the_game_under_way() {
    let mut host = Host::<Gray4>::new();
    host.new_game(&[]);
    host.press(Button::Menu);
    host.press_until(Button::Down, "Level");
    host.press_until(Button::Left, "8");
    host.press(Button::Menu);
    assert_eq!(host.wait_for_status("Your move", "").read(GREY_128X64.panel[4]), "level 8");
}

#[test]
fn the_cursor_wraps_and_repaints_only_its_lines() {
    let (mut host, game) = Host::<Bgr555>::two_players(Rule::Freestyle, "a8");
    host.look();
    host.board.pixels_written = 0;
    host.press(Button::Left);
    assert_eq!(host.cursor(game.position(), None).to_string(), "o8");
    assert!(host.board.pixels_written <= 2 * 15 * 100);
}

fn watch_every_size<C: Panel>() {
    let mut host = Host::<C>::new();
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
    watch_every_size::<Gray4>();
    watch_every_size::<Bgr555>();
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
    stones_look_their_colour::<Gray4>();
    stones_look_their_colour::<Bgr555>();
}
