//! Every screen and dialog, in the states that ask most of a layout.

use stackstone_engine::{
    Colour, NamedOpening, OpeningAction,
    OpeningRule::{self, *},
    PlayerName, Rule,
};

use super::references;
use super::tester::{Disk, ON_PAGE, TWO_PEOPLE, Tester};
use crate::{
    Input,
    action::Pane,
    action::{
        Action, DialogKind, Errand, FormAction, FormPage, KeypadAction, ListAction, MenuPage,
        PlayAction, PuzzleAction, ReviewAction, Screen, SearchAction, Shelf, Side, Start,
        StudyAction, Switch, Travel, TreeAction,
    },
    language::Language,
    model::{Entry, Level, TimeControl},
};

const GAME: &str = "h8i9i7g9h9h7j8g8g10i8j6k5j7j9j5j4k6";
const EVEN_GAME: &str = "h8i9j10h10";
/// Both have an open three, and Black plays elsewhere. All is soon proved, so the review is quick.
pub const MISSED_WIN: &str = "(;AB[gh][hh][ih]AW[gf][hf][if];B[aa])";
const STUDY: &str = "(;SZ[15]RU[renju]PB[Ann]PW[Bo];B[hh];W[ig];B[ii];W[gg];B[hg](;W[hi]\
                     C[White blocks from below. The other block is A.]LB[hf:A]TR[hg];B[jh])(;W[hf]))";

/// Black has a forced win whose proof has about 200 moves.
pub const LONG_PROOF: &str = "i9j8h8j10j9h9g7i7h6f6f8e9";
/// Taraguchi-10 with no swaps, as far as move 4, and what may be offered then.
pub const TARAGUCHI: &str = "(;RU[renju]SSOPENING[Taraguchi-10];B[hh]SSCHOICES[white];W[hg]\
                             SSCHOICES[black];B[ji]SSCHOICES[white];W[ih]";
pub const TEN_OFFERS: &str = "SSCHOICES[offer ten]SSOFFERS[ii][gi][gg][ig][hi][jg][gh][hj][ij][aa]";

pub struct Scene {
    pub name: &'static str,
    arguments: &'static str,
    set_up: fn(&mut Tester),
}

impl Scene {
    pub fn start(&self, language: Language) -> Tester {
        let disk = Disk::default();
        (1..=20).for_each(|number| disk.put(&format!("/home/round {number}.sgf"), b"(;B[hh])"));
        let mut game = Tester::on(&disk, self.arguments);
        game.app.session.context.model.settings.language = Some(language);
        (self.set_up)(&mut game);
        game.app.session.context.toast = None;
        game.app.session.changed = true;
        game
    }

    /// What a change of size undoes.
    pub fn finish(&self, game: &mut Tester) {
        if self.name.ends_with("-aim") {
            game.tap(&["k9"]);
        }
    }
}

fn paste(game: &mut Tester, record: &str) {
    game.handle(Input::Paste(record.into()));
}

/// With no rule, and a name in GBK.
fn open_guess(game: &mut Tester) {
    game.handle(Input::File("a.sgf".into(), b"(;PB[\xba\xda\xb7\xbd];B[hh];W[ig])".into()));
}

fn play(game: &mut Tester, points: &[&str]) {
    points.iter().for_each(|point| game.act(Action::Point(point.parse().unwrap())));
}

/// Opens New game, and makes these choices.
fn form(game: &mut Tester, choices: &[FormAction]) {
    game.act(DialogKind::NewGame);
    choices.iter().for_each(|&choice| game.act(choice));
}

const LONG_CLOCK: FormAction =
    FormAction::Clock(Some(TimeControl { minutes: 60, increment_seconds: 30 }));

fn swap2(game: &mut Tester) {
    form(game, &[FormAction::Friend(true), FormAction::Opening(Some(Swap2)), LONG_CLOCK]);
    game.act(Action::Accept);
}

/// Two people open with this rule. Each step is a point, or else Black is taken.
fn open(game: &mut Tester, rule: OpeningRule, steps: &[&str]) {
    form(
        game,
        &[FormAction::Friend(true), FormAction::Rule(Rule::Renju), FormAction::Opening(Some(rule))],
    );
    game.act(Action::Accept);
    for step in steps {
        let black = PlayAction::Choose(OpeningAction::Take(Colour::Black));
        game.act(step.parse().map_or(black.into(), Action::Point));
    }
}

/// Makes the moves of both sides, in a game against the computer.
fn enter(game: &mut Tester, pos: &str) {
    for point in stackstone_engine::parse_pos(pos).flatten() {
        game.app.session.context.model.contest.play(Entry::Legal(point)).unwrap();
    }
    game.act(Screen::Play);
}

