//! How a review looks.

use stackstone_engine::Colour;
use stackstone_review::{Fault, Mistake, Worth, percent};

use super::Reviewer;
use crate::{
    action::{Action, DialogKind, Errand, Pane, ReviewAction, Screen, Travel},
    draw::{Rect, Rgba},
    language::{Language, say, texts, winners_moves},
    model::{Document, Model},
    screens::{
        move_tree, parts,
        position::{draw_document, variations},
        rivals,
    },
    ui::{Button, Icon, Item, List, Panel, Theme, Ui},
};

/// The share of the progress that rating the moves has, before the mistakes are checked.
const FIRST_PASS: f32 = 0.75;

fn tint(theme: &Theme, mistake: &Mistake) -> Rgba {
    if mistake.is_decisive() { theme.danger } else { theme.warning }
}

/// Black's chance in thousandths, from a worth to the side that is to move.
pub(super) fn blacks_permille((worth, to_move): (Worth, Colour)) -> u16 {
    if to_move == Colour::Black { worth.permille } else { 1000 - worth.permille }
}

fn blacks_percent(worth: (Worth, Colour)) -> u16 {
    let permille = blacks_permille(worth);
    if worth.0.plies.is_some() { permille / 10 } else { percent(permille) }
}

/// Who has a proven win, and in how many moves.
fn proven_win((worth, to_move): (Worth, Colour)) -> Option<(Colour, u32)> {
    let winner = if worth.is_won() { to_move } else { to_move.opponent() };
    Some((winner, winners_moves(worth.plies?.into())))
}

