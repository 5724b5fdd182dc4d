//! Stackstone's five-in-a-row game, with no window, clock or file system in it.
//!
//! A host calls the game, and the game calls no host. The host hands an [`App`] input and the time,
//! gives it slices of work, and takes pixels. Whatever touches the world goes out as a [`Request`],
//! and comes back as an [`Event`].
//!
//! ```
//! use stackstone_game::{App, Host, Input, Key, Launch, Modifiers, Request, Sound, Stored};
//!
//! let mut app = App::new(Host::default(), Stored::default(), Launch::default());
//! app.handle(Input::Resize(640, 480));
//! app.handle(Input::Key(Key::Enter, Modifiers::default()));
//! let mut stones = 0;
//! for now_ms in 0.. {
//!     app.work(now_ms);
//!     while let Some(request) = app.next_request() {
//!         stones += u32::from(matches!(request, Request::Sound(Sound::Stone)));
//!     }
//!     if app.idle_ms().is_none() {
//!         break;
//!     }
//! }
//! assert_eq!(stones, 2, "the computer has answered");
//! assert!(app.paint().is_some());
//! assert_eq!(app.pixels().0.len(), 640 * 480 * 4);
//! ```

#![forbid(unsafe_code)]

mod action;
mod app;
mod context;
mod dialogs;
mod exchange;
mod fonts;
mod host;
mod input;
mod language;
mod layout;
mod model;
mod outline;
mod screens;
mod session;
mod sound;
mod store;
#[cfg(test)]
mod tests;
mod transcript;
mod ui;

pub use app::App;
pub use draw::{Bounds, Lettering, Run};
pub use exchange::{Content, ReadJob, ReadReport};
pub use host::{Delay, Event, Found, Host, LARGEST_FILE, Launch, Request};
pub use input::{Input, Key, Modifiers, Pad, Touch};
pub use language::Language;
pub use layout::{ICON_SIDE, icon};
pub use model::{Level, Seat};
pub use sound::Sound;
use stackstone_toolkit::draw;
pub use store::{Storage, StoreJob, StoreReport, Stored};