fn menu(game: &mut Tester, page: MenuPage) {
    game.act(DialogKind::Menu);
    game.act(page);
}

fn analyse(game: &mut Tester, record: &str) {
    paste(game, record);
    game.act(Screen::Analyse);
    game.wait(300);
    game.think(60);
    game.wait(300);
}

fn refer(game: &mut Tester, file: &[u8]) {
    game.disk.put("/home/openings", file);
    game.act(DialogKind::Files(Errand::Refer));
    game.write("openings");
    game.act(Action::Accept);
}

fn solve(game: &mut Tester, record: &str) {
    analyse(game, record);
    game.act(StudyAction::Solve);
    game.think(200);
}

fn review(game: &mut Tester) {
    game.act(Screen::Review);
    game.settle();
}

fn watch_modern(game: &mut Tester, settings: &[SearchAction]) {
    game.act(Screen::Search);
    game.act(SearchAction::Watch(Some(PlayerName::Modern)));
    settings.iter().for_each(|&setting| game.act(setting));
}

/// Opens a shelf, and skips so many puzzles.
fn puzzle(game: &mut Tester, shelf: Shelf, skipped: usize) {
    game.app.session.screens.puzzles.nodes = 3_000;
    game.act(Screen::Puzzles);
    game.act(PuzzleAction::Shelf(shelf));
    (0..skipped).for_each(|_| game.act(PuzzleAction::Next));
}

fn tour(game: &mut Tester, sights: usize) {
    game.act(Screen::Search);
    (1..sights).for_each(|_| game.act(SearchAction::Tour));
}

/// Gives the search view time to get where it is sent.
fn run_on(game: &mut Tester, action: impl Into<Action>) {
    game.act(action);
    (0..30).for_each(|_| game.wait(1));
}

fn my_games(game: &mut Tester) {
    (1..=12).for_each(|row| paste(game, &format!("h8a{row}")));
    paste(game, "(;PB[Ann]PW[Bo]RE[W+R]DT[2024-05-01]EV[Club night];B[hh])");
    play(game, &["a1"]);
    for moves in ["h8i9i7g9h7h9j8j9g8f9", GAME, "h8i9i7g9h9h7g10g8i8j7f11j9e12"] {
        form(game, &[FormAction::Side(Side::First)]);
        game.act(Action::Accept);
        enter(game, moves);
    }
    game.act(DialogKind::MyGames);
    (0..3).for_each(|_| game.wait(1));
}

const fn scene(name: &'static str, arguments: &'static str, set_up: fn(&mut Tester)) -> Scene {
    Scene { name, arguments, set_up }
}

