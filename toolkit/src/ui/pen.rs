//! The pen that views build a frame with.

use std::ops::Deref;

use super::{Attention, Control, Device, Format, Frame, GAP, Graph, Role, State, TARGET, Theme};
use crate::{
    Command, Program, Word,
    draw::{Fonts, Rect},
    program::action,
};

/// More height than any content takes.
pub(super) const ENDLESS: f32 = 100_000.0;
pub(super) const DENSE_ROW: f32 = 25.0;
/// How far within its control a face is drawn, on a phone.
const SEAM: f32 = 2.0;

/// Builds a frame. It takes lengths in units, and puts edges on whole pixels.
pub struct Ui<'a, P: Program> {
    /// The colours.
    pub theme: &'static Theme,
    /// Where the user's attention is in this layer.
    pub attention: Attention<P>,
    /// What has been built so far.
    pub frame: Frame<P>,
    program: P,
    pub(super) fonts: &'a mut Fonts,
    /// What the scrolled area that is being drawn is seen through.
    pub(super) window: Option<Rect>,
    pub(super) is_aside: bool,
    /// Whether all that is drawn will be thrown away, and only its height counts.
    pub(super) is_measuring: bool,
}

impl<P: Program> Deref for Ui<'_, P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.program
    }
}

impl<'a, P: Program> Ui<'a, P> {
    /// Starts a frame for a desktop, at `scale` pixels to a unit.
    pub fn new(
        fonts: &'a mut Fonts,
        scale: f32,
        theme: &'static Theme,
        program: impl Into<P>,
    ) -> Self {
        let (frame, program) = (Frame { scale, ..Frame::default() }, program.into());
        let (attention, window, is_aside, is_measuring) = Default::default();
        Self { theme, attention, frame, program, fonts, window, is_aside, is_measuring }
    }

    /// For another layout than a desktop's.
    pub fn in_format(mut self, format: Format) -> Self {
        self.frame.format = format;
        self
    }

    /// Starts the layer that takes input: all that came before is only to be looked at.
    pub fn attend(&mut self, attention: Attention<P>, is_dialog: bool) {
        let Frame { scale, format, shapes, .. } = std::mem::take(&mut self.frame);
        let first_attended = shapes.len();
        self.frame = Frame { scale, format, shapes, is_dialog, first_attended, ..Frame::default() };
        self.attention = attention;
    }

    /// Ends the frame.
    pub fn finish(self) -> Frame<P> {
        self.frame
    }

    /// What the user had in hand last. Until then it goes by the layout.
    pub fn device(&self) -> Device {
        let Attention { by_pad, by_finger, by_keys, pointer, .. } = self.attention;
        match () {
            _ if by_pad => Device::Controller,
            _ if by_finger || self.is_phone() && !by_keys && pointer.is_none() => Device::Finger,
            _ => Device::Mouse,
        }
    }

    /// Only the toolkit may ask: a view is the same on every device.
    pub(super) fn is_phone(&self) -> bool {
        self.frame.format != Format::Desktop
    }

    /// The height of a row of controls. A finger's touch one another, so no tap falls between two.
    pub fn row_height(&self) -> f32 {
        if self.is_phone() { 48.0 } else { 34.0 }
    }

    /// The least height of anything that is pressed, as in a [dense](super::List::dense) list.
    pub fn dense_height(&self) -> f32 {
        if self.is_phone() { TARGET } else { DENSE_ROW }
    }

    /// The room to leave between controls, beyond what their [faces](Self::face) leave.
    pub fn spacing(&self) -> f32 {
        if self.is_phone() { 0.0 } else { GAP }
    }

    /// The part of a control that is drawn.
    pub fn face(&self, control: Rect) -> Rect {
        if self.is_phone() { control.inset(SEAM, SEAM) } else { control }
    }

    /// How much `draw` cuts off the top of an area of this width.
    pub(super) fn measure(&mut self, width: f32, draw: &dyn Fn(&mut Self, &mut Rect)) -> f32 {
        let Frame { scale, format, is_dialog, .. } = self.frame;
        let scratch = Frame { scale, format, is_dialog, ..Frame::default() };
        let frame = std::mem::replace(&mut self.frame, scratch);
        let was_measuring = std::mem::replace(&mut self.is_measuring, true);
        let mut area = Rect::new(0.0, 0.0, width, ENDLESS);
        draw(self, &mut area);
        (self.frame, self.is_measuring) = (frame, was_measuring);
        area.y
    }

