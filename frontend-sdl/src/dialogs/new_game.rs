//! Setting up a new game.

use stackstone_engine::{Level, PlayerName, Position, Rule};

use super::{Dialog, answers, card};
use crate::{
    app::App,
    draw::Rect,
    language::{Language, say},
    model::{Contest, Seat, Setup, TimeControl, Timeline},
    ui::{Button, Ui},
};

const ROW: f32 = 38.0;
/// Minutes, and seconds a move.
const CLOCKS: [(u16, u16); 8] =
    [(1, 1), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 20), (60, 30)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGameAction {
    Open,
    Step(Field, i8),
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Seat(usize),
    Level,
    Player,
    Rule,
    Size,
    Opening,
    Clock,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Free,
    Swap2,
    /// The position that is on the board.
    Here,
}

pub struct Form {
    setup: Setup,
    opening: Opening,
    /// The line on show, if play could go on from it.
    here: Option<Timeline>,
}

/// The choice that lies `by` places from the current one, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, by: i8) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + isize::from(by)).rem_euclid(choices.len() as isize) as usize]
}

pub fn next_size(size: u8, by: i8) -> u8 {
    size.saturating_add_signed(by).clamp(Position::MIN_SIZE, Position::MAX_SIZE)
}

impl Form {
    /// The line that the game will go on from.
    fn start(&self) -> Option<&Timeline> {
        self.here.as_ref().filter(|_| self.opening == Opening::Here)
    }

    fn applies(&self, field: Field) -> bool {
        let opposed = self.setup.seats.contains(&Seat::Engine);
        match field {
            Field::Level => opposed && self.setup.opponent == PlayerName::Modern,
            Field::Player => opposed,
            Field::Rule | Field::Size => self.start().is_none(),
            _ => true,
        }
    }

    fn step(&mut self, field: Field, by: i8) {
        let setup = &mut self.setup;
        match field {
            Field::Seat(index) => {
                setup.seats[index] = cycle(&[Seat::Human, Seat::Engine], setup.seats[index], by)
            }
            Field::Level => {
                let levels: Vec<_> = (1..).map_while(|number| Level::new(number).ok()).collect();
                setup.level = cycle(&levels, setup.level, by);
            }
            Field::Player => setup.opponent = cycle(PlayerName::ALL, setup.opponent, by),
            Field::Rule => setup.rule = cycle(Rule::ALL, setup.rule, by),
            Field::Size => setup.size = next_size(setup.size, by),
            Field::Opening => {
                let all = [Opening::Free, Opening::Swap2, Opening::Here];
                self.opening =
                    cycle(&all[..2 + usize::from(self.here.is_some())], self.opening, by);
                setup.swap2 = self.opening == Opening::Swap2;
            }
            Field::Clock => {
                let timed = CLOCKS.map(|(minutes, increment_seconds)| {
                    Some(TimeControl { minutes, increment_seconds })
                });
                setup.clock = cycle(&[&[None], &timed[..]].concat(), setup.clock, by);
            }
        }
    }

    fn rule_and_size(&self) -> (Rule, u8) {
        let here = self.start().map(Timeline::position);
        here.map_or((self.setup.rule, self.setup.size), |position| {
            (position.rule(), position.size())
        })
    }

