//! The game and its variations as a tree that folds, with the buttons that work on it.

mod rows;

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use rows::{Measures, Row, cursors_row, rows};
use stackstone_records::NodeId;

use crate::{
    action::{Travel, TreeAction},
    draw::{Rect, Rgba},
    language::{Language, say, texts, winners_moves},
    model::{Document, Numbered},
    ui::{Button, GAP, Icon, List, Panel, Style, Ui},
};

/// The room for a move's number and for its stone.
const NUMBER: f32 = 20.0;
const STONE: f32 = 14.0;
/// No more of the moves that are folded away are counted.
const MOST_COUNTED: usize = 999;

struct MoveTree<'a, Flag> {
    document: &'a Document,
    measures: Measures,
    rows: Vec<Row>,
    /// The nodes of the line that Back and Forward keep to.
    listed: HashSet<NodeId>,
    flag: Flag,
}

/// The tree, for a panel in `area`. `flag` gives the colour of a move that is a mistake.
pub fn list<'a>(
    ui: &mut Ui,
    area: Rect,
    document: &'a Document,
    flag: impl Fn(NodeId) -> Option<Rgba> + 'a,
) -> List<'a> {
    let (target, win) = (ui.dense_height(), ui.language.win_or_loss(19));
    let measures = Measures {
        row: Panel::column_width(area) - 2.0 * GAP,
        numbered: 61.0,
        plain: target.max(42.0),
        arrow: if target > 30.0 { target } else { 18.0 },
        step: 12.0,
        win: ui.width(&win, small(ui)) + STONE + 2.0,
        hidden: 30.0,
    };
    let rows = rows(document, measures);
    let (count, current) = (rows.len(), cursors_row(&rows, document));
    let place = (document.cursor(), document.line().last());
    let listed = document.line().iter().copied().collect();
    let tree = MoveTree { document, measures, rows, listed, flag };
    List::custom(count, move |ui, index, rect| tree.row(ui, rect, index, index == current))
        .dense()
        .framed()
        .current(Some(current))
        .known_by(BuildHasherDefault::<DefaultHasher>::default().hash_one(place) as usize)
        .empty(ui.say(texts::moves_no_moves_yet))
}

fn small(ui: &Ui) -> Style {
    ui.caption().size(11.5)
}

