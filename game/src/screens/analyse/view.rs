//! How analysis looks.

use stackstone_engine::{Colour, Game, Score, Verdict};

use super::{LINES, Solving, Study};
use crate::{
    action::{Screen, StudyAction},
    draw::Rect,
    language::{Language, say},
    model::{Model, Variation},
    screens::{
        move_list, parts,
        position::{draw_document, variations},
    },
    ui::{Board, Button, GAP, Icon, Notes, PHONE_ROW, RADIUS, Theme, Ui},
};

/// The height of a line: the least, for a small window, and the most.
const LINE_HEIGHT: (f32, f32) = (23.0, 30.0);

impl Study {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
        let (document, game) = (model.document(), model.document().game());
        let board = draw_document(ui, table, model);
        let open = game.outcome().is_none();
        let (headline, detail) = self.status(ui.language, game);
        let headline = (&headline[..], ui.theme.ink);
        let next = open.then(|| game.position().to_move());
        let [edit, play, watch, solve] = self.buttons(ui, open);
        if ui.is_phone() {
            board.invite(ui, game.position(), next);
            let [back, on] = move_list::steps(ui, document);
            let mut in_hand = None;
            ui.panel(panel, [back, on, edit, play, solve], |ui, area| {
                parts::status(ui, area, headline, &detail, 2);
                move_list::foul_offer(ui, area, document);
                if open {
                    in_hand = self.view_lines(ui, area, game.position().to_move());
                }
                ui.button_row(area, move_list::leaps_and_overlays(ui, model));
                move_list::draw_narrow(ui, area, document, |_| None);
                ui.button_row(area, [watch]);
                move_list::tools(ui, area, document);
            });
            // The lines would hide the stone that a finger is about to play.
            if open && ui.offered().is_none() {
                self.mark_lines(ui, model, &board, in_hand);
            }
            return;
        }
        parts::status(ui, &mut panel, headline, &detail, 2);
        if open {
            let in_hand = self.view_lines(ui, &mut panel, game.position().to_move());
            self.mark_lines(ui, model, &board, in_hand);
        }
        board.invite(ui, game.position(), next);
        ui.buttons(&mut panel, [edit, play]);
        ui.buttons(&mut panel, [watch, solve]);
        move_list::navigation(ui, &mut panel, model);
        move_list::tools(ui, &mut panel, document);
        move_list::foul_offer(ui, &mut panel, document);
        move_list::draw(ui, panel, document, |_| None);
    }

    fn buttons(&self, ui: &Ui, open: bool) -> [Button<'static>; 4] {
        let (solve, in_short) = match self.findings.solving {
            Solving::Searching => (ui.say("Stop looking", "停止寻找"), ui.say("Stop", "停止")),
            Solving::Found(_) => {
                (ui.say("The best lines", "返回最佳变化"), ui.say("Lines", "返回"))
            }
            _ => (ui.say("Find a forced win", "寻找必胜"), ui.say("Find win", "找必胜")),
        };
        let is_on = matches!(self.findings.solving, Solving::Searching | Solving::Found(_));
        [
            Button::new(ui.say("Edit position", "编辑局面"), Screen::Edit)
                .in_bar_as(Icon::Pencil, ui.say("Edit", "编辑")),
            Button::new(ui.say("Play from here", "从这里对局"), StudyAction::PlayOn)
                .in_bar_as(Icon::Play, ui.say("Play on", "对局"))
                .enabled(open),
            Button::new(ui.say("Watch the search", "观看搜索过程"), Screen::Search).enabled(open),
            Button::new(solve, StudyAction::Solve)
                .in_bar_as(if is_on { Icon::Close } else { Icon::Crown }, in_short)
                .primary()
                .enabled(open),
        ]
    }

    fn status(&self, language: Language, game: &Game) -> (String, String) {
        if let Some(outcome) = game.outcome() {
            return parts::result(language, outcome);
        }
        let to_move = game.position().to_move();
        let (side, thought) = (language.colour(to_move), &self.findings.thought);
        let detail = match &self.findings.solving {
            Solving::Searching => say!(language, "Looking for a forced win...", "正在寻找必胜…"),
            Solving::Found(line) => {
                let (length, first) = (language.win_length(line.plies()), line.moves[0]);
                say!(
                    language,
                    "{side} has a forced win in {length}, starting at {first}.",
                    "{side}可在 {length}内必胜，从 {first} 开始。"
                )
            }
            Solving::NotFound(Verdict::None) => {
                say!(
                    language,
                    "{side} has no forced win by threes, fours or threats to win by fours.",
                    "{side}无法靠连续的三、四和做杀取胜。"
                )
            }
            Solving::NotFound(_) => {
                say!(
                    language,
                    "No forced win was found, but there may be one.",
                    "未找到必胜，但不排除存在。"
                )
            }
            Solving::Off => {
                let (depth, nodes) = (thought.depth, thought.nodes as f64);
                let (millions, myriads) = (nodes / 1e6, nodes / 1e4);
                let effort = if nodes < 1e5 {
                    say!(
                        language,
                        "Depth {depth} · {nodes} positions",
                        "深度 {depth} · {nodes} 个局面"
                    )
                } else {
                    say!(
                        language,
                        "Depth {depth} · {millions:.1} million positions",
                        "深度 {depth} · {myriads:.0} 万个局面"
                    )
                };
                format!("{}\n{effort}", parts::rule_and_size(language, game.position()))
            }
        };
        (language.to_move(to_move), detail)
    }

    /// The forced win, if one has been found, or else the best lines.
    fn lines(&self) -> &[Variation] {
        match &self.findings.solving {
            Solving::Found(line) => std::slice::from_ref(line),
            _ => &self.findings.thought.lines,
        }
    }

    /// Lists the lines, off the top of `panel`, and returns the one in hand.
    fn view_lines(&self, ui: &mut Ui, panel: &mut Rect, to_move: Colour) -> Option<&Variation> {
        let (lines, count) = (self.lines(), LINES as usize);
        let score = lines.first().map(|line| line.score);
        let cells: Vec<Rect> = if ui.is_phone() {
            view_balance(ui, ui.face(panel.cut_top(12.0)), score, to_move);
            let rows = [panel.cut_top(PHONE_ROW), panel.cut_top(PHONE_ROW)];
            rows.into_iter().flat_map(|row| row.columns::<2>(0.0)).collect()
        } else {
            view_balance(ui, panel.cut_top(22.0), score, to_move);
            panel.cut_top(GAP);
            let height = (panel.h / 16.0).clamp(LINE_HEIGHT.0, LINE_HEIGHT.1);
            let cells = (0..count).map(|_| panel.cut_top(height).inset(0.0, 1.0)).collect();
            panel.cut_top(GAP);
            cells
        };
        let mut in_hand =
            lines.first().filter(|_| matches!(self.findings.solving, Solving::Found(_)));
        for (rank, (line, cell)) in lines.iter().zip(cells).enumerate() {
            if view_line(ui, cell, rank, line) {
                in_hand = Some(line);
            }
        }
        in_hand
    }

    /// Shows the lines' first moves on the board, or all of the one in hand.
    fn mark_lines(&self, ui: &mut Ui, model: &Model, board: &Board, in_hand: Option<&Variation>) {
        let (document, lines) = (model.document(), self.lines());
        let to_move = document.position().to_move();
        let (notes, next) = (Notes::at(document.tree(), document.cursor()), variations(document));
        match in_hand {
            Some(line) => board.variation(ui, &line.moves, to_move),
            None => lines.iter().enumerate().for_each(|(rank, line)| {
                let tint = if rank == 0 { Theme::MARK_GREEN } else { Theme::MARK_BLUE.faded(0.82) };
                let worth = match line.score.win_in() {
                    Some(1..) => ui.say("Win", "胜").into(),
                    Some(_) => ui.say("Loss", "负").into(),
                    None => format!("{}%", percent(line.score)),
                };
                // The record's own notes are not hidden.
                let point = line.moves[0];
                if notes.covers(point) || next.iter().any(|it| it.1 == point) {
                    board.ring(ui, point, tint);
                } else {
                    board.badge(ui, point, &worth, tint);
                }
            }),
        }
    }
}

