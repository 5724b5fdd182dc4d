//! Setting up a new game.

use stackstone_engine::{Colour, Game, NamedOpening, OpeningError, OpeningRule, PlayerName, Rule};

use super::{
    card::{answers, card},
    consequence::Consequence,
    sheet::Sheet,
};
use crate::{
    action::{Action, Screen, Setting},
    draw::Rect,
    language::{Language, say, texts},
    model::{Level, Model, Scores, Seat, Setup, TimeControl, cycle, next_size},
    ui::{Button, GAP, PHONE_ROW, Ui},
};

const ROW: f32 = 34.0;
const SETTINGS: [Setting; 9] = {
    use Setting::*;
    [Seat(0), Seat(1), Level, Rule, Size, Opening, Start, Clock, Player]
};
/// Brings out the choice of engine.
const MORE: Action = Action::Step(Setting::Player, 0);
/// Minutes, and seconds a move.
const CLOCKS: [(u16, u16); 8] =
    [(1, 1), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 20), (60, 30)];

pub struct Form {
    setup: Setup,
    /// Whether play is to go on from the position on the board.
    starts_here: bool,
    /// The game on show, if play could go on from it.
    here: Option<Game>,
    /// Whether that is the document, in whose tree play would then go on.
    is_document: bool,
    /// Whether an opening there has given White to the first player.
    is_swapped: bool,
    /// Whether the choice of engine is on show. A beginner has no use for the teaching players.
    shows_players: bool,
}

impl Form {
    /// `own` is what the screen shows, if that is not the document.
    pub fn new(model: &Model, own: Option<&Game>) -> Self {
        let (setup, game) = (model.settings.new_game, own.unwrap_or(model.document().game()));
        let goes_on = game.position().stone_count() > 0 && game.outcome().is_none();
        let (here, shows_players) =
            (goes_on.then(|| game.clone()), setup.opponent != PlayerName::Modern);
        Self {
            setup,
            starts_here: false,
            here,
            is_document: own.is_none(),
            is_swapped: own.is_none() && model.contest.player(Colour::Black) == 1,
            shows_players,
        }
    }

    /// Offers a game from the position on show.
    pub fn playing_on(self) -> Self {
        let Some(game) = &self.here else { return self };
        Self { starts_here: true, setup: self.setup.for_playing_on(game.position()), ..self }
    }

    pub(super) fn act(&mut self, action: Action, model: &mut Model) -> Option<Consequence> {
        match action {
            MORE => self.shows_players = true,
            Action::Step(setting, by) => self.step(setting, by),
            Action::Accept if self.chosen().is_playable() => {
                let setup = self.chosen();
                model.choose(setup);
                match self.start() {
                    Some(_) if self.is_document => model.play_on(&setup),
                    start => model.begin_new(&setup, start),
                }
                return Some(Consequence::Close(Some(Screen::Play.into())));
            }
            _ => {}
        }
        None
    }

    /// The game that play will go on from.
    fn start(&self) -> Option<&Game> {
        self.here.as_ref().filter(|_| self.starts_here)
    }

    /// The set-up, without what does not apply.
    fn chosen(&self) -> Setup {
        let opening = self.setup.opening.filter(|_| !self.starts_here);
        let named = self.setup.first_stones().and(self.setup.named).filter(|_| !self.starts_here);
        Setup { opening, named, ..self.setup }
    }

    /// Steps through the empty board, the position on show, and the named openings that fit.
    fn step_start(&mut self, by: i8) {
        let fits = |&named: &Option<_>| Setup { named, ..self.setup }.first_stones().is_some();
        let named = NamedOpening::ALL.iter().copied().map(Some).filter(fits);
        let mut starts = vec![(false, None)];
        starts.extend(self.here.as_ref().map(|_| (true, None)));
        starts.extend(named.map(|named| (false, named)));
        let started_here = self.starts_here;
        (self.starts_here, self.setup.named) =
            cycle(&starts, (started_here, self.chosen().named), by);
        if self.is_swapped && self.starts_here != started_here {
            // From a position the seats go by colour, and each player is to keep theirs.
            self.setup.seats.reverse();
        }
    }

    fn applies(&self, setting: Setting) -> bool {
        let opposed = self.setup.seats.contains(&Seat::Engine);
        match setting {
            Setting::Level => opposed && self.setup.opponent == PlayerName::Modern,
            Setting::Player => opposed,
            Setting::Rule | Setting::Size | Setting::Opening => self.start().is_none(),
            _ => true,
        }
    }

    fn step(&mut self, setting: Setting, by: i8) {
        let setup = &mut self.setup;
        match setting {
            Setting::Seat(index) => {
                setup.seats[index] = cycle(&[Seat::Human, Seat::Engine], setup.seats[index], by)
            }
            Setting::Level => setup.level = cycle(&Vec::from_iter(Level::all()), setup.level, by),
            Setting::Player => setup.opponent = cycle(PlayerName::ALL, setup.opponent, by),
            Setting::Rule => setup.rule = cycle(Rule::ALL, setup.rule, by),
            Setting::Size => setup.size = next_size(setup.size, by),
            Setting::Opening => {
                // Swap2 is played most, so it comes first.
                let mut all: Vec<_> = OpeningRule::ALL.iter().copied().map(Some).collect();
                all.sort_by_key(|&rule| rule != Some(OpeningRule::Swap2));
                setup.opening = cycle(&[&[None], &all[..]].concat(), setup.opening, by);
            }
            Setting::Start => self.step_start(by),
            Setting::Clock => {
                let timed = CLOCKS.map(|(minutes, increment_seconds)| {
                    Some(TimeControl { minutes, increment_seconds })
                });
                setup.clock = cycle(&[&[None], &timed[..]].concat(), setup.clock, by);
            }
            Setting::Result | Setting::Encoding | Setting::Lines => {}
        }
    }

