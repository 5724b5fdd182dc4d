//! All that the screens and dialogs share.

use std::mem::replace;

use stackstone_engine::{Colour, Game};
use stackstone_memory::Memory;
use stackstone_records::Info;

use super::{
    consultation::Consultation,
    contest::Contest,
    document::{Change, Document, Entry, no_swap},
    effort::Machine,
    file_facts::FileFacts,
    players::Players,
    progress::Progress,
    score::Scoring,
    settings::{Settings, ThemeChoice},
    setup::{Seat, Setup},
    terms::{Filing, Fingerprint, Stamp, Terms},
};
use crate::language::Language;

pub struct Model {
    /// The game that Play, Analyse and Review show.
    pub contest: Contest,
    /// The user's game, while a puzzle or a game of the reference is analysed in its place.
    pub aside: Option<Contest>,
    /// Games that others have replaced, until they are stored.
    pub closed: Vec<Contest>,
    pub settings: Settings,
    pub progress: Progress,
    /// What is known of positions.
    pub memory: Memory,
    pub reference: Consultation,
    pub machine: Machine,
    pub locale: Language,
    pub is_system_dark: bool,
    /// The local date and time, as in `2024-05-01 18:30:00`.
    pub date: String,
    random: fastrand::Rng,
}

impl Model {
    /// With a new game, as the settings have it.
    pub fn new(settings: Settings, locale: Language, date: String, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let contest = new_game(&settings.new_game, None, &date, &mut random);
        let (aside, closed, progress, memory, reference, machine, is_system_dark) =
            Default::default();
        Self {
            contest,
            aside,
            closed,
            settings,
            progress,
            memory,
            reference,
            machine,
            locale,
            is_system_dark,
            date,
            random,
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.locale)
    }

    pub fn is_dark(&self) -> bool {
        match self.settings.theme() {
            ThemeChoice::System => self.is_system_dark,
            chosen => chosen == ThemeChoice::Dark,
        }
    }

    pub fn document(&self) -> &Document {
        &self.contest.document
    }

    pub fn draw_seed(&mut self) -> u32 {
        self.random.u32(..)
    }

    pub fn draw_writer(&mut self) -> u64 {
        self.random.u64(..)
    }

    /// Makes this the game on show. The one before stays in My games.
    pub fn begin(&mut self, contest: Contest) {
        self.closed.extend(self.aside.take());
        self.closed.push(replace(&mut self.contest, contest));
    }

    /// Begins a game from the empty board, or else as far as `start` has come.
    pub fn begin_new(&mut self, setup: &Setup, start: Option<&Game>) {
        let contest = new_game(setup, start, &self.date, &mut self.random);
        self.begin(contest);
    }

    /// Begins a game as the user has set it up, with any lot drawn and any friends named.
    pub fn begin_chosen(&mut self, mut setup: Setup, start: Option<&Game>) {
        let mut names = self.settings.friends.clone();
        if setup.by_lot && self.random.bool() {
            setup.seats.reverse();
            names.reverse();
        }
        self.begin_new(&setup, start);
        if !setup.seats.contains(&Seat::Engine) {
            self.contest.name_people(&names);
        }
    }

    /// Begins a game like the one on show, in which the other player begins.
    pub fn rematch(&mut self) {
        let old = &mut self.contest;
        old.return_to_game();
        let (mut setup, mut wins) = (old.setup(), old.series());
        let mut names = [Colour::Black, Colour::White].map(|colour| old.name(colour));
        setup.seats.reverse();
        wins.reverse();
        if old.player(Colour::Black) == 0 {
            names.reverse();
        }
        let start = Game::from_position(old.document.game().start_position());
        self.begin_new(&setup, Some(&start).filter(|it| it.position().stone_count() > 0));
        self.contest.terms.earlier_wins = wins;
        self.contest.name_people(&names);
    }

    /// Notes how the user has set a game up, for the next one.
    pub fn choose(&mut self, setup: Setup) {
        (self.settings.new_game, self.settings.level_chosen) = (setup, true);
    }

    /// Has the game on show in the scores, if it has counted. The game is stored first, so this
    /// also mends what a kill between the two has left.
    pub fn keep_score(&mut self) {
        if let Scoring::Done(tally) = &self.contest.terms.scoring {
            self.settings.scores.0.insert(tally.clone());
        }
    }

