//! A row that can be pressed: an entry of a menu or a list, or one of several choices.

use std::borrow::Cow;

use super::{Button, GAP, RADIUS, Role, State, Style, Ui, panel::Block, shapes::RIGHT};
use crate::{
    Program,
    draw::{Rect, Rgba},
};

const ICON: f32 = 28.0;
pub(super) const PICTURE_ROW: f32 = 64.0;

/// One entry, yet to be placed.
#[must_use]
pub struct Item<'a, P: Program> {
    pub(super) title: Cow<'a, str>,
    pub(super) action: P::Action,
    pub(super) detail: Cow<'a, str>,
    trailing: Cow<'a, str>,
    spoken: Option<Cow<'a, str>>,
    icon: Option<P::Icon>,
    pub(super) picture: Option<Block<'a, P>>,
    content: Option<Block<'a, P>>,
    pub(super) chosen: Option<bool>,
    pub(super) enabled: bool,
    colour: Option<Rgba>,
    button: Option<Button<'a, P>>,
    leads_on: bool,
}

impl<'a, P: Program> Item<'a, P> {
    /// One with a title alone.
    pub fn new(title: impl Into<Cow<'a, str>>, action: impl Into<P::Action>) -> Self {
        Self {
            title: title.into(),
            action: action.into(),
            detail: Cow::default(),
            trailing: Cow::default(),
            spoken: None,
            icon: None,
            picture: None,
            content: None,
            chosen: None,
            enabled: true,
            colour: None,
            button: None,
            leads_on: false,
        }
    }

    /// With a fainter text under the title.
    pub fn detail(self, text: impl Into<Cow<'a, str>>) -> Self {
        Self { detail: text.into(), ..self }
    }

    /// With a short text at the right.
    pub fn trailing(self, text: impl Into<Cow<'a, str>>) -> Self {
        Self { trailing: text.into(), ..self }
    }

    /// What a screen reader says after the title, in the place of the other texts.
    pub fn spoken(self, text: impl Into<Cow<'a, str>>) -> Self {
        Self { spoken: Some(text.into()), ..self }
    }

    /// With an icon before the title.
    pub fn icon(self, icon: P::Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// With a square picture.
    pub fn picture(self, draw: impl Fn(&mut Ui<P>, Rect) + 'a) -> Self {
        Self { picture: Some(Box::new(draw)), ..self }
    }

    /// Draws this in the place of the title and the detail.
    pub fn content(self, draw: impl Fn(&mut Ui<P>, Rect) + 'a) -> Self {
        Self { content: Some(Box::new(draw)), ..self }
    }

    /// Says whether it is the one that is chosen.
    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    /// As with a [`Button`], its action must check too.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Colours the title.
    pub fn colour(self, colour: Rgba) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// With a button at its right end.
    pub fn button(self, button: Button<'a, P>) -> Self {
        Self { button: Some(button.quiet()), ..self }
    }

    /// With an arrow at its right, for one that opens more.
    pub fn onward(self) -> Self {
        Self { leads_on: true, ..self }
    }
}

impl<P: Program> Ui<'_, P> {
    /// Registers an item, and says whether it is to look hovered.
    pub(super) fn item_control(&mut self, rect: Rect, item: &Item<P>, role: Role) -> bool {
        let hovered = self.control(rect, &item.title, item.action.clone());
        self.role(role);
        match &item.spoken {
            Some(spoken) => self.spoken(spoken),
            None => [&item.detail, &item.trailing].into_iter().for_each(|text| self.spoken(text)),
        }
        self.state(match item.chosen {
            _ if !item.enabled => State::Disabled,
            Some(on) if on || role != Role::Row => State::Toggle { on },
            _ => State::Plain,
        });
        hovered && item.enabled
    }

    pub(super) fn item_ink(&self, item: &Item<P>) -> Rgba {
        let theme = self.theme;
        if item.enabled {
            item.colour.unwrap_or(theme.ink)
        } else {
            theme.faint.towards(theme.panel, 0.4)
        }
    }

