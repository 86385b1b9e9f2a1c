//! What kind of round is asked for, before chance picks its puzzle.

use serde_json::{Map, Value};

use crate::kit::options::{Choice, OptionKind, OptionSpec, Options, Usual};
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::rules::stage::LAST_STAGE;
use crate::kit::text::{Phrase, t};

pub const STAGE: OptionSpec = OptionSpec {
    name: Phrase::new("fase", "stage"),
    about: Phrase::new(
        "Joga uma fase, com regra e meta próprias",
        "Plays a stage, with its own rule and goal",
    ),
    kind: OptionKind::Number(1..=LAST_STAGE),
    usual: Usual::Unset,
};

pub const DIFFICULTY: OptionSpec = OptionSpec {
    name: Phrase::new("dificuldade", "difficulty"),
    about: Phrase::new(
        "Joga um enigma novo, com regra e meta próprias",
        "Plays a fresh puzzle, with its own rule and goal",
    ),
    kind: OptionKind::Number(1..=10),
    usual: Usual::Unset,
};

pub const PUZZLE: Phrase = Phrase::new("enigma", "puzzle");

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Classic(Options),
    Stage(usize),
    Graded(Difficulty),
    /// The puzzle with this line, which may hold its answer.
    Given(PuzzleLine),
}

impl Setup {
    pub fn is_classic(&self) -> bool {
        matches!(self, Self::Classic(_))
    }

    pub fn stage(&self) -> Option<usize> {
        match self {
            Self::Stage(number) => Some(*number),
            _ => None,
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Graded(difficulty) => Some(*difficulty),
            _ => None,
        }
    }

    /// The flag that asks for a stage or a graded puzzle.
    pub fn flag(&self) -> Option<Choice> {
        match self {
            Self::Classic(_) | Self::Given(_) => None,
            Self::Stage(number) => Some(Choice {
                option: &STAGE,
                value: *number,
            }),
            Self::Graded(difficulty) => Some(Choice {
                option: &DIFFICULTY,
                value: difficulty.get(),
            }),
        }
    }

    /// A puzzle has the game's usual ones.
    pub fn options(&self, game: &GameEntry) -> Options {
        match self {
            Self::Classic(options) => options.clone(),
            Self::Stage(_) | Self::Graded(_) | Self::Given(_) => game.default_options(),
        }
    }

    /// `fase 6`, `difícil`, or nothing for the usual game.
    pub fn label(&self) -> String {
        match self {
            Self::Classic(options) => options.label(),
            Self::Stage(number) => STAGE.describe(*number),
            Self::Graded(difficulty) => DIFFICULTY.describe(difficulty.get()),
            Self::Given(_) => t!("enigma avulso", "set puzzle"),
        }
    }

    /// The game's name, with the label.
    pub fn title(&self, game: &GameEntry) -> String {
        let name = game.info.name;
        match self.label() {
            label if label.is_empty() => name.to_string(),
            label => format!("{name} ({label})"),
        }
    }

    /// The `opcoes` of JSON.
    pub fn facts(&self, game: &GameEntry) -> Map<String, Value> {
        let mut fields = self.options(game).facts();
        if let Some(Choice { option, value }) = self.flag() {
            fields.insert(option.name.id(), value.into());
        }
        fields
    }

    /// As files and spreadsheets hold it: `jogadores=1 fase=6`.
    pub fn text(&self, game: &GameEntry) -> String {
        let options = self.options(game);
        let choices = options.choices().chain(self.flag());
        let pair =
            |Choice { option, value }| format!("{}={}", option.name.id(), option.store(value));
        let mut pairs: Vec<String> = choices.map(pair).collect();
        if let Self::Given(line) = self {
            pairs.push(format!("{}={}", PUZZLE.pt, line.text()));
        }
        pairs.join(" ")
    }

    /// Reads what `text` writes. An option that is left out is as usual.
    pub fn read(game: &GameEntry, text: &str) -> Option<Self> {
        let mut options = game.default_options();
        let mut puzzle = None;
        for pair in text.split_whitespace() {
            let (name, value) = pair.split_once('=')?;
            if name == STAGE.name.pt && game.has_puzzles() {
                puzzle = Some(Self::Stage(STAGE.read(value).ok()?));
            } else if name == DIFFICULTY.name.pt && game.has_puzzles() {
                puzzle = Some(Self::Graded(Difficulty::nearest_to(
                    DIFFICULTY.read(value).ok()?,
                )));
            } else if name == PUZZLE.pt && game.has_puzzles() {
                puzzle = Some(Self::Given(PuzzleLine::new(value.to_owned())));
            } else {
                options.assign(name, value)?;
            }
        }
        Some(puzzle.unwrap_or(Self::Classic(options)))
    }
}