    /// Begins to look at a record, or to play on from its end if the computer has a seat.
    pub fn begin_record(&mut self, mut document: Document, file: FileFacts, setup: &Setup) {
        let origin = Fingerprint::of_tree(&document.to_export());
        let is_opposed = setup.seats.contains(&Seat::Engine);
        // A computer is given its side by colour, which a swap in the record must not undo.
        let players = Players { refereed: !is_opposed, ..Players::new(&setup.for_study(), 0) };
        let terms = Terms { is_own: false, origins: vec![origin], file, ..Terms::new(players) };
        let (name, read, changed) = (origin.name(), Some(Stamp::AS_OPENED), self.date.clone());
        let filing = Filing { name, read, changed, ..Filing::new(self.draw_writer()) };
        document.unsaved = Change::New;
        self.begin(Contest::new(document, terms, filing));
        if is_opposed {
            self.play_on(setup);
        }
    }

    /// Shows another game for a while. It is kept only if something is entered in it.
    pub fn visit(&mut self, game: &Game) {
        self.come_back();
        let setup = self.settings.new_game.for_study();
        let mut visited = new_game(&setup, Some(game), &self.date, &mut self.random);
        visited.document.unsaved = Change::None;
        self.aside = Some(replace(&mut self.contest, visited));
    }

    /// As [`visit`](Self::visit), for a game of the reference.
    pub fn visit_record(&mut self, mut document: Document, file: FileFacts) {
        self.come_back();
        let players = Players::new(&self.settings.new_game.for_study(), 0);
        let terms = Terms { is_own: false, file, ..Terms::new(players) };
        document.unsaved = Change::None;
        let visited = Contest::new(document, terms, Filing::new(self.draw_writer()));
        self.aside = Some(replace(&mut self.contest, visited));
    }

    /// Ends a [`visit`](Self::visit).
    pub fn come_back(&mut self) {
        if let Some(contest) = self.aside.take() {
            self.begin(contest);
        }
    }

    /// Lets go of a game that is being deleted, if it is open.
    pub fn forget(&mut self, name: &str) {
        let mut open = [&mut self.contest].into_iter().chain(&mut self.aside);
        if let Some(contest) = open.find(|contest| contest.filing.name == name) {
            *contest = new_game(&self.settings.new_game, None, &self.date, &mut self.random);
        }
    }

    /// Notes the name that a game was stored under, and says whether another window took its own.
    pub fn refile(&mut self, stamp: Stamp, name: String) -> bool {
        let mut open =
            [&mut self.contest].into_iter().chain(&mut self.aside).map(|it| &mut it.filing);
        let Some(filing) = open.find(|it| it.stamp.writer == stamp.writer && it.name != name)
        else {
            return false;
        };
        filing.name = name;
        // A record that is opened again may find its name taken by an earlier study of it.
        stamp.count > 0
    }

    /// Plays on from the cursor, in the same tree.
    pub fn play_on(&mut self, setup: &Setup) {
        let seed = self.draw_seed();
        self.closed.extend(self.aside.take());
        self.contest.reseat(setup, seed);
    }

    /// As [`play_on`](Self::play_on), but always as a second try.
    pub fn try_again(&mut self, setup: &Setup) {
        let players = Players::new(setup, self.draw_seed());
        self.closed.extend(self.aside.take());
        self.contest.try_again(players);
    }
}

fn new_game(
    setup: &Setup,
    start: Option<&Game>,
    date: &str,
    random: &mut fastrand::Rng,
) -> Contest {
    let mut document = Document::of_game(start.unwrap_or(&Game::from_position(setup.board())));
    let day = date.split(' ').next().unwrap_or_default();
    document.annotate(Change::Minor, |tree, _| tree.set_info(Info::Date, day));
    if start.is_none() {
        open(&mut document, setup);
    }
    // A board that only the settings have filled is no entry of the user's.
    document.unsaved = if start.is_some() { Change::Major } else { Change::New };
    let filing = Filing { blank: start.is_none(), ..Filing::new(random.u64(..)) };
    let mut contest =
        Contest::new(document, Terms::new(Players::new(setup, random.u32(..))), filing);
    if start.is_none()
        && contest.document.ply() == 0
        && contest.players().has_level()
        && contest.lone_human().is_some()
    {
        contest.terms.scoring = Scoring::Due;
    }
    contest.name_players();
    contest
}

/// Gives an empty document its opening rule, and lays any named opening with no swap on the way.
fn open(document: &mut Document, setup: &Setup) {
    document.annotate(Change::Minor, |tree, _| tree.set_opening_rule(setup.opening));
    document.go_to(0);
    for point in setup.first_stones().into_iter().flatten() {
        if let Some(choice) = document.opening().and_then(|state| no_swap(&state.opening)) {
            document.choose(choice, true);
        }
        document.enter(Entry::Legal(point)).expect("three stones make no foul");
    }
    let laid = document.ply();
    document.annotate(Change::Minor, |tree, _| tree.set_prescribed_moves(laid));
    document.set_end(document.moment(), None);
}
