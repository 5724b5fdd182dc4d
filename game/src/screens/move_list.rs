//! The line on show as a list, with its comment and the buttons that work on the tree.

use std::ops::Range;

use super::parts;
use crate::{
    action::{Action, DialogKind, Screen, Switch, Travel, TreeAction},
    draw::{Rect, Rgba},
    language::{say, texts},
    model::{Document, Model},
    ui::{Button, GAP, Icon, RADIUS, TARGET, Ui},
};

const ROW: f32 = 25.0;
/// On a phone: the least width of a move, and the lines of a comment that are shown.
const NARROW_ENTRY: f32 = 64.0;
const COMMENT_LINES: usize = 4;

/// The rows that are on show when `current` must be. Pages are counted from the end, so that the
/// last is full, and so that a click does not move the list from under the mouse.
fn page(current: usize, total: usize, room: usize) -> Range<usize> {
    let pages_back = (total.max(1) - 1).saturating_sub(current) / room.max(1);
    let start = total.saturating_sub((pages_back + 1) * room);
    start..(start + room).min(total)
}

/// The comment, and under it the moves in two columns. `flag` colours a move by its index.
pub fn draw(
    ui: &mut Ui,
    mut area: Rect,
    document: &Document,
    flag: impl Fn(usize) -> Option<Rgba>,
) {
    comment(ui, &mut area, document);
    let inner = area.inset(5.0, 4.0);
    let (room, total) = ((inner.h / ROW) as usize, document.last_ply().div_ceil(2));
    if room == 0 {
        return;
    }
    border(ui, area, document);
    let rows = page(document.ply().saturating_sub(1) / 2, total, room);
    if rows.len() < total {
        ui.scroll_bar(area, rows.clone(), total);
    }
    let first = Rect { w: inner.w - 1.0, h: inner.h / room as f32, ..inner };
    for index in 2 * rows.start..(2 * rows.end).min(document.last_ply()) {
        let row = first.moved(0.0, first.h * (index / 2 - rows.start) as f32);
        entry(ui, row.column(index % 2, 2, 2.0), document, index + 1, flag(index));
    }
}

/// On a phone: as many rows of moves as there is room for, and one at least, off the top of `area`.
pub fn draw_narrow(
    ui: &mut Ui,
    area: &mut Rect,
    document: &Document,
    flag: impl Fn(usize) -> Option<Rgba>,
) {
    comment(ui, area, document);
    let (columns, moves) = (2 * ((area.w / NARROW_ENTRY) as usize / 2).max(1), document.last_ply());
    let room = (((ui.room_left(*area) - GAP) / TARGET) as usize).max(1);
    let list = area.cut_top(room as f32 * TARGET + GAP).inset(2.0, GAP / 2.0);
    border(ui, list, document);
    let current = document.ply().saturating_sub(1);
    // One row alone may start at any move, so that it is always full.
    let pitch = if room == 1 { 1 } else { columns };
    let shown = page(current / pitch, moves.div_ceil(pitch), room * columns / pitch);
    for (place, index) in (pitch * shown.start..moves.min(pitch * shown.end)).enumerate() {
        let row = Rect { h: TARGET, ..list }.moved(0.0, TARGET * (place / columns) as f32);
        entry(ui, row.column(place % columns, columns, 0.0), document, index + 1, flag(index));
    }
}

fn border(ui: &mut Ui, list: Rect, document: &Document) {
    ui.drag_moves(list);
    ui.outline(list, RADIUS, 1.0, ui.theme.border);
    if document.last_ply() == 0 {
        ui.text(list, ui.say(texts::moves_no_moves_yet), ui.caption().centred());
    }
}

