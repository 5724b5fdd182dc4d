//! The pane of Analyse that shows what the reference has on the position.

use stackstone_engine::{Colour, Point};
use stackstone_records::{Findings, Reply, Tally};

use crate::{
    action::{Action, DialogKind, Errand, ReferenceAction},
    draw::Rect,
    language::{Language, say, texts},
    model::{Model, Record},
    ui::{Board, Button, GAP, Icon, Item, Notes, Panel, Theme, Ui},
};

/// The rest are marked on the board alone.
const MOST_ROWS: usize = 40;

/// Nothing while no reference is open.
pub fn add_tabs(panel: &mut Panel, ui: &Ui, model: &Model) {
    let tab = |(name, is_reference)| {
        let item = Item::new(ui.say(name), ReferenceAction::Show(is_reference));
        item.chosen(is_reference == model.reference.is_on_show)
    };
    if model.reference.is_open() {
        panel.tabs([(texts::reference_engine_tab, false), (texts::reference_tab, true)].map(tab));
    }
}

pub fn add_rows<'a>(panel: &mut Panel<'a>, ui: &Ui, model: &'a Model) {
    let (reference, language) = (&model.reference, ui.language);
    if let Some((name, share)) = &reference.arriving {
        panel.progress(say!(language, reference_reading, name), *share);
        panel.buttons([Button::new(ui.say(texts::common_cancel), ReferenceAction::Cancel)]);
        return;
    }
    let Some(record) = reference.record() else { return };
    let (found, side) = (reference.findings(), model.document().position().to_move());
    if model.aside.is_some() && !model.contest.terms.is_own {
        let back = Button::new(ui.say(texts::reference_back_to_my_game), ReferenceAction::Return);
        panel.buttons([back.primary()]);
    }
    let has_statistics = record.has_statistics();
    if has_statistics && !found.games.is_empty() {
        let title = say!(language, reference_games_here, games = found.tally.games);
        let score =
            found.tally.score(side).map(|score| say!(language, reference_scores, side, score));
        panel.item(
            Item::new(title, DialogKind::ReferenceGames)
                .icon(Icon::Folder)
                .trailing(score.unwrap_or_default()),
        );
    }
    if !found.is_known {
        panel.text(ui.say(if found.searched == 0 {
            texts::reference_other_size
        } else {
            texts::reference_unknown
        }));
    } else if found.replies.is_empty() {
        panel.text(ui.say(texts::reference_no_moves));
    }
    // A library's comments explain its moves. A collection's are of single games, and matter less.
    if !has_statistics {
        add_comments(panel, ui, model);
    }
    for reply in found.replies.iter().take(MOST_ROWS) {
        panel.item(item(language, reply, found, has_statistics.then_some(side)));
    }
    if has_statistics && model.document().position().stone_count() > 0 {
        add_comments(panel, ui, model);
    }
    let close =
        Button::new(ui.say(texts::reference_close), ReferenceAction::Close).icon(Icon::Close);
    let change = Item::new(&record.name[..], DialogKind::Files(Errand::Refer));
    panel.item(change.icon(Icon::File).detail(description(language, record, found)).button(close));
}

fn add_comments<'a>(panel: &mut Panel<'a>, ui: &Ui, model: &'a Model) {
    // The game on show may be this very library.
    let own = model.document().tree().comment(model.document().cursor());
    for comment in model.reference.findings().comments.iter().filter(|it| it.text != own.trim()) {
        let mut card = Panel::new();
        card.text(&comment.text[..]);
        if comment.is_turned && names_point(&comment.text) {
            card.note(ui.say(texts::reference_turned_comment));
        }
        panel.card(None, card);
    }
}

