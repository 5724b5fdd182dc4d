//! The tests' host.

use std::{cell::RefCell, collections::BTreeMap, io, path::Path, rc::Rc};

use stackstone_engine::Point;
use stackstone_records::{Decision, NodeId, Reader, Tree};

use crate::{
    App, Event, Found, Host, Input, Key, Launch, Modifiers, Request, Seat, Sound, Storage, Stored,
    Touch,
    action::{Action, Screen},
    draw::Shape,
    model::{Contest, Document},
    ui::Control,
};

pub const TWO_PEOPLE: &str = "--black human --white human";
pub const ON_PAGE: &str = "--page";
pub const SECOND_WINDOW: &str = "--second-window";
pub const LENT_WEIGHTS: &str = "--lent-weights";
pub const PAGE: &str = "https://example.org/play/";
const HOME: &str = "/home";

#[derive(Clone, Default)]
pub struct Files {
    /// The game's own by their names, and the user's by their whole paths.
    pub files: BTreeMap<String, Vec<u8>>,
    /// How many more changes succeed, where that is limited.
    pub changes_left: Option<usize>,
    /// How many have been made, and how many files read.
    pub changes: usize,
    pub reads: usize,
    /// Whether every read fails.
    pub is_unreadable: bool,
    pub starts: u64,
}

/// Shared by every window that is started on it.
#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<Files>>);

impl Disk {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let disk = Self::default();
        files.iter().for_each(|(name, bytes)| disk.put(name, bytes));
        disk
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.0.borrow_mut().files.insert(name.into(), bytes.into());
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        self.0.borrow().files.get(name).expect(name).clone()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(self.0.borrow().clone())))
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let disk = &mut *self.0.borrow_mut();
        if let Some(left) = &mut disk.changes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        disk.changes += 1;
        change(&mut disk.files);
        Ok(())
    }

    fn look(&self, path: &Path) -> io::Result<Found> {
        let all = &self.0.borrow().files;
        if path != Path::new(HOME) {
            return Ok(Found::File(
                all.get(path.to_str().unwrap()).ok_or(io::ErrorKind::NotFound)?.clone().into(),
            ));
        }
        let files = all.keys().filter(|name| name.starts_with(HOME)).map(Into::into).collect();
        Ok(Found::Folder { path: path.into(), folders: Vec::new(), files })
    }
}

