//! Everything that the user can ask for. Input becomes an action, and an action changes the model.

use stackstone_engine::{
    Colour, NamedOpening, OpeningAction, OpeningRule, PlayerName, Point, Rule,
};
use stackstone_records::{FileFormat, NodeId};
pub use stackstone_toolkit::{
    Travel,
    ui::{Caret, TextEdit},
};

use crate::{
    language::Language,
    model::{Challenge, Level, ThemeChoice, TimeControl},
};

/// Shortcuts can send an action at any time, so each checks for itself that it applies.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Show(Screen),
    Open(DialogKind),
    /// Closes the dialog, or leaves a screen that has no tab.
    Back,
    /// Goes ahead with what the dialog is for.
    Accept,
    /// A point of the board was chosen.
    Point(Point),
    Go(Travel),
    Undo,
    Redo,
    Hint,
    /// Puts the caret in the comment on the move on show.
    Comment,
    Tree(TreeAction),
    Play(PlayAction),
    Form(FormAction),
    MenuPage(MenuPage),
    Study(StudyAction),
    Engine(EngineAction),
    /// Chooses what a panel shows, where it has no room for all.
    Pane(Pane),
    Edit(EditAction),
    /// Takes up a tool for marking points.
    Tool(Tool),
    Reference(ReferenceAction),
    Review(ReviewAction),
    Puzzle(PuzzleAction),
    Search(SearchAction),
    /// Puts the caret in the dialog's text field of this number.
    Field(usize),
    Text(TextEdit),
    Keypad(KeypadAction),
    List(ListAction),
    /// States the rule of a record that has none.
    Rule(Rule),
    /// States how a game ended.
    Result(Option<stackstone_records::Decision>),
    /// Chooses what the file dialog writes.
    Kind(FileKind),
    /// The answer that goes ahead, to a question.
    Confirm,
    Switch(Switch),
    Copy,
    /// Copies a link to what is on show.
    CopyLink,
    Paste,
    /// Saves all games, scores and puzzles as one file.
    BackUp,
    FullScreen,
    Quit,
}

impl Action {
    /// Whether its control shows something under the mouse, which a first tap must show as well.
    pub fn is_previewed(&self) -> bool {
        matches!(self, Self::Study(StudyAction::Follow(_)))
    }

    /// Whether it fills a dialog or a panel anew, which is then to be read from the top.
    pub fn replaces_content(&self) -> bool {
        use SearchAction::{ListPlayers, ListStops, Resume, StopAt, Tour, Watch};
        matches!(
            self,
            Self::Open(_)
                | Self::Search(ListPlayers | ListStops | Resume | StopAt(_) | Tour | Watch(_))
                | Self::List(
                    ListAction::Pick(_)
                        | ListAction::Up
                        | ListAction::Deleted
                        | ListAction::Tab(_)
                        | ListAction::Encodings
                )
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Play,
    Analyse,
    Edit,
    Marks,
    Review,
    Puzzles,
    Search,
}

impl Screen {
    /// Whether it shows the tree of moves, and lets it be changed.
    pub fn shows_tree(self) -> bool {
        matches!(self, Self::Play | Self::Analyse | Self::Marks | Self::Review)
    }

    /// The screen whose tab is lit, and that [`Action::Back`] leads to.
    pub fn tab(self) -> Self {
        if matches!(self, Self::Edit | Self::Marks | Self::Search) { Self::Analyse } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Menu,
    /// The help, at this page.
    Help(usize),
    NewGame,
    /// New game, from the position on show.
    PlayOn,
    Files(Errand),
    MyGames,
    /// The games of the file that was opened last.
    Collection,
    /// The games of the reference that reach the position.
    ReferenceGames,
    Details,
    /// The encodings that the text of the game on show may be in.
    Encodings,
    Label(Point),
    /// What else the analysis can do.
    Tools,
    /// What it may use, and what it remembers.
    Engine,
    /// Whether to clear that memory.
    Forget,
    /// Whether to resign.
    Resign,
    /// Whether to end the game in a draw.
    Draw,
    Backup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    /// To stand a file beside the game.
    Refer,
    Save,
    Export,
    BackUp,
    SaveReview,
}

impl Errand {
    pub fn reads(self) -> bool {
        matches!(self, Self::Open | Self::Refer)
    }

    /// What it can write, the usual kind first.
    pub fn kinds(self) -> Vec<FileKind> {
        match self {
            Self::Open | Self::Refer => Vec::new(),
            Self::Save => FileFormat::ALL.iter().copied().map(FileKind::Record).collect(),
            Self::SaveReview => vec![FileKind::Review],
            Self::BackUp => vec![FileKind::Backup],
            Self::Export => vec![FileKind::Picture, FileKind::DiagramPng, FileKind::DiagramSvg],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Record(FileFormat),
    /// The board as it is on show, as PNG.
    Picture,
    DiagramPng,
    DiagramSvg,
    /// SGF with the verdicts of the review.
    Review,
    Backup,
}

impl FileKind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Record(format) => format.name(),
            Self::Picture | Self::DiagramPng => "png",
            Self::DiagramSvg => "svg",
            Self::Review => "sgf",
            Self::Backup => "stackstone",
        }
    }
}

/// What can be done to the tree of moves from any of its views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeAction {
    /// To the next variation at the move on show, or the one before.
    Variation(i8),
    Show(NodeId),
    /// Folds the variation that starts with this node, or unfolds it.
    Fold(NodeId),
    /// Whether every variation is to be folded, or none.
    FoldAll(bool),
    Promote,
    Delete,
    Restore,
    Pass,
    /// Enters a foul, which loses.
    Foul(Point),
    Draw,
    Rotate,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// A step of the opening that is no point of the board.
    Choose(OpeningAction),
    /// Lists every number of offers that can be declared.
    AllCounts,
    Rematch,
    Resign,
    /// Plays on from an earlier move.
    Resume,
    /// Leaves any second try, and goes to where the game ended or stands.
    Return,
    /// Starts a game like this one, at this level.
    Level(Level),
    Review,
}

/// A choice in New game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormAction {
    /// Whether the opponent is a friend, or else the computer.
    Friend(bool),
    Level(Level),
    Side(Side),
    /// Switches whether two friends draw lots.
    Lot,
    Page(FormPage),
    Rule(Rule),
    Size(u8),
    Opening(Option<OpeningRule>),
    Start(Start),
    Clock(Option<TimeControl>),
    Player(PlayerName),
    /// Switches whether the computer has both sides.
    Watch,
}

