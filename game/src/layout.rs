//! The window's layout: the board, the panel beside it, and whatever lies over them.

use stackstone_engine::Colour;

use crate::{
    action::{DialogKind, Screen},
    draw::{Fonts, Painter, Rect, Shape},
    session::Session,
    ui::{Attention, Button, Frame, GAP, Icon, Theme, Ui},
};

const PADDING: f32 = 16.0;
/// The side of the [`icon`], in pixels.
pub const ICON_SIDE: u32 = 64;

/// Pixels to a unit. It grows more slowly than the window, which leaves a large one more board.
fn scale_for((width, height): (u32, u32)) -> f32 {
    let growth = (width as f32 / 640.0).min(height as f32 / 480.0);
    if growth < 1.0 { 0.86 * growth } else { 0.86 + 0.47 * (growth - 1.0) }
}

/// Describes a window of so many pixels.
pub fn frame(session: &mut Session, size: (u32, u32), attention: &Attention) -> Frame {
    let Session { context, screens, dialogs, fonts, .. } = session;
    let scale = scale_for(size);
    let window = Rect::new(0.0, 0.0, size.0 as f32 / scale, size.1 as f32 / scale);
    let mut ui = Ui::new(fonts, scale, Theme::of(context.model.settings.dark), context.language());
    if !dialogs.is_open() {
        ui.attend(attention.clone());
    }
    let mut table = window;
    let panel = table.cut_right((window.w - window.h).clamp(268.0, 332.0));
    ui.fill(window, 0.0, ui.theme.table);
    ui.fill(panel, 0.0, ui.theme.panel);
    ui.fill(Rect { w: 1.0, ..panel }, 0.0, ui.theme.border);
    let margin = (table.w.min(table.h) - 400.0).max(0.0) / 14.0 + 4.0;
    let mut panel = panel.inset(PADDING, PADDING - GAP).moved(0.0, 2.0 - GAP);
    panel.cut_top(GAP);
    let header = panel.cut_top(88.0);
    screens.view().draw(
        &mut ui,
        &context.model,
        table.inset(margin, margin),
        Rect { h: panel.h - 2.0, ..panel },
    );
    view_header(&mut ui, header, screens.current());
    if dialogs.is_open() {
        ui.attend(attention.clone());
        dialogs.draw(&mut ui, &context.model, window);
    }
    if let Some(toast) = &context.toast {
        view_toast(&mut ui, table, &toast.text);
    }
    ui.highlights(window);
    ui.finish()
}

fn view_header(ui: &mut Ui, mut area: Rect, screen: Screen) {
    let mut row = area.cut_top(34.0);
    area.cut_top(6.0);
    let tabs = [
        (Screen::Play, ui.say("Play", "对局")),
        (Screen::Analyse, ui.say("Analyse", "分析")),
        (Screen::Review, ui.say("Review", "复盘")),
        (Screen::Puzzles, ui.say("Puzzles", "习题")),
    ];
    let chosen = tabs.iter().position(|tab| tab.0 == screen.tab());
    ui.segments(area.cut_top(36.0), &tabs.map(|(screen, label)| (label, screen.into())), chosen);
    let (menu, help) = (row.cut_right(34.0), row.cut_right(34.0));
    ui.button(
        help,
        Button::new(ui.say("Help", "帮助"), DialogKind::Help(0)).icon(Icon::Help).quiet(),
    );
    ui.button(menu, Button::new(ui.say("Menu", "菜单"), DialogKind::Menu).icon(Icon::Menu).quiet());
    ui.stone_pair(row.cut_left(34.0).centre(), 7.5);
    ui.text(row, "Stackstone", ui.heading());
}

/// The game's icon: a square of pixels, laid out as [`App::pixels`](crate::App::pixels) are.
pub fn icon() -> Vec<u8> {
    let rect = Rect::new(0.0, 0.0, ICON_SIDE as f32, ICON_SIDE as f32);
    let stone = |at, colour| Shape::Stone { centre: (at, at), radius: 16.0, colour, opacity: 255 };
    let wood = Shape::Wood { rect, radius: 0.0, timber: Theme::LIGHT.timber };
    let shapes = [wood, stone(40.0, Colour::White), stone(23.0, Colour::Black)];
    let mut painter = Painter::default();
    painter.paint((ICON_SIDE, ICON_SIDE), &shapes, &mut Fonts::new());
    painter.bytes().to_vec()
}

fn view_toast(ui: &mut Ui, table: Rect, text: &str) {
    let style = ui.body().colour(Theme::WHITE).centred();
    let width = ui.width(text, style).min(table.w - 80.0) + 1.0;
    let height = ui.wrap(text, width, style, 4).len() as f32 * style.line_height();
    let mut inner = Rect::new(table.centre().0 - width / 2.0, table.y + 22.0, width, height);
    let card = inner.inset(-16.0, -9.0);
    ui.shadow(card, 10.0, 8.0, 0.5);
    ui.fill(card, 10.0, Theme::DARK.well);
    ui.paragraph(&mut inner, text, style);
}
