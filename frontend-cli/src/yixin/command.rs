//! Picks Yixin-Board's own commands out of the input, each with its list or its file name.

use stackstone_engine::Point;

/// No game is longer.
const MOST_POINTS: usize = 2 * 22 * 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    // The engine's protocol reads these three too.
    ShowInfo,
    ShowDetail,
    MaxDepth,
    Block,
    BlockUndo,
    BlockReset,
    BlockPath,
    BlockPathUndo,
    BlockPathReset,
    Forbid,
    SearchDefend,
    BalanceOne,
    BalanceTwo,
    Swap2(u8),
    Soosorv(u8),
    /// It always has this answer.
    Answered(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    Nothing,
    List,
    Path,
}

const EDIT: Verb = Verb::Answered("ERROR Stackstone keeps no database");
const TABLE_FILE: Verb = Verb::Answered("ERROR Stackstone does not save or load its table");

#[rustfmt::skip]
fn look_up(name: &str) -> Option<(Verb, Sequel)> {
    use {Sequel::*, Verb::*};
    let step = |prefix, last| name.strip_prefix(prefix)?.parse().ok().filter(|n| (1..=last).contains(n));
    Some(match name {
        "yxblock" => (Block, List),
        "yxblockundo" => (BlockUndo, List),
        "yxblockreset" => (BlockReset, Nothing),
        "yxblockpath" => (BlockPath, List),
        "yxblockpathundo" => (BlockPathUndo, List),
        "yxblockpathreset" => (BlockPathReset, Nothing),
        "yxforbid" => (Forbid, Nothing),
        "yxsearchdefend" => (SearchDefend, Nothing),
        "yxbalanceone" => (BalanceOne, Nothing),
        "yxbalancetwo" => (BalanceTwo, Nothing),
        "yxdraw" => (Answered("MESSAGE Stackstone plays on"), Nothing),
        "yxresign" => (Answered("MESSAGE Thank you for the game"), Nothing),
        "yxhashdump" | "yxhashload" => (TABLE_FILE, Path),
        "yxquerydatabaseall" => (Answered("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE"), List),
        "yxquerydatabaseallt" =>
            (Answered("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE\nMESSAGE DATABASE TEXT \"\""), List),
        "yxquerydatabaseone" => (Answered("MESSAGE DATABASE ONE 0 0 0 0"), List),
        "yxquerydatabasetext" => (Answered("MESSAGE DATABASE TEXT \"\""), List),
        "yxedittvddatabase" | "yxedittextdatabase" | "yxeditlabeldatabase" | "yxdeletedatabaseone"
        | "yxdeletedatabaseall" | "yxsetbestmovedatabase" | "yxclearbestmovedatabase" => (EDIT, List),
        "yxsetdatabase" | "yxdbmerge" | "yxdbsplit" | "yxdbtotxt" | "yxdbtotxtall" | "yxlibtodb"
        | "yxtxttodb" | "yxdbtopos" => (EDIT, Path),
        "yxsavedatabase" | "yxdbcheck" | "yxdbfix" => (EDIT, Nothing),
        "yxsoosorvstep1" => (Soosorv(1), Nothing),
        _ => match step("yxswap2step", 3) {
            Some(step) => (Swap2(step), Nothing),
            None => (Soosorv(step("yxsoosorvstep", 6)?), List),
        },
    })
}

pub struct Command {
    pub verb: Verb,
    /// The words of its first line, in lower case.
    pub words: Vec<String>,
    /// Its list, or what is wrong with that.
    pub points: Result<Vec<Point>, String>,
}

impl Command {
    /// Whether it needs the player, and so waits for any search to end.
    pub fn searches(&self) -> bool {
        use Verb::*;
        matches!(self.verb, SearchDefend | BalanceOne | BalanceTwo | Swap2(_) | Soosorv(_))
    }

    pub fn number<T: std::str::FromStr>(&self, place: usize) -> Option<T> {
        self.words.get(place)?.parse().ok()
    }