fn entry(ui: &mut Ui, mut cell: Rect, document: &Document, ply: usize, flag: Option<Rgba>) {
    let (theme, tree, node) = (ui.theme, document.tree(), document.line()[ply]);
    let played = tree.move_at(node);
    let name = match played.map(|it| it.point) {
        Some(Some(point)) => point.to_string(),
        Some(None) => ui.say(texts::moves_pass).into(),
        None => ui.say(texts::moves_no_move).into(),
    };
    let number = document.number(ply).map(|it| it.to_string()).unwrap_or_default();
    let is_current = ply == document.ply();
    // A fork is too small for a finger, so there a second tap on its move does the same.
    let switches = ui.is_phone() && is_current && document.is_fork(ply);
    let action: Action =
        if switches { TreeAction::VariationAt(ply).into() } else { Travel::To(ply).into() };
    let hovered = ui.hotspot(cell, &format!("{number}. {name}"), action);
    cell = ui.face(cell);
    if is_current {
        ui.fill(cell, 6.0, theme.panel.towards(theme.accent, 0.16));
    } else if hovered {
        ui.fill(cell, 6.0, theme.well);
    }
    // On a phone the number and the signs stand over the move.
    let mut signs = if ui.is_phone() { Some(cell.cut_top(16.0).moved(0.0, 2.0)) } else { None };
    let margin = signs.as_mut().unwrap_or(&mut cell).cut_left(28.0);
    ui.text(margin, &number, ui.caption().size(if ui.is_phone() { 11.0 } else { 12.0 }).right());
    if let Some(played) = played {
        ui.token(cell.cut_left(22.0).centre(), 5.5, played.colour);
    }
    if document.is_fork(ply) {
        let rect = signs.as_mut().unwrap_or(&mut cell).cut_right(20.0);
        let label = say!(ui.language, moves_variations_at, number);
        let hovered = !ui.is_phone() && ui.hotspot(rect, &label, TreeAction::VariationAt(ply));
        let is_first = tree.children(document.line()[ply - 1]).next() == Some(node)
            && document.line()[ply - 1] != document.end().node;
        ui.icon(
            Icon::Fork,
            rect.centre(),
            if hovered || !is_first { theme.accent } else { theme.faint },
        );
    }
    let ink = if document.is_played(node) { theme.ink } else { theme.accent };
    let mut style = ui.body().colour(if ply <= document.ply() { ink } else { theme.faint });
    if let Some(colour) = flag {
        style = style.colour(colour).bold();
        ui.text(signs.as_mut().unwrap_or(&mut cell).cut_right(10.0), "?", style);
    }
    if !tree.comment(node).trim().is_empty() {
        ui.disc((margin.x + 4.0, margin.centre().1), 2.0, theme.accent);
    }
    if ui.is_phone() { ui.label(cell, &name, style) } else { ui.text(cell, &name, style) }
}

/// As much of the comment as half the room holds. Pressing it shows the rest.
fn comment(ui: &mut Ui, area: &mut Rect, document: &Document) {
    let (text, style) =
        (document.tree().comment(document.cursor()), ui.caption().colour(ui.theme.ink));
    // One row of the list comes before all but the first line.
    let spare = (area.h * 0.5 - GAP).min(area.h - ROW - 4.0 * GAP);
    let room =
        if ui.is_phone() { COMMENT_LINES } else { (spare / style.line_height()).max(1.0) as usize };
    let lines = ui.wrap(&text, area.w - 20.0, style, room).len();
    let text_height = lines as f32 * style.line_height();
    let height = if ui.is_phone() { TARGET.max(text_height + 14.0) } else { text_height + 14.0 };
    if lines > 0 && height <= area.h {
        let card = area.cut_top(height);
        let hovered = ui.hotspot(card, ui.say(texts::moves_read_the_comment), DialogKind::Comment);
        ui.fill(ui.face(card), RADIUS, ui.hovered(ui.theme.well, hovered));
        ui.paragraph(&mut card.inset(10.0, (height - text_height) / 2.0), &text, style);
        area.cut_top(if ui.is_phone() { 0.0 } else { GAP });
    }
}

