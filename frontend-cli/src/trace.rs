//! `trace`: every step of a search, printed as it happens.

use std::{
    io::{self, BufWriter, Write},
    str::FromStr,
    time::Instant,
};

use clap::Args;
use serde_json::json;
use stackstone_engine::{
    Event, EventKind, Limits, Node, Observer, Player, PlayerName, Point, Progress, Reason, Score,
    Solver,
};
use stackstone_host::{Explanation, Fact, describe, explain, plies};

use crate::{
    game::GameOptions,
    players::PlayerOptions,
    program::Result,
    search::{self, AttackOption, LimitOptions, StudyOptions},
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    common: CommonOptions,
    #[command(flatten)]
    attack: AttackOption,
    #[command(flatten)]
    player: PlayerOptions,
    #[command(flatten)]
    study: StudyOptions,
}

/// What a trace of any player takes.
#[derive(Args)]
pub struct CommonOptions {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    limits: LimitOptions,
    /// text, json (an object a line) or dot (a tree for Graphviz)
    #[arg(long, value_name = "F", default_value = "text")]
    format: Format,
}

const MODERN_DEPTH: u32 = 3;
const SOLVER_NODES: u64 = 2_000;
/// A user's player may never stop by itself.
const OWN_NODES: u64 = 10_000;

#[derive(Clone)]
enum Format {
    Text,
    Json,
    Dot(Graph),
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            "dot" => Ok(Self::Dot(Graph::default())),
            _ => Err("the format must be one of: text json dot"),
        }
    }
}

pub fn run(Options { common, attack, player: options, study }: Options) -> Result {
    let CommonOptions { game, limits, format } = common;
    let mut player = options.build()?;
    if let Some(attack) = attack.chosen() {
        if options.name != PlayerName::Modern
            || options.breadth.is_some()
            || study.flag_for_modern().is_some()
        {
            return Err(
                "the solver takes no --player, --breadth, --without, --frames or --arena".into()
            );
        }
        let limits = limits.or(Limits::new().nodes(SOLVER_NODES));
        player.start_solving(&game.position()?, attack, limits)?;
        return trace(&mut player, format);
    }
    let is_modern = options.name == PlayerName::Modern;
    let limits =
        limits.or(if is_modern { Limits::new().depth(MODERN_DEPTH) } else { Limits::new() });
    player.start(&game.position()?, study.apply(limits, options.name)?)?;
    trace(&mut player, format)
}

/// Traces a player of the user's.
pub fn run_own(
    CommonOptions { game, limits, format }: CommonOptions,
    player: &mut dyn Player,
) -> Result {
    player.start(&game.position()?, limits.or(Limits::new().nodes(OWN_NODES)))?;
    trace(player, format)
}

/// Prints a search that has been started.
fn trace(player: &mut dyn Player, mut format: Format) -> Result {
    let out = &mut BufWriter::new(io::stdout().lock());
    let written = format.begin(out);
    let mut tracer = Tracer { format: &mut format, out, reasons: Vec::new(), written };
    search::finish(Instant::now(), |nodes, ms| {
        let progress = player.step_observed(&mut [], nodes, ms, &mut tracer);
        if tracer.written.is_ok() { progress } else { Progress::Done }
    });
    tracer.written?;
    format.end(out, &*player)?;
    Ok(out.flush()?)
}

struct Tracer<'a, W> {
    format: &'a mut Format,
    out: &'a mut W,
    /// The reasons for the next event.
    reasons: Vec<Explanation>,
    written: io::Result<()>,
}

impl<W: Write> Observer for Tracer<'_, W> {
    fn observe(&mut self, event: Event) {
        if self.written.is_ok() {
            self.written = self.format.event(self.out, event, &self.reasons);
        }
        self.reasons.clear();
    }

    fn explain(&mut self, reason: Reason) {
        self.reasons.push(explain(reason));
    }
}

