//! A finger's strokes: taps, aiming at the board, and drags.

use super::{Focus, focus::move_caret, scrolling::Motion};
use crate::{Command, Grid, Program, draw::Xy, program::action, ui::Reach};

/// A finger that strays further than this, in units, is dragging and no longer tapping.
const SLOP: f32 = 10.0;
/// How far it drags for each row of text.
const TEXT_ROW: f32 = 22.0;
/// It takes hold of a scroll bar within this reach of it, where there are so many windows to go.
const BAR_REACH: f32 = 20.0;
const LONG_LIST: f32 = 3.0;

/// A step in a finger's stroke. The game tells taps from drags by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// It came down here.
    Down((f32, f32)),
    /// It has slid to here, which may be outside the picture.
    Move((f32, f32)),
    /// It was lifted here.
    Up((f32, f32)),
    /// The stroke counts for nothing: the system took it, or a second finger came down.
    Cancel,
}

/// What the finger that is down is doing.
#[derive(Clone, Debug, Default)]
pub enum Stroke<Action> {
    /// It is up, or can do no more.
    #[default]
    Idle,
    /// It is on the board. It `confirms` while it keeps to the point that was already on show.
    Aiming {
        confirms: bool,
    },
    /// It has stayed where it came down, on the control with this action.
    Pressing {
        from: Xy,
        action: Option<Action>,
    },
    /// It holds a scroll bar.
    Sliding,
    Scrolling {
        slot: usize,
        last_y: f32,
        motion: Motion,
    },
    /// It runs along the graph.
    Scrubbing,
    Selecting,
    /// It drags the rows of a text field. The last was passed at this height.
    Reading(f32),
}

impl<P: Program> Focus<P> {
    /// Follows a finger, whose places are in pixels.
    pub fn touch(&mut self, touch: Touch, now_ms: u64) -> Vec<P::Action> {
        let scale = self.frame.scale;
        let units = |(x, y): Xy| Some((x / scale, y / scale)).filter(|_| (x + y).is_finite());
        (self.attention.by_finger, self.attention.by_keys) = (true, false);
        self.attention.by_pad = false;
        let actions = match touch {
            Touch::Down(place) => units(place).map(|place| self.put_down(place, now_ms)),
            Touch::Move(place) => units(place).map(|place| self.slide(place, now_ms)),
            Touch::Up(place) => units(place).map(|place| self.lift(place, now_ms)),
            Touch::Cancel => None,
        };
        if actions.is_none() {
            self.forget_finger();
        }
        actions.unwrap_or_default()
    }

    /// Drops the stroke, and whatever the finger had chosen.
    pub fn forget_finger(&mut self) {
        (self.stroke, self.glide, self.attention.aim) = (Stroke::Idle, None, None);
        self.attention.pointer.take_if(|_| self.attention.by_finger);
    }

    fn put_down(&mut self, from: Xy, now_ms: u64) -> Vec<P::Action> {
        let doubled = self.last_press.as_ref().filter(|press| press.is_doubled_by(from, now_ms));
        if doubled.is_some_and(|press| press.has_lost_its_target(&self.frame)) {
            self.stroke = Stroke::Idle;
            return Vec::new();
        }
        self.last_press = None;
        let was_gliding = self.glide.take().is_some();
        self.grip = None;
        if was_gliding && self.frame.scroller_at(from).is_some() {
            // A finger that stops a list presses nothing in it.
            self.stroke = Stroke::Pressing { from, action: None };
            return Vec::new();
        }
        let pressed = self.frame.control_at(from).map(|control| control.action.clone());
        let point = self.frame.board.and_then(|board| board.point_near(from));
        self.attention.pointer = Some(from);
        self.stroke = match point.filter(|_| pressed.is_none()) {
            Some(point) => {
                // The button that confirms it is at the top of the panel.
                self.attention.scroll[0] = 0.0;
                let before = self.attention.aim.replace(action::<P>(Command::Point(point)));
                Stroke::Aiming { confirms: before == self.attention.aim }
            }
            None => Stroke::Pressing { from, action: pressed },
        };
        Vec::new()
    }

