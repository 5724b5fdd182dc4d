//! How a review looks.

use stackstone_engine::Colour;
use stackstone_review::Mistake;

use super::Reviewer;
use crate::{
    action::{Action, DialogKind, ReviewAction, Screen, Travel},
    draw::{Rect, Rgba},
    language::{Language, say, texts, winners_moves},
    model::{Document, Model},
    screens::{
        move_list, parts,
        position::{draw_document, variations},
    },
    ui::{Button, GAP, Graph, Icon, PHONE_ROW, Theme, Ui},
};

/// How near to black Black's share of the graph is, and the colour of White's.
const BLACK_SHADE: f32 = 0.8;
const WHITE_AREA: Rgba = Rgba::hex(0xf1eee8);

fn tint(theme: &Theme, mistake: &Mistake) -> Rgba {
    if mistake.is_decisive() { theme.danger } else { theme.warning }
}

impl Reviewer {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
        let (line, theme) = (model.document(), ui.theme);
        let board = draw_document(ui, table, model);
        for (_, point, _) in variations(line) {
            let rect = Rect::around(board.centre(point), board.cell, board.cell);
            ui.hotspot(rect, &format!("@{point}"), Action::Point(point));
        }
        if line.last_ply() == 0 {
            ui.focus_first(Screen::Review);
            let advice = ui.say(texts::review_play_game_open);
            return parts::status(
                ui,
                &mut panel,
                (ui.say(texts::review_nothing_review_yet), theme.ink),
                advice,
                4,
            );
        }
        ui.focus_first(ReviewAction::NextMistake);
        let mistake = self.review.mistake(line.ply());
        if let Some(mistake) = mistake {
            line.game()
                .moves()
                .last()
                .flatten()
                .into_iter()
                .for_each(|point| board.ring(ui, point, Theme::MARK_RED));
            board.target(ui, mistake.better());
        }