/// Whether a text has something like `h8`.
fn names_point(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

fn description(language: Language, record: &Record, found: &Findings) -> String {
    let size = match record.has_statistics() {
        true => say!(language, games_count, all = record.games.game_count()),
        false => say!(language, games_moves, moves = record.games.node_count()),
    };
    let rule = found
        .other_rule
        .map(|rule| say!(language, reference_other_rule, rule = language.rule(rule)));
    Vec::from_iter([size].into_iter().chain(rule)).join(" · ")
}

/// A collection's row has the figures of the side to move.
fn item<'a>(
    language: Language,
    reply: &'a Reply,
    found: &'a Findings,
    side: Option<Colour>,
) -> Item<'a> {
    let Reply { points, tally, nodes_below, title } = reply;
    let (name, action): (String, Action) = match points.first() {
        Some(&point) => (point.to_string(), ReferenceAction::Play(point).into()),
        None => (language.say(texts::picture_pass).into(), ReferenceAction::Pass.into()),
    };
    let Some(side) = side.filter(|_| tally.games > 0) else {
        let label = found.labels.iter().find(|label| points.first() == Some(&label.0));
        let words =
            [label.map_or("", |label| &label.1), title].into_iter().filter(|it| !it.is_empty());
        let words = Vec::from_iter(words).join(" · ");
        let below = if *nodes_below > 0 {
            say!(language, games_moves, moves = *nodes_below)
        } else {
            String::new()
        };
        let item = Item::new(name.clone(), action).spoken(format!("{words} {below}"));
        return item.content(move |ui, mut rect| {
            draw_name(ui, &mut rect, &name);
            let width = ui.width(&below, ui.caption());
            ui.text(rect.cut_right(width + GAP), &below, ui.caption().right());
            ui.text(rect, &words, ui.body());
        });
    };
    let games = say!(language, games_count, all = tally.games);
    let scores = tally.score(side).map(|score| say!(language, reference_scores, side, score));
    let item =
        Item::new(name.clone(), action).spoken(format!("{games} {}", scores.unwrap_or_default()));
    item.content(move |ui, mut rect| {
        draw_name(ui, &mut rect, &name);
        ui.text(rect.cut_left(rect.w * 0.42), &games, ui.body());
        let score = tally.score(side).map(|score| format!("{score}%"));
        ui.text(rect.cut_right(44.0), &score.unwrap_or_default(), ui.body().right());
        draw_results(ui, Rect::around(rect.centre(), rect.w, 10.0), tally);
    })
}

fn draw_name(ui: &mut Ui, rect: &mut Rect, name: &str) {
    let width = (ui.width(name, ui.body().bold()) + GAP).max(42.0);
    ui.text(rect.cut_left(width), name, ui.body().bold());
}

/// Black's wins, the draws and White's wins, side by side.
fn draw_results(ui: &mut Ui, bar: Rect, &Tally { black_wins, draws, white_wins, .. }: &Tally) {
    let (decided, mut rest) = (black_wins + draws + white_wins, bar);
    if decided == 0 {
        return;
    }
    for (count, shade) in [
        (black_wins, Theme::BLACK),
        (draws, ui.theme.faint.faded(0.45)),
        (white_wins, Theme::WHITE),
    ] {
        ui.fill(rest.cut_left(bar.w * count as f32 / decided as f32), 0.0, shade);
    }
    ui.outline(bar, 0.0, 1.0, ui.theme.faint);
}

/// Marks the reference's moves: with its labels, or else with how often they were played.
/// It returns the points that this covers.
pub fn mark(ui: &mut Ui, board: &Board, model: &Model) -> Vec<Point> {
    let Some(record) = model.reference.record().filter(|_| model.reference.arriving.is_none())
    else {
        return Vec::new();
    };
    let (found, document) = (model.reference.findings(), model.document());
    let own = Notes::at(document.tree(), document.cursor());
    let labels = found.labels.iter().filter(|label| !own.covers(label.0)).cloned().collect();
    let notes = Notes { labels, marks: Vec::new() };
    board.notes(ui, document.position(), &notes, &[]);
    for Reply { points, tally, .. } in &found.replies {
        for &point in points {
            let (centre, width) = (board.centre(point), (board.cell * 0.06).max(1.5));
            match record.has_statistics().then_some(tally.games) {
                _ if own.covers(point) || notes.covers(point) => {
                    ui.ring(centre, board.cell * 0.44, width, Theme::MARK_BLUE)
                }
                Some(games @ 1..1_000) => {
                    board.badge(ui, point, &games.to_string(), Theme::MARK_BLUE)
                }
                Some(games @ 1_000..) => {
                    board.badge(ui, point, &format!("{}k", games / 1_000), Theme::MARK_BLUE)
                }
                _ => ui.disc(centre, board.cell * 0.16, Theme::MARK_BLUE),
            }
            board.name(ui, point, ui.say(texts::reference_move));
        }
    }
    let moves = found.replies.iter().flat_map(|reply| reply.points.iter().copied());
    moves.filter(|&point| !own.covers(point)).collect()
}