impl Storage for Disk {
    fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.borrow_mut().reads += 1;
        if self.0.borrow().is_unreadable {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(self.0.borrow().files.get(name).map(|bytes| bytes[..most.min(bytes.len())].into()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| drop(files.insert(name.into(), bytes.into())))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.change(|files| {
            let bytes = files.remove(from).unwrap();
            files.insert(to.into(), bytes);
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(|files| drop(files.remove(name)))
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let disk = self.0.borrow();
        let names = disk.files.keys().map(|name| name.rsplit_once('/').unwrap_or(("", name)));
        Ok(names.filter(|name| name.0 == folder).map(|name| name.1.into()).collect())
    }
}

/// What the desktop's command line would ask for.
fn launch(arguments: &str) -> Launch {
    let (mut launch, mut words) = (Launch::default(), arguments.split_whitespace());
    let seat = |word| Some(if word == "human" { Seat::Human } else { Seat::Engine });
    while let Some(word) = words.next() {
        let mut value = || words.next().unwrap();
        match word {
            ON_PAGE | SECOND_WINDOW | LENT_WEIGHTS => {}
            "--rule" => launch.rule = value().parse().ok(),
            "--size" => launch.size = value().parse().ok(),
            "--level" => launch.level = value().parse().ok(),
            "--player" => launch.player = value().parse().ok(),
            "--black" => launch.seats[0] = seat(value()),
            "--white" => launch.seats[1] = seat(value()),
            game => {
                let reader = Reader::new().rule(launch.rule).size(launch.size);
                let mut read = reader.read_trees(game.as_bytes()).unwrap();
                // As if the user had settled the rule.
                read.games.iter_mut().for_each(|tree| tree.set_rule(tree.rule()));
                launch.games = Some(read.into());
            }
        }
    }
    launch
}

/// A window. Dropping it is a kill.
pub struct Tester {
    pub app: App,
    pub disk: Disk,
    pub sounds: Vec<Sound>,
    pub clipboard: String,
    /// The characters that fonts were asked for.
    pub missing: String,
    /// Whether the user has been asked to choose a file.
    pub is_choosing: bool,
    pub has_quit: bool,
    /// The last file that the game asked to have written.
    pub last_written: Vec<u8>,
    inputs: u64,
}

impl Tester {
    pub fn start(arguments: &str) -> Self {
        Self::on(&Disk::default(), arguments)
    }

    pub fn on(disk: &Disk, arguments: &str) -> Self {
        disk.0.borrow_mut().starts += 1;
        let (seed, date) = (disk.0.borrow().starts, "2024-05-01 18:00:00".into());
        let page = arguments.contains(ON_PAGE).then(|| PAGE.into());
        let has_company = arguments.contains(SECOND_WINDOW);
        let host = Host {
            seed,
            date,
            page,
            has_company,
            lends_weights: arguments.contains(LENT_WEIGHTS),
            folders: vec![HOME.into()],
            ..Host::default()
        };
        let app = App::new(host, Stored::load(&mut disk.clone()), launch(arguments));
        let (sounds, clipboard, missing, is_choosing, has_quit, last_written, inputs) =
            Default::default();
        let mut tester = Self {
            app,
            disk: disk.clone(),
            sounds,
            clipboard,
            missing,
            is_choosing,
            has_quit,
            last_written,
            inputs,
        };
        tester.handle(Input::Resize(640, 480));
        tester
    }

    /// Kills the window, and opens another.
    pub fn restart(&mut self) {
        *self = Self::on(&self.disk, "");
    }

    pub fn handle(&mut self, input: Input) {
        self.inputs += 1;
        self.app.set_date(format!(
            "2024-05-01 18:00:00.{:04}{:06}",
            self.disk.0.borrow().starts,
            self.inputs
        ));
        self.app.handle(input);
        self.serve();
    }

    fn serve(&mut self) {
        while let Some(request) = self.app.next_request() {
            match request {
                Request::Store(job) => self.app.receive(Event::Stored(job.run(&mut self.disk))),
                Request::Look(path) => self.app.receive(Event::Found(self.disk.look(&path))),
                Request::Read(job) => self.app.receive(Event::Read(job.run())),
                Request::Write(path, bytes) => {
                    let written = match [HOME, ""].map(Path::new).map(Some).contains(&path.parent())
                    {
                        true => self.disk.write(path.to_str().unwrap(), &bytes),
                        false => Err(io::ErrorKind::NotFound.into()),
                    };
                    self.last_written = bytes;
                    self.app.receive(Event::Written(written));
                }
                Request::Sound(sound) => self.sounds.push(sound),
                Request::Copy(text) => self.clipboard = text,
                Request::Paste => drop(self.app.handle(Input::Paste(self.clipboard.clone()))),
                Request::Fonts(letters) => self.missing += &letters,
                Request::Choose => self.is_choosing = true,
                Request::Quit => self.has_quit = true,
                Request::FullScreen => {}
            }
        }
    }

    pub fn contest(&self) -> &Contest {
        &self.app.session.context.model.contest
    }

    pub fn document(&self) -> &Document {
        &self.contest().document
    }

    /// Each line of the tree as a pos string, the main line first.
    pub fn lines(&self) -> Vec<String> {
        let name = |point: Option<Point>| point.map_or("-".into(), |point| point.to_string());
        lines(self.document().tree())
            .into_iter()
            .map(|line| line.into_iter().map(name).collect())
            .collect()
    }

    pub fn stones(&self) -> usize {
        self.app.describe().lines().filter(|line| line.starts_with("stone ")).count()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.app.refresh();
        let text = |shape: &Shape| {
            if let Shape::Text { text, .. } = shape { Some(text.clone()) } else { None }
        };
        self.app.focus.frame.shapes.iter().filter_map(text).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().join(" ").contains(words)
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        assert!(self.shows(words), "no {words:?} in {:?}", self.texts().join(" "));
    }

    pub fn offers(&mut self, label: &str) -> bool {
        self.app.refresh();
        self.app.focus.frame.controls.iter().any(|control| is_named(control, label))
    }

    pub fn pixel(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (x * self.app.focus.frame.scale, y * self.app.focus.frame.scale)
    }

    /// Where the control with a label is, or the point of that name.
    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> (f32, f32) {
        self.bring_into_view(label);
        let texts = self.texts();
        let frame = &self.app.focus.frame;
        let control = frame.controls.iter().find(|control| is_named(control, label));
        let point = || Some(frame.board?.centre(label.parse().ok()?));
        let Some(place) = control.map(|control| control.rect.centre()).or_else(point) else {
            panic!("no {label:?} in {texts:?}");
        };
        self.pixel(place)
    }

    #[track_caller]
    pub fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let place = self.place_of(label);
            self.handle(Input::Click(place));
        }
    }

    /// Gives the window a size in points, at so many pixels to the point.
    pub fn resize(&mut self, (width, height): (u32, u32), density: f32) {
        let pixels = |points: u32| (points as f32 * density).round() as u32;
        self.handle(Input::Density(density));
        self.handle(Input::Resize(pixels(width), pixels(height)));
        self.app.refresh();
    }

    /// Puts a finger down on the first place, slides it through the others, and lifts it. No time
    /// passes here, yet it is not meant as the second half of a double tap.
    pub fn stroke(&mut self, places: &[(f32, f32)]) {
        self.app.focus.last_press = None;
        self.handle(Input::Touch(Touch::Down(places[0])));
        for &place in &places[1..] {
            self.app.refresh();
            self.handle(Input::Touch(Touch::Move(place)));
        }
        self.handle(Input::Touch(Touch::Up(places[places.len() - 1])));
        self.app.refresh();
    }

    /// Drags a finger so many pixels to the right and down.
    pub fn drag(&mut self, (x, y): (f32, f32), by: (f32, f32)) {
        self.stroke(&[0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (x + share * by.0, y + share * by.1)));
    }

    #[track_caller]
    pub fn tap(&mut self, labels: &[&str]) {
        for label in labels {
            let place = self.place_of(label);
            self.stroke(&[place]);
        }
    }

    pub fn double_click(&mut self, place: (f32, f32)) {
        self.handle(Input::Click(place));
        self.handle(Input::ClickAgain(place));
    }

    pub fn double_tap(&mut self, place: (f32, f32)) {
        self.stroke(&[place]);
        self.handle(Input::Touch(Touch::Down(place)));
        self.handle(Input::Touch(Touch::Up(place)));
    }

    /// The played moves as a pos string, and the result.
    pub fn played(&self) -> (String, Option<Decision>) {
        let game = self.document().tree().game(self.document().end().node).unwrap();
        (game.moves().flatten().map(|it| it.to_string()).collect(), self.document().result())
    }

    pub fn key(&mut self, key: Key) {
        self.handle(Input::Key(key, Modifiers::default()));
    }

    pub fn command(&mut self, letter: char) {
        self.handle(Input::Key(
            Key::Character(letter),
            Modifiers { command: true, ..Modifiers::default() },
        ));
    }

    pub fn write(&mut self, text: &str) {
        self.handle(Input::Text(text.into()));
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.session.act(action.into());
        self.serve();
    }

    /// Lets so much time pass, and gives the game one step.
    pub fn wait(&mut self, ms: u64) {
        self.app.work(self.app.session.context.now_ms + ms);
        self.serve();
    }

    /// Lets the engine take steps of a millisecond each, until it is not wanted or `most` are taken.
    pub fn think(&mut self, most: u32) {
        for _ in 0..most {
            if self.app.session.job().is_none() {
                return;
            }
            self.wait(1);
        }
    }

    /// Finishes the review that is on show, with few nodes.
    pub fn review_quickly(&mut self) {
        self.app.session.screens.review.nodes = 1_000;
        self.act(Screen::Review);
        self.settle();
    }

    pub fn settle(&mut self) {
        self.think(100_000);
        assert!(self.app.session.job().is_none());
    }
}

/// "Size >" is short for a stepper's arrow, and "#2" for a list's second row.
pub fn is_named(control: &Control, label: &str) -> bool {
    let place = label.strip_prefix('#').and_then(|number| number.parse::<usize>().ok());
    place.is_some_and(|it| control.action == crate::action::ListAction::Pick(it - 1).into())
        || control.label == label.replace(" >", ": next").replace(" <", ": previous")
}

/// The moves to each leaf.
pub fn lines(tree: &Tree) -> Vec<Vec<Option<Point>>> {
    let leaves = tree.walk(NodeId::ROOT).filter(|&node| tree.children(node).next().is_none());
    let moves =
        |leaf| tree.path(leaf).into_iter().filter_map(|it| Some(tree.move_at(it)?.point)).collect();
    leaves.map(moves).collect()
}