    fn take_point(&mut self, line: &str) {
        let Ok(points) = &mut self.points else { return };
        let pair = line.split_once(',').map(|(x, y)| (x.trim().parse(), y.trim().parse()));
        match pair.and_then(|(x, y)| Point::new(x.ok()?, y.ok()?)) {
            Some(point) if points.len() < MOST_POINTS => points.push(point),
            Some(_) => self.points = Err(format!("its list has over {MOST_POINTS} points")),
            None => self.points = Err(format!("point {} must be x,y on a board", points.len() + 1)),
        }
    }
}

/// What a line turned out to be.
#[derive(Default)]
pub struct Sorted {
    /// It is for the engine's protocol.
    pub passes: bool,
    pub stops: bool,
    /// The command that it completes.
    pub command: Option<Command>,
}

#[derive(Default)]
pub struct Sorter {
    unfinished: Option<(Command, Sequel)>,
    /// A comment in quotes may span lines, and hold any word.
    in_quotes: bool,
    /// Where a very long line has been cut, whether its start was passed on.
    cut_line_passes: Option<bool>,
}

impl Sorter {
    /// Takes a line with its line end, or a piece of a very long one.
    pub fn sort(&mut self, line: &[u8], is_last: bool) -> Sorted {
        let text = String::from_utf8_lossy(line).to_lowercase();
        let mut sorted = match self.cut_line_passes {
            Some(passes) if !self.in_quotes => Sorted { passes, ..Sorted::default() },
            _ => self.sort_text(text.trim_start_matches('\u{feff}').trim()),
        };
        let is_cut = !text.ends_with(['\r', '\n']);
        self.cut_line_passes = is_cut.then_some(sorted.passes);
        if let Some((command, _)) = self.unfinished.take_if(|_| is_last) {
            let points = Err("the input ended before its DONE".into());
            sorted.command = Some(Command { points, ..command });
        }
        sorted
    }

    fn sort_text(&mut self, text: &str) -> Sorted {
        let finished = |command| Sorted { command: Some(command), ..Sorted::default() };
        if self.in_quotes {
            return self.pass_comment(text);
        }
        match self.unfinished.take() {
            Some((command, Sequel::Path)) if !text.is_empty() => return finished(command),
            Some((command, Sequel::List)) if text == "done" => return finished(command),
            // A manager that gives up halfway through a list must still be able to end us.
            Some((mut command, sequel)) if text != "end" => {
                if !text.is_empty() {
                    command.take_point(text);
                }
                self.unfinished = Some((command, sequel));
                return Sorted::default();
            }
            _ => {}
        }
        let words: Vec<_> = text.split_whitespace().map(String::from).collect();
        let command = |verb| Command { verb, words: words.clone(), points: Ok(Vec::new()) };
        let info = match &text.split_whitespace().collect::<Vec<_>>()[..] {
            ["info", "show_detail", _] => Some(Verb::ShowDetail),
            ["yxshowinfo"] => Some(Verb::ShowInfo),
            ["info", "max_depth", _] => Some(Verb::MaxDepth),
            _ => None,
        };
        match words.first().and_then(|name| look_up(name)) {
            Some((verb, Sequel::Nothing)) => finished(command(verb)),
            Some((verb, sequel)) => {
                self.unfinished = Some((command(verb), sequel));
                match words[0].as_str() {
                    "yxedittextdatabase" => self.pass_comment(text),
                    _ => Sorted::default(),
                }
            }
            None => {
                let stops = ["yxstop", "end"].contains(&text);
                Sorted { passes: true, stops, command: info.map(command) }
            }
        }
    }

    /// Yixin-Board starts the list straight after the closing quote, on the same line.
    fn pass_comment(&mut self, text: &str) -> Sorted {
        let mut is_escaped = false;
        for (at, letter) in text.char_indices() {
            if letter == '"' && !is_escaped {
                self.in_quotes = !self.in_quotes;
                if !self.in_quotes {
                    return self.sort_text(text[at + 1..].trim());
                }
            }
            is_escaped = letter == '\\' && !is_escaped;
        }
        Sorted::default()
    }
}
