//! The user's rating, how it has gone, and the puzzle's own.

use crate::{
    draw::Rect,
    language::texts,
    model::Achievements,
    ui::{GAP, Panel, RADIUS, Ui},
};

const HEIGHT: f32 = 56.0;
/// How many of the latest ratings the graph shows.
const GRAPHED: usize = 30;
/// The least range that the graph's height stands for, so that a steady rating looks steady.
const LEAST_RANGE: i32 = 100;

pub fn add(panel: &mut Panel<'_>, achievements: &Achievements, key: &str, difficulty: u16) {
    let (rating, change) = (achievements.rating.value, achievements.of(key).rating_change);
    let history =
        achievements.history[achievements.history.len().saturating_sub(GRAPHED)..].to_vec();
    panel.custom(HEIGHT, move |ui, rect| {
        let (theme, face) = (ui.theme, ui.face(rect));
        ui.fill(face, RADIUS + 2.0, theme.well);
        let mut inside = Rect::around(face.centre(), face.w - 2.5 * GAP, 42.0);
        let (small, large) = (ui.caption().size(12.5), ui.heading());
        let [mut names, mut values] = [inside.cut_top(18.0), inside];
        let [own, other] =
            [texts::puzzles_your_rating, texts::puzzles_difficulty].map(|it| ui.say(it));
        let [own_width, other_width] = [own, other].map(|it| ui.width(it, small).max(48.0) + 1.0);

        ui.label(names.cut_left(own_width), own, small);
        let rating = rating.to_string();
        let width = ui.width(&rating, large) + GAP / 2.0;
        ui.text(values.cut_left(width), &rating, large);
        let room = values.cut_left(40.0);
        if let Some(change) = change {
            let ink = if change < 0 { theme.danger } else { theme.accent };
            ui.text(room, &format!("{change:+}"), small.bold().colour(ink));
        }
        ui.label(names.cut_right(other_width), other, small.right());
        ui.text(
            values.cut_right(other_width),
            &difficulty.to_string(),
            large.colour(theme.faint).right(),
        );
        let left = names.x.max(values.x) + GAP;
        draw_graph(ui, Rect::new(left, names.y + 5.0, names.right() - GAP - left, 32.0), &history);
    });
}

fn draw_graph(ui: &mut Ui, rect: Rect, history: &[i32]) {
    let (Some(&low), Some(&high)) = (history.iter().min(), history.iter().max()) else { return };
    if history.len() < 3 || rect.w < rect.h {
        return;
    }
    let (middle, range) = ((low + high) as f32 / 2.0, (high - low).max(LEAST_RANGE) as f32);
    let place = |index: usize| {
        let across = index as f32 / (history.len() - 1) as f32;
        (
            rect.x + rect.w * across,
            rect.centre().1 - rect.h * (history[index] as f32 - middle) / range,
        )
    };
    for index in 1..history.len() {
        ui.line(place(index - 1), place(index), 1.6, ui.theme.accent);
    }
    ui.disc(place(history.len() - 1), 2.8, ui.theme.accent);
}
