//! A panel with one button, clicked once and written as `counter.png`. Give it a font's file.

use std::{env, error::Error, fs};

use stackstone_toolkit::{
    Command, NoGrid, Program, Word,
    draw::{Fonts, Painter, Rect, Rgba, Shade, Xy},
    input::Focus,
    ui::{Button, Panel, Strokes, Theme, Ui},
};

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Count,
    Toolkit(Command<()>),
}

impl From<Command<()>> for Action {
    fn from(command: Command<()>) -> Self {
        Self::Toolkit(command)
    }
}

struct Counter;

impl Program for Counter {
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

fn draw(focus: &mut Focus<Counter>, fonts: &mut Fonts, count: usize) {
    let (mut ui, window) =
        (Ui::<Counter>::new(fonts, 1.0, &Theme::LIGHT, Counter), Rect::new(0.0, 0.0, 240.0, 160.0));
    ui.attend(focus.attention.clone(), false);
    ui.fill(window, 0.0, ui.theme.panel);
    let mut panel = Panel::new();
    panel.status("A counter", format!("It stands at {count}."));
    panel.bar([Button::new("Count", Action::Count).primary()]);
    panel.show(&mut ui, window.inset(16.0, 16.0));
    ui.highlights(window);
    focus.frame = ui.finish();
}

fn main() -> Result<(), Box<dyn Error>> {
    let font = fs::read(env::args().nth(1).ok_or("name a font's file")?)?.leak();
    let (mut fonts, mut focus, mut painter) =
        (Fonts::new(font, font), Focus::default(), Painter::default());
    draw(&mut focus, &mut fonts, 0);
    let actions = focus.click((120.0, 130.0));
    assert_eq!(actions, [Action::Count]);
    draw(&mut focus, &mut fonts, actions.len());
    painter.paint((240, 160), &focus.frame.shapes, &mut fonts);
    Ok(fs::write("counter.png", painter.png()?)?)
}