pub const SCENES: &[Scene] = &[
    scene("play-start", "", |_| {}),
    scene("play-clocks", "", |game| {
        form(game, &[LONG_CLOCK, FormAction::Level(Level::STRONGEST)]);
        game.act(Action::Accept);
        play(game, &["h8"]);
    }),
    scene("play-retry", TWO_PEOPLE, |game| {
        play(game, &["h8", "i9", "j10"]);
        game.act(PlayAction::Resign);
        game.act(Action::Undo);
        play(game, &["g7", "i7"]);
    }),
    scene("question-resign", GAME, |game| game.act(DialogKind::Resign)),
    scene("backup", ON_PAGE, |game| game.act(DialogKind::Backup)),
    scene("backup-save", GAME, |game| {
        game.act(DialogKind::Backup);
        game.act(Action::BackUp);
    }),
    scene("games-deleted", "", |game| {
        my_games(game);
        [ListAction::Delete(0).into(), Action::Confirm, ListAction::Deleted.into()]
            .into_iter()
            .for_each(|action: Action| game.act(action));
    }),
    scene("edit-changed", GAME, |game| {
        game.act(Screen::Edit);
        play(game, &["a1"]);
    }),
    scene("play-aim", GAME, |game| game.act(Switch::Theme(crate::model::ThemeChoice::Dark))),
    scene("play-hint", "", |game| {
        paste(game, "h8i9i7g9h9h7j8g8g10i8");
        game.act(Action::Hint);
        game.settle();
    }),
    scene("play-hint-too-late", "e8f8i4g8a1h8o1i5a15i6o15i7c1i8", |game| {
        game.act(Action::Hint);
        game.settle();
    }),
    scene("play-hint-win", "h8g8i8a1j8o1k9a15k10o15", |game| {
        game.act(Action::Hint);
        game.settle();
    }),
    scene("play-earlier", "", |game| {
        paste(game, STUDY);
        game.act(Travel::Back);
    }),
    scene("play-over", "--size 22 --black human --white human", |game| {
        play(game, &["v22", "a1", "u21", "a2", "t20", "a3", "s19", "a4", "r18"])
    }),
    scene("play-kept", "--level 1", |game| {
        let named = FormAction::Start(Start::Named(NamedOpening::ALL[3]));
        form(game, &[FormAction::Opening(Some(Rif)), named, LONG_CLOCK]);
        game.act(Action::Accept);
        game.app.session.context.model.contest.open(OpeningAction::Take(Colour::White)).unwrap();
        enter(game, "g7");
        play(game, &["j10", "g9"]);
        game.settle();
    }),
    scene("play-middle", "--level 5", |game| {
        form(game, &[FormAction::Clock(Some(TimeControl { minutes: 10, increment_seconds: 5 }))]);
        game.act(Action::Accept);
        enter(game, "h8i9i7g9h9h7j8g8g10i8j6k5j7j9j5j4");
    }),
    scene("play-won", "", |game| enter(game, "h8i9i7g9h9h7g10g8i8j7f11j9e12")),
    scene("play-beaten", "", |game| {
        form(game, &[LONG_CLOCK]);
        game.act(Action::Accept);
        enter(game, "h8i9i7g9h7h9j8j9g8f9");
    }),
    scene("play-lost", "", |game| {
        for _ in 0..2 {
            form(game, &[]);
            game.act(Action::Accept);
            game.act(PlayAction::Resign);
        }
    }),
    scene("play-foul", "--rule renju h8a1i8a3j9a5j10a7", |game| play(game, &["j8"])),
    scene("swap2-opening", "", swap2),
    scene("swap2-choice", "", |game| {
        swap2(game);
        play(game, &["h8", "h9", "h6"]);
    }),
    scene("swap2-taken", "", |game| {
        swap2(game);
        play(game, &["h8", "h9", "h6"]);
        game.act(PlayAction::Choose(OpeningAction::Take(Colour::Black)));
    }),
    scene("opening-pro", "", |game| open(game, LongPro, &["h8", "i9"])),
    scene("opening-zone", "", |game| open(game, Soosorv8, &["h8", "i9"])),
    scene("opening-declare", "", |game| open(game, Yamaguchi, &["h8", "i9", "j7"])),
    scene("opening-ten", "", |game| open(game, Taraguchi10, &["h8", "", "h9", "", "j7", "", "i8"])),
    scene("opening-offers", "", |game| open(game, Rif, &["h8", "h9", "j7", "", "i8", "g7"])),
    scene("opening-keep", "", |game| {
        open(game, Taraguchi10, &["h8", "", "h9", "", "j7", "", "i8"]);
        game.act(PlayAction::Choose(OpeningAction::OfferTen));
        play(game, &["g7", "g8", "g9", "g10", "h10", "i10", "j10", "k10", "k11", "k12"]);
    }),
    scene("analyse", "", |game| analyse(game, STUDY)),
    scene("reference-library", "h6g10h8h9", |game| refer(game, &references::library())),
    scene("reference-collection", "h8h9i9", |game| refer(game, references::CUP.as_bytes())),
    scene("reference-games", "h8h9i9", |game| {
        refer(game, references::CUP.as_bytes());
        game.act(DialogKind::ReferenceGames);
    }),
    scene("reference-progress", "", |game| drop(references::hold(game, references::library()))),
    scene("analyse-win", "", |game| solve(game, "h8a1i8o1j9a15j10o15")),
    scene("analyse-tree", "", |game| {
        analyse(game, STUDY);
        game.act(Travel::Back);
        game.think(200);
        game.wait(300);
        game.act(Pane::Moves);
    }),
    scene("analyse-notes", "", |game| {
        analyse(
            game,
            &STUDY
                .replace("LB[hf:A]", "LB[jh:A][gh:W5]CR[jj]")
                .replace(";B[jh]", "(;B[jh])(;B[fh])"),
        );
        game.act(Travel::Back);
        game.think(200);
        game.wait(300);
    }),
    scene("analyse-proof", LONG_PROOF, |game| {
        game.act(Screen::Analyse);
        game.act(StudyAction::Solve);
        while game.app.session.job().is_some() {
            game.wait(0);
        }
        game.act(StudyAction::Add(0));
        (0..2).for_each(|_| game.act(Travel::Forward));
        game.think(60);
        game.wait(300);
    }),
    scene("analyse-offers", "", |game| {
        analyse(game, &format!("{TARAGUCHI}{TEN_OFFERS})"));
        game.think(200);
    }),
    scene("analyse-engine", "", |game| {
        analyse(game, STUDY);
        game.act(DialogKind::Engine);
    }),
    scene("analyse-no-win", "", |game| solve(game, "h8")),
    scene("analyse-tools", "", |game| {
        analyse(game, STUDY);
        game.act(DialogKind::Tools);
    }),
    scene("analyse-survey", "", |game| {
        game.app.session.context.model.settings.lines = Some(8);
        analyse(game, "h8i9i7");
        game.act(StudyAction::Survey);
        game.think(300);
    }),
    scene("analyse-threat", "", |game| {
        analyse(game, "h8g8i8a1j8o1k9a15k10");
        game.act(StudyAction::Threat);
        game.settle();
    }),
    scene("analyse-leave-out", "", |game| {
        analyse(game, "h8h9h6");
        game.act(StudyAction::LeaveOut);
        play(game, &["i9"]);
        game.act(StudyAction::Pause);
    }),
    scene("analyse-aim", "", |game| analyse(game, STUDY)),
    scene("edit", GAME, |game| game.act(Screen::Edit)),
    scene("marks", "", |game| {
        paste(game, STUDY);
        game.act(Screen::Marks);
    }),
    scene("review-nothing", "", |game| game.act(Screen::Review)),
    scene("review-working", GAME, |game| {
        game.act(Screen::Review);
        game.think(20);
    }),
    scene("review-mistake", MISSED_WIN, review),
    scene("review-list", GAME, |game| {
        game.review_quickly();
        game.act(Travel::To(12));
    }),
    scene("review-moves", "", |game| {
        paste(game, STUDY);
        game.review_quickly();
        game.act(Pane::Moves);
    }),
    scene("review-line", MISSED_WIN, |game| {
        review(game);
        game.act(ReviewAction::Line);
        game.act(Travel::Forward);
    }),
    scene("puzzles", "", |game| game.act(Screen::Puzzles)),
    scene("puzzles-wrong", "", |game| {
        puzzle(game, Shelf::Lessons, 1);
        play(game, &["e9"]);
        game.settle_hastily();
    }),
    scene("puzzles-right", "", |game| {
        puzzle(game, Shelf::Lessons, 5);
        play(game, &["k8"]);
    }),
    scene("puzzles-foul", "--rule renju", |game| {
        puzzle(game, Shelf::Lessons, 8);
        game.act(Action::Hint);
    }),
    scene("puzzles-solution", "", |game| {
        puzzle(game, Shelf::Attack, 0);
        game.act(PuzzleAction::Solution);
        game.settle_hastily();
        game.act(Travel::To(2));
        game.act(PuzzleAction::Options);
    }),
    scene("puzzles-defence", "--rule caro", |game| {
        for _ in 0..3 {
            puzzle(game, Shelf::Defence, 1);
            play(game, &["d4"]);
            game.settle_hastily();
        }
    }),
    scene("search-tour-1", "h8i9i7g9", |game| tour(game, 1)),
    scene("search-tour-2", "h8i9i7g9", |game| tour(game, 2)),
    scene("search-tour-3", "h8i9i7g9", |game| tour(game, 3)),
    scene("search-tour-4", "h8i9i7g9", |game| tour(game, 4)),
    scene("search-tour-5", "h8i9i7g9", |game| tour(game, 5)),
    scene("search-minimax", "h8i9h10", |game| {
        game.act(Screen::Search);
        game.act(SearchAction::Watch(Some(PlayerName::Minimax)));
        (0..16).for_each(|_| game.act(Travel::Forward));
    }),
    scene("search-stops", EVEN_GAME, |game| watch_modern(game, &[SearchAction::ListStops])),
    scene("search-players", EVEN_GAME, |game| watch_modern(game, &[SearchAction::ListPlayers])),
    scene("search-missed", EVEN_GAME, |game| {
        watch_modern(game, &[]);
        run_on(game, SearchAction::StopAt(15));
    }),
    scene("search", "h8i9i7g9", |game| {
        game.act(Screen::Search);
        (0..2).for_each(|_| game.act(SearchAction::NextStop));
    }),
    scene("search-modern", EVEN_GAME, |game| {
        watch_modern(game, &[SearchAction::Depth(2), SearchAction::StopAt(8)]);
        (0..6).for_each(|_| run_on(game, SearchAction::NextStop));
    }),
    scene("search-depths", EVEN_GAME, |game| {
        watch_modern(game, &[SearchAction::Pane(1)]);
        run_on(game, Travel::End);
    }),
    scene("search-memory", EVEN_GAME, |game| {
        use SearchAction::{Moves, Pane, Profile, StopAt, Table};
        watch_modern(game, &[Pane(2), Profile(-2), Moves(-4), Table(-2)]);
        run_on(game, StopAt(15));
    }),
    scene("search-techniques", EVEN_GAME, |game| watch_modern(game, &[SearchAction::Pane(3)])),
    scene("search-solver", "g9f6h8f8h9f9f7h6", |game| {
        watch_modern(game, &[SearchAction::Watch(None)]);
        run_on(game, SearchAction::NextStop);
    }),
    scene("menu", "", |game| {
        paste(game, "(;B[aa])(;B[bb])");
        game.act(DialogKind::Menu);
        game.act(DialogKind::Menu);
    }),
    scene("help-basics", "", |game| game.act(DialogKind::Help(0))),
    scene("help-rules", "", |game| game.act(DialogKind::Help(1))),
    scene("help-keys", "", |game| game.act(DialogKind::Help(2))),
    scene("help-controller", "", |game| {
        game.act(DialogKind::Help(2));
        game.handle(Input::Pad(crate::Pad::Up));
    }),
    scene("help-analyse", "", |game| {
        game.act(Screen::Analyse);
        game.act(DialogKind::Help(0));
    }),
    scene("menu-files", ON_PAGE, |game| menu(game, MenuPage::Files)),
    scene("menu-record", "", |game| menu(game, MenuPage::Record)),
    scene("menu-settings", "", |game| menu(game, MenuPage::Settings)),
    scene("new-game", "", |game| form(game, &[])),
    scene("new-game-friend", "", |game| form(game, &[FormAction::Friend(true)])),
    scene("new-game-long", "", |game| {
        let named = FormAction::Start(Start::Named(NamedOpening::ALL[9]));
        let opening = FormAction::Opening(Some(SwapAfterFirstMove));
        form(game, &[FormAction::Rule(Rule::CaroOverline), opening, named, LONG_CLOCK])
    }),
    scene("new-game-rules", "", |game| form(game, &[FormAction::Page(FormPage::Rule)])),
    scene("new-game-sizes", "", |game| form(game, &[FormAction::Page(FormPage::Size)])),
    scene("new-game-openings", "", |game| form(game, &[FormAction::Page(FormPage::Opening)])),
    scene("new-game-named", "", |game| form(game, &[FormAction::Page(FormPage::Start)])),
    scene("new-game-clocks", "", |game| form(game, &[FormAction::Page(FormPage::Clock)])),
    scene("new-game-engines", "", |game| form(game, &[FormAction::Page(FormPage::Computer)])),
    scene("play-on", GAME, |game| game.act(DialogKind::PlayOn)),
    scene("open", "", |game| game.act(DialogKind::Files(Errand::Open))),
    scene("save", GAME, |game| game.act(DialogKind::Files(Errand::Save))),
    scene("export", GAME, |game| game.act(DialogKind::Files(Errand::Export))),
    scene("page-menu", ON_PAGE, |game| game.act(DialogKind::Menu)),
    scene("page-save", ON_PAGE, |game| game.act(DialogKind::Files(Errand::Save))),
    scene("page-export", ON_PAGE, |game| game.act(DialogKind::Files(Errand::Export))),
    scene("keypad", GAME, |game| {
        game.act(DialogKind::Files(Errand::Save));
        game.act(KeypadAction::Open);
    }),
    scene("my-games", "", my_games),
    scene("my-games-empty", "", |game| game.act(DialogKind::MyGames)),
    scene("question", "", |game| {
        my_games(game);
        game.act(ListAction::Delete(0));
    }),
    scene("collection", "", |game| paste(game, "(;B[aa])(;B[bb])(;B[cc])")),
    scene("message", "", |game| paste(game, "h8h8")),
    scene("assumed", "", open_guess),
    scene("encodings", "", |game| {
        open_guess(game);
        game.act(DialogKind::Files(Errand::Save));
    }),
    scene("details", TWO_PEOPLE, |game| {
        game.act(DialogKind::Details);
        game.act(Action::Result(Some(stackstone_records::Decision::Time(Colour::White))));
    }),
    scene("comment", "", |game| {
        paste(game, STUDY);
        game.act(Travel::Back);
        game.act(TreeAction::Promote);
        game.act(Action::Comment);
    }),
    scene("label", GAME, |game| game.act(DialogKind::Label("k10".parse().unwrap()))),
];
