//! Whether the system's theme is dark, which SDL2 can't tell.

use std::{sync::mpsc, thread, time::Duration};

use sdl2::{EventSubsystem, event::Event, sys::SDL_EventType::SDL_USEREVENT};

use crate::system;

/// Asks on another thread, since a desktop may be slow to say. The answer comes as an event, and is
/// returned too if it comes within `patience`.
pub fn ask(events: &EventSubsystem, patience: Duration) -> Option<bool> {
    let (queue, (sender, answer)) = (events.event_sender(), mpsc::channel());
    thread::spawn(move || {
        let Some(is_dark) = system::prefers_dark() else { return };
        let _ = sender.send(is_dark);
        let (type_, code, none) = (SDL_USEREVENT as u32, is_dark.into(), std::ptr::null_mut());
        let event =
            Event::User { timestamp: 0, window_id: 0, type_, code, data1: none, data2: none };
        let _ = queue.push_event(event);
    });
    answer.recv_timeout(patience).ok()
}

/// Whether it is dark, if this event is the answer.
pub fn answer(event: &Event) -> Option<bool> {
    if let Event::User { code, .. } = event { Some(*code != 0) } else { None }
}
