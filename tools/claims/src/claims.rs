//! One experiment for each of the article's claims. Every verdict follows from what was measured.

use std::{fmt, hint::black_box};

use cpu_time::ThreadTime;
use stackstone_engine::{Event, EventKind, MoveOrder, Player, Position, Progress, TreeSearch};

use crate::lab::{Entrant, Search, Tally, play_match, position, positions};

pub struct Finding {
    pub claim: &'static str,
    pub measured: String,
    pub verdict: Verdict,
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Holds,
    Fails,
    /// The match leans the claim's way, by less than chance would explain.
    Unclear,
    /// The claim is of the original's speed or crash, which our remake does not share.
    NotOurs,
}

impl Verdict {
    fn of(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::Fails }
    }

    fn of_the_original(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::NotOurs }
    }

    fn of_lead(tally: &Tally) -> Self {
        let lead = tally.share() - 0.5;
        if lead > 0.0 && lead < tally.margin() { Self::Unclear } else { Self::of(lead > 0.0) }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Holds => "holds",
            Self::Fails => "**fails**",
            Self::Unclear => "within chance",
            Self::NotOurs => "not so in ours",
        })
    }
}

/// Each takes the number of games to a match.
pub const CLAIMS: [fn(u32) -> Vec<Finding>; 7] = [
    |_| unpruned(),
    |_| pruning(),
    |_| point_scores(),
    |_| waiting(),
    depths,
    layered_breadth,
    |_| memory(),
];

/// The article's node, with its own board and room for 216 children.
const ARTICLE_NODE_BYTES: u64 = 3_656;
const THREE_STONES: &str = "h8i9h10";
/// The games whose positions are the sample for counts and times.
const SAMPLE_GAMES: u32 = 4;

fn finding(claim: &'static str, measured: String, verdict: Verdict) -> Finding {
    Finding { claim, measured, verdict }
}

/// With commas between the thousands.
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

fn search_all(entrant: &mut Entrant, positions: &[Position]) -> Vec<Search> {
    positions.iter().map(|position| entrant.search(position)).collect()
}

fn mean_nodes(searches: &[Search]) -> u64 {
    searches.iter().map(|search| search.nodes).sum::<u64>() / searches.len() as u64
}

fn mean_seconds(searches: &[Search]) -> f64 {
    searches.iter().map(|search| search.seconds).sum::<f64>() / searches.len() as f64
}

fn unpruned() -> Vec<Finding> {
    let Search { nodes, seconds, .. } =
        Entrant::new(TreeSearch::minimax(), 4, "50").search(&position(THREE_STONES));
    let speed = (nodes as f64 / seconds / 1000.0) as u64 * 1000;
    vec![
        finding(
            "Unpruned, breadth 50 and depth 4 is 6.25 million nodes",
            format!("{} nodes, the inner ones included", grouped(nodes)),
            Verdict::of(nodes == 6_250_000 + 125_000 + 2_500 + 50),
        ),
        finding(
            "That takes over 100 s",
            format!("{seconds:.1} s, at {} nodes a second", grouped(speed)),
            Verdict::of_the_original(seconds > 100.0),
        ),
    ]
}

fn pruning() -> Vec<Finding> {
    let sample = positions(SAMPLE_GAMES);
    let run = |player| search_all(&mut Entrant::new(player, 4, "6"), &sample);
    let plain = run(TreeSearch::minimax());
    let [best, random, worst] = [MoveOrder::BestFirst, MoveOrder::Random, MoveOrder::WorstFirst]
        .map(|order| run(TreeSearch::alpha_beta().with_order(order)));
    let agree = |(a, b): &(&Search, &Search)| (a.best, a.value) == (b.best, b.value);
    let agreed = plain.iter().zip(&best).filter(agree).count();
    let [plain, best, random, worst] = [plain, best, random, worst].map(|it| mean_nodes(&it));
    vec![
        finding(
            "Alpha-beta returns what minimax returns",
            format!(
                "The same move and value in {agreed} of {} positions, in {} nodes against {} \
                 (depth 4, breadth 6)",
                sample.len(),
                grouped(best),
                grouped(plain)
            ),
            Verdict::of(agreed == sample.len()),
        ),
        finding(
            "How much it prunes depends on the order of the moves",
            format!("Best first {best} nodes, random {random}, worst first {worst}"),
            Verdict::of(best < random && random < worst),
        ),
    ]
}

/// The seconds that it takes to score every point of a position, in a mean over the sample.
fn scoring_seconds(player: TreeSearch, sample: &[Position]) -> f64 {
    const REPEATS: usize = 200;
    let mut entrant = Entrant::new(player, 1, "1");
    let timed = |position: &Position| {
        entrant.start(position);
        let began = ThreadTime::now();
        for _ in 0..REPEATS {
            let player = black_box(&entrant.player);
            black_box(position.points().filter_map(|point| player.point_score(point)).max());
        }
        began.elapsed().as_secs_f64()
    };
    sample.iter().map(timed).sum::<f64>() / (REPEATS * sample.len()) as f64
}

