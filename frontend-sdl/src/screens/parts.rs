//! Parts of the panel that several screens share.

use std::ops::Range;

use stackstone_engine::{Colour, Outcome, Position};

use crate::{
    app::{Switch, Travel},
    draw::{Rect, Rgba},
    language::{Language, say},
    model::{Settings, Timeline},
    ui::{Button, GAP, Icon, RADIUS, Ui},
};

const ROW: f32 = 25.0;

/// A headline, and `lines` lines of explanation under it, off the top of `area`.
pub fn status(ui: &mut Ui, area: &mut Rect, headline: (&str, Rgba), detail: &str, lines: u8) {
    ui.text(area.cut_top(26.0), headline.0, ui.heading().colour(headline.1));
    let mut rest = area.cut_top(f32::from(lines) * ui.caption().line_height());
    ui.paragraph(&mut rest, detail, ui.caption());
    area.cut_top(GAP);
}

/// Who won, and how.
pub fn result(language: Language, outcome: Outcome) -> (String, String) {
    let how = match outcome {
        Outcome::Five(_, row) if row.points().count() > 5 => {
            say!(language, "Six or more in a row.", "长连。")
        }
        Outcome::Five(..) => say!(language, "Five in a row.", "五子连珠。"),
        Outcome::Foul(at, foul) => {
            let foul = language.foul(foul);
            say!(language, "Black's {at} is a foul: {foul}.", "黑方 {at} 是{foul}禁手。")
        }
        _ => say!(language, "The board is full.", "棋盘已下满。"),
    };
    (winner(language, outcome.winner()), how)
}

pub fn winner(language: Language, winner: Option<Colour>) -> String {
    match winner.map(|colour| language.colour(colour)) {
        Some(side) => say!(language, "{side} wins", "{side}获胜"),
        None => say!(language, "Draw", "和棋"),
    }
}

pub fn rule_and_size(language: Language, position: &Position) -> String {
    format!("{} · {size}×{size}", language.rule(position.rule()), size = position.size())
}

/// The rows that are on show when `current` must be. Pages are counted from the end, so that the
/// last is full, and so that a click does not move the list from under the mouse.
pub fn page(current: usize, total: usize, room: usize) -> Range<usize> {
    let pages_back = (total.max(1) - 1).saturating_sub(current) / room.max(1);
    let start = total.saturating_sub((pages_back + 1) * room);
    start..(start + room).min(total)
}

/// The moves in two columns, each a way to its position. `flag` colours a move by its index.
pub fn move_list(ui: &mut Ui, area: Rect, line: &Timeline, flag: impl Fn(usize) -> Option<Rgba>) {
    let (theme, inner) = (ui.theme, area.inset(5.0, 4.0));
    let (room, total) = ((inner.h / ROW) as usize, line.moves().len().div_ceil(2));
    if room == 0 {
        return;
    }
    ui.outline(area, RADIUS, 1.0, theme.border);
    if total == 0 {
        ui.text(area, ui.say("No moves yet", "尚未落子"), ui.caption().centred());
    }
    let rows = page(line.ply().saturating_sub(1) / 2, total, room);
    if rows.len() < total {
        let pitch = (inner.h - GAP) / total as f32;
        let (y, h) = (inner.y + GAP / 2.0 + pitch * rows.start as f32, pitch * rows.len() as f32);
        ui.fill(Rect::new(area.right() - 4.5, y, 2.5, h), 1.25, theme.faint.faded(0.5));
    }
    let pitch = inner.h / room as f32;
    for (index, point) in line.moves().iter().enumerate().take(2 * rows.end).skip(2 * rows.start) {
        let row = Rect::new(
            inner.x,
            inner.y + pitch * (index / 2 - rows.start) as f32,
            inner.w - 1.0,
            pitch,
        );
        let mut cell = row.column(index % 2, 2, 2.0);
        let name = point.map_or(ui.say("pass", "停着").into(), |point| point.to_string());
        let hovered = ui.hotspot(cell, &format!("{}. {name}", index + 1), Travel::To(index + 1));
        let (current, played) = (index + 1 == line.ply(), index < line.ply());
        if current || hovered {
            let face = if current { theme.panel.towards(theme.accent, 0.16) } else { theme.well };
            ui.fill(cell, 6.0, face);
        }
        ui.text(cell.cut_left(28.0), &(index + 1).to_string(), ui.caption().size(12.0).right());
        ui.token(cell.cut_left(26.0).centre(), 5.5, line.mover(index));
        let mut style = ui.body().colour(if played { theme.ink } else { theme.faint });
        if let Some(colour) = flag(index) {
            style = style.colour(colour).bold();
            ui.text(cell.cut_right(22.0), "?", style);
        }
        ui.text(cell, &name, style);
    }
}

/// The buttons that step through the moves and switch the overlays, off the bottom of `area`.
pub fn navigation(ui: &mut Ui, area: &mut Rect, line: &Timeline, settings: &Settings) {
    let (back, forward) = (line.ply() > 0, !line.is_at_end());
    let buttons = [
        Button::new(ui.say("First move", "回到开头"), Travel::Start)
            .icon(Icon::First)
            .enabled(back),
        Button::new(ui.say("Back", "上一手"), Travel::Back).icon(Icon::Previous).enabled(back),
        Button::new(ui.say("Forward", "下一手"), Travel::Forward).icon(Icon::Next).enabled(forward),
        Button::new(ui.say("Last move", "跳到最后"), Travel::End).icon(Icon::Last).enabled(forward),
        Button::new(ui.say("Move numbers", "显示手数"), Switch::MoveNumbers)
            .icon(Icon::Numbers)
            .lit(settings.move_numbers),
        Button::new(ui.say("Threes and fours", "显示三和四"), Switch::Threats)
            .icon(Icon::Threats)
            .lit(settings.threats),
    ];
    let row = area.cut_bottom(30.0);
    area.cut_bottom(GAP);
    for (rect, button) in row.columns::<6>(4.0).into_iter().zip(buttons) {
        ui.button(rect, button);
    }
}