impl Format {
    fn begin(&self, out: &mut impl Write) -> io::Result<()> {
        if let Self::Dot(_) = self { out.write_all(GRAPH_HEAD.as_bytes()) } else { Ok(()) }
    }

    fn event(
        &mut self,
        out: &mut impl Write,
        event: Event,
        reasons: &[Explanation],
    ) -> io::Result<()> {
        match self {
            Self::Text => write_text(out, event, reasons),
            Self::Json => write_json(out, event, reasons),
            Self::Dot(graph) => graph.event(out, event),
        }
    }

    fn end(&mut self, out: &mut impl Write, player: &(impl Player + ?Sized)) -> io::Result<()> {
        let best = player.best_move().map(|point| point.to_string()).unwrap_or_default();
        let (score, nodes) = (player.line(0).map(|line| line.score), player.nodes());
        match self {
            Self::Text => {
                writeln!(out, "best {best}, value {}, {nodes} nodes", or(score, "unknown"))
            }
            Self::Json => {
                let value = score.map(Score::value);
                let end = json!({ "event": "done", "move": best, "value": value, "nodes": nodes });
                writeln!(out, "{end}")
            }
            Self::Dot(graph) => graph.end(out),
        }
    }
}

fn or(value: Option<impl ToString>, otherwise: &str) -> String {
    value.map_or_else(|| otherwise.into(), |value| value.to_string())
}

/// What a node is called: the move that led to it.
fn name(node: Node, level: usize) -> String {
    or(node.point, if level == 0 { "root" } else { "pass" })
}

fn side(node: Node) -> &'static str {
    if node.maximising { "MAX" } else { "MIN" }
}

fn write_text(
    out: &mut impl Write,
    Event { kind, level, node, .. }: Event,
    reasons: &[Explanation],
) -> io::Result<()> {
    let (alpha, beta) = (or(node.alpha, "-inf"), or(node.beta, "+inf"));
    // What happens within a node is indented under its entry.
    let inside = !matches!(kind, EventKind::Enter | EventKind::Return(_));
    let indent = 2 * (level + usize::from(kind != EventKind::Enter));
    for Explanation { name, text, .. } in reasons {
        writeln!(out, "{:indent$}({name}: {text})", "")?;
    }
    let text = match kind {
        EventKind::Enter => {
            let depth = or(node.depth.map(|depth| format!(", depth {}", plies(depth))), "");
            format!(
                "enter {}: {} to move, alpha {alpha}, beta {beta}{depth}",
                name(node, level),
                side(node)
            )
        }
        EventKind::Leaf(value) => format!("leaf {value}"),
        EventKind::BoundRaised(by) if node.maximising => format!("{by} raises alpha to {alpha}"),
        EventKind::BoundRaised(by) => format!("{by} lowers beta to {beta}"),
        EventKind::CutOff(by) => format!("cut-off by {by}: beta {beta} <= alpha {alpha}"),
        EventKind::Pruned(point) => format!("pruned {point}"),
        EventKind::Return(value) => format!("return {value} from {}", name(node, level)),
    };
    writeln!(out, "{:indent$}{text}", "", indent = 2 * (level + usize::from(inside)))
}

fn write_json(
    out: &mut impl Write,
    Event { kind, level, node, .. }: Event,
    reasons: &[Explanation],
) -> io::Result<()> {
    let (event, child, value) = describe(kind);
    let point = |point: Option<Point>| point.map_or("null".into(), |point| format!("\"{point}\""));
    let number = |score: Option<Score>| or(score.map(Score::value), "null");
    let reason = json!(reasons.last().map(|reason| reason.name));
    let reasons: serde_json::Value = reasons.iter().map(reason_json).collect();
    // By hand, for speed and to keep the keys in reading order. Nothing here needs escaping.
    writeln!(
        out,
        "{{\"event\":\"{event}\",\"level\":{level},\"move\":{},\"side\":\"{}\",\"alpha\":{},\
         \"beta\":{},\"best\":{},\"child\":{},\"value\":{},\"depth\":{},\
         \"reason\":{reason},\"reasons\":{reasons}}}",
        point(node.point),
        side(node),
        number(node.alpha),
        number(node.beta),
        number(node.best),
        point(child),
        number(value),
        or(node.depth.map(plies), "null"),
    )
}