/// The seconds that a search spends scoring points, found by scoring them again at each inner node.
fn seconds_spent_scoring(entrant: &mut Entrant, root: &Position) -> f64 {
    // The time to walk the same tree without doing so is taken off.
    let mut walk = |rescores: bool| {
        entrant.start(root);
        let began = ThreadTime::now();
        let mut parent = entrant.player.clone();
        loop {
            let mut was_leaf = false;
            parent.clone_from(&entrant.player);
            let mut observer = |event: Event| was_leaf |= matches!(event.kind, EventKind::Leaf(_));
            if entrant.player.step_observed(&mut [], 1, 0, &mut observer) == Progress::Done {
                return began.elapsed().as_secs_f64();
            }
            if black_box(rescores) && !was_leaf {
                black_box(root.points().filter_map(|point| parent.point_score(point)).max());
            }
        }
    };
    walk(true) - walk(false)
}

fn point_scores() -> Vec<Finding> {
    let sample = positions(SAMPLE_GAMES);
    let mut fourth = Entrant::new(TreeSearch::alpha_beta(), 8, "3");
    let a_move = mean_seconds(&search_all(&mut fourth, &sample));
    let scoring: f64 = sample.iter().map(|root| seconds_spent_scoring(&mut fourth, root)).sum();
    let share = scoring / sample.len() as f64 / a_move;
    let [matching, counting] = [TreeSearch::alpha_beta(), TreeSearch::classic()]
        .map(|player| 1e6 * scoring_seconds(player, &sample));
    vec![
        finding(
            "Generation 4 spends 90% of its time scoring points",
            format!("{:.0}%", 100.0 * share),
            Verdict::of((share - 0.9).abs() <= 0.05),
        ),
        finding(
            "It takes nearly 30 s a move at depth 8, breadth 3",
            format!("{a_move:.3} s"),
            Verdict::of_the_original(a_move > 20.0),
        ),
        finding(
            "Generation 5's point score is much faster (twice or more)",
            format!("{counting:.1} µs a board by counting, {matching:.1} µs by matching"),
            Verdict::of_the_original(2.0 * counting <= matching),
        ),
    ]
}

fn waiting() -> Vec<Finding> {
    let searches =
        search_all(&mut Entrant::new(TreeSearch::classic(), 8, "6"), &positions(SAMPLE_GAMES));
    let longest = searches.iter().map(|search| search.seconds).fold(0.0, f64::max);
    vec![finding(
        "Generation 5 stays under 5 s a move at depth 8, breadth 6",
        format!("Mean {:.2} s, longest {longest:.2} s", mean_seconds(&searches)),
        Verdict::of(longest < 5.0),
    )]
}

/// With no human opponents, depth 4 stands in for the casual player, as the article has it.
fn depths(games: u32) -> Vec<Finding> {
    let at = |depth| Entrant::new(TreeSearch::classic(), depth, "all,4");
    let pairing = |claim, deep, shallow, verdict: &dyn Fn(&Tally) -> Verdict| {
        let tally = play_match(at(deep), at(shallow), games);
        finding(claim, format!("Depth {deep} against depth {shallow}: {tally}"), verdict(&tally))
    };
    let nine_in_ten = |tally: &Tally| Verdict::of(10 * tally.wins >= 9 * games);
    vec![
        pairing("Depth 6 usually beats a casual player", 6, 4, &Verdict::of_lead),
        pairing("Depth 8 wins nine games in ten", 8, 4, &nine_in_ten),
    ]
}

fn layered_breadth(games: u32) -> Vec<Finding> {
    let with = |breadth| Entrant::new(TreeSearch::classic(), 8, breadth);
    let tally = play_match(with("all,4"), with("4"), games);
    vec![finding(
        "The layered breadth does better than a narrow one",
        format!("`all,4` against `4`, at depth 8: {tally}"),
        Verdict::of_lead(&tally),
    )]
}

fn memory() -> Vec<Finding> {
    let mut findings = Vec::new();
    for depth in [6, 8, 10] {
        let mut entrant = Entrant::new(TreeSearch::classic(), depth, "10");
        entrant.start(&position(THREE_STONES));
        let mut peak = 0;
        while entrant.player.step(&mut [], 1, 0) == Progress::Pending {
            peak = peak.max(entrant.player.bytes_in_use());
        }
        let (nodes, owned) = (entrant.player.nodes(), size_of_val(&entrant.player));
        let measured = format!(
            "Depth {depth}: {} nodes, with {} of {} bytes in use; as a tree, {} KiB",
            grouped(nodes),
            grouped(peak as u64),
            grouped(owned as u64),
            grouped(nodes * ARTICLE_NODE_BYTES / 1024)
        );
        let verdict = Verdict::of_the_original(entrant.player.depth() < depth);
        findings.push(finding(
            "At breadth 10, a deep search makes the program exit",
            measured,
            verdict,
        ));
    }
    findings
}