    /// Registers a button that keys can reach, and says whether the mouse is over it.
    pub fn control(&mut self, rect: Rect, label: &str, action: impl Into<P::Action>) -> bool {
        self.add_control(rect, label, action.into(), true)
    }

    /// As [`control`](Self::control), for the mouse and a finger alone.
    pub fn hotspot(&mut self, rect: Rect, label: &str, action: impl Into<P::Action>) -> bool {
        self.add_control(rect, label, action.into(), false)
    }

    fn add_control(&mut self, rect: Rect, label: &str, action: P::Action, focusable: bool) -> bool {
        let is_aimed_at = self.attention.aim.as_ref() == Some(&action);
        self.frame.controls.push(Control {
            rect,
            label: label.into(),
            spoken: String::new(),
            role: Role::Button,
            state: State::Plain,
            action,
            sideways: [None, None],
            focusable,
            window: self.window,
            is_aside: self.is_aside,
            has_tip: false,
        });
        self.hovers(rect) || is_aimed_at
    }

    pub(super) fn last_control(&mut self) -> &mut Control<P::Action> {
        self.frame.controls.last_mut().expect("a control is made before it is described")
    }

    /// Gives the last control its own use for left and right.
    pub fn sideways(&mut self, actions: [impl Into<P::Action>; 2]) {
        self.last_control().sideways = actions.map(|action| Some(action.into()));
    }

    /// Says what the last control is, if it is no button.
    pub fn role(&mut self, role: Role) {
        self.last_control().role = role;
    }

    /// Tells a screen reader how the last control stands.
    pub fn state(&mut self, state: State) {
        self.last_control().state = state;
    }

    /// Gives a screen reader more to say after the last control's name.
    pub fn spoken(&mut self, more: &str) {
        let spoken = &mut self.last_control().spoken;
        spoken.push_str(if spoken.is_empty() || more.is_empty() { "" } else { ", " });
        spoken.push_str(more);
    }

    /// Gives a screen reader what to announce when it changes.
    pub fn announce(&mut self, headline: &str, detail: &str) {
        self.frame.status = Some((headline.into(), detail.into()));
    }

    /// Lets a finger run along a graph, and a tap go to a step on it.
    pub fn drag_graph(&mut self, graph: Graph) {
        self.frame.graph = Some(graph);
        if self.is_phone() {
            let place = self.attention.pointer.unwrap_or(graph.rect.centre());
            let go = action::<P>(Command::Go(graph.travel(place)));
            self.hotspot(graph.rect, &self.word(Word::Graph), go);
        }
    }

    /// Has a keyboard's arrows go through the steps and their branches, until the focus is taken to
    /// a control. With Shift they still move the board's cursor.
    pub fn step_with_arrows(&mut self) {
        self.frame.arrows_step = true;
    }

    /// Takes a count that changes when the top of the panel has news, which is then scrolled to.
    pub fn count_news(&mut self, count: u32) {
        self.frame.news_count = count;
    }

    /// Names the control that stands in for the board. Call it before that control is made.
    pub fn focus_first(&mut self, action: impl Into<P::Action>) {
        self.frame.first_focus = Some(action.into());
    }

    /// Whether the focus is on show, and on the control with this action.
    pub fn has_focus(&self, action: &P::Action) -> bool {
        let focus = self.attention.focus.as_ref().or(self.frame.first_focus.as_ref());
        self.attention.by_keys && focus == Some(action)
    }

    /// Whether a control has been given the focus, by whatever means.
    pub fn is_focused(&self, action: &P::Action) -> bool {
        self.attention.focus.as_ref() == Some(action)
    }

    /// Whether a control that has been made is under the mouse, has the focus, or has had a first tap.
    pub fn is_in_hand(&self, action: &P::Action) -> bool {
        let Attention { pointer, by_keys, by_finger, aim, .. } = &self.attention;
        let mouse = pointer.filter(|_| !by_keys && !by_finger);
        let hovered = mouse.and_then(|place| self.frame.control_at(place));
        [hovered.map(|it| &it.action), aim.as_ref()].contains(&Some(action))
            || self.has_focus(action)
    }

    /// Whether the mouse, or a finger that is down, is over what is seen of a rectangle.
    pub fn hovers(&self, rect: Rect) -> bool {
        let in_view = |place| self.window.is_none_or(|window| window.contains(place));
        let pointer = self.attention.pointer.filter(|_| !self.attention.by_keys);
        pointer.is_some_and(|place| rect.contains(place) && in_view(place))
    }

    /// The point that a second tap would take, if a finger has chosen one that can be taken.
    pub fn offered(&self) -> Option<P::Point> {
        self.frame.offered
    }
}
