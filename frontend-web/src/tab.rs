//! The game in one tab of a browser: its time, its requests and its picture.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Value, json};
use stackstone_game::{
    App, Bounds, Delay, Event, Host, Launch, Request, StoreJob, StoreReport, Stored,
};

use crate::{
    bridge::{self, tell},
    input::Gesture,
    lettering::PageLettering,
    storage::PageStorage,
};

/// How long the engine runs before the browser gets its turn.
const SLICE_MS: u64 = 6;
const SAMPLES_A_SECOND: u32 = 44_100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    locale: String,
    seed: u64,
    date: String,
    address: String,
    link: Option<String>,
    is_new_tab: bool,
    is_dark: bool,
    is_handheld: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    /// What the user did, the local date and time, and when on the page's clock, if that matters.
    Input(Gesture, String, Option<f64>),
    Work,
    Paint,
    /// Runs so many of the jobs for the storage. The page repeats this until the changes have been
    /// made or refused, and then says `Stored`.
    Store(usize),
    Stored,
    /// Something that the game asked for has failed, for this reason.
    Failed(String),
    /// Whether the page is hidden. The game's time stands still while it is.
    Hidden(bool),
    /// Whether the system's theme is dark.
    Dark(bool),
    /// A part of the page could not be fetched, and whether the site no longer has it.
    Missed(bool),
}

pub struct Tab {
    app: App,
    /// When the game's time was zero, had the page never been hidden.
    began_ms: f64,
    hidden_ms: Option<f64>,
    jobs: VecDeque<StoreJob>,
    /// What came of the first jobs when they were last run.
    reports: Vec<StoreReport>,
    /// The last outline that the page was given, and the last frame that it holds for.
    outline: Vec<u8>,
    outlined: u64,
}

impl Tab {
    pub fn new(
        Surroundings { locale, seed, date, address, link, is_new_tab, is_dark, is_handheld }: Surroundings,
        stored: Stored,
    ) -> Self {
        let (mut host, mut launch) = (Host::default(), Launch::default());
        (host.locale, host.seed, host.date, host.page) = (locale, seed, date, Some(address));
        host.lettering = Some(Box::new(PageLettering));
        host.has_company = is_new_tab;
        host.is_handheld = is_handheld;
        host.lends_weights = true;
        launch.link = link;
        let (hidden_ms, jobs, reports, outline, outlined) = Default::default();
        let mut app = App::new(host, stored, launch);
        app.receive(Event::SystemTheme { is_dark });
        Self { app, began_ms: bridge::now_ms(), hidden_ms, jobs, reports, outline, outlined }
    }

    fn now_ms(&self) -> u64 {
        self.games_ms(bridge::now_ms())
    }

    fn games_ms(&self, pages_ms: f64) -> u64 {
        (self.hidden_ms.unwrap_or(pages_ms) - self.began_ms) as u64
    }

    pub fn receive(&mut self, event: Event) {
        // First, so that a clock which has stood still for this is not charged for the wait.
        self.app.pass_time(self.now_ms());
        self.app.receive(event);
    }

    /// Replies with whether an input meant something, and with what is to be done next.
    pub fn obey(&mut self, order: Order, bytes: Vec<u8>) -> Value {
        self.app.pass_time(match order {
            Order::Input(.., Some(at_ms)) => self.games_ms(at_ms).min(self.now_ms()),
            _ => self.now_ms(),
        });
        let mut handled = false;
        match order {
            Order::Input(gesture, date, _) => {
                self.app.set_date(date);
                handled = gesture.into_input(bytes).is_some_and(|input| self.app.handle(input));
            }
            Order::Work => self.work(),
            Order::Paint => self.paint(),
            Order::Store(count) => {
                let jobs = self.jobs.iter().take(count).cloned();
                self.reports = jobs.map(|job| job.run(&mut PageStorage)).collect();
            }
            Order::Stored => {
                self.jobs.drain(..self.reports.len());
                self.reports.drain(..).for_each(|report| self.app.receive(Event::Stored(report)));
            }
            Order::Failed(cause) => self.app.receive(Event::Failed(cause)),
            Order::Dark(is_dark) => self.app.receive(Event::SystemTheme { is_dark }),
            Order::Missed(is_gone) => self.app.receive(Event::Delayed(if is_gone {
                Delay::Outdated
            } else {
                Delay::Failed
            })),
            Order::Hidden(true) => {
                self.hidden_ms.get_or_insert(bridge::now_ms());
                // A hidden page may be closed without notice, so the game stores all as for that.
                self.app.store_all();
            }
            Order::Hidden(false) => {
                self.began_ms +=
                    self.hidden_ms.take().map_or(0.0, |since| bridge::now_ms() - since);
            }
        }
        self.serve();
        json!({ "handled": handled, "idleMs": self.app.idle_ms(), "jobs": self.jobs.len(), "isUnstored": self.app.has_unstored_work() })
    }

    fn work(&mut self) {
        let mut now_ms = self.now_ms();
        let until_ms = now_ms + SLICE_MS;
        // While the page is hidden its time stands still, and a slice would never end.
        while now_ms < until_ms && self.hidden_ms.is_none() {
            self.app.work(now_ms);
            self.serve();
            if self.app.idle_ms() != Some(0) {
                break;
            }
            now_ms = self.now_ms();
        }
    }

    fn serve(&mut self) {
        while let Some(request) = self.app.next_request() {
            match request {
                Request::Store(job) => self.jobs.push_back(job),
                Request::Read(job) => self.app.receive(Event::Read(job.run())),
                Request::Choose => tell("choose", (), &[]),
                Request::Write(name, bytes) => {
                    tell("download", name.to_string_lossy(), &bytes);
                    self.app.receive(Event::Written(Ok(())));
                }
                Request::Sound(sound) => {
                    let samples = sound.samples(SAMPLES_A_SECOND).into_iter();
                    let bytes: Vec<_> = samples.flat_map(i16::to_le_bytes).collect();
                    tell("sound", SAMPLES_A_SECOND, &bytes);
                }
                Request::Copy(text) => tell("copy", text, &[]),
                Request::Paste => tell("paste", (), &[]),
                Request::FullScreen => tell("fullScreen", (), &[]),
                // A page has no folders or font files, and is not quit.
                Request::Look(_) | Request::Fonts(_) | Request::Quit => {}
            }
        }
    }

    fn paint(&mut self) {
        if let Some(Bounds { x, y }) = self.app.paint() {
            let (pixels, (width, _)) = self.app.pixels();
            let mut patch = Vec::with_capacity(x.len() * y.len());
            for row in pixels
                .as_chunks()
                .0
                .chunks(width as usize)
                .take(y.end as usize)
                .skip(y.start as usize)
            {
                let row = &row[x.start as usize..x.end as usize];
                patch.extend(row.iter().map(|&[blue, green, red, _]| [red, green, blue, u8::MAX]));
            }
            tell("show", (x.start, y.start, x.len()), patch.as_flattened());
        }
        if std::mem::replace(&mut self.outlined, self.app.frames()) == self.outlined {
            return;
        }
        let outline = serde_json::to_vec(&self.app.outline()).expect("plain data");
        if outline != self.outline {
            tell("outline", (), &outline);
            self.outline = outline;
        }
    }
}
