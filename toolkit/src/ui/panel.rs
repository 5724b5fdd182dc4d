//! A panel, as its view describes it: rows, and a bar of buttons.

use std::borrow::Cow;

use super::{Button, Field, GAP, Item, List, RADIUS, Role, Style, Ui};
use crate::{
    Program,
    draw::{Rect, Rgba},
};

/// Draws within a rectangle.
pub(super) type Block<'a, P> = Box<dyn Fn(&mut Ui<P>, Rect) + 'a>;
/// Cuts what it needs, and so much more, off the top of an area.
type Flow<'a, P> = Box<dyn Fn(&mut Ui<P>, &mut Rect, f32) + 'a>;

const CARD_PADDING: (f32, f32) = (10.0, 8.0);
const PROSE_LINES: f32 = 5.0;

pub(super) enum Body<'a, P: Program> {
    Flow(Flow<'a, P>),
    List(List<'a, P>),
}

/// A row of a [`Panel`], which can be told how much it matters.
pub struct Row<'a, P: Program> {
    pub(super) body: Body<'a, P>,
    pub(super) is_pinned: bool,
    pub(super) is_aside: bool,
    pub(super) grows: bool,
    pub(super) is_optional: bool,
    /// Whether no room is left between it and a row that is also so.
    pub(super) is_tight: bool,
    /// Whether it belongs to the next row, as a heading does.
    pub(super) leads: bool,
}

impl<P: Program> Row<'_, P> {
    /// It comes first, and stays in view while the others scroll.
    pub fn pin(&mut self) -> &mut Self {
        self.is_pinned = true;
        self
    }

    /// It goes to the second column, where there is one.
    pub fn aside(&mut self) -> &mut Self {
        self.is_aside = true;
        self
    }

    /// It takes the height that is left. Only a field or a custom row can.
    pub fn grow(&mut self) -> &mut Self {
        self.grows = true;
        self
    }

    /// It is left out where the panel would otherwise have to scroll.
    pub fn optional(&mut self) -> &mut Self {
        self.is_optional = true;
        self
    }
}

/// What a screen or a dialog has to show, in no layout yet. [`show`](Self::show) and
/// [`show_dialog`](Self::show_dialog) lay it out for a desktop or a phone.
#[must_use]
pub struct Panel<'a, P: Program> {
    pub(super) rows: Vec<Row<'a, P>>,
    pub(super) bar: Vec<Button<'a, P>>,
}

impl<P: Program> Default for Panel<'_, P> {
    fn default() -> Self {
        Self { rows: Vec::new(), bar: Vec::new() }
    }
}

impl<'a, P: Program> Panel<'a, P> {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, body: Body<'a, P>) -> &mut Row<'a, P> {
        let (is_pinned, is_aside, grows, is_optional, is_tight, leads) = Default::default();
        self.rows.push(Row { body, is_pinned, is_aside, grows, is_optional, is_tight, leads });
        self.rows.last_mut().expect("it was just pushed")
    }

    /// The buttons that are always in view, at the bottom. A phone has room for five.
    pub fn bar(&mut self, buttons: impl IntoIterator<Item = Button<'a, P>>) {
        self.bar.extend(buttons);
    }

    /// A row that cuts what it needs off the top of an area. It is run once more to measure it.
    pub fn flow(&mut self, draw: impl Fn(&mut Ui<P>, &mut Rect) + 'a) -> &mut Row<'a, P> {
        self.push(Body::Flow(Box::new(move |ui, area, _| draw(ui, area))))
    }

    /// A row of this height that the caller draws.
    pub fn custom(&mut self, height: f32, draw: impl Fn(&mut Ui<P>, Rect) + 'a) -> &mut Row<'a, P> {
        self.push(Body::Flow(Box::new(move |ui, area, more| {
            ui.draw_block(area.cut_top(height + more), &draw)
        })))
    }

    /// A headline and what explains it, which a screen reader announces.
    pub fn status(
        &mut self,
        headline: impl Into<Cow<'a, str>>,
        detail: impl Into<Cow<'a, str>>,
    ) -> &mut Row<'a, P> {
        self.any_status(None, headline.into(), detail.into())
    }

    /// As [`status`](Self::status), with the headline in a colour.
    pub fn status_in(
        &mut self,
        colour: Rgba,
        headline: impl Into<Cow<'a, str>>,
        detail: impl Into<Cow<'a, str>>,
    ) -> &mut Row<'a, P> {
        self.any_status(Some(colour), headline.into(), detail.into())
    }

