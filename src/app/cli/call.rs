//! What the command line asks for, with every value checked.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap_complete::Shell;
use jiff::civil::Date;

use crate::app::dealing::{Amount, Source};
use crate::kit::rules::GameEntry;
use crate::teaching::game_setup::GameSetup;
use crate::teaching::word_list::reading::Told;

pub enum Call {
    Menu,
    Play(PlayCall),
    Resume(Option<&'static GameEntry>),
    Stats(Option<&'static GameEntry>, Format),
    Review(Option<&'static GameEntry>, Format),
    Retry(Option<&'static GameEntry>),
    /// Of this date, or of today.
    Today(Option<Date>),
    Challenge(Option<&'static GameEntry>),
    Trail(Option<&'static GameEntry>),
    Strategy(&'static GameEntry),
    Sounds,
    /// For the command with these names, outermost first.
    Help(Vec<String>),
    Version,
    Judge,
    Simulate(SimulateCall),
    Generate(GenerateCall),
    Arena(ArenaCall),
    Tournament(TournamentCall),
    Sheet(SheetCall),
    Lesson(LessonCall),
    Class(ClassCall),
    Drill(ListCall),
    Export(ExportCall),
    Completions(Shell),
    ManPage,
}

/// Who the output is for: a person or a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

/// The file of `--saida`.
pub struct Output {
    pub path: PathBuf,
    pub may_replace: bool,
}

pub struct PlayCall {
    pub setup: GameSetup,
    pub source: Source,
    pub format: Format,
}

pub struct SimulateCall {
    pub setup: GameSetup,
    pub amount: Amount,
    pub format: Format,
}

pub struct GenerateCall {
    pub setup: GameSetup,
    pub amount: Amount,
    pub with_clues: bool,
}

pub struct ArenaCall {
    pub setup: GameSetup,
    pub amount: Amount,
    /// The program and its arguments.
    pub bot: Vec<OsString>,
    pub time_for_a_move: Duration,
    pub format: Format,
}

/// So many puzzles out of a game's stages, or out of a list of words.
pub struct ListCall {
    pub setup: GameSetup,
    pub count: usize,
}

pub struct ExportCall {
    pub game: Option<&'static GameEntry>,
    pub output: Option<Output>,
}

pub struct SheetCall {
    pub puzzles: ListCall,
    pub copies: usize,
    pub has_answers: bool,
    pub output: Option<Output>,
}

#[derive(Clone, Copy)]
pub enum Document {
    Csv,
    Html,
}

pub struct ClassCall {
    /// Files and folders. With none, the class is this computer's profiles.
    pub paths: Vec<PathBuf>,
    pub lesson: Option<PathBuf>,
    pub pupils: Option<PathBuf>,
    /// Of the list of pupils.
    pub told: Told,
    /// With none, it is shown on the terminal.
    pub document: Option<Document>,
    pub output: Option<Output>,
}

#[derive(Clone, Copy)]
pub enum RankingForm {
    Table,
    Csv,
    Json,
}

pub struct TournamentCall {
    pub setup: GameSetup,
    pub amount: Amount,
    pub bots: PathBuf,
    pub time_for_a_move: Duration,
    pub form: RankingForm,
    pub output: Option<Output>,
}

pub struct LessonCall {
    pub file: PathBuf,
    pub output: Option<Output>,
}
