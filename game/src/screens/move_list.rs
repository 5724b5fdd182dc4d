//! The line on show as a list, with its comment and the buttons that work on the tree.

use std::ops::Range;

use stackstone_records::Mark;

use crate::{
    action::{DialogKind, Screen, Switch, Travel, TreeAction},
    draw::{Rect, Rgba},
    language::say,
    model::{Document, Model},
    ui::{Button, GAP, Icon, RADIUS, Ui},
};

const ROW: f32 = 25.0;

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
    ui.outline(area, RADIUS, 1.0, ui.theme.border);
    if total == 0 {
        ui.text(area, ui.say("No moves yet", "尚未落子"), ui.caption().centred());
    }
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

fn entry(ui: &mut Ui, mut cell: Rect, document: &Document, ply: usize, flag: Option<Rgba>) {
    let (theme, tree, node) = (ui.theme, document.tree(), document.line()[ply]);
    let played = tree.move_at(node);
    let name = match played.map(|it| it.point) {
        Some(Some(point)) => point.to_string(),
        Some(None) => ui.say("pass", "停着").into(),
        None => ui.say("no move", "无着法").into(),
    };
    let number = document.number(ply).map(|it| it.to_string()).unwrap_or_default();
    let hovered = ui.hotspot(cell, &format!("{number}. {name}"), Travel::To(ply));
    if ply == document.ply() {
        ui.fill(cell, 6.0, theme.panel.towards(theme.accent, 0.16));
    } else if hovered {
        ui.fill(cell, 6.0, theme.well);
    }
    let margin = cell.cut_left(28.0);
    ui.text(margin, &number, ui.caption().size(12.0).right());
    if let Some(played) = played {
        ui.token(cell.cut_left(22.0).centre(), 5.5, played.colour);
    }
    if document.is_fork(ply) {
        let (rect, label) = (
            cell.cut_right(20.0),
            say!(ui.language, "Variations at {number}", "第 {number} 手的变化"),
        );
        let hovered = ui.hotspot(rect, &label, TreeAction::VariationAt(ply));
        let is_first = tree.children(document.line()[ply - 1]).next() == Some(node);
        ui.icon(
            Icon::Fork,
            rect.centre(),
            if hovered || !is_first { theme.accent } else { theme.faint },
        );
    }
    let mut style = ui.body().colour(if ply <= document.ply() { theme.ink } else { theme.faint });
    if let Some(colour) = flag {
        style = style.colour(colour).bold();
        ui.text(cell.cut_right(10.0), "?", style);
    }
    if !tree.comment(node).trim().is_empty() {
        ui.disc((margin.x + 4.0, margin.centre().1), 2.0, theme.accent);
    }
    ui.text(cell, &name, style);
}

/// As much of the comment as half the room holds. Pressing it shows the rest.
fn comment(ui: &mut Ui, area: &mut Rect, document: &Document) {
    let (text, style) =
        (document.tree().comment(document.cursor()), ui.caption().colour(ui.theme.ink));
    // One row of the list comes before all but the first line.
    let spare = (area.h * 0.5 - GAP).min(area.h - ROW - 4.0 * GAP);
    let room = (spare / style.line_height()).max(1.0) as usize;
    let lines = ui.wrap(&text, area.w - 20.0, style, room).len();
    let height = lines as f32 * style.line_height() + 14.0;
    if lines > 0 && height <= area.h {
        let card = area.cut_top(height);
        let hovered = ui.hotspot(card, ui.say("Read the comment", "阅读注释"), DialogKind::Comment);
        ui.fill(card, RADIUS, ui.hovered(ui.theme.well, hovered));
        ui.paragraph(&mut card.inset(10.0, 7.0), &text, style);
        area.cut_top(GAP);
    }
}

/// The buttons that step through the moves and switch the overlays, off the bottom of `area`.
pub fn navigation(ui: &mut Ui, area: &mut Rect, model: &Model) {
    let (back, forward) = (model.document().ply() > 0, !model.document().is_at_end());
    let buttons = [
        Button::new(ui.say("First move", "回到开头"), Travel::Start)
            .icon(Icon::First)
            .enabled(back),
        Button::new(ui.say("Back", "上一手"), Travel::Back).icon(Icon::Previous).enabled(back),
        Button::new(ui.say("Forward", "下一手"), Travel::Forward).icon(Icon::Next).enabled(forward),
        Button::new(ui.say("Last move", "跳到最后"), Travel::End).icon(Icon::Last).enabled(forward),
        Button::new(ui.say("Move numbers", "显示手数"), Switch::MoveNumbers)
            .icon(Icon::Numbers)
            .lit(model.settings.move_numbers),
        Button::new(ui.say("Threes and fours", "显示三和四"), Switch::Threats)
            .icon(Icon::Threats)
            .lit(model.settings.threats),
    ];
    ui.icon_buttons(area, buttons);
}

/// The buttons for variations and notes, off the bottom of `area`.
pub fn tools(ui: &mut Ui, area: &mut Rect, document: &Document) {
    let is_variation = !document.is_on_main_line(document.line()[document.last_ply()]);
    let buttons = [
        Button::new(ui.say("Next variation", "下一个变化"), TreeAction::Variation(1))
            .icon(Icon::Fork)
            .enabled(document.nearest_fork().is_some()),
        Button::new(ui.say("Make this the main line", "设为主线"), TreeAction::Promote)
            .icon(Icon::Promote)
            .enabled(is_variation),
        Button::new(ui.say("Delete from this move on", "删除此手及之后的着法"), TreeAction::Delete)
            .icon(Icon::Bin)
            .enabled(document.ply() > 0),
        Button::new(ui.say("Undo the deletion", "撤销删除"), TreeAction::Restore)
            .icon(Icon::Restore)
            .enabled(document.can_restore()),
        Button::new(ui.say("Comment", "注释"), DialogKind::Comment).icon(Icon::Comment),
        Button::new(ui.say("Labels and marks", "标签和标记"), Screen::Marks)
            .icon(Icon::Mark(Mark::Triangle)),
    ];
    ui.icon_buttons(area, buttons);
}

/// As [`tools`], but only where there is a use for them, to keep a plain game plain.
pub fn tools_if_needed(ui: &mut Ui, area: &mut Rect, document: &Document) {
    let looks_back = !document.is_at_end() && document.nearest_fork().is_some();
    if looks_back || document.can_restore() || !document.is_on_main_line(document.cursor()) {
        tools(ui, area, document);
    }
}

/// Offers to enter the foul that was just refused, off the top of `area`.
pub fn foul_offer(ui: &mut Ui, area: &mut Rect, document: &Document) {
    if let Some(point) = document.refused_foul() {
        let label = say!(
            ui.language,
            "Enter the foul at {point}, which loses",
            "记入 {point} 的禁手（判负）"
        );
        ui.button(area.cut_top(30.0), Button::new(&label, TreeAction::Foul(point)));
        area.cut_top(GAP);
    }
}
