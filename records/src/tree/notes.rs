//! What is said of a game and its nodes.

use std::{borrow::Cow, collections::BTreeMap};

use stackstone_engine::Point;

use super::{
    nodes::{NodeId, Tree},
    properties::{MARKS, PRIVATE_POINTS, PRIVATE_TEXT},
    values::{self, Rectangle, escape, spell, unescape},
};
use crate::{board::is_on_board, decision::Decision, text::one_line};

/// The longest name of a private property.
const LONGEST_PRIVATE_NAME: usize = 24;

/// A fact about the whole game, as one line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Info {
    /// Black's name.
    Black,
    /// White's name.
    White,
    /// The tournament or other occasion.
    Event,
    /// When it was played. SGF recommends `2024-05-01`.
    Date,
    /// The game's own name.
    Title,
}

impl Info {
    const fn property(self) -> &'static str {
        match self {
            Self::Black => "PB",
            Self::White => "PW",
            Self::Event => "EV",
            Self::Date => "DT",
            Self::Title => "GN",
        }
    }
}

/// A shape on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A cross.
    Cross,
}

impl Mark {
    /// Every mark.
    pub const ALL: &'static [Self] = &[Self::Circle, Self::Square, Self::Triangle, Self::Cross];
}

/// Notes. Text that is absent reads as empty, and setting empty text removes it. Any text may be
/// set: line ends become `\n`, and control characters other than that and the tab become spaces.
/// A point off the board is ignored.
impl Tree {
    /// The comment on a node, which may start or end with blank lines. The root's is on the game.
    pub fn comment(&self, node: NodeId) -> Cow<'_, str> {
        self.property(node, "C")
    }

    /// Replaces the comment on a node.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        self.set_property(node, "C", text);
    }

    /// The text on points while this node is on show, one for each point at most.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let labels = self.named(node, "LB").filter_map(|value| self.label(value));
        let by_point: BTreeMap<Point, &str> = labels.collect();
        by_point.into_iter().map(|(point, text)| (point, one_line(&unescape(text)))).collect()
    }

    /// Replaces the label on one point.
    pub fn set_label(&mut self, node: NodeId, point: Point, text: &str) {
        let is_elsewhere = |value: &&str| self.label(value).is_none_or(|(at, _)| at != point);
        let mut labels: Vec<_> =
            self.named(node, "LB").filter(is_elsewhere).map(Into::into).collect();
        let text = escape(&one_line(text));
        if !text.is_empty() && is_on_board(point, self.size()) {
            labels.push(format!("{}:{text}", spell(point, self.size())));
        }
        self.set_values(node, "LB", &labels);
    }

    /// The marks on points while this node is on show, one for each point at most.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let marked = MARKS
            .into_iter()
            .zip(Mark::ALL)
            .flat_map(|(name, &mark)| self.points(node, name).map(move |point| (point, mark)));
        let mut by_point = BTreeMap::new();
        by_point.extend(marked);
        by_point.into_iter().collect()
    }

    /// Replaces the mark on one point, or removes it.
    pub fn set_mark(&mut self, node: NodeId, point: Point, mark: Option<Mark>) {
        let mut marks = self.marks(node);
        marks.retain(|&(at, _)| at != point);
        marks.extend(mark.map(|mark| (point, mark)));
        for (name, &shape) in MARKS.into_iter().zip(Mark::ALL) {
            let points = marks.iter().filter(|&&(_, mark)| mark == shape).map(|&(at, _)| at);
            self.set_points(node, name, points);
        }
    }

    /// A fact about the game.
    pub fn info(&self, info: Info) -> String {
        one_line(&self.property(self.holder(info.property()), info.property()))
    }

    /// Replaces a fact about the game. Space around it is dropped.
    pub fn set_info(&mut self, info: Info, text: &str) {
        self.set_property(self.holder(info.property()), info.property(), &one_line(text));
    }

    /// The result that the record states, whether or not the board shows it. No edit changes it
    /// but [`set_result`](Self::set_result).
    pub fn result(&self) -> Option<Decision> {
        Decision::parse(&self.result_text())
    }

    /// Replaces the result, or removes it. One that says the same keeps the file's own words.
    pub fn set_result(&mut self, result: Option<Decision>) {
        if result != self.result() {
            let text = result.map(Decision::to_sgf).unwrap_or_default();
            self.set_property(self.holder("RE"), "RE", &text);
        }
    }

    /// Any SGF property of a node but its move, such as `RU` or `N`. Several values come a line
    /// each.
    pub fn property(&self, node: NodeId, name: &str) -> Cow<'_, str> {
        let mut texts = self.named(node, name).map(unescape);
        let first = texts.next().unwrap_or_default();
        texts.fold(first, |mut text, next| {
            text.to_mut().extend(["\n", &next]);
            text
        })
    }

    /// Text of the application's own on a node, such as a review's score; on the root, such as the
    /// game's settings. SGF keeps it as the property `SSV` and the name, which other programs
    /// ignore. Other formats drop it without a [`Loss`](crate::Loss). It may come from any file,
    /// so check what you read.
    pub fn private(&self, node: NodeId, name: &str) -> Cow<'_, str> {
        self.property(node, &format!("{PRIVATE_TEXT}{name}"))
    }

    /// Replaces [`private`](Self::private) text.
    ///
    /// # Panics
    /// Unless the name is 1 to 24 capitals from `A` to `Z`.
    pub fn set_private(&mut self, node: NodeId, name: &str, text: &str) {
        self.set_property(node, &private_name(PRIVATE_TEXT, name), text);
    }

    /// As [`private`](Self::private), but a list of points in order, such as a best line, which
    /// [`transform`](Self::transform) turns with the board. Its property is `SSP` and the name.
    pub fn private_points(&self, node: NodeId, name: &str) -> Vec<Point> {
        let name = format!("{PRIVATE_POINTS}{name}");
        self.named(node, &name).filter_map(|value| values::point(value, self.size()).ok()).collect()
    }

    /// Replaces [`private_points`](Self::private_points).
    ///
    /// # Panics
    /// Unless the name is 1 to 24 capitals from `A` to `Z`.
    pub fn set_private_points(&mut self, node: NodeId, name: &str, points: &[Point]) {
        self.set_points(node, &private_name(PRIVATE_POINTS, name), points.iter().copied());
    }

    pub(crate) fn result_text(&self) -> Cow<'_, str> {
        self.property(self.holder("RE"), "RE")
    }

    /// The node with a fact about the game, which SGF allows anywhere on the line; else the root.
    fn holder(&self, name: &str) -> NodeId {
        let holds = |&node: &NodeId| self.named(node, name).next().is_some();
        self.line(NodeId::ROOT).find(holds).unwrap_or(NodeId::ROOT)
    }

    pub(super) fn named<'a>(&'a self, node: NodeId, name: &str) -> impl Iterator<Item = &'a str> {
        self.values(node).filter(move |&(other, _)| other == name).map(|(_, value)| value)
    }

    fn label<'a>(&self, value: &'a str) -> Option<(Point, &'a str)> {
        let (point, text) = value.split_once(':')?;
        Some((values::point(point, self.size()).ok()?, text))
    }

    fn points(&self, node: NodeId, name: &str) -> impl Iterator<Item = Point> {
        let values = self.named(node, name);
        values
            .filter_map(|value| Rectangle::parse(value, self.size()).ok())
            .flat_map(Rectangle::points)
    }

    pub(crate) fn set_points(
        &mut self,
        node: NodeId,
        name: &str,
        points: impl Iterator<Item = Point>,
    ) {
        let size = self.size();
        let points = points.filter(|&point| is_on_board(point, size));
        self.set_values(node, name, &points.map(|point| spell(point, size)).collect::<Vec<_>>());
    }

    pub(crate) fn set_property(&mut self, node: NodeId, name: &str, text: &str) {
        let value = (!text.is_empty()).then(|| escape(text));
        self.set_values(node, name, value.as_slice());
    }

    /// Replaces a property where it stands, or adds it at the end.
    pub(crate) fn set_values(&mut self, node: NodeId, name: &str, new: &[String]) {
        let is_other = |&(other, _): &(&str, &str)| other != name;
        let before = self.values(node).take_while(is_other);
        let after = self.values(node).skip_while(is_other).filter(is_other);
        let text = values::join(before.chain(new.iter().map(|it| (name, &**it))).chain(after));
        if text != self.text(node) {
            self.set_text(node, &text);
        }
    }
}

fn private_name(prefix: &str, name: &str) -> String {
    let fits = (1..=LONGEST_PRIVATE_NAME).contains(&name.len());
    assert!(fits && name.bytes().all(|byte| byte.is_ascii_uppercase()), "bad name {name:?}");
    format!("{prefix}{name}")
}
