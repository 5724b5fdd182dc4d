//! From SGF to trees.

use stackstone_engine::Colour;

use super::{
    syntax::{Token, Tokens, find_move, short_name, unexpected},
    write::{APPLICATION, GOMOKU},
};
use crate::{
    board::{Wishes, side},
    collection::{Collector, Found},
    error::{Cause, Error},
    limits::{MAX_NESTING, MAX_NODES},
    notice::Notice,
    progress::Progress,
    rule_names::{rule_in_title, rule_name, rule_named},
    text::{excerpt, one_line},
    tree::{
        Move, NodeId, Tree,
        properties::{Kind, kind},
        values::{self, is_unprintable, unescape},
    },
};

impl Tree {
    /// The reverse of [`to_sgf`](Self::to_sgf), for a game that a program has stored itself. Unlike
    /// a [`Reader`](crate::Reader), it has no limit on length or nesting.
    ///
    /// # Errors
    /// If the text does not start with a sound game.
    pub fn from_sgf(sgf: &str) -> Result<Self, Error> {
        if !sgf.starts_with('(') {
            return Err(Cause::UnknownFormat.anywhere());
        }
        let mut tokens = Tokens::new(sgf, usize::MAX);
        let mut tree = read_tree(&Wishes::NONE, &mut tokens, "", &mut Progress::new(None))?.tree;
        tree.compact();
        Ok(tree)
    }
}

pub(crate) fn read(wishes: &Wishes, text: &str, games: &mut Collector) -> Result<(), Error> {
    let mut tokens = Tokens::new(text, MAX_NESTING);
    let (mut title, line) = tokens.skip_to_tree();
    check_outside(title, line)?;
    let mut end = 0;
    while !tokens.is_at_end() {
        let mut read = match games.wants_next() {
            true => read_tree(wishes, &mut tokens, title, &mut games.progress).map(Some),
            false => skip_tree(&mut tokens).map(|()| None),
        };
        match read {
            // The limits hold for games that are not wanted too.
            Err(error)
                if matches!(error.cause, Cause::TooDeep | Cause::TooManyNodes | Cause::Stopped) =>
            {
                return Err(error);
            }
            Err(_) if tokens.depth() > 0 => tokens.skip_damage(),
            _ => {}
        }
        let start = std::mem::replace(&mut end, text.len() - tokens.rest().len());
        let (after, line) = tokens.skip_to_tree();
        title = after.trim_matches(|c: char| c.is_whitespace() || c == ';');
        if let Err(error) = check_outside(after, line) {
            (read, title) = (read.and(Err(error)), "");
        }
        if tokens.is_at_end() && !title.is_empty() {
            games.tell(Notice::TrailingText(line));
        }
        games.offer_at(tokens.rest(), || {
            Ok(Found { text: Some(start..end), ..read?.ok_or(Cause::Empty.anywhere())? })
        })?;
    }
    Ok(())
}

/// Text between trees may be a title. If it is SGF, a bracket has ended a tree too soon.
fn check_outside(text: &str, line: usize) -> Result<(), Error> {
    let name = text.trim_start_matches(';');
    let after_name = name.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let starts_property = after_name.len() < name.len() && after_name.starts_with('[');
    match if starts_property || text.starts_with(']') { Some(0) } else { find_move(text) } {
        Some(at) => Err(unexpected(&text[at..], line + text[..at].matches('\n').count())),
        None => Ok(()),
    }
}

fn skip_tree(tokens: &mut Tokens) -> Result<(), Error> {
    while !matches!(tokens.next()?, (Token::Close, _)) || tokens.depth() > 0 {}
    Ok(())
}

fn read_tree(
    wishes: &Wishes,
    tokens: &mut Tokens,
    title: &str,
    progress: &mut Progress,
) -> Result<Found, Error> {
    let mut builder = match Builder::new(wishes, tokens.clone()) {
        Ok(builder) => builder,
        Err(error) => return skip_tree(tokens).and(Err(error)),
    };
    let mut after_close = false;
    loop {
        progress.reach(tokens.rest().as_bytes())?;
        if builder.tree.all().len() > MAX_NODES {
            return Err(Cause::TooManyNodes.anywhere());
        }
        let (token, line) = tokens.next()?;
        match token {
            Token::Open => builder.open(),
            Token::Close if tokens.depth() == 0 => return Ok(builder.finish(title)),
            Token::Close => builder.close(),
            // The main line may go on here, or a bracket may be out of place: there is no telling.
            Token::Node if after_close => return Err(unexpected(");", line)),
            Token::Value { name, .. } if after_close && kind(&short_name(name)) == Kind::Move => {
                return Err(unexpected(&format!("){name}"), line));
            }
            Token::Node => drop(builder.start_node(line)),
            Token::Value { name, raw } => builder.value(&short_name(name), raw, line),
        }
        after_close =
            matches!(token, Token::Close) || after_close && matches!(token, Token::Value { .. });
    }
}

/// Where the next node goes.
#[derive(Clone, Copy)]
struct Slot {
    parent: NodeId,
    after: Option<NodeId>,
}

