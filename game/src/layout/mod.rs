//! The window's layout: the board, the panel, and whatever lies over them.

mod desktop;
mod phone;

use crate::{
    action::{Action, DialogKind, Screen},
    draw::{Painter, Rect, Shade, Shape},
    exchange::view_assumptions,
    language::texts,
    session::Session,
    ui::{Attention, Button, Format, Frame, Icon, Item, Theme, Ui, Viewport, name_aim},
};

/// The side of the [`icon`], in pixels.
pub const ICON_SIDE: u32 = 64;

struct Regions {
    header: Rect,
    board: Rect,
    panel: Rect,
}

/// Describes the window.
pub fn frame(session: &mut Session, viewport: Viewport, attention: &Attention) -> Frame {
    let Session { context, screens, dialogs, fonts, .. } = session;
    let (window, format, screen) = (viewport.window(), viewport.format(), screens.current());
    let theme = Theme::of(context.model.is_dark());
    let mut ui = Ui::new(fonts, viewport.scale(), theme, context.language()).in_format(format);
    if !dialogs.is_open() {
        ui.attend(attention.clone(), false);
    }
    // A keyboard would cover the comment, so the screen moves up. A dialog makes room by itself.
    let is_writing = !dialogs.is_open() && matches!(attention.focus, Some(Action::Field(_)));
    let lifted =
        window.moved(0.0, if is_writing { viewport.uncovered().h - window.h } else { 0.0 });
    if lifted != window {
        ui.fill(window, 0.0, theme.panel);
    }
    let Regions { header, mut board, panel } = match format {
        Format::Desktop => desktop::divide(&mut ui, lifted),
        _ => phone::divide(&mut ui, format, lifted, screens.view().panel_height(&context.model)),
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
        dialogs.draw(&mut ui, &context.model, viewport.uncovered(), screens.typed());
    }
    if let Some(toast) = &context.toast {
        ui.toast(
            if dialogs.is_open() { viewport.uncovered().inset(8.0, 8.0) } else { panel },
            &toast.text,
        );
    }
    name_aim(&mut ui);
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
    ui.tabs(rect, &tabs.map(|(tab, label)| Item::new(label, tab).chosen(tab == screen.tab())));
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
