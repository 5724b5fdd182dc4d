//! The end of a game: a card with the result, the score and what comes next.

use stackstone_engine::Colour;
use stackstone_records::Decision;

use super::{levels, players};
use crate::{
    action::PlayAction,
    draw::{Rect, Rgba},
    language::{Language, say, texts},
    model::{Contest, Model, Seat},
    screens::{parts, position::GOLD},
    ui::{Button, GAP, Icon, RADIUS, Theme, Ui},
};

const BADGE: f32 = 38.0;
const HEADLINE: f32 = 26.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    /// The user has beaten the computer, or one of two people the other.
    Won,
    Lost,
    /// A draw, or the end of a game that the user only looks at.
    Plain,
}

pub struct Ending {
    mood: Mood,
    headline: String,
    how: String,
    /// The figures, what they count, and both as a sentence.
    score: Option<[String; 3]>,
    has_rematch: bool,
}

impl Ending {
    /// `None` while the game goes on at the cursor.
    pub fn of(language: Language, model: &Model) -> Option<Self> {
        let contest = &model.contest;
        let (mut headline, how) = match contest.document.game().outcome() {
            Some(outcome) => parts::result(language, outcome),
            None => {
                let decision = contest.ending()?;
                (language.winner(decision.winner()), off_the_board(language, contest, decision))
            }
        };
        // Any other ending is a record's or one that was tried in Analyse, and no result of the user's.
        let is_users = contest.is_at_head() && (contest.terms.is_own || contest.retry.is_some());
        let winner = contest.winner().filter(|&it| contest.seat(it) == Seat::Human);
        if let Some(name) = winner.and_then(|it| players::given_name(contest, it)) {
            headline = say!(language, play_name_wins, name);
        }
        let mood = match contest.person_won().filter(|_| is_users) {
            Some(won) => {
                headline = language
                    .say(if won { texts::play_you_win } else { texts::play_you_lose })
                    .into();
                if won { Mood::Won } else { Mood::Lost }
            }
            None if is_users && winner.is_some() => Mood::Won,
            None => Mood::Plain,
        };
        let retry = contest.retry.as_ref().map(|_| say!(language, play_second_try_game));
        let score = score(language, model).filter(|_| is_users && retry.is_none());
        let how = language.sentences([how].into_iter().chain(retry));
        Some(Self { mood, headline, how, score, has_rematch: is_users && contest.terms.is_own })
    }

    /// What the winning row lies on.
    pub fn band(&self) -> Rgba {
        if self.mood == Mood::Lost { Theme::MARK_RED } else { GOLD }
    }

    /// The card, off the top of `area`.
    pub fn draw(&self, ui: &mut Ui, area: &mut Rect) {
        let theme = ui.theme;
        let (face, ink, faint, icon) = match self.mood {
            Mood::Won => (theme.accent, theme.on_accent, theme.on_accent, Icon::Crown),
            Mood::Lost => {
                (theme.panel.towards(theme.danger, 0.12), theme.danger, theme.ink, Icon::Flag)
            }
            Mood::Plain => (theme.well, theme.ink, theme.faint, Icon::Tick),
        };
        let (figures, small) =
            (ui.heading().size(22.0).colour(ink).centred(), ui.caption().colour(faint));
        let score_width = self.score.as_ref().map_or(0.0, |[score, what, _]| {
            ui.width(score, figures).max(ui.width(what, small.size(11.5)).min(76.0)) + GAP
        });
        // A narrow panel needs its width for the words.
        let badge = if area.w - score_width < 250.0 { 0.0 } else { BADGE + GAP };
        let width = area.w - 4.0 - 3.0 * GAP - badge - score_width;
        let height = (HEADLINE + ui.height(&self.how, width, small)).max(BADGE + 6.0);
        let card = area.cut_top(height + 2.0 * GAP + 4.0).inset(2.0, 2.0);
        ui.fill(card, RADIUS + 3.0, face);
        let mut inner = card.inset(1.5 * GAP, GAP);
        if badge > 0.0 {
            let centre = inner.cut_left(badge).moved(-GAP / 2.0 - 1.0, 0.0).centre();
            let (disc, sign) =
                if self.mood == Mood::Won { (GOLD, Theme::BLACK) } else { (ink.faded(0.14), ink) };
            ui.disc(centre, BADGE / 2.0, disc);
            ui.icon(icon, centre, sign);
        }
        if let Some([score, what, _]) = &self.score {
            let mut column =
                Rect::around(inner.cut_right(score_width).centre(), score_width, HEADLINE + 16.0);
            ui.text(column.cut_top(HEADLINE), score, figures);
            ui.label(column, what, small.size(11.5).centred());
        }
        ui.label(inner.cut_top(HEADLINE), &self.headline, ui.heading().size(21.0).colour(ink));
        ui.paragraph(&mut inner, &self.how, small);
        let score = self.score.as_ref().map_or("", |it| &it[2]);
        ui.announce(&self.headline, &ui.language.sentences([&self.how, score]));
    }

    pub fn buttons<'a>(&self, language: Language) -> impl Iterator<Item = Button<'a>> + use<'a> {
        let rematch = Button::new(language.say(texts::play_rematch), PlayAction::Rematch).primary();
        let review = Button::new(language.say(texts::play_review_game), PlayAction::Review);
        self.has_rematch.then_some(rematch).into_iter().chain([review])
    }
}

fn off_the_board(language: Language, contest: &Contest, decision: Decision) -> String {
    let user = contest.lone_human().filter(|_| contest.is_at_head());
    let has_won = user.zip(decision.winner()).map(|(user, winner)| user == winner);
    let is_agreed = contest.terms.has_ended_here || contest.retry.is_some();
    match (decision, language.cause(decision)) {
        (Decision::Resignation(_), _) if has_won == Some(true) => {
            say!(language, play_computer_resigned)
        }
        (Decision::Resignation(_), _) if has_won == Some(false) => {
            say!(language, play_you_resigned)
        }
        (Decision::Time(_), _) if has_won == Some(false) => say!(language, play_your_time_ran_out),
        (_, Some(cause)) => say!(language, play_cause, cause),
        (Decision::Draw, _) if is_agreed => say!(language, play_by_agreement),
        _ => say!(language, play_record_says),
    }
}

/// Against a level it is that of all games there, and else that of these players' rematches.
fn score(language: Language, model: &Model) -> Option<[String; 3]> {
    let contest = &model.contest;
    if let Some((level, score)) = levels::score(model) {
        let sentence = say!(language, play_level, level, score = language.score(score));
        return Some([
            format!("{} – {}", score.won, score.lost),
            say!(language, play_level_level, level),
            sentence,
        ]);
    }
    // The user's figure comes first, or else Black's, as the players stand on the panel.
    let first = contest.lone_human().unwrap_or(Colour::Black);
    let [own, other] = [first, first.opponent()].map(|it| contest.series()[contest.player(it)]);
    let score = format!("{own} – {other}");
    Some([score.clone(), say!(language, play_score), say!(language, play_score_is, score)])
}
