//! The line behind a mistake, to step through. It is only shown: the tree stays as it is.

use stackstone_engine::{Game, Point};
use stackstone_review::{Fault, Mistake};

use crate::{
    action::{Action, ReviewAction, Travel},
    draw::Rect,
    language::{say, texts},
    model::{Document, Settings},
    screens::position::draw_game,
    ui::{Button, Icon, Item, List, Panel, Ui},
};

#[derive(PartialEq)]
pub struct Line {
    /// What it starts from.
    game: Game,
    /// At least two, and all legal.
    moves: Vec<Point>,
    /// Whether it is how the opponent wins after the mistake, and not what was better.
    punishes: bool,
}

impl Line {
    /// For the mistake at the cursor, if the review has kept more of it than the board shows.
    pub fn behind(mistake: &Mistake, document: &Document) -> Option<Self> {
        let punishes =
            matches!(mistake.fault, Fault::AllowedWin { .. } | Fault::HastenedLoss { .. });
        let ply = document.ply() - usize::from(!punishes);
        let line = if punishes { &mistake.reply_line } else { &mistake.better_line };
        let (game, mut moves) = (document.game_at(ply), line.clone());
        let mut played = game.clone();
        moves.truncate(moves.iter().take_while(|&&point| played.play(point).is_ok()).count());
        (moves.len() > 1).then_some(Self { game, moves, punishes })
    }

    /// How many moves are on show after a step from `shown`.
    pub fn step(&self, shown: usize, travel: Travel) -> usize {
        travel.from(shown).clamp(1, self.moves.len())
    }

    pub fn draw(&self, ui: &mut Ui, settings: &Settings, table: Rect, area: Rect, shown: usize) {
        // The game's own numbers would be taken for the line's.
        let plain = Settings { move_numbers: false, threats: false, ..settings.clone() };
        let (board, first) =
            (draw_game(ui, table, &self.game, &plain), self.game.position().to_move());
        board.variation(ui, &self.moves[..shown], first);
        let (language, point, all) = (ui.language, self.moves[shown - 1], self.moves.len());
        board.ring(ui, point, ui.theme.accent);

        let [side, mover] = [first, if shown % 2 == 1 { first } else { first.opponent() }];
        let headline = match self.punishes {
            true => say!(language, review_how_wins, side),
            false => say!(language, review_better_line, side),
        };
        let detail = say!(language, review_line_step, mover, point, shown, all);
        let mut panel = Panel::new();
        panel.status(headline, detail);
        let step = |index: usize| {
            let colour = [first, first.opponent()][index % 2];
            Item::new(format!("{}. {}", index + 1, self.moves[index]), Travel::To(index + 1))
                .trailing(language.colour(colour))
                .chosen(index + 1 == shown)
        };
        panel.list(List::new(all, step).dense().framed().current(Some(shown - 1)));
        let button =
            |text, action: Action, icon| Button::new(language.say(text), action).in_bar(icon);
        panel.bar([
            button(texts::review_back, Travel::Back.into(), Icon::Previous).enabled(shown > 1),
            button(texts::review_forward, Travel::Forward.into(), Icon::Next)
                .primary()
                .enabled(shown < all),
            button(texts::common_done, ReviewAction::Line.into(), Icon::Tick),
        ]);
        ui.step_with_arrows();
        ui.focus_first(Travel::Forward);
        panel.show(ui, area);
    }
}