    fn any_status(
        &mut self,
        colour: Option<Rgba>,
        headline: Cow<'a, str>,
        detail: Cow<'a, str>,
    ) -> &mut Row<'a, P> {
        self.flow(move |ui, area| {
            ui.status(area, (&headline, colour.unwrap_or(ui.theme.ink)), &detail)
        })
    }

    /// A small title over the rows that follow.
    pub fn heading(&mut self, text: impl Into<Cow<'a, str>>) -> &mut Row<'a, P> {
        let text = text.into();
        let row = self.flow(move |ui, area| ui.group_name(area, &text, ui.caption().bold()));
        row.leads = true;
        row
    }

    /// A paragraph. An empty one takes no room.
    pub fn text(&mut self, text: impl Into<Cow<'a, str>>) -> &mut Row<'a, P> {
        let text = text.into();
        self.flow(move |ui, area| ui.prose(area, &text, ui.body()))
    }

    /// A smaller and fainter paragraph.
    pub fn note(&mut self, text: impl Into<Cow<'a, str>>) -> &mut Row<'a, P> {
        let text = text.into();
        self.flow(move |ui, area| ui.prose(area, &text, ui.caption()))
    }

    /// A paragraph in any style.
    pub fn styled(&mut self, text: impl Into<Cow<'a, str>>, style: Style) -> &mut Row<'a, P> {
        let text = text.into();
        self.flow(move |ui, area| ui.prose(area, &text, style))
    }

    /// Buttons side by side, on as many rows as their labels need.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Button<'a, P>>) -> &mut Row<'a, P> {
        let buttons = Vec::from_iter(buttons);
        self.flow(move |ui, area| ui.flow_buttons(area, &buttons))
    }

    /// Choices that are all on show, under a name that may be empty. Those with pictures are
    /// tiles, those with details stand one under another, and the rest side by side.
    pub fn choice(
        &mut self,
        name: impl Into<Cow<'a, str>>,
        items: impl IntoIterator<Item = Item<'a, P>>,
    ) -> &mut Row<'a, P> {
        let (name, items) = (name.into(), Vec::from_iter(items));
        self.flow(move |ui, area| {
            ui.group_name(area, &name, ui.caption());
            ui.choice(area, &name, &items);
        })
    }

    /// Tabs, in one row.
    pub fn tabs(&mut self, items: impl IntoIterator<Item = Item<'a, P>>) -> &mut Row<'a, P> {
        let items = Vec::from_iter(items);
        self.flow(move |ui, area| ui.tabs(area.cut_top(ui.row_height()), &items))
    }

    /// A label with a switch at its right.
    pub fn switch(
        &mut self,
        label: impl Into<Cow<'a, str>>,
        on: bool,
        action: impl Into<P::Action>,
    ) -> &mut Row<'a, P> {
        let (label, action) = (label.into(), action.into());
        let row = self.flow(move |ui, area| {
            ui.switch(area.cut_top(ui.row_height()), &label, on, action.clone())
        });
        row.is_tight = true;
        row
    }

    /// A number between two arrows. `step` gives the action for -1 and for 1.
    pub fn stepper<A: Into<P::Action>>(
        &mut self,
        name: impl Into<Cow<'a, str>>,
        value: impl Into<Cow<'a, str>>,
        step: impl Fn(i8) -> A,
    ) -> &mut Row<'a, P> {
        let (name, value, steps) = (name.into(), value.into(), [-1, 1].map(|by| step(by).into()));
        self.flow(move |ui, area| ui.stepper(area.cut_top(ui.row_height()), &name, &value, &steps))
    }

    /// One row that can be pressed. Its texts wrap.
    pub fn item(&mut self, item: Item<'a, P>) -> &mut Row<'a, P> {
        let row = self.flow(move |ui, area| ui.flow_item(area, &item, Role::Button));
        row.is_tight = true;
        row
    }

    /// A text field under its label.
    pub fn field(&mut self, field: Field<'a>) -> &mut Row<'a, P> {
        self.any_field(field, field.label)
    }

    /// A text field whose label is for a screen reader alone.
    pub fn bare_field(&mut self, field: Field<'a>) -> &mut Row<'a, P> {
        self.any_field(field, "")
    }

    fn any_field(&mut self, field: Field<'a>, name: &'a str) -> &mut Row<'a, P> {
        self.push(Body::Flow(Box::new(move |ui, area, more| {
            ui.group_name(area, name, ui.caption());
            // One that grows may start smaller, to be seen whole over a keyboard.
            let lines = if ui.is_phone() { 2.0 } else { PROSE_LINES };
            let prose = lines * ui.body().line_height() + 19.0 + more;
            let rect = area.cut_top(if field.typed.multiline { prose } else { ui.row_height() });
            ui.draw_block(rect, &|ui, rect| ui.field(rect, field));
        })))
    }

    /// A bar that is full at a share of 1, under a label that may be empty.
    pub fn progress(&mut self, label: impl Into<Cow<'a, str>>, share: f32) -> &mut Row<'a, P> {
        let label = label.into();
        self.flow(move |ui, area| {
            ui.group_name(area, &label, ui.caption());
            let strip = area.cut_top(6.0 + 2.0 * ui.indent());
            ui.meter(strip.inset(ui.indent(), ui.indent()), share, ui.theme.accent);
        })
    }

    /// Names at the left, and their values at the right.
    pub fn facts(
        &mut self,
        facts: impl IntoIterator<Item = (impl Into<Cow<'a, str>>, impl Into<Cow<'a, str>>)>,
    ) -> &mut Row<'a, P> {
        let facts = Vec::from_iter(facts.into_iter().map(|it| (it.0.into(), it.1.into())));
        self.flow(move |ui, area| facts.iter().for_each(|(name, value)| ui.fact(area, name, value)))
    }

    /// The rows and buttons of another panel on a card, which may be tinted.
    pub fn card(&mut self, tint: Option<Rgba>, mut inner: Self) -> &mut Row<'a, P> {
        let bar = std::mem::take(&mut inner.bar);
        inner.buttons(bar);
        self.flow(move |ui, area| {
            let rows = Vec::from_iter(&inner.rows);
            let (across, down) =
                (CARD_PADDING.0 - ui.indent() / 2.0, CARD_PADDING.1 - ui.indent() / 2.0);
            let height = ui.rows_height(area.w - 2.0 * across, &rows);
            let card = area.cut_top(height + 2.0 * down);
            ui.draw_block(card, &|ui, card| {
                let (theme, face) = (ui.theme, ui.face(card));
                ui.fill(face, RADIUS + 2.0, theme.panel.towards(tint.unwrap_or(theme.faint), 0.07));
                ui.outline(face, RADIUS + 2.0, 1.0, tint.map_or(theme.border, |it| it.faded(0.6)));
                let mut inside = card.inset(across, down);
                inside.h += 1.0;
                ui.flow_rows(&mut inside, &rows, 0.0);
            });
        })
    }

    /// A list or a tree, which takes the height that is left and scrolls within it. Where too
    /// little is left, it follows the other rows and scrolls with them.
    pub fn list(&mut self, list: List<'a, P>) -> &mut Row<'a, P> {
        self.push(Body::List(list))
    }

    /// A little room.
    pub fn gap(&mut self) -> &mut Row<'a, P> {
        let row = self.custom(GAP, |_, _| {});
        row.leads = true;
        row
    }

    /// A thin line.
    pub fn rule(&mut self) -> &mut Row<'a, P> {
        let row = self.custom(GAP + 1.0, |ui, rect| {
            ui.fill(rect.inset(ui.indent(), GAP / 2.0), 0.0, ui.theme.border)
        });
        row.is_tight = true;
        row
    }
}

impl<P: Program> Ui<'_, P> {
    pub(super) fn draw_block(&mut self, rect: Rect, draw: &dyn Fn(&mut Ui<P>, Rect)) {
        if !self.is_measuring {
            draw(self, rect);
        }
    }

    fn prose(&mut self, area: &mut Rect, text: &str, style: Style) {
        if !text.trim().is_empty() {
            let indent = self.indent();
            let mut inner = area.inset(indent, indent);
            self.paragraph(&mut inner, text, style);
            area.cut_top(inner.y - area.y + indent);
        }
    }

    fn group_name(&mut self, area: &mut Rect, name: &str, style: Style) {
        if !name.is_empty() {
            let mut inner = area.inset(self.indent(), self.indent());
            self.paragraph(&mut inner, name, style);
            area.cut_top(inner.y - area.y + self.spacing() / 2.0);
        }
    }
}
