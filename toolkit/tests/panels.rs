//! Panels as a user meets them: laid out, scrolled and pressed.

use stackstone_toolkit::{
    Command, NoGrid, Program, Travel, Word,
    draw::{Fonts, Rect, Rgba, Shade, Xy},
    input::{Focus, Intent, Touch},
    ui::{Button, Direction, Item, List, Panel, State, Strokes, Theme, Ui, Viewport},
};

const ROWS: usize = 100_000;
const DESKTOP: (u32, u32) = (640, 480);
const PHONE: (u32, u32) = (360, 640);

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Pick(usize),
    Fold(usize),
    Named(&'static str),
    Toolkit(Command<()>),
}

impl From<Command<()>> for Action {
    fn from(command: Command<()>) -> Self {
        Self::Toolkit(command)
    }
}

struct Test;

impl Program for Test {
    type Action = Action;
    type Point = ();
    type Grid = NoGrid;
    type Icon = Strokes;
    type Side = Shade;

    fn command(action: &Action) -> Option<Command<()>> {
        if let Action::Toolkit(command) = action { Some(command.clone()) } else { None }
    }

    fn draw_icon(ui: &mut Ui<Self>, icon: Strokes, centre: Xy, colour: Rgba) {
        ui.strokes(icon, centre, colour);
    }

    fn shade(side: Shade) -> Shade {
        side
    }

    fn word(&self, word: Word<()>) -> String {
        format!("{word:?}")
    }
}

