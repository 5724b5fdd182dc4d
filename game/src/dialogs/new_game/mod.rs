//! Setting up a new game: what most people want in one view, and a page for each other choice.

mod pages;
mod view;

use stackstone_engine::{Colour, Game, NamedOpening, Rule};

use super::{consequence::Consequence, typing::edit};
use crate::{
    action::{Action, FormAction, FormPage, Screen, Side, Start},
    context::Context,
    model::{Model, Seat, Setup},
    ui::Typed,
};

const PERSON_FIRST: [Seat; 2] = [Seat::Human, Seat::Engine];
const COMPUTER_FIRST: [Seat; 2] = [Seat::Engine, Seat::Human];

pub struct Form {
    setup: Setup,
    /// The list that lies over the first view.
    pub(super) page: Option<FormPage>,
    /// The seats to come back to, while the opponent is a friend.
    opposed_seats: [Seat; 2],
    names: [Typed; 2],
    /// The name that has the caret.
    caret: Option<usize>,
    /// Whether play is to go on from the position on the board.
    starts_here: bool,
    /// The game on show, if play could go on from it.
    here: Option<Game>,
    /// Whether that is the document, in whose tree play would then go on.
    is_document: bool,
    /// Whether an opening there has given White to the first player.
    is_swapped: bool,
}

impl Form {
    /// `own` is what the screen shows, if that is not the document.
    pub fn new(model: &Model, own: Option<&Game>) -> Self {
        let (setup, game) = (model.settings.new_game, own.unwrap_or(model.document().game()));
        let goes_on = game.position().stone_count() > 0 && game.outcome().is_none();
        Self {
            setup,
            page: None,
            opposed_seats: PERSON_FIRST,
            names: model.settings.friends.each_ref().map(|name| Typed::line(name)),
            caret: None,
            starts_here: false,
            here: goes_on.then(|| game.clone()),
            is_document: own.is_none(),
            is_swapped: own.is_none() && model.contest.player(Colour::Black) == 1,
        }
    }

    /// Offers a game from the position on show.
    pub fn playing_on(self) -> Self {
        let Some(game) = &self.here else { return self };
        Self { starts_here: true, setup: self.setup.for_playing_on(game.position()), ..self }
    }

    pub(super) fn typed(&self) -> Option<&Typed> {
        self.caret.map(|number| &self.names[number])
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        match action {
            Action::Form(choice) => self.choose(choice),
            Action::Field(number) if number < self.names.len() => self.caret = Some(number),
            Action::Text(change) => _ = edit(&mut self.names[self.caret?], change, context),
            Action::Accept if self.page.is_none() && self.chosen().is_playable() => {
                let (model, setup) = (&mut context.model, self.chosen());
                model.settings.friends = self.names.each_ref().map(|it| it.text().trim().into());
                model.choose(setup);
                match self.start() {
                    Some(_) if self.is_document => model.play_on(&setup),
                    start => model.begin_chosen(setup, start),
                }
                return Some(Consequence::Close(Some(Screen::Play.into())));
            }
            _ => {}
        }
        None
    }

    /// A choice on a page leads back to the first view.
    fn choose(&mut self, choice: FormAction) {
        if !self.allows(choice) {
            return;
        }
        let setup = &mut self.setup;
        (self.caret, self.page) = (None, None);
        match choice {
            FormAction::Page(page) => self.page = Some(page),
            FormAction::Friend(true) if setup.seats.contains(&Seat::Engine) => {
                self.opposed_seats = std::mem::replace(&mut setup.seats, [Seat::Human; 2]);
            }
            FormAction::Friend(false) if !setup.seats.contains(&Seat::Engine) => {
                setup.seats = self.opposed_seats;
            }
            FormAction::Friend(_) => {}
            FormAction::Side(Side::Lot) => setup.by_lot = true,
            FormAction::Side(side) => {
                setup.by_lot = false;
                setup.seats = if side == Side::First { PERSON_FIRST } else { COMPUTER_FIRST };
            }
            FormAction::Lot => setup.by_lot ^= true,
            FormAction::Watch if setup.seats.contains(&Seat::Human) => {
                setup.seats = [Seat::Engine; 2];
            }
            FormAction::Watch => setup.seats = PERSON_FIRST,
            FormAction::Level(level) => setup.level = level,
            FormAction::Player(player) => setup.opponent = player,
            FormAction::Rule(rule) => setup.rule = rule,
            FormAction::Size(size) => setup.size = size,
            FormAction::Opening(opening) => setup.opening = opening,
            FormAction::Clock(clock) => setup.clock = clock,
            FormAction::Start(start) => {
                let starts_here = start == Start::Here;
                if self.is_swapped && starts_here != self.starts_here {
                    // From a position the seats go by colour, and each player is to keep theirs.
                    setup.seats.reverse();
                }
                self.starts_here = starts_here;
                setup.named = if let Start::Named(named) = start { Some(named) } else { None };
            }
        }
        if choice == FormAction::Side(Side::Lot) && !setup.seats.contains(&Seat::Human) {
            setup.seats = PERSON_FIRST;
        }
    }

    fn allows(&self, choice: FormAction) -> bool {
        match choice {
            FormAction::Page(FormPage::Rule | FormPage::Size | FormPage::Opening)
            | FormAction::Side(Side::Lot)
            | FormAction::Lot => !self.starts_here,
            FormAction::Page(FormPage::Computer) => self.is_opposed(),
            FormAction::Opening(opening) => Setup { opening, ..self.setup }.is_playable(),
            FormAction::Start(Start::Here) => self.here.is_some(),
            FormAction::Start(Start::Named(named)) => self.fits(named),
            _ => true,
        }
    }

    fn fits(&self, named: NamedOpening) -> bool {
        Setup { named: Some(named), ..self.setup }.first_stones().is_some()
    }

    fn is_opposed(&self) -> bool {
        self.setup.seats.contains(&Seat::Engine)
    }

    /// The game that play will go on from.
    fn start(&self) -> Option<&Game> {
        self.here.as_ref().filter(|_| self.starts_here)
    }

    /// The set-up, without what does not apply.
    fn chosen(&self) -> Setup {
        if self.starts_here {
            return Setup { opening: None, named: None, by_lot: false, ..self.setup };
        }
        Setup { named: self.setup.named.filter(|&named| self.fits(named)), ..self.setup }
    }

    fn rule_and_size(&self) -> (Rule, u8) {
        let here = self.start().map(Game::position);
        here.map_or((self.setup.rule, self.setup.size), |it| (it.rule(), it.size()))
    }
}
