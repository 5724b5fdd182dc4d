//! How a review looks.

use stackstone_engine::Colour;

use super::{Review, ReviewAction, judgement::Mistake};
use crate::{
    app::{App, Travel},
    draw::{Rect, Rgba},
    language::{Language, say},
    screens::{Screen, draw_game, parts},
    ui::{Button, GAP, Theme, Ui},
};

/// How near to black Black's share of the graph is, and the colour of White's.
const BLACK_SHADE: f32 = 0.8;
const WHITE_AREA: Rgba = Rgba::hex(0xf1eee8);

fn tint(theme: &Theme, mistake: Mistake) -> Rgba {
    if mistake.is_decisive() { theme.danger } else { theme.warning }
}

impl App {
    pub(in crate::screens) fn view_review(&self, ui: &mut Ui, table: Rect, mut panel: Rect) {
        let (review, line, theme) = (&self.review, &self.review.line, ui.theme);
        let board = draw_game(ui, table, line.game(), &self.settings);
        if line.moves().is_empty() {
            ui.focus_first(Screen::Review);
            let advice = ui.say(
                "Play a game or open one, and its review will show here where it was won and lost.",
                "下一局棋或打开棋谱后，这里会指出胜负的关键。",
            );
            return parts::status(
                ui,
                &mut panel,
                (ui.say("Nothing to review yet", "还没有可复盘的对局"), theme.ink),
                advice,
                4,
            );
        }
        ui.focus_first(ReviewAction::NextMistake);
        let last = line.ply().checked_sub(1);
        let mistake = last.and_then(|index| review.mistake(index));
        if let Some(mistake) = mistake {
            line.game()
                .moves()
                .last()
                .flatten()
                .into_iter()
                .for_each(|point| board.ring(ui, point, Theme::MARK_RED));
            board.target(ui, mistake.better);
        }

        review.view_graph(ui, panel.cut_top((panel.h * 0.2).min(140.0)));
        panel.cut_top(4.0);
        review.view_progress(ui, panel.cut_top(28.0));
        panel.cut_top(2.0);
        let (headline, detail) = review.status(ui.language, mistake);
        let ink = mistake.map_or(theme.ink, |mistake| tint(theme, mistake));
        parts::status(ui, &mut panel, (&headline, ink), &detail, 2);

        let again =
            Button::new(ui.say("Try again from here", "从这里重下"), ReviewAction::TryAgain);
        ui.buttons(&mut panel, [again.primary().enabled(review.second_chance().is_some())]);
        let buttons = [
            Button::new(ui.say("Previous mistake", "上一个失误"), ReviewAction::PreviousMistake)
                .enabled(review.neighbouring_mistake(false).is_some()),
            Button::new(ui.say("Next mistake", "下一个失误"), ReviewAction::NextMistake)
                .enabled(review.mistakes().next().is_some()),
        ];
        ui.buttons(&mut panel, buttons);
        parts::navigation(ui, &mut panel, line, &self.settings);
        parts::move_list(ui, panel, line, |index| Some(tint(theme, review.mistake(index)?)));
    }
}

impl Review {
    /// Black's chance of winning after so many moves, from 0 to 1.
    fn black_share(&self, ply: usize) -> Option<f32> {
        let share = f32::from(self.ratings[ply]?.permille) / 1000.0;
        Some(if self.line.mover(ply) == Colour::Black { share } else { 1.0 - share })
    }

    fn status(&self, language: Language, mistake: Option<Mistake>) -> (String, String) {
        let (ply, game) = (self.line.ply(), self.line.game());
        let name =
            game.moves().last().flatten().map(|point| format!(" · {point}")).unwrap_or_default();
        let headline = match ply {
            0 => say!(language, "The start", "开局"),
            _ => say!(language, "Move {ply}{name}", "第 {ply} 手{name}"),
        };
        let win_in = self.ratings[ply].and_then(|rating| rating.win_in);
        match (mistake, game.outcome(), win_in, self.black_share(ply)) {
            (Some(mistake), ..) => (headline, mistake.explain(language, self.line.mover(ply - 1))),
            (_, Some(outcome), ..) => parts::result(language, outcome),
            (.., Some(plies), _) => {
                let winner = self.line.mover(ply + usize::from(plies < 0));
                let (side, plies) = (language.colour(winner), plies.abs());
                (
                    headline,
                    say!(
                        language,
                        "{side} has a forced win in {plies}.",
                        "{side}可在 {plies} 手内必胜。"
                    ),
                )
            }
            (.., Some(share)) => {
                let black = (share * 100.0).round().clamp(1.0, 99.0);
                let white = 100.0 - black;
                (
                    headline,
                    say!(
                        language,
                        "Chances: Black {black}%, White {white}%.",
                        "胜率：黑方 {black}%，白方 {white}%。"
                    ),
                )
            }
            _ => (headline, String::new()),
        }
    }

    fn view_progress(&self, ui: &mut Ui, mut row: Rect) {
        let Some((line, closely)) = &self.in_hand else {
            let count =
                |side| self.mistakes().filter(|&index| self.line.mover(index) == side).count();
            let (black, white) = (count(Colour::Black), count(Colour::White));
            let tally = say!(
                ui.language,
                "Mistakes: Black {black}, White {white}",
                "失误：黑方 {black} 次，白方 {white} 次"
            );
            return ui.text(row, &tally, ui.caption());
        };
        const FIRST_PASS: f32 = 0.75;
        let along = 1.0 - line.ply() as f32 / self.line.moves().len() as f32;
        let share =
            if *closely { FIRST_PASS + (1.0 - FIRST_PASS) * along } else { FIRST_PASS * along };
        let label =
            if self.paused { ui.say("Continue", "继续") } else { ui.say("Cancel", "取消") };
        ui.button(row.cut_right(74.0).inset(0.0, 2.0), Button::new(label, ReviewAction::Pause));
        ui.text(row.cut_right(46.0), &format!("{:.0}%", share * 100.0), ui.caption().centred());
        ui.meter(row.inset(0.0, 11.0), share, ui.theme.accent);
    }

    fn view_graph(&self, ui: &mut Ui, card: Rect) {
        let (theme, moves) = (ui.theme, self.line.moves().len());
        let plot = card.inset(1.0, 1.0);
        let x = |ply: usize| plot.x + plot.w * ply as f32 / moves as f32;
        let at = |ply: usize| {
            Some((x(ply), plot.bottom() - 3.0 - (plot.h - 6.0) * self.black_share(ply)?))
        };
        ui.fill(plot, 0.0, theme.well);
        let first = self.ratings.iter().position(Option::is_some).unwrap_or(moves);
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
        let pitch = plot.w / moves as f32;
        for ply in 0..=moves {
            let column = Rect::around((x(ply), plot.centre().1), pitch, plot.h);
            let hovered = ui.hotspot(column, &format!("graph {ply}"), Travel::To(ply));
            if hovered || ply == self.line.ply() {
                let strength = if ply == self.line.ply() { 1.0 } else { 0.5 };
                ui.fill(
                    Rect::around(column.centre(), 2.0, plot.h - 4.0),
                    1.0,
                    Theme::DARK.accent.faded(strength),
                );
            }
        }
        for index in self.mistakes() {
            if let Some((mistake, centre)) = self.mistake(index).zip(at(index + 1)) {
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