    fn rule_and_size(&self) -> (Rule, u8) {
        let here = self.start().map(Game::position);
        here.map_or((self.setup.rule, self.setup.size), |position| {
            (position.rule(), position.size())
        })
    }

    fn label_and_value(
        &self,
        language: Language,
        scores: &Scores,
        setting: Setting,
    ) -> (&'static str, String) {
        let (setup, (rule, size)) = (self.chosen(), self.rule_and_size());
        let say = |text| language.say(text);
        match setting {
            Setting::Seat(index) => {
                let labels = match setup.opening {
                    Some(_) => [0, 1].map(|player| language.player(player)),
                    None => [say(texts::common_black), say(texts::common_white)],
                };
                let human = setup.seats[index] == Seat::Human;
                (
                    labels[index],
                    if human { say(texts::new_game_person) } else { say(texts::new_game_computer) }
                        .into(),
                )
            }
            Setting::Level => {
                let (level, score) = (setup.level, scores.at(setup.level));
                let value = match score.map(|score| language.score(score)) {
                    Some(score) => {
                        say!(language, new_game_level_and_score, level, score)
                    }
                    None => language.level(level.number()),
                };
                (say(texts::new_game_level), value)
            }
            Setting::Player if setup.opponent == PlayerName::Modern => {
                (say(texts::new_game_engine), say!(language, new_game_modern_the_strongest))
            }
            Setting::Player => {
                let name = setup.opponent;
                (say(texts::new_game_engine), say!(language, new_game_for_teaching, name))
            }
            Setting::Rule => (say(texts::common_rule), language.rule(rule).into()),
            Setting::Size => (say(texts::new_game_board), format!("{size}×{size}")),
            Setting::Opening => {
                let name = setup.opening.map(|rule| language.opening_rule(rule));
                (say(texts::new_game_opening), name.unwrap_or(say(texts::new_game_free)).into())
            }
            Setting::Start => {
                let name = match setup.named {
                    Some(named) => language.named_opening(named),
                    None if self.starts_here => say(texts::new_game_position_on_board).into(),
                    None => say(texts::new_game_the_empty_board).into(),
                };
                (say(texts::new_game_start_from), name)
            }
            Setting::Clock => {
                let name = match setup.clock {
                    Some(TimeControl { minutes, increment_seconds: gain }) => {
                        say!(language, new_game_time_control, minutes, gain)
                    }
                    None => say!(language, new_game_none),
                };
                (say(texts::new_game_clock), name)
            }
            Setting::Result | Setting::Encoding | Setting::Lines => Default::default(),
        }
    }

    pub(super) fn view(&self, ui: &mut Ui, scores: &Scores, window: Rect) {
        let (title, words) = (ui.say(texts::new_game_new_game), self.explanation(ui.language));
        let start = Button::new(ui.say(texts::new_game_start), Action::Accept)
            .enabled(self.chosen().is_playable());
        let rows = SETTINGS.len() as f32;
        ui.focus_first(Action::Accept);
        if ui.is_phone() {
            // Its height keeps still as the words change, or the rows would move under the finger.
            let height = rows * PHONE_ROW + GAP + 4.0 * ui.caption().line_height();
            let area = Sheet::new(title).answer(start).holding(height).draw(ui, window);
            return ui.scrolled(area, |ui, area| {
                SETTINGS
                    .into_iter()
                    .for_each(|setting| self.view_setting(ui, scores, area, setting));
                area.cut_top(GAP);
                ui.paragraph(area, &words, ui.caption());
            });
        }
        let mut area = card(ui, window, title, (400.0, rows * ROW + 104.0));
        SETTINGS.into_iter().for_each(|setting| self.view_setting(ui, scores, &mut area, setting));
        answers(ui, &mut area, start);
        area.cut_top(4.0);
        ui.paragraph(&mut area, &words, ui.caption());
    }

    /// One row, off the top of `area`.
    fn view_setting(&self, ui: &mut Ui, scores: &Scores, area: &mut Rect, setting: Setting) {
        let (label, value) = self.label_and_value(ui.language, scores, setting);
        let (mut row, name_width) = match ui.is_phone() {
            true => (area.cut_top(PHONE_ROW), area.w / 4.0),
            false => (Rect { h: 30.0, ..area.cut_top(ROW) }, 120.0),
        };
        let name = row.cut_left(name_width);
        if setting == Setting::Player && !self.shows_players {
            if self.applies(setting) {
                let more = Button::new(ui.say(texts::new_game_more), MORE).quiet();
                ui.button(Rect { w: 68.0, ..name }.moved(-GAP, 0.0), more);
            }
            return;
        }
        let name = ui.face(name);
        if self.applies(setting) {
            ui.label(name, label, ui.body());
            ui.stepper(row, label, &value, |by| Action::Step(setting, by));
        } else {
            let style = ui.body().colour(ui.theme.faint.faded(0.7));
            let is_fixed = matches!(setting, Setting::Rule | Setting::Size);
            ui.label(name, label, style);
            ui.text(row, if is_fixed { &value } else { "—" }, style.centred());
        }
    }

    fn explanation(&self, language: Language) -> String {
        let rule = language.rule_in_words(self.rule_and_size().0);
        match self.chosen().opening.map(|rule| language.opening_rule_in_words(rule)) {
            None => rule.into(),
            Some(opening) if self.setup.is_playable() => language.sentences([rule, opening]),
            Some(_) => language.opening_refusal(OpeningError::BoardTooSmall),
        }
    }
}