    /// An item that is as high as its texts need, off the top of `area`.
    pub(super) fn flow_item(&mut self, area: &mut Rect, item: &Item<P>, role: Role) {
        let least = if item.picture.is_some() {
            PICTURE_ROW
        } else {
            self.row_height() - self.spacing() / 2.0
        };
        let texts = self.measure(area.w, &|ui, area| {
            let inside = ui.item_frame(Rect { h: least, ..*area }, item, role);
            area.cut_top(ui.item_text_height(inside.w, item));
        });
        let rect = area.cut_top(least.max(texts + GAP + self.indent()));
        let inside = self.item_frame(rect, item, role);
        if let Some(content) = &item.content {
            return content(self, inside);
        }
        let mut lines = Rect::around(inside.centre(), inside.w, texts);
        self.paragraph(&mut lines, &item.title, self.body().colour(self.item_ink(item)));
        self.paragraph(&mut lines, &item.detail, self.detail_style());
    }

    fn detail_style(&self) -> Style {
        self.caption().size(12.5)
    }

    fn item_text_height(&mut self, width: f32, item: &Item<P>) -> f32 {
        if item.content.is_some() {
            return 0.0;
        }
        self.height(&item.title, width, self.body())
            + self.height(&item.detail, width, self.detail_style())
    }

    /// An item of a list. Its texts keep to a line each.
    pub(super) fn list_item(&mut self, rect: Rect, item: &Item<P>) {
        let inside = self.item_frame(rect, item, Role::Row);
        if let Some(content) = &item.content {
            return content(self, inside);
        }
        let style = self.body().colour(self.item_ink(item));
        if item.detail.is_empty() {
            return self.text(inside, &item.title, style);
        }
        let mut lines = Rect::around(inside.centre(), inside.w, 38.0);
        self.text(lines.cut_top(20.0), &item.title, style);
        self.text(lines, &item.detail, self.detail_style());
    }

    /// Draws all but the title and the detail, and returns the room for them.
    fn item_frame(&mut self, mut rect: Rect, item: &Item<P>, role: Role) -> Rect {
        let theme = self.theme;
        let end = item.button.as_ref().map(|it| (rect.cut_right(self.button_width(it)), it));
        let hovered = self.item_control(rect, item, role);
        let is_chosen = item.chosen == Some(true);
        if is_chosen || hovered {
            let face = if is_chosen { theme.accent.faded(0.15) } else { theme.ink.faded(0.07) };
            self.fill(self.face(rect), RADIUS.min(rect.h / 4.0), face);
        }
        end.into_iter().for_each(|(rect, button)| self.draw_button(rect, button));
        let mut inside = rect.inset(GAP, 0.0);
        if role == Role::Radio {
            let centre = inside.cut_left(ICON).moved(-4.0, 0.0).centre();
            self.ring(centre, 8.0, 1.5, if is_chosen { theme.accent } else { theme.faint });
            self.disc(centre, 4.0, theme.accent.faded(f32::from(u8::from(is_chosen))));
        }
        if let Some(icon) = item.icon {
            self.icon(icon, inside.cut_left(ICON).moved(-4.0, 0.0).centre(), theme.faint);
        }
        if let Some(picture) = &item.picture {
            let side = rect.h.min(PICTURE_ROW) - GAP;
            let square = Rect::around(inside.cut_left(side).moved(-4.0, 0.0).centre(), side, side);
            inside.cut_left(GAP / 2.0);
            self.draw_block(square, picture);
        }
        if item.leads_on {
            self.strokes(RIGHT, inside.cut_right(2.0 * GAP).moved(3.0, 0.0).centre(), theme.faint);
        }
        if !item.trailing.is_empty() {
            let style = self.detail_style().right();
            let spare = inside.w - self.width(&item.title, self.body()) - GAP - 1.0;
            let width = (self.width(&item.trailing, style) + 1.0).min(spare.max(inside.w / 2.0));
            self.label(inside.cut_right(width), &item.trailing, style);
            inside.cut_right(GAP);
        }
        inside
    }
}