/// The user's seat against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Lot,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Empty,
    /// The position on the board.
    Here,
    Named(NamedOpening),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    Rule,
    Size,
    Opening,
    Start,
    Clock,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Files,
    Record,
    Settings,
}

/// A tab of My games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelving {
    /// What the user has played or worked on.
    Played,
    /// Records in which nothing has been entered.
    Opened,
    Libraries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    /// Plays the first move of the line at this rank.
    Follow(usize),
    /// Adds the line at this rank to the tree; for a forced win, its whole proof.
    Add(usize),
    /// Starts the search for a forced win, or goes back from any tool to the best lines.
    Solve,
    Pause,
    /// Looks for a win by fours alone.
    Fours,
    /// Looks for the opponent's win after a pass.
    Threat,
    /// Values every sensible point.
    Survey,
    Balance,
    /// Has the points that are chosen left out of the analysis, or let in again.
    LeaveOut,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferenceAction {
    /// Turns Analyse to it, or back to the engine.
    Show(bool),
    /// Makes one of its moves.
    Play(Point),
    Pass,
    /// From one of its games to the user's own.
    Return,
    /// Stops reading it.
    Cancel,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineAction {
    Lines(u8),
    Threads(u8),
    /// In MiB.
    Table(u16),
    Battery,
    Forget,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    /// The analysis's lines, or the review's mistakes.
    #[default]
    Findings,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    /// The colour that is laid; `None` erases.
    Brush(Option<Colour>),
    ToMove(Colour),
    Rule(Rule),
    Size(i8),
    Clear,
    /// Goes back to the position of the game on show.
    Reset,
    Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Label,
    Mark(stackstone_records::Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Cancels the review, or goes on with it.
    Pause,
    NextMistake,
    TryAgain,
    /// Reviews the game again, with more nodes.
    Deeper,
    /// Shows the line behind the mistake on show, or puts it away.
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Shelf(Shelf),
    Rule(Rule),
    Challenge(Challenge),
    /// Shows the choice of the rule and the challenge, or puts it away.
    Options,
    /// The puzzle at this place in the book.
    Choose(usize),
    Next,
    Restart,
    Solution,
}

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Lessons,
    Attack,
    Defence,
    /// From the user's own mistakes.
    Own,
    /// Those that came by a link.
    Linked,
}

impl Shelf {
    pub fn is_rated(self) -> bool {
        matches!(self, Self::Attack | Self::Defence)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchAction {
    StepOver,
    /// Runs on to the next cut-off, or to whatever else is to be stopped at.
    NextStop,
    /// Opens the list of what can be stopped at.
    ListStops,
    /// Runs on to the stop at this place in that list.
    StopAt(usize),
    /// Begins the tour, or takes it a step further.
    Tour,
    /// Opens the list of players.
    ListPlayers,
    /// Leaves the tour or the list.
    Resume,
    RunOrPause,
    Speed(i8),
    /// Goes over to this player's search; `None` is the solver's.
    Watch(Option<stackstone_engine::PlayerName>),
    Depth(i8),
    Breadth(i8),
    /// By its place in the row of tabs.
    Pane(usize),
    Profile(i8),
    Frames(i8),
    Moves(i8),
    Table(i8),
    Switch(stackstone_engine::Technique),
}

/// For the lists of files and of games. An entry is known by its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Pick(usize),
    /// Asks whether to delete it.
    Delete(usize),
    /// From the files to the encodings that one may be in, or back.
    Encodings,
    /// To the folder above.
    Up,
    Tab(Shelving),
    /// From My games to the deleted ones, or back.
    Deleted,
}

/// For typing with a controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadAction {
    Open,
    /// Types this character, or its capital.
    Letter(char),
    Capitals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Language(Language),
    Theme(ThemeChoice),
    Sound,
    MoveNumbers,
    Threats,
    /// Whether the computer resigns.
    Resigns,
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wraps!(
    Show(Screen),
    Open(DialogKind),
    Go(Travel),
    Tree(TreeAction),
    Play(PlayAction),
    Form(FormAction),
    MenuPage(MenuPage),
    Study(StudyAction),
    Engine(EngineAction),
    Pane(Pane),
    Edit(EditAction),
    Reference(ReferenceAction),
    Tool(Tool),
    Review(ReviewAction),
    Puzzle(PuzzleAction),
    Search(SearchAction),
    Text(TextEdit),
    Keypad(KeypadAction),
    List(ListAction),
    Kind(FileKind),
    Switch(Switch),
);