struct Builder {
    tree: Tree,
    notices: Vec<Notice>,
    slot: Slot,
    /// The nodes that the open variations branch from, each with its last child.
    forks: Vec<Slot>,
    /// The node that values go to.
    node: Option<NodeId>,
    is_started: bool,
    /// The node's properties so far, and the name of the last.
    text: String,
    last_name: String,
}

impl Builder {
    /// The size and the rule come first, wherever on the main line they are written.
    fn new(wishes: &Wishes, mut tokens: Tokens) -> Result<Self, Error> {
        let (mut size, mut named, mut titled) = (None, None, None);
        while size.is_none() || named.is_none() {
            match tokens.next() {
                Ok((Token::Value { name, raw }, line)) => match &*short_name(name) {
                    "SZ" if size.is_none() => {
                        size =
                            Some(side(&raw.splitn(3, [':', 'x', 'X']).collect::<Vec<_>>(), line)?);
                    }
                    "RU" if named.is_none() => named = Some(one_line(&unescape(raw))),
                    "GN" => titled = rule_in_title(raw),
                    _ => {}
                },
                Ok((Token::Close, _)) | Err(_) => break,
                Ok(_) => {}
            }
        }
        let rule = named.as_deref().map_or(titled, rule_named);
        let unknown = named.filter(|name| !name.is_empty() && rule.or(wishes.rule).is_none());
        let unknown = unknown.map(|name| Notice::UnknownRule(excerpt(&name)));
        Ok(Self {
            tree: wishes.tree(rule, size)?,
            notices: wishes.overruled(size).into_iter().chain(unknown).collect(),
            slot: Slot { parent: NodeId::ROOT, after: None },
            forks: Vec::new(),
            node: None,
            is_started: false,
            text: String::new(),
            last_name: String::new(),
        })
    }

    fn open(&mut self) {
        self.end_node();
        self.forks.push(self.slot);
    }

    fn close(&mut self) {
        self.end_node();
        if let Some(Slot { parent, after }) = self.forks.pop() {
            let from = after.or(self.tree.first_child(parent));
            let last = std::iter::successors(from, |&it| self.tree.next_sibling(it)).last();
            self.slot = Slot { parent, after: last };
        }
    }

    fn start_node(&mut self, line: usize) -> NodeId {
        self.end_node();
        let node = if self.is_started { self.add_node() } else { NodeId::ROOT };
        self.tree.set_source_line(node, line);
        (self.node, self.is_started) = (Some(node), true);
        node
    }

    fn add_node(&mut self) -> NodeId {
        let node = self.tree.insert(self.slot.parent, self.slot.after, None);
        self.slot = Slot { parent: node, after: None };
        node
    }

    fn end_node(&mut self) {
        if let Some(node) = self.node.take().filter(|_| !self.text.is_empty()) {
            self.tree.set_text(node, &self.text);
        }
        self.text.clear();
        self.last_name.clear();
    }

    fn value(&mut self, name: &str, raw: &str, line: usize) {
        // Some writers leave out a node's semicolon.
        let node = self.node.unwrap_or_else(|| self.start_node(line));
        match name {
            "B" => self.play(node, Colour::Black, name, raw, line),
            "W" => self.play(node, Colour::White, name, raw, line),
            // The writer supplies these.
            "CA" | "FF" | "SZ" => {}
            "GM" if raw == GOMOKU => {}
            "AP" if raw.split(':').next() == Some(APPLICATION) => {}
            "RU" if self.tree.states_rule() && raw == rule_name(self.tree.rule()) => {}
            "PL" if values::colour(raw).is_none() => {
                self.notices.push(Notice::UnknownTurn(excerpt(raw)));
                self.keep(name, raw, line);
            }
            _ => self.keep(name, raw, line),
        }
    }

    fn keep(&mut self, name: &str, raw: &str, line: usize) {
        if name != self.last_name {
            self.text.push_str(name);
            name.clone_into(&mut self.last_name);
        }
        self.text.push('[');
        self.text.extend(raw.chars().map(|c| if is_unprintable(c) { ' ' } else { c }));
        self.text.push(']');
        let swallows_move = raw.rsplit_once('[').is_some_and(|(before, point)| {
            let is_move = [";B", ";W"].iter().any(|start| before.ends_with(start));
            is_move && values::point(point, self.tree.size()).is_ok()
        });
        if swallows_move && !matches!(self.notices.last(), Some(Notice::SwallowedMove(_))) {
            self.notices.push(Notice::SwallowedMove(line));
        }
    }

    /// The root has no move, and no node has two, so such a move gets a node of its own.
    fn play(&mut self, mut node: NodeId, colour: Colour, name: &str, raw: &str, line: usize) {
        if node == NodeId::ROOT || self.tree.move_at(node).is_some() {
            node = self.start_node(line);
        }
        self.tree.set_source_line(node, line);
        match values::move_point(raw, self.tree.size()) {
            Ok(point) => self.tree.set_move(node, Some(Move { colour, point })),
            Err(_) => self.keep(name, raw, line),
        }
    }

    fn finish(mut self, title: &str) -> Found {
        self.end_node();
        let title = title.trim().trim_end_matches('(');
        if !title.is_empty() {
            let comment = format!("{title}\n{}", self.tree.comment(NodeId::ROOT));
            self.tree.set_comment(NodeId::ROOT, comment.trim_end());
        }
        Found::new(self.tree, self.notices)
    }
}