    fn slide(&mut self, place: Xy, now_ms: u64) -> Vec<P::Action> {
        match self.stroke {
            Stroke::Idle => {}
            Stroke::Aiming { confirms } => {
                let aim = self.frame.board.and_then(|it| it.point_near(place));
                let aim = aim.map(|point| action::<P>(Command::Point(point)));
                self.stroke = Stroke::Aiming { confirms: confirms && aim == self.attention.aim };
                (self.attention.aim, self.attention.pointer) = (aim, Some(place));
            }
            Stroke::Pressing { from, .. } => {
                let (x, y) = (place.0 - from.0, place.1 - from.1);
                if x.hypot(y) > SLOP {
                    self.attention.pointer = None;
                    let mut actions = self.begin_drag(from, x.abs() > y.abs(), now_ms);
                    actions.extend(self.slide(place, now_ms));
                    return actions;
                }
            }
            Stroke::Sliding => self.slide_bar(place),
            Stroke::Scrolling { slot, last_y, motion } => {
                self.scroll_by(slot, last_y - place.1);
                self.stroke = Stroke::Scrolling {
                    slot,
                    last_y: place.1,
                    motion: motion.after(last_y - place.1, now_ms),
                };
            }
            Stroke::Scrubbing => {
                return Vec::from_iter(
                    self.frame.graph.map(|graph| action::<P>(Command::Go(graph.travel(place)))),
                );
            }
            Stroke::Selecting => {
                let field = self.frame.active_field();
                return Vec::from_iter(field.map(|it| move_caret::<P>(it.offset_at(place), true)));
            }
            Stroke::Reading(from) => return Vec::from_iter(self.drag_text(from, place.1)),
        }
        Vec::new()
    }

    /// Decides what a drag is for, by where it began and which way it goes.
    fn begin_drag(&mut self, from: Xy, across: bool, now_ms: u64) -> Vec<P::Action> {
        let frame = &self.frame;
        let scroller = frame.scroller_at(from).filter(|_| !across);
        let has_bar = scroller
            .is_some_and(|it| it.most > LONG_LIST * it.window.h && it.has_bar_at(from, BAR_REACH));
        let field = frame.fields.iter().find(|field| field.rect.contains(from));
        self.stroke = match (field, scroller) {
            (Some(_), _) if across => {
                self.stroke = Stroke::Selecting;
                return self.press(from);
            }
            (Some(field), _) if field.multiline && field.has_more() => Stroke::Reading(from.1),
            _ if has_bar => {
                self.take_bar(from, BAR_REACH);
                Stroke::Sliding
            }
            (_, Some(scroller)) => Stroke::Scrolling {
                slot: scroller.slot,
                last_y: from.1,
                motion: Motion::at_rest(now_ms),
            },
            _ if frame.graph.is_some_and(|graph| graph.rect.contains(from)) => Stroke::Scrubbing,
            _ => Stroke::Idle,
        };
        Vec::new()
    }

    /// The text follows the finger, so up leads forward.
    fn drag_text(&mut self, from: f32, to: f32) -> Option<P::Action> {
        let rows = Some(((from - to) / TEXT_ROW) as i8).filter(|&rows| rows != 0)?;
        self.stroke = Stroke::Reading(from - f32::from(rows) * TEXT_ROW);
        let reach = Reach::Scroll(rows.unsigned_abs().into());
        Some(move_caret::<P>(self.frame.active_field()?.leap(reach, rows > 0), false))
    }

    fn lift(&mut self, place: Xy, now_ms: u64) -> Vec<P::Action> {
        let mut actions = self.slide(place, now_ms);
        match std::mem::take(&mut self.stroke) {
            Stroke::Scrolling { slot, motion, .. } => {
                self.glide = motion.let_go().map(|it| (slot, it))
            }
            Stroke::Aiming { confirms: true } => actions.extend(self.attention.aim.take()),
            Stroke::Pressing { from, action } => {
                let aimed = self.attention.aim.take();
                // What lies under the finger may have changed while it was down.
                let is_there = self.frame.control_at(from).map(|it| &it.action) == action.as_ref();
                match action.filter(|_| is_there) {
                    Some(action) if P::is_previewed(&action) && aimed.as_ref() != Some(&action) => {
                        self.attention.aim = Some(action)
                    }
                    Some(_) => {
                        actions.extend(self.press(from));
                        self.last_press.iter_mut().for_each(|it| it.lifted_ms = Some(now_ms));
                    }
                    None => self.attention.focus = None,
                }
            }
            _ => {}
        }
        (self.attention.pointer, self.grip) = (None, None);
        actions
    }
}
