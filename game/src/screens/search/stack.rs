//! The node stack as a table.

use stackstone_engine::{EventKind, PlayerName};

use super::{
    setup::Subject,
    view::tint,
    watch::{OpenNode, Watch},
    words,
};
use crate::{
    draw::Rect,
    language::{Language, say, texts},
    ui::{RADIUS, Ui},
};

const FRAME_HEIGHT: f32 = 24.0;

/// The frames from the root down. Where they do not all fit, those next to the root are left out,
/// and last of all the root.
pub fn draw(ui: &mut Ui, area: Rect, watch: &Watch, subject: Subject) {
    ui.outline(area, RADIUS, 1.0, ui.theme.border);
    let mut rows = area.inset(3.0, 3.0);
    let style = ui.caption().size(12.0);
    let best = ui.say(texts::search_best);
    let headings: &[&str] = match subject {
        Subject::Player(PlayerName::MonteCarlo) => &["", "", ui.say(texts::search_mean)],
        Subject::MODERN => &["α", "β", best, ui.say(texts::search_left)],
        Subject::Solver => &[ui.say(texts::search_proof), ui.say(texts::search_disproof)],
        _ if subject.has_bounds() => &["α", "β", best],
        Subject::Player(_) => &["", "", best],
    };
    let ([point, side], numbers) = columns(rows.cut_top(20.0), headings.len());
    ui.text(point, ui.say(texts::search_after), style);
    ui.text(side, ui.say(texts::search_turn), style);
    for (rect, heading) in numbers.zip(headings) {
        ui.text(rect, heading, style.right());
    }
    let frames = watch.stack.len();
    let height = (rows.h / frames as f32).clamp(17.0, FRAME_HEIGHT);
    let room = ((rows.h / height + 0.01) as usize).max(1);
    if room < 3 {
        let top = frames.saturating_sub(room)..frames;
        return top.for_each(|level| view_frame(ui, rows.cut_top(height), watch, level, subject));
    }
    let hidden = if frames > room { frames + 1 - room } else { 0 };
    for level in 0..frames {
        if level == 0 || level > hidden {
            view_frame(ui, rows.cut_top(height), watch, level, subject);
        } else if level == 1 {
            let text = say!(ui.language, search_more_frames, hidden);
            ui.text(rows.cut_top(height), &text, style.centred());
        }
    }
}

/// The places of a row's move and its side to move, and those of its numbers.
fn columns(row: Rect, count: usize) -> ([Rect; 2], impl Iterator<Item = Rect>) {
    let mut row = row.inset(5.0, 0.0);
    (
        [row.cut_left(35.0), row.cut_left(40.0)],
        (0..count).map(move |index| row.column(index, count, 0.0)),
    )
}

fn numbers(
    language: Language,
    OpenNode { node, proof_numbers, .. }: &OpenNode,
    subject: Subject,
) -> Vec<String> {
    let or_dash = |text: Option<String>| text.unwrap_or("–".into());
    let [alpha, beta] = words::bounds(language, *node);
    let best = or_dash(node.best.map(|best| words::score(language, best)));
    match subject {
        Subject::MODERN => vec![alpha, beta, best, or_dash(node.depth.map(words::depth))],
        Subject::Solver => {
            [0, 1].map(|at| or_dash(proof_numbers.map(|it| words::count(it[at].into())))).into()
        }
        _ if subject.has_bounds() => vec![alpha, beta, best],
        Subject::Player(_) => vec![String::new(), String::new(), best],
    }
}

fn view_frame(ui: &mut Ui, row: Rect, watch: &Watch, level: usize, subject: Subject) {
    let (theme, language, frame) = (ui.theme, ui.language, &watch.stack[level]);
    let (node, is_top) = (frame.node, level + 1 == watch.stack.len());
    let lit = is_top.then(|| tint(ui, watch, theme.accent));
    if let Some(colour) = lit {
        ui.fill(row, RADIUS - 3.0, theme.panel.towards(colour, 0.15));
    }
    let texts = numbers(language, frame, subject);
    let ([point, mut side], places) = columns(row, texts.len());
    let style = ui.body().size(12.0);
    ui.text(point, &words::name(language, watch, level), style.bold());
    ui.token(side.cut_left(14.0).moved(-2.0, 0.0).centre(), 5.0, watch.mover(node.maximising));
    ui.text(side, words::side(node.maximising), ui.caption().size(10.0));

    let changed: &[usize] = match watch.happening() {
        Some(EventKind::BoundRaised(_)) => &[usize::from(!node.maximising)],
        Some(EventKind::CutOff(_)) => &[0, 1],
        Some(EventKind::Leaf(_) | EventKind::Return(_)) => &[2],
        _ => &[],
    };
    for (column, (rect, text)) in places.zip(texts).enumerate() {
        let lit = lit.filter(|_| changed.contains(&column));
        let style = lit.map_or(style, |colour| style.bold().colour(colour));
        // A number that is cut short would be a wrong one.
        let size = style.size * ((rect.w - 3.0) / ui.width(&text, style)).min(1.0);
        ui.text(rect, &text, style.size(size).right());
    }
}