/// The buttons that go a move back and a move forward.
pub fn steps(ui: &Ui, document: &Document) -> [Button<'static>; 2] {
    let step = |label, travel, icon| Button::new(label, travel).icon(icon).in_bar(icon);
    [
        step(ui.say(texts::moves_back), Travel::Back, Icon::Previous).enabled(document.ply() > 0),
        step(ui.say(texts::moves_forward), Travel::Forward, Icon::Next)
            .enabled(document.has_next()),
    ]
}

/// The buttons that step through the moves and switch the overlays. They come off the bottom of
/// `area`, or on a phone off its top.
pub fn navigation(ui: &mut Ui, area: &mut Rect, model: &Model) {
    let ([first, last, numbers, threats], [back, on]) =
        (leaps_and_overlays(ui, model), steps(ui, model.document()));
    let buttons = [first, back, on, last, numbers, threats];
    if ui.is_phone() { ui.button_row(area, buttons) } else { ui.icon_buttons(area, buttons) }
}

/// What is left of [`navigation`] where a phone's bar has the [`steps`].
pub fn leaps_and_overlays(ui: &Ui, model: &Model) -> [Button<'static>; 4] {
    let (back, forward) = (model.document().ply() > 0, !model.document().is_at_end());
    [
        Button::new(ui.say(texts::moves_first_move), Travel::Start).icon(Icon::First).enabled(back),
        Button::new(ui.say(texts::moves_last_move), Travel::End).icon(Icon::Last).enabled(forward),
        Button::new(ui.say(texts::moves_move_numbers), Switch::MoveNumbers)
            .icon(Icon::Numbers)
            .lit(model.settings.move_numbers),
        Button::new(ui.say(texts::moves_threes_and_fours), Switch::Threats)
            .icon(Icon::Threats)
            .lit(model.settings.threats),
    ]
}

/// The buttons for variations and notes, off the bottom of `area`. On a phone, where no mouse can
/// ask what an icon means, they have words, and come off the top.
pub fn tools(ui: &mut Ui, area: &mut Rect, document: &Document) {
    let is_variation = !document.is_played(document.line()[document.last_ply()]);
    let buttons = [
        Button::new(ui.say(texts::moves_next_variation), TreeAction::Variation(1))
            .icon(Icon::Fork)
            .enabled(document.nearest_fork().is_some()),
        Button::new(ui.say(texts::moves_make_main_line), TreeAction::Promote)
            .icon(Icon::Promote)
            .enabled(is_variation),
        Button::new(ui.say(texts::moves_delete_from_move), TreeAction::Delete)
            .icon(Icon::Bin)
            .enabled(document.ply() > 0),
        Button::new(ui.say(texts::moves_undo_the_deletion), TreeAction::Restore)
            .icon(Icon::Restore)
            .enabled(document.can_restore()),
        Button::new(ui.say(texts::moves_comment), DialogKind::Comment).icon(Icon::Comment),
        Button::new(ui.say(texts::moves_labels_and_marks), Screen::Marks).icon(Icon::Tag),
    ];
    if !ui.is_phone() {
        return ui.icon_buttons(area, buttons);
    }
    let mut buttons = buttons.into_iter().map(Button::in_words);
    while buttons.len() > 0 {
        ui.button_row(area, buttons.by_ref().take(2));
    }
}

/// As [`tools`], but only where there is a use for them, to keep a plain game plain.
pub fn tools_if_needed(ui: &mut Ui, area: &mut Rect, document: &Document) {
    let looks_back = !document.is_at_end() && document.nearest_fork().is_some();
    if looks_back || document.can_restore() || !document.is_played(document.cursor()) {
        tools(ui, area, document);
    }
}

/// Offers to enter the foul that was just refused, off the top of `area`.
pub fn foul_offer(ui: &mut Ui, area: &mut Rect, document: &Document) {
    if let Some(point) = document.refused_foul() {
        let label = say!(ui.language, moves_enter_foul_which, point);
        parts::offer(ui, area, Button::new(&label, TreeAction::Foul(point)));
    }
}
