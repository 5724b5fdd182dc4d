//! The whole game but for SDL, driven by input.

mod keeping;
mod play;
mod random_input;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process,
};

use crate::{
    app::{Action, App},
    arguments::{self, Request},
    draw::Shape,
    interface::{Input, Interface},
    language::Language,
    model::Store,
};

/// A folder that is removed when it is dropped.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = env::temp_dir().join(format!("stackstone-{name}-{}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

impl Interface {
    /// Starts the game with these arguments, keeping its files in `folder` if there is one.
    fn start(folder: Option<&Path>, arguments: &str) -> Self {
        let mut app = App::new(Store::new(folder.map(Path::to_owned)), Language::English, 1);
        let Ok(Request::Play(launch)) =
            arguments::parse(arguments.split_whitespace().map(Into::into))
        else {
            panic!("bad arguments: {arguments}");
        };
        app.launch(*launch);
        Self::new(app, (640, 480))
    }

    fn texts(&mut self) -> Vec<String> {
        self.refresh();
        let text = |shape: &Shape| {
            if let Shape::Text { text, .. } = shape { Some(text.clone()) } else { None }
        };
        self.frame.shapes.iter().filter_map(text).collect()
    }

    #[track_caller]
    fn expect(&mut self, words: &str) {
        let texts = self.texts().join(" ");
        assert!(texts.contains(words), "no {words:?} in {texts:?}");
    }

    fn pixel(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (x * self.frame.scale, y * self.frame.scale)
    }

    /// Where the control with a label is, or the point of that name.
    #[track_caller]
    fn place_of(&mut self, label: &str) -> (f32, f32) {
        self.refresh();
        let control = self.frame.controls.iter().find(|control| control.label == label);
        let point = || Some(self.frame.board?.centre(label.parse().ok()?));
        self.pixel(control.map(|control| control.rect.centre()).or_else(point).expect(label))
    }

    #[track_caller]
    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let place = self.place_of(label);
            self.handle(Input::Click(place));
        }
    }

    fn shortcut(&mut self, action: impl Into<Action>) {
        self.handle(Input::Shortcut(action.into()));
    }

    /// Lets the engine take steps of a millisecond each, until it is not wanted or `most` are taken.
    fn think(&mut self, most: u32) {
        for _ in 0..most {
            if self.app.job().is_some() {
                self.app.tick(self.app.now_ms + 1);
            }
        }
    }

    fn settle(&mut self) {
        self.think(100_000);
        assert!(self.app.job().is_none());
    }
}
