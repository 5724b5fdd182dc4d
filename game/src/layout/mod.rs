//! The window's layout: the board, the panel, and whatever lies over them.

mod desktop;
mod phone;
mod viewport;

pub use viewport::Viewport;

use crate::{
    action::{DialogKind, Screen},
    draw::{Painter, Rect, Shade, Shape},
    exchange::view_assumptions,
    language::texts,
    session::Session,
    ui::{Attention, Button, Format, Frame, Icon, Theme, Ui},
};

/// The side of the [`icon`], in pixels.
pub const ICON_SIDE: u32 = 64;
const TOAST_LINES: usize = 6;

struct Regions {
    header: Rect,
    /// What the board stands on, and the part of it that the board may take.
    table: Rect,
    board: Rect,
    panel: Rect,
}

/// Describes the window.
pub fn frame(session: &mut Session, viewport: Viewport, attention: &Attention) -> Frame {
    let Session { context, screens, dialogs, fonts, .. } = session;
    let (window, format, screen) = (viewport.window(), viewport.format(), screens.current());
    let theme = Theme::of(context.model.settings.dark);
    let mut ui = Ui::new(fonts, viewport.scale(), theme, context.language()).in_format(format);
    if !dialogs.is_open() {
        ui.attend(attention.clone(), false);
    }
    let Regions { header, table, mut board, panel } = match format {
        Format::Desktop => desktop::divide(&mut ui, window),
        _ => phone::divide(&mut ui, format, window, screen),
    };
    if screen.shows_tree() {
        view_assumptions(&mut ui, &context.model, &mut board);
    }
    screens.view().draw(&mut ui, &context.model, board, panel);
    match format {
        Format::Desktop => desktop::header(&mut ui, header, screen),
        _ => phone::header(&mut ui, header, screen),
    }
    if dialogs.is_open() {
        ui.attend(attention.clone(), true);
        ui.fill(window, 0.0, Theme::SHADE);
        dialogs.draw(&mut ui, &context.model, viewport.uncovered());
    }
    if let Some(toast) = &context.toast {
        view_toast(&mut ui, table, &toast.text);
    }
    ui.highlights(window);
    ui.finish()
}

fn tabs(ui: &mut Ui, rect: Rect, screen: Screen) {
    let tabs = [
        (Screen::Play, ui.say(texts::tab_play)),
        (Screen::Analyse, ui.say(texts::tab_analyse)),
        (Screen::Review, ui.say(texts::tab_review)),
        (Screen::Puzzles, ui.say(texts::tab_puzzles)),
    ];
    let chosen = tabs.iter().position(|tab| tab.0 == screen.tab());
    ui.segments(rect, &tabs.map(|(screen, label)| (label, screen.into())), chosen);
}

fn menu_button(ui: &mut Ui, rect: Rect) {
    ui.button(
        rect,
        Button::new(ui.say(texts::common_menu), DialogKind::Menu).icon(Icon::Menu).quiet(),
    );
}

/// The game's icon: a square of pixels, laid out as [`App::pixels`](crate::App::pixels) are.
pub fn icon() -> Vec<u8> {
    let rect = Rect::new(0.0, 0.0, ICON_SIDE as f32, ICON_SIDE as f32);
    let stone = |at, shade| Shape::Stone { centre: (at, at), radius: 16.0, shade, opacity: 255 };
    let wood = Shape::Wood { rect, radius: 0.0, timber: Theme::LIGHT.timber };
    let shapes = [wood, stone(40.0, Shade::Light), stone(23.0, Shade::Dark)];
    let mut painter = Painter::default();
    painter.paint((ICON_SIDE, ICON_SIDE), &shapes, &mut crate::fonts::built_in());
    painter.bytes().to_vec()
}

fn view_toast(ui: &mut Ui, table: Rect, text: &str) {
    let style = ui.body().colour(Theme::WHITE).centred();
    let width = ui.width(text, style).min(table.w - if ui.is_phone() { 48.0 } else { 80.0 }) + 1.0;
    let height = ui.wrap(text, width, style, TOAST_LINES).len() as f32 * style.line_height();
    let mut inner = Rect::new(table.centre().0 - width / 2.0, table.y + 22.0, width, height);
    let card = inner.inset(-16.0, -9.0);
    ui.shadow(card, 10.0, 8.0, 0.5);
    ui.fill(card, 10.0, Theme::DARK.well);
    ui.paragraph(&mut inner, text, style);
}