/// Only what is proven is shown as 0 or 100.
fn percent(score: Score) -> u16 {
    let rounded = (score.win_permille() + 5) / 10;
    if score.win_in().is_some() { rounded } else { rounded.clamp(1, 99) }
}

/// A bar that Black and White share by their chances.
fn view_balance(ui: &mut Ui, bar: Rect, score: Option<Score>, to_move: Colour) {
    ui.fill(bar, 6.0, if score.is_some() { Theme::LIGHT.raised } else { ui.theme.well });
    if let Some(mover) = score.map(percent) {
        let black = if to_move == Colour::Black { mover } else { 100 - mover };
        if black > 0 {
            ui.fill(
                Rect { w: (bar.w * f32::from(black) / 100.0).max(12.0), ..bar },
                6.0,
                Theme::BLACK,
            );
        }
        let (style, inner) = (ui.caption().size(12.0).bold(), bar.inset(GAP, 0.0));
        // On a phone it is too thin for numbers, which the lines have anyway.
        if black >= 20 && !ui.is_phone() {
            ui.text(inner, &format!("{black}%"), style.colour(Theme::WHITE));
        }
        if black <= 80 && !ui.is_phone() {
            ui.text(inner, &format!("{}%", 100 - black), style.colour(Theme::BLACK).right());
        }
    }
    ui.outline(bar, 6.0, 1.0, ui.theme.faint.faded(0.45));
}

/// Says whether the mouse, a finger or the focus is on the line.
fn view_line(ui: &mut Ui, rect: Rect, rank: usize, line: &Variation) -> bool {
    let action = StudyAction::Follow(rank);
    let in_hand =
        ui.control(rect, &format!("#{}", rank + 1), action) || ui.has_focus(&action.into());
    let rect = ui.face(rect);
    ui.fill(rect, RADIUS - 2.0, ui.hovered(ui.theme.well, in_hand));
    let mut row = rect.inset(GAP, if ui.is_phone() { 3.0 } else { 0.0 });
    let below = ui.is_phone().then(|| row.cut_bottom(17.0));
    let ink = if rank == 0 { ui.theme.accent } else { ui.theme.ink };
    ui.text(row.cut_left(40.0), &line.moves[0].to_string(), ui.body().bold().colour(ink));
    let worth = match line.score.win_in() {
        Some(plies) => ui.language.win_or_loss(plies),
        None => format!("{}%", percent(line.score)),
    };
    let width = ui.width(&worth, ui.body()).max(30.0) + GAP;
    ui.label(row.cut_left(width), &worth, ui.body());
    let row = below.unwrap_or(row);
    let mut rest: Vec<_> = line.moves[1..].iter().take(12).map(ToString::to_string).collect();
    while ui.width(&rest.join(" "), ui.caption()) > row.w && rest.pop().is_some() {}
    ui.text(row, &rest.join(" "), ui.caption());
    in_hand
}