struct Window {
    focus: Focus<Test>,
    fonts: Fonts,
    size: (u32, u32),
    /// The size of the panel, which lies at the top left.
    room: (f32, f32),
    current: Option<usize>,
    describe: fn(&mut Panel<'static, Test>, Option<usize>),
}

impl Window {
    fn new(
        size: (u32, u32),
        room: (f32, f32),
        describe: fn(&mut Panel<'static, Test>, Option<usize>),
    ) -> Self {
        let font = include_bytes!("../../game/assets/regular.otf");
        let (focus, fonts) = (Focus::default(), Fonts::new(font, font));
        let mut window = Self { focus, fonts, size, room, current: None, describe };
        window.draw();
        window
    }

    fn draw(&mut self) {
        let viewport = Viewport { size: self.size, density: 1.0, covered: 0 };
        for _ in 0..2 {
            let mut ui = Ui::<Test>::new(&mut self.fonts, 1.0, &Theme::LIGHT, Test)
                .in_format(viewport.format());
            ui.attend(self.focus.attention.clone(), false);
            let mut panel = Panel::new();
            (self.describe)(&mut panel, self.current);
            panel.show(&mut ui, Rect::new(0.0, 0.0, self.room.0, self.room.1));
            self.focus.frame = ui.finish();
            if !self.focus.settle() {
                return;
            }
        }
    }

    fn key(&mut self, intent: Intent<Action>) -> Option<Action> {
        let action = self.focus.follow(intent, Command::Back.into());
        self.draw();
        action
    }

    fn shows(&self, action: &Action) -> bool {
        self.focus.frame.control(action).is_some_and(|it| it.is_in_view())
    }

    fn place(&self, name: &'static str) -> Rect {
        self.focus.frame.control(&Action::Named(name)).unwrap().rect
    }
}

fn button(name: &'static str) -> [Button<'static, Test>; 1] {
    [Button::new(name, Action::Named(name))]
}

fn long_list(panel: &mut Panel<'static, Test>, current: Option<usize>) {
    panel.buttons(button("above"));
    let row = |index: usize| Item::new(index.to_string(), Action::Pick(index));
    panel.list(List::new(ROWS, row).current(current));
}

fn go(travel: Travel) -> Intent<Action> {
    Intent::Shortcut(Command::Go(travel).into())
}

#[test]
fn a_long_list_makes_few_rows_and_the_keys_take_its_focus_to_either_end() {
    let mut window = Window::new(DESKTOP, (300.0, 400.0), long_list);
    assert_eq!(window.key(go(Travel::End)), Some(Command::Go(Travel::End).into()));
    window.focus.jump(Action::Pick(0));
    for (travel, row) in [(Travel::End, ROWS - 1), (Travel::Start, 0), (Travel::Forward, 20)] {
        assert_eq!(window.key(go(travel)), None);
        assert!(window.shows(&Action::Pick(row)) && window.focus.frame.controls.len() < 20);
        assert_eq!(window.key(Intent::Press), Some(Action::Pick(row)));
    }
}

#[test]
fn the_mouse_and_a_finger_drag_the_bar_and_press_nothing() {
    let mut window = Window::new(DESKTOP, (300.0, 400.0), long_list);
    window.focus.point(Some((304.0, 55.0)));
    window.focus.drag((200.0, 900.0));
    window.draw();
    assert!(window.shows(&Action::Pick(ROWS - 1)));
    assert_eq!(window.focus.click((200.0, 380.0)), []);
    assert_eq!(window.focus.click((200.0, 380.0)), [Action::Pick(ROWS - 1)]);

    let mut window = Window::new(PHONE, (344.0, 400.0), long_list);
    for touch in
        [Touch::Down((340.0, 60.0)), Touch::Move((340.0, 200.0)), Touch::Up((340.0, 500.0))]
    {
        assert_eq!(window.focus.touch(touch, 0), []);
        window.draw();
    }
    assert!(window.shows(&Action::Pick(ROWS - 1)));
}

#[test]
fn the_current_row_is_followed_only_when_it_changes() {
    let mut window = Window::new(DESKTOP, (300.0, 400.0), long_list);
    window.current = Some(500);
    window.draw();
    assert!(window.shows(&Action::Pick(500)));
    window.focus.point(Some((100.0, 200.0)));
    window.focus.wheel(30);
    window.draw();
    assert!(!window.shows(&Action::Pick(500)));
    window.current = Some(499);
    window.draw();
    assert!(window.shows(&Action::Pick(499)));
}

#[test]
fn left_and_right_fold_a_tree() {
    let mut window = Window::new(DESKTOP, (300.0, 400.0), |panel, _| {
        panel.list(List::<Test>::custom(2, |ui, at, row| {
            ui.fold_arrow((row, row.centre()), "branch", at == 0, Action::Fold(at))
        }));
    });
    let arrow = |way| Intent::Move { way, select: false };
    window.focus.jump(Action::Fold(0));
    assert!(matches!(window.focus.focused().unwrap().state, State::Fold { open: true }));
    let ways = [Direction::Left, Direction::Down, Direction::Right];
    assert_eq!(
        ways.map(|way| window.key(arrow(way))),
        [Some(Action::Fold(0)), None, Some(Action::Fold(1))]
    );
}

fn crowded(panel: &mut Panel<'static, Test>, _: Option<usize>) {
    panel.buttons(button("first"));
    panel.buttons(button("spare")).optional();
    panel.buttons(button("aside")).aside();
    panel.buttons(button("clocks")).pin();
    panel.bar(button("bar"));
}

#[test]
fn what_matters_most_stays_in_view_and_a_wide_panel_has_two_columns() {
    let mut low = Window::new(PHONE, (344.0, 172.0), crowded);
    low.focus.jump(Action::Named("aside"));
    low.draw();
    let shown =
        ["clocks", "first", "spare", "aside", "bar"].map(|it| low.shows(&Action::Named(it)));
    assert_eq!((shown, low.place("clocks").y), ([true, false, false, true, true], 0.0));
    assert!(low.focus.frame.control(&Action::Named("spare")).is_none());

    let wide = Window::new(DESKTOP, (600.0, 400.0), crowded);
    assert!(wide.shows(&Action::Named("spare")));
    assert!(wide.place("aside").x > wide.place("first").right() && wide.place("aside").y == 0.0);
}