impl Reviewer {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, area: Rect) {
        let (document, board) = (model.document(), draw_document(ui, table, model));
        ui.step_with_arrows();
        for (_, point, _) in variations(document) {
            let rect = Rect::around(board.centre(point), board.cell, board.cell);
            ui.hotspot(rect, &format!("@{point}"), Action::Point(point));
        }
        if let Some(mistake) = self.review.mistake(document.ply()) {
            board.ring(ui, mistake.played, Theme::MARK_RED);
            board.target(ui, mistake.better());
        }
        if document.last_ply() > 0 {
            ui.focus_first(ReviewAction::NextMistake);
            return self.panel(ui, model, area).show(ui, area);
        }
        let mut panel = Panel::new();
        ui.focus_first(Screen::Review);
        panel
            .status(ui.say(texts::review_nothing_review_yet), ui.say(texts::review_play_game_open));
        panel.show(ui, area);
    }

    fn panel<'a>(&'a self, ui: &mut Ui, model: &'a Model, area: Rect) -> Panel<'a> {
        let (document, theme, mut panel) = (model.document(), ui.theme, Panel::new());
        let is_wide = Panel::is_wide(area);
        rivals::add_to(
            &mut panel,
            &model.contest,
            self.review.worth(document.ply()).map(blacks_percent),
        );
        // The graph comes before any text, so that it keeps still while a finger runs along it.
        let height = (area.h * 0.14).clamp(ui.row_height() + 4.0, 110.0);
        panel.custom(height, move |ui, rect| self.view_graph(ui, ui.face(rect), document));
        let (headline, detail) = self.status(ui.language, document);
        let ink = self.review.mistake(document.ply()).map_or(theme.ink, |it| tint(theme, it));
        panel.status_in(ink, headline, detail);
        if self.in_hand.is_some() {
            self.add_progress(&mut panel, ui, document.last_ply());
        }
        let count = self.review.mistakes().count();
        // A count would be taken for the last word.
        let so_far =
            |count: usize| if self.in_hand.is_some() { "?".into() } else { count.to_string() };
        if is_wide {
            let [black, white] = [Colour::Black, Colour::White]
                .map(|side| so_far(self.review.mistakes().filter(|it| it.1.mover == side).count()));
            panel.heading(say!(ui.language, review_mistakes_black_white, black, white));
        } else {
            let names = [
                (say!(ui.language, review_mistakes_count, count = so_far(count)), Pane::Findings),
                (say!(ui.language, moves_moves), Pane::Moves),
            ];
            panel.tabs(names.map(|(name, pane)| Item::new(name, pane).chosen(pane == self.pane)));
        }
        if is_wide || self.pane == Pane::Findings {
            if count == 0 && self.in_hand.is_none() {
                panel.note(ui.say(texts::mistakes_no_mistake_found));
            }
            panel.list(self.mistakes(ui, document));
        }
        if is_wide || self.pane == Pane::Moves {
            let flags =
                self.review.mistakes().map(|(ply, it)| (document.line()[ply], tint(theme, it)));
            let flags: Vec<_> = flags.collect();
            let flag = move |node| Some(flags.iter().find(|it| it.0 == node)?.1);
            panel.list(move_tree::list(ui, area, document, flag)).aside();
            panel.buttons(move_tree::edits(ui, document)).aside().optional();
        }
        if is_wide || self.pane == Pane::Moves || !self.comment.is_idle(ui) {
            self.comment.add_to(&mut panel, ui, Panel::column_width(area), document).aside();
        }
        panel.bar(move_tree::steps(ui, document));
        panel.bar([
            Button::new(ui.say(texts::review_next_mistake), ReviewAction::NextMistake)
                .in_bar_as(Icon::NextMistake, ui.say(texts::review_next_mistake_short))
                .enabled(count > 0),
            Button::new(ui.say(texts::review_show_the_line), ReviewAction::Line)
                .in_bar_as(Icon::Run, ui.say(texts::review_show_the_line_short))
                .enabled(self.line.is_some()),
            Button::new(ui.say(texts::review_try_again_from), ReviewAction::TryAgain)
                .in_bar_as(Icon::Again, ui.say(texts::review_retry))
                .primary()
                .enabled(self.second_chance(document).is_some()),
        ]);
        panel
    }

    /// The mistakes, and after them what can be done with the review.
    fn mistakes<'a>(&'a self, ui: &Ui, document: &'a Document) -> List<'a> {
        let (language, theme) = (ui.language, ui.theme);
        let mistakes: Vec<_> = self.review.mistakes().collect();
        let current = mistakes.iter().position(|it| it.0 == document.ply());
        let errands: [(_, Action); 2] = [
            (texts::mistakes_look_deeper, ReviewAction::Deeper.into()),
            (texts::mistakes_save_the_review, DialogKind::Files(Errand::SaveReview).into()),
        ];
        let offered = if self.in_hand.is_some() { 0 } else { errands.len() };
        let list = List::new(mistakes.len() + offered, move |index| {
            let Some(&(ply, mistake)) = mistakes.get(index) else {
                let (text, action) = errands[index - mistakes.len()].clone();
                return Item::new(language.say(text), action).colour(theme.accent);
            };
            let (number, side) =
                (document.number(ply).unwrap_or(ply), language.colour(mistake.mover));
            Item::new(format!("{number}. {} · {side}", mistake.played), Travel::To(ply))
                .trailing(self.in_short(language, ply, mistake))
                .spoken(language.mistake(mistake))
                .colour(tint(theme, mistake))
                .chosen(current == Some(index))
        });
        list.framed().current(current)
    }

    fn in_short(&self, language: Language, ply: usize, mistake: &Mistake) -> String {
        match mistake.fault {
            _ if self.is_overruled(ply) => say!(language, mistakes_overruled),
            Fault::MissedWin { .. } => say!(language, mistakes_missed_win),
            Fault::AllowedWin { .. } => say!(language, mistakes_allowed_win),
            Fault::HastenedLoss { .. } => say!(language, mistakes_hastened_loss),
            Fault::LostGround { from, to } => {
                format!("-{}%", percent(from).saturating_sub(percent(to)))
            }
            Fault::Unbalanced { .. } => say!(language, mistakes_unbalanced),
        }
    }

    fn status(&self, language: Language, document: &Document) -> (String, String) {
        let (ply, game) = (document.ply(), document.game());
        let (number, mistake) = (game.moves().len(), self.review.mistake(ply));
        let name = game.moves().last().flatten().map(|point| format!(" · {point}"));
        let headline = match number {
            0 => say!(language, review_the_start),
            _ => say!(language, review_move, number) + &name.unwrap_or_default(),
        };
        let worth = self.review.worth(ply);
        let verdict = match (mistake, game.outcome(), worth.and_then(proven_win), worth) {
            (Some(mistake), ..) => language.mistake(mistake),
            (_, Some(outcome), ..) => return parts::result(language, outcome),
            (.., Some((side, length)), _) => say!(language, review_forced_win, side, length),
            (.., Some(worth)) => {
                let black = blacks_percent(worth);
                say!(language, review_chances_black_white, black, white = 100 - black)
            }
            _ => String::new(),
        };
        let later = match self.deeper(ply).map(|worth| (proven_win(worth), blacks_percent(worth))) {
            _ if self.is_overruled(ply) => say!(language, review_overruled),
            Some((Some((side, length)), _)) => say!(language, review_deeper_win, side, length),
            Some((None, black)) => say!(language, review_deeper_chance, black),
            None => String::new(),
        };
        (headline, language.sentences([verdict, later]))
    }

    fn add_progress(&self, panel: &mut Panel, ui: &Ui, all: usize) {
        let done = all.saturating_sub(self.review.unrated_count());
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
        let label = ui.say(if self.paused { texts::review_continue } else { texts::common_pause });
        panel.custom(ui.row_height(), move |ui, mut row| {
            let width = ui.width(label, ui.body()) + 20.0;
            ui.button(row.cut_right(width.max(row.h)), Button::new(label, ReviewAction::Pause));
            let mut block = Rect::around(row.centre(), row.w - 8.0, 26.0).moved(-2.0, 0.0);
            ui.meter(block.cut_bottom(4.0), share, ui.theme.accent);
            ui.label(block, &words, ui.caption());
        });
    }
}
