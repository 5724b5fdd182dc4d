//! The commands that Yixin-Board has beyond the protocol. It only ever runs a desktop program, so
//! they live here, where they cost a firmware nothing.

use stackstone_engine::Point;

/// No game is longer.
pub const MOST_POINTS: usize = 2 * 22 * 22;
pub const LIST_FORM: &str = "its list must be at most 968 points x,y on a board, and end in DONE";
/// The one command that has a text in quotes.
pub const EDIT_COMMENT: &str = "yxedittextdatabase";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    ShowInfo,
    Bar(Change),
    Search(Search),
    /// It always has this answer, and so need not wait for a search to end.
    Answered(&'static str),
}

/// A change to the moves that are barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Block,
    BlockUndo,
    BlockReset,
    BlockPath,
    BlockPathUndo,
    BlockPathReset,
    Forbid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Defend,
    BalanceOne,
    BalanceTwo,
    /// With the number of the step.
    Swap2(u8),
    Soosorv(u8),
}

/// What follows a command's first line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Nothing,
    List,
    Path,
}

const EDIT: Verb = Verb::Answered("ERROR Stackstone keeps no database");
const TABLE_FILE: Verb = Verb::Answered("ERROR Stackstone does not save or load its table");

#[rustfmt::skip]
pub fn look_up(name: &str) -> Option<(Verb, Sequel)> {
    use {Change::*, Search::*, Sequel::*, Verb::{Answered, Bar, ShowInfo}};
    let step = |prefix, last| name.strip_prefix(prefix)?.parse().ok().filter(|n| (1..=last).contains(n));
    Some(match name {
        "yxshowinfo" => (ShowInfo, Nothing),
        "yxblock" => (Bar(Block), List),
        "yxblockundo" => (Bar(BlockUndo), List),
        "yxblockreset" => (Bar(BlockReset), Nothing),
        "yxblockpath" => (Bar(BlockPath), List),
        "yxblockpathundo" => (Bar(BlockPathUndo), List),
        "yxblockpathreset" => (Bar(BlockPathReset), Nothing),
        "yxforbid" => (Bar(Forbid), Nothing),
        "yxsearchdefend" => (Verb::Search(Defend), Nothing),
        "yxbalanceone" => (Verb::Search(BalanceOne), Nothing),
        "yxbalancetwo" => (Verb::Search(BalanceTwo), Nothing),
        "yxdraw" => (Answered("MESSAGE Stackstone plays on"), Nothing),
        "yxresign" => (Answered("MESSAGE Thank you for the game"), Nothing),
        "yxhashdump" | "yxhashload" => (TABLE_FILE, Path),
        "yxquerydatabaseall" => (Answered("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE"), List),
        "yxquerydatabaseallt" =>
            (Answered("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE\nMESSAGE DATABASE TEXT \"\""), List),
        "yxquerydatabaseone" => (Answered("MESSAGE DATABASE ONE 0 0 0 0"), List),
        "yxquerydatabasetext" => (Answered("MESSAGE DATABASE TEXT \"\""), List),
        "yxedittvddatabase" | EDIT_COMMENT | "yxeditlabeldatabase" | "yxdeletedatabaseone"
        | "yxdeletedatabaseall" | "yxsetbestmovedatabase" | "yxclearbestmovedatabase" => (EDIT, List),
        "yxsetdatabase" | "yxdbmerge" | "yxdbsplit" | "yxdbtotxt" | "yxdbtotxtall" | "yxlibtodb"
        | "yxtxttodb" | "yxdbtopos" => (EDIT, Path),
        "yxsavedatabase" | "yxdbcheck" | "yxdbfix" => (EDIT, Nothing),
        "yxsoosorvstep1" => (Verb::Search(Soosorv(1)), Nothing),
        _ => match step("yxswap2step", 3) {
            Some(step) => (Verb::Search(Swap2(step)), Nothing),
            None => (Verb::Search(Soosorv(step("yxsoosorvstep", 6)?)), List),
        },
    })
}

/// One of these commands, with all that belongs to it.
pub struct Further {
    pub verb: Verb,
    /// The words of its first line, in lower case.
    pub words: Vec<String>,
    /// Its list, or what is wrong with that.
    pub points: Result<Vec<Point>, &'static str>,
}

impl Further {
    pub fn number<T: std::str::FromStr>(&self, place: usize) -> Option<T> {
        self.words.get(place)?.parse().ok()
    }
}