        let (headline, detail) = self.status(ui.language, line);
        let headline = (&headline[..], mistake.map_or(theme.ink, |mistake| tint(theme, mistake)));
        let [previous, next, again] = self.buttons(ui, line);
        let why = self
            .line
            .as_ref()
            .map(|_| Button::new(ui.say(texts::review_show_the_line), ReviewAction::Line));
        let flag = |index| Some(tint(theme, self.review.mistake(index + 1)?));
        if ui.is_phone() {
            let [back, on] = move_list::steps(ui, line);
            return ui.panel(panel, [back, on, previous, next, again], |ui, area| {
                // The graph comes first, so that it keeps still while a finger runs along it.
                area.cut_top(GAP);
                let height = (ui.room_left(*area) / 4.0).clamp(PHONE_ROW + GAP, 110.0);
                self.view_graph(ui, area.cut_top(height).inset(4.0, 0.0), line);
                parts::status(ui, area, headline, &detail, 2);
                why.into_iter().for_each(|button| parts::offer(ui, area, button));
                self.view_progress(
                    ui,
                    area.cut_top(PHONE_ROW).inset(GAP / 2.0, 0.0),
                    line.last_ply(),
                );
                ui.button_row(area, move_list::leaps_and_overlays(ui, model));
                move_list::draw_narrow(ui, area, line, flag);
                move_list::tools_if_needed(ui, area, line);
            });
        }
        self.view_graph(ui, panel.cut_top((panel.h * 0.2).min(140.0)), line);
        panel.cut_top(4.0);
        self.view_progress(ui, panel.cut_top(28.0), line.last_ply());
        panel.cut_top(2.0);
        let lines = ui.wrap(&detail, panel.w, ui.caption(), 3).len().max(2);
        parts::status(ui, &mut panel, headline, &detail, lines as u8);
        why.into_iter().for_each(|button| parts::offer(ui, &mut panel, button));
        ui.buttons(&mut panel, [again]);
        ui.buttons(&mut panel, [previous, next]);
        move_list::navigation(ui, &mut panel, model);
        move_list::tools_if_needed(ui, &mut panel, line);
        move_list::draw(ui, panel, line, flag);
    }

    fn buttons(&self, ui: &Ui, line: &Document) -> [Button<'static>; 3] {
        [
            Button::new(ui.say(texts::review_previous_mistake), ReviewAction::PreviousMistake)
                .in_bar_as(Icon::PreviousMistake, ui.say(texts::review_previous_mistake_short))
                .enabled(self.neighbouring_mistake(line.ply(), false).is_some()),
            Button::new(ui.say(texts::review_next_mistake), ReviewAction::NextMistake)
                .in_bar_as(Icon::NextMistake, ui.say(texts::review_next_mistake_short))
                .enabled(self.review.mistakes().next().is_some()),
            Button::new(ui.say(texts::review_try_again_from), ReviewAction::TryAgain)
                .in_bar_as(Icon::Again, ui.say(texts::review_retry))
                .primary()
                .enabled(self.second_chance(line).is_some()),
        ]
    }

    /// Black's chance of winning after so many moves, from 0 to 1.
    fn black_share(&self, ply: usize) -> Option<f32> {
        let (worth, to_move) = self.review.worth(ply)?;
        let share = f32::from(worth.permille) / 1000.0;
        Some(if to_move == Colour::Black { share } else { 1.0 - share })
    }

    fn status(&self, language: Language, document: &Document) -> (String, String) {
        let (ply, game) = (document.ply(), document.game());
        let (number, mistake) = (game.moves().len(), self.review.mistake(ply));
        let name =
            game.moves().last().flatten().map(|point| format!(" · {point}")).unwrap_or_default();
        let headline = match number {
            0 => say!(language, review_the_start),
            _ => say!(language, review_move, number) + &name,
        };
        let proven =
            self.review.worth(ply).and_then(|(worth, _)| Some((worth.plies?, worth.is_won())));
        match (mistake, game.outcome(), proven, self.black_share(ply)) {
            (Some(mistake), ..) => (headline, language.mistake(mistake)),
            (_, Some(outcome), ..) => parts::result(language, outcome),
            (.., Some((plies, is_won)), _) => {
                let to_move = game.position().to_move();
                let winner = if is_won { to_move } else { to_move.opponent() };
                let (side, length) = (winner, winners_moves(plies.into()));
                (headline, say!(language, review_forced_win, side, length))
            }
            (.., Some(share)) => {
                let black = (share * 100.0).round().clamp(1.0, 99.0);
                let white = 100.0 - black;
                (headline, say!(language, review_chances_black_white, black, white))
            }
            _ => (headline, String::new()),
        }
    }

    fn view_progress(&self, ui: &mut Ui, mut row: Rect, all: usize) {
        let button =
            if ui.is_phone() { row.cut_right(88.0) } else { row.cut_right(74.0).inset(0.0, 2.0) };
        if self.in_hand.is_none() {
            let count = |side| self.review.mistakes().filter(|it| it.1.mover == side).count();
            let (black, white) = (count(Colour::Black), count(Colour::White));
            let tally = say!(ui.language, review_mistakes_black_white, black, white);
            ui.button(button, Button::new(ui.say(texts::review_list), DialogKind::Mistakes));
            return ui.label(row, &tally, ui.caption());
        }
        const FIRST_PASS: f32 = 0.75;
        let done = all.saturating_sub(self.review.unrated_count());
        let label =
            if self.paused { ui.say(texts::review_continue) } else { ui.say(texts::common_cancel) };
        ui.button(button, Button::new(label, ReviewAction::Pause));
        // In words, since a percentage here would be taken for a chance of winning.
        let (share, words) = match self.review.suspect_ply() {
            Some(ply) => (
                1.0 - (1.0 - FIRST_PASS) * ply as f32 / all as f32,
                say!(ui.language, review_checking_the_mistakes),
            ),
            None => (
                FIRST_PASS * done as f32 / all as f32,
                say!(ui.language, review_reviewed_of_moves, done, all),
            ),
        };
        row.cut_right(GAP);
        let mut block = Rect::around(row.centre(), row.w, 24.0);
        ui.meter(block.cut_bottom(3.0), share, ui.theme.faint);
        ui.label(block, &words, ui.caption());
    }

    fn view_graph(&self, ui: &mut Ui, card: Rect, line: &Document) {
        let (theme, here, moves) = (ui.theme, line.ply(), line.last_ply());
        let plot = card.inset(1.0, 1.0);
        let x = |ply: usize| plot.x + plot.w * ply as f32 / moves as f32;
        let at = |ply: usize| {
            Some((x(ply), plot.bottom() - 3.0 - (plot.h - 6.0) * self.black_share(ply)?))
        };
        ui.fill(plot, 0.0, theme.well);
        let first = (0..moves).find(|&ply| self.review.worth(ply).is_some()).unwrap_or(moves);
        ui.fill(Rect::spanning((x(first), plot.y), (plot.right(), plot.bottom())), 0.0, WHITE_AREA);
        for (from, to) in (0..moves).filter_map(|ply| at(ply).zip(at(ply + 1))) {
            ui.under(
                from,
                to,
                plot.bottom(),
                theme.table.towards(Rgba::hex(0x08090c), BLACK_SHADE),
            );
        }
        ui.fill(Rect::around(plot.centre(), plot.w, 1.0), 0.0, Rgba::hex(0x8c8880).faded(0.6));
        // The panel's colour rounds off the corners.
        ui.outline(card.inset(-3.0, -3.0), GAP + 3.0, 4.0, theme.panel);
        ui.outline(card, GAP, 1.0, theme.border);
        ui.drag_graph(Graph { rect: plot, moves });
        let pitch = plot.w / moves as f32;
        for ply in 0..=moves {
            let column = Rect::around((x(ply), plot.centre().1), pitch, plot.h);
            let hovered =
                !ui.is_phone() && ui.hotspot(column, &format!("graph {ply}"), Travel::To(ply));
            if hovered || ply == here {
                let strength = if ply == here { 1.0 } else { 0.5 };
                ui.fill(
                    Rect::around(column.centre(), 2.0, plot.h - 4.0),
                    1.0,
                    Theme::DARK.accent.faded(strength),
                );
            }
        }
        for (ply, mistake) in self.review.mistakes() {
            if let Some(centre) = at(ply) {
                ui.disc(centre, 5.0, Theme::WHITE);
                ui.disc(
                    centre,
                    3.8,
                    if mistake.is_decisive() { Theme::MARK_RED } else { Theme::MARK_AMBER },
                );
            }
        }
    }
}