impl<Flag: Fn(NodeId) -> Option<Rgba>> MoveTree<'_, Flag> {
    fn row(&self, ui: &mut Ui, mut rect: Rect, index: usize, has_cursor: bool) {
        let (row, measures) = (&self.rows[index], self.measures);
        if row.depth == 0 {
            for (column, &entry) in (row.column..).zip(&row.moves) {
                self.entry(ui, rect.column(column, measures.columns(), 0.0), entry, true, true);
            }
            return;
        }
        ui.fill(rect.inset(-GAP / 2.0, 0.0), 0.0, ui.theme.well.faded(0.6));
        // A line runs down from each variation's arrow, beside all that it holds.
        for depth in 1..row.depth + usize::from(!row.starts_variation) {
            let x = rect.x + measures.indent(depth) + GAP;
            if depth == row.depth || measures.indent(depth) < measures.indent(depth + 1) {
                ui.fill(Rect { x, w: 1.0, ..rect }, 0.0, ui.theme.faint.faded(0.3));
            }
        }
        rect.cut_left(measures.indent(row.depth));
        let arrow = rect.cut_left(measures.arrow);
        if row.starts_variation {
            self.arrow(ui, arrow, row);
            self.summary(ui, &mut rect, row, has_cursor);
        }
        for (place, &entry) in row.moves.iter().enumerate() {
            let width = if place == 0 { measures.numbered } else { measures.plain };
            self.entry(ui, rect.cut_left(width), entry, place == 0, false);
        }
    }

    fn arrow(&self, ui: &mut Ui, rect: Rect, row: &Row) {
        let ((head, number), (x, y)) = (row.moves[0], (rect.x + GAP + 0.5, rect.centre().1));
        let Some(is_folded) = row.is_folded else {
            return ui.disc((x, y), 1.5, ui.theme.faint.faded(0.6));
        };
        let first = label(self.name(ui.language, head), number);
        let label = say!(ui.language, moves_variation_from, first);
        ui.fold_arrow((rect, (x, y)), &label, !is_folded, TreeAction::Fold(head));
    }

    /// Who wins a variation and how many moves it hides, off the right of its first row.
    fn summary(&self, ui: &mut Ui, rect: &mut Rect, row: &Row, has_cursor: bool) {
        let (document, head) = (self.document, row.moves[0].0);
        if let Some(win) = document.proven_win(head) {
            let (mut cell, words) =
                (rect.cut_right(self.measures.win), ui.language.win_or_loss(win.plies));
            ui.token(cell.cut_left(STONE).centre(), 4.0, win.winner);
            ui.text(cell, &words, small(ui).colour(ui.theme.accent));
        }
        if row.is_folded == Some(true) {
            let hidden =
                document.tree().walk(head).skip(row.moves.len()).take(MOST_COUNTED).count();
            let hides_cursor = has_cursor && row.moves.iter().all(|it| it.0 != document.cursor());
            let cell = rect.cut_right(self.measures.hidden);
            if hides_cursor {
                ui.fill(Rect::around(cell.centre(), cell.w, 18.0), 6.0, ui.theme.accent.faded(0.2));
            }
            ui.text(cell, &format!("+{hidden}"), small(ui).centred());
        }
    }

    fn name(&self, language: Language, node: NodeId) -> String {
        match self.document.tree().move_at(node).map(|played| played.point) {
            Some(Some(point)) => point.to_string(),
            // In a proof a pass stands for all the replies that are not given.
            Some(None) if self.document.proven_win(node).is_some() => say!(language, moves_other),
            Some(None) => say!(language, moves_pass),
            None => say!(language, moves_no_move),
        }
    }

    fn entry(&self, ui: &mut Ui, cell: Rect, entry: Numbered, has_number: bool, is_played: bool) {
        let ((node, number), document, theme) = (entry, self.document, ui.theme);
        let (played, name) = (document.tree().move_at(node), self.name(ui.language, node));
        let (win, winner) = (document.proven_win(node), document.winner_at(node));
        let hovered = ui.hotspot(cell, &label(name.clone(), number), TreeAction::Show(node));
        if let Some(win) = win {
            let (side, length) = (win.winner, winners_moves(win.plies));
            ui.spoken(&say!(ui.language, review_forced_win, side, length));
        }
        let (mut rest, is_current) = (
            Rect::around(cell.centre(), cell.w, cell.h.min(34.0) - 2.0),
            node == document.cursor(),
        );
        if is_current || hovered {
            ui.fill(rest, 6.0, if is_current { theme.accent } else { theme.ink.faded(0.08) });
        }
        let ink = |usual: Rgba| if is_current { theme.on_accent } else { usual };
        if has_number {
            let (margin, number) = (rest.cut_left(NUMBER), number.map(|it| it.to_string()));
            ui.text(
                margin,
                &number.unwrap_or_default(),
                small(ui).colour(ink(theme.faint)).right(),
            );
        }
        // A word, such as "pass", needs the stone's room too.
        let stone = played.filter(|played| played.point.is_some()).map(|played| played.colour);
        let lead = rest.cut_left(if stone.is_some() { STONE } else { 3.0 }).centre();
        stone.into_iter().for_each(|colour| ui.token(lead, 4.0, colour));
        let (flag, is_listed) = ((self.flag)(node), self.listed.contains(&node));
        let usual = if is_listed { theme.ink } else { theme.faint };
        let style = ui.body().size(if is_played { 14.0 } else { 13.0 });
        let style = match (flag, winner) {
            (Some(colour), _) => style.bold().colour(ink(colour)),
            (_, Some(_)) => style.bold().colour(ink(theme.accent)),
            _ => style.colour(ink(usual)),
        };
        // As in chess: a mistake, and the move that ends the game.
        let sign = if flag.is_some() { "?" } else { winner.map_or("", |_| "#") };
        ui.label(rest, &(name + sign), style);
        let is_other = stone.is_none() && win.is_some();
        if !is_other && !document.tree().comment(node).trim().is_empty() {
            ui.disc((lead.0, lead.1 - 8.0), 1.8, ink(theme.warning));
        }
    }
}

/// What a move is called, as in "3. j10".
fn label(name: String, number: Option<usize>) -> String {
    number.map_or(name.clone(), |number| format!("{number}. {name}"))
}

/// The buttons that go a move back and a move forward.
pub fn steps(ui: &Ui, document: &Document) -> [Button<'static>; 2] {
    let step = |text, travel, icon| Button::new(ui.say(text), travel).in_bar(icon);
    [
        step(texts::moves_back, Travel::Back, Icon::Previous).enabled(document.ply() > 0),
        step(texts::moves_forward, Travel::Forward, Icon::Next).enabled(document.has_next()),
    ]
}

/// The [`steps`], between the buttons for the start and the end.
pub fn steps_and_leaps(ui: &Ui, document: &Document) -> [Button<'static>; 4] {
    let leap = |text, travel, icon| Button::new(ui.say(text), travel).in_bar(icon);
    let [back, forward] = steps(ui, document);
    [
        leap(texts::moves_first, Travel::Start, Icon::First).enabled(document.ply() > 0),
        back,
        forward,
        leap(texts::moves_last, Travel::End, Icon::Last).enabled(!document.is_at_end()),
    ]
}

/// What can be done with the variation that the cursor is in, or with one that was deleted.
pub fn edits(ui: &Ui, document: &Document) -> Vec<Button<'static>> {
    let button = |text, action: TreeAction| Button::new(ui.say(text), action);
    if document.just_deleted() {
        vec![button(texts::moves_undo_the_deletion, TreeAction::Restore)]
    } else if document.is_played(document.cursor()) {
        Vec::new()
    } else {
        let promote = button(texts::moves_make_main, TreeAction::Promote);
        vec![promote, button(texts::moves_delete_from_here, TreeAction::Delete)]
    }
}