    fn label_and_value(&self, language: Language, field: Field) -> (&'static str, String) {
        let (setup, (rule, size)) = (&self.setup, self.rule_and_size());
        let pick = |english, chinese| language.pick(english, chinese);
        match field {
            Field::Seat(index) => {
                let labels = match self.opening {
                    Opening::Swap2 => {
                        [pick("First player", "先手方"), pick("Second player", "后手方")]
                    }
                    _ => [pick("Black", "黑方"), pick("White", "白方")],
                };
                let human = setup.seats[index] == Seat::Human;
                (
                    labels[index],
                    if human { pick("Person", "玩家") } else { pick("Computer", "电脑") }.into(),
                )
            }
            Field::Level => (pick("Level", "棋力"), language.level(setup.level)),
            Field::Player if setup.opponent == PlayerName::Modern => {
                (pick("Engine", "引擎"), say!(language, "modern (the strongest)", "modern（最强）"))
            }
            Field::Player => {
                let name = setup.opponent;
                (
                    pick("Engine", "引擎"),
                    say!(language, "{name} (for teaching)", "{name}（教学用）"),
                )
            }
            Field::Rule => (pick("Rule", "规则"), language.rule(rule).into()),
            Field::Size => (pick("Board", "棋盘"), format!("{size}×{size}")),
            Field::Opening => {
                let name = match self.opening {
                    Opening::Free => pick("Free", "自由开局"),
                    Opening::Swap2 => "Swap2",
                    Opening::Here => pick("The position on the board", "当前局面"),
                };
                (pick("Opening", "开局"), name.into())
            }
            Field::Clock => {
                let name = match setup.clock {
                    Some(TimeControl { minutes, increment_seconds: gain }) => {
                        say!(
                            language,
                            "{minutes} min + {gain} s a move",
                            "{minutes} 分钟，每手加 {gain} 秒"
                        )
                    }
                    None => say!(language, "None", "不计时"),
                };
                (pick("Clock", "计时"), name)
            }
        }
    }

    pub(super) fn view(&self, ui: &mut Ui, window: Rect) {
        use Field::*;
        let fields = [Seat(0), Seat(1), Level, Player, Rule, Size, Opening, Clock];
        ui.focus_first(NewGameAction::Start);
        let mut area = card(ui, window, ui.say("New game", "新对局"), (400.0, 8.0 * ROW + 104.0));
        for field in fields {
            let (label, value) = self.label_and_value(ui.language, field);
            let mut row = Rect { h: 32.0, ..area.cut_top(ROW) };
            let name = row.cut_left(120.0);
            if self.applies(field) {
                ui.text(name, label, ui.body());
                ui.stepper(row, label, &value, |by| NewGameAction::Step(field, by));
            } else {
                let style = ui.body().colour(ui.theme.faint.faded(0.7));
                ui.text(name, label, style);
                ui.text(
                    row,
                    if matches!(field, Rule | Size) { &value } else { "—" },
                    style.centred(),
                );
            }
        }
        answers(ui, &mut area, Button::new(ui.say("Start", "开始"), NewGameAction::Start));
        let mut words = ui.language.rule_in_words(self.rule_and_size().0).to_string();
        if self.opening == self::Opening::Swap2 {
            words += ui.say(
                " One player lays three stones, and the other picks a colour.",
                "一方先摆三子，另一方选色。",
            );
        }
        area.cut_top(4.0);
        ui.paragraph(&mut area, &words, ui.caption());
    }
}

impl App {
    pub fn set_up_game(&mut self, action: NewGameAction) {
        match (action, &mut self.dialog) {
            (NewGameAction::Open, _) => self.dialog = Some(Dialog::NewGame(self.form().into())),
            (NewGameAction::Step(field, by), Some(Dialog::NewGame(form))) => form.step(field, by),
            (NewGameAction::Start, Some(Dialog::NewGame(form))) => {
                let (setup, start) = (form.setup, form.start().cloned());
                self.settings.new_game = setup;
                match start {
                    Some(line) => {
                        let contest = Contest::continuing(line, &setup, self.draw_seed());
                        self.begin(contest);
                    }
                    None => self.begin_afresh(&setup),
                }
            }
            _ => {}
        }
    }

    /// Opens the form for a game from the position on show.
    pub fn offer_to_play_on(&mut self) {
        let mut form = self.form();
        if let Some(line) = &form.here {
            (form.opening, form.setup.swap2, form.setup.seats) =
                (Opening::Here, false, [Seat::Engine; 2]);
            form.setup.seats[line.position().to_move() as usize] = Seat::Human;
        }
        self.dialog = Some(Dialog::NewGame(form.into()));
    }

    fn form(&self) -> Form {
        let (setup, line) = (self.settings.new_game, self.shown_line().into_owned());
        let goes_on = line.position().stone_count() > 0 && line.game().outcome().is_none();
        let opening = if setup.swap2 { Opening::Swap2 } else { Opening::Free };
        Form { setup, opening, here: goes_on.then_some(line) }
    }
}