fn reason_json(Explanation { name, text, facts }: &Explanation) -> serde_json::Value {
    let mut object = json!({ "name": name, "text": text });
    for &(key, fact) in facts {
        object[key] = match fact {
            Fact::Number(number) => number.into(),
            Fact::Plies(plies) => plies.into(),
            Fact::Point(point) => point.to_string().into(),
        };
    }
    object
}

const GRAPH_HEAD: &str = r##"digraph search {
  graph [ordering=out, nodesep=0.12, ranksep=0.35]
  node [fontname="Helvetica", fontsize=11, style=filled, color="#70675b", margin=0.04, width=0.6]
  edge [arrowhead=none, color="#70675b"]
"##;
const MAX_LOOK: &str = r##"shape=box, fillcolor="#dcefe8""##;
const MIN_LOOK: &str = r##"shape=ellipse, fillcolor="#fbf1dc""##;
const CUT_LOOK: &str = r##"color="#bb3a2b", penwidth=2"##;
const PRUNED_LOOK: &str = r##"style=dashed, color="#bb3a2b", fontcolor="#bb3a2b""##;

/// A tree for Graphviz. A node is written as it returns, so only the open ones are remembered.
#[derive(Clone, Default)]
struct Graph {
    open: Vec<OpenNode>,
    count: u64,
}

#[derive(Clone)]
struct OpenNode {
    id: u64,
    node: Node,
    cut_off: bool,
}

impl Graph {
    fn event(&mut self, out: &mut impl Write, event: Event) -> io::Result<()> {
        match (event.kind, self.open.last_mut()) {
            (EventKind::Enter, _) => {
                let id = self.new_child(out, "")?;
                self.open.push(OpenNode { id, node: event.node, cut_off: false });
            }
            (EventKind::CutOff(_), Some(top)) => top.cut_off = true,
            (EventKind::Pruned(point), _) => {
                let id = self.new_child(out, &format!(" [{PRUNED_LOOK}]"))?;
                let shape = if event.node.maximising { "ellipse" } else { "box" };
                writeln!(
                    out,
                    "  n{id} [label=\"{point}\\npruned\", shape={shape}, {PRUNED_LOOK}]"
                )?;
            }
            (EventKind::Return(value), _) => self.close(out, Some(value))?,
            _ => {}
        }
        Ok(())
    }

    /// Numbers a node, and joins it to its parent.
    fn new_child(&mut self, out: &mut impl Write, edge_look: &str) -> io::Result<u64> {
        self.count += 1;
        if let Some(parent) = self.open.last() {
            writeln!(out, "  n{} -> n{}{edge_look}", parent.id, self.count)?;
        }
        Ok(self.count)
    }

    fn close(&mut self, out: &mut impl Write, value: Option<Score>) -> io::Result<()> {
        let Some(OpenNode { id, node, cut_off }) = self.open.pop() else { return Ok(()) };
        let (look, bound) = if node.maximising { (MAX_LOOK, "≥ ") } else { (MIN_LOOK, "≤ ") };
        let (bound, outline) = if cut_off { (bound, CUT_LOOK) } else { ("", "") };
        let (name, value) = (name(node, self.open.len()), or(value, "stopped"));
        let looks = [look, outline].join(", ");
        let looks = looks.trim_end_matches(", ");
        writeln!(out, "  n{id} [label=\"{name}\\n{bound}{value}\", {looks}]")
    }

    fn end(&mut self, out: &mut impl Write) -> io::Result<()> {
        while !self.open.is_empty() {
            self.close(out, None)?;
        }
        writeln!(out, "}}")
    }
}
