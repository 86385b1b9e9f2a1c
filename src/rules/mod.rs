//! What a game is: the trait, its few types, and the parts that games share.

mod best_play;
mod erased;
pub mod history;
pub mod options;
pub mod price;
pub mod secret;
pub mod stage;

pub use best_play::BestPlay;
pub use erased::{GameEntry, Position};

use std::fmt::{Debug, Display};
use std::rc::Rc;
use std::str::FromStr;

use serde_json::Value;

use crate::cue::{Cue, Sound};
use crate::dice::Dice;
use crate::picture::Line;
use crate::picture::scene::{Scene, SceneRequest};
use crate::text::{Noun, Phrase, Refusal, refusal};
use options::{OptionSpec, Options};
use price::Price;

/// A game in the list of games: what it is, and how a round of it is dealt.
pub trait Game: Play {
    const INFO: Info;
    /// What is hidden, in the form that `--segredo` takes.
    type Secret: Display + FromStr<Err = Refusal>;

    fn help() -> Help;
    fn sounds() -> Vec<Sound>;

    /// The best possible with these options. A secret is given where it may set the start.
    fn best_play(options: &Options, secret: Option<Self::Secret>) -> BestPlay;

    /// Every secret, where they are few enough to list.
    fn secrets(_options: &Options) -> Vec<Self::Secret> {
        Vec::new()
    }

    /// A whole puzzle, or nothing in a game that hides nothing.
    fn draw(options: &Options, dice: &mut Dice) -> Option<Self::Secret> {
        let mut all = Self::secrets(options);
        (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len())))
    }

    /// Whether the secret comes by a move of the round, instead of being drawn before it.
    fn secret_comes_later(_options: &Options) -> bool {
        false
    }

    fn start(options: &Options, secret: Option<Self::Secret>) -> Result<Self, Refusal>;
}

/// A position that moves turn into other positions.
///
/// Nothing here does I/O, and `play` uses no randomness: what the computer or chance does is a
/// move like any other. So a deal and its moves always replay to the same position.
pub trait Play: Debug + Sized + 'static {
    /// Written as it can be typed.
    type Move: Display;

    // The rules.

    fn turn(&self) -> Turn;

    /// Reads a move of whoever's turn it is. The error says what is wrong with the text; the
    /// prompt's `wanted` completes the sentence.
    fn read(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// The next position, or a whole sentence on why the move is against the rules.
    fn play(&self, mv: &Self::Move) -> Result<(Self, Event), Refusal>;

    /// The move of the computer or of chance, when it is their turn.
    fn computer(&self, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// The player's legal moves, or `None` where there are thousands.
    fn moves(&self) -> Option<Vec<Self::Move>>;

    /// The player's count so far, in `Info::unit`. Fewer is better.
    fn count(&self) -> usize;

    // Showing.

    fn view(&self) -> View;
    fn scene(&self, request: &SceneRequest) -> Scene;

    /// All that the player can see, for programs. Its names are Portuguese in either language.
    fn facts(&self) -> Value;

    /// The reply to a line that asks about the position, if the line does.
    fn question(&self, _line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        None
    }

    /// What is told only once the round is over.
    fn reveal(&self) -> Reveal;

    // Coaching, from what the player can see.

    fn hint(&self) -> Hint<Self::Move>;

    /// What a legal move is worth beside the hint. Half a move, or the giving of a secret, has no price.
    fn price(&self, mv: &Self::Move) -> Option<Price>;
}

#[derive(Default)]
pub struct Reveal {
    /// For a player who gives up.
    pub sentence: String,
    /// In the form that `--segredo` takes.
    pub secret: Option<String>,
    /// The position with its secret on show, where a picture can show it.
    pub shown: Option<Rc<dyn Position>>,
}

impl Reveal {
    pub fn secret(secret: impl Display, sentence: String) -> Self {
        Self {
            sentence,
            secret: Some(secret.to_string()),
            shown: None,
        }
    }

    pub fn solution(sentence: String) -> Self {
        Self {
            sentence,
            ..Self::default()
        }
    }
}

#[derive(Debug)]
pub struct Info {
    pub name: Phrase,
    /// A few words for the menu.
    pub blurb: Phrase,
    /// A sentence on what the game is, for whoever has it chosen in the menu.
    pub pitch: Phrase,
    /// What a worksheet says of the rules, where the pitch would not do.
    pub on_paper: Option<Phrase>,
    pub options: &'static [&'static OptionSpec],
    /// How `--segredo` is written. A game without one hides nothing, so its moves can be undone.
    pub secret: Option<Phrase>,
    pub unit: Noun,
    /// Silences refusals and losses, where they could be taken for a count.
    pub only_counts_beep: bool,
    /// The coach's usual move and a tempting other one, which simulations set side by side.
    pub rival: Option<[Phrase; 2]>,
    /// Its rounds are played against a clock.
    pub is_timed: bool,
    /// The words of its own that a line may start with.
    pub words: &'static [Phrase],
    /// Refuses options that make no puzzle, before one is looked for.
    pub check: fn(&Options) -> Result<(), Refusal>,
    /// Makes its stages, if it has `STAGE` among its options.
    pub stages: Option<fn(&mut stage::StageRequest) -> stage::Stage>,
    /// The moves on one typed line.
    pub split: fn(&str) -> Vec<&str>,
}

pub const ATTEMPTS: Noun = Noun::new(
    Phrase::new("tentativa", "attempt"),
    Phrase::new("tentativas", "attempts"),
);
pub const MOVES: Noun = Noun::new(
    Phrase::new("jogada", "move"),
    Phrase::new("jogadas", "moves"),
);
pub const NUMBERS: Noun = Noun::new(
    Phrase::new("número", "number"),
    Phrase::new("números", "numbers"),
);

impl Info {
    /// A game that hides nothing, has no options and counts moves.
    pub const fn new(name: Phrase, blurb: Phrase) -> Self {
        Self {
            name,
            blurb,
            pitch: blurb,
            on_paper: None,
            options: &[],
            secret: None,
            unit: MOVES,
            only_counts_beep: false,
            rival: None,
            stages: None,
            is_timed: false,
            words: &[],
            check: |_| Ok(()),
            split: |line| vec![line],
        }
    }
}

/// A help screen. It is written in words alone, so that it serves the ear as well.
pub struct Help {
    pub story: String,
    pub rules: String,
    pub typing: String,
    pub example: String,
    /// How to win. It is told only to whoever asks.
    pub strategy: String,
}

pub enum Turn {
    Player(Prompt),
    /// A dead end: the round goes on, but only by going back.
    Stuck(Prompt),
    Computer,
    Over(Outcome),
}

impl Turn {
    pub fn won(phrase: String) -> Self {
        Self::Over(Outcome { won: true, phrase })
    }

    pub fn lost(phrase: String) -> Self {
        Self::Over(Outcome { won: false, phrase })
    }

    pub fn prompt(self) -> Option<Prompt> {
        match self {
            Self::Player(prompt) | Self::Stuck(prompt) => Some(prompt),
            Self::Computer | Self::Over(_) => None,
        }
    }
}

/// For a move that belongs to another stage of the round, which only a garbled save can hold.
pub fn out_of_turn() -> Refusal {
    refusal!(
        "Essa jogada não vale agora.",
        "That move is not allowed now."
    )
}

#[derive(Clone)]
pub struct Prompt {
    /// Without the closing colon.
    pub text: String,
    /// By ear, once the text has been heard. Prompts that differ only in a number count as one.
    pub short: String,
    /// Completes "type …" in a refusal.
    pub wanted: String,
    /// The reply is a secret: it is never shown, and any word is taken as it is.
    pub hidden: bool,
}

impl Prompt {
    pub fn new(text: String, wanted: String) -> Self {
        Self {
            short: text.clone(),
            text,
            wanted,
            hidden: false,
        }
    }

    pub fn with_short(self, short: String) -> Self {
        Self { short, ..self }
    }
}

pub struct Outcome {
    pub won: bool,
    pub phrase: String,
}

impl Outcome {
    pub const WORDS: [Phrase; 2] = [
        Phrase::new("Vitória", "Victory"),
        Phrase::new("Derrota", "Defeat"),
    ];

    pub fn line(&self) -> String {
        let [victory, defeat] = Self::WORDS;
        if self.won {
            format!("{victory}! {}", self.phrase)
        } else {
            format!("{defeat}. {}", self.phrase)
        }
    }
}

/// The answer to a move.
#[derive(Clone, Debug, Default)]
pub struct Event {
    /// The result first, then detail. Empty where the outcome or the next prompt says it all.
    pub words: String,
    /// The words as they would be said across a table, where those are fewer.
    pub brief: Option<String>,
    /// Drawn before the words, for those who see.
    pub art: Line,
    pub cue: Cue,
    /// The same answer for programs: an object, or null where the move has no answer.
    pub facts: Value,
}

impl Event {
    pub fn new(words: String, cue: Cue) -> Self {
        Self {
            words,
            cue,
            ..Self::default()
        }
    }

    pub fn with_brief(self, brief: String) -> Self {
        Self {
            brief: Some(brief),
            ..self
        }
    }

    pub fn with_facts(self, facts: Value) -> Self {
        Self { facts, ..self }
    }

    pub fn said(words: String) -> Self {
        Self {
            words,
            ..Self::default()
        }
    }
}

/// A position as a picture, and the same facts in sentences.
#[derive(Debug, Default, PartialEq)]
pub struct View {
    pub picture: Vec<Line>,
    /// Said after every move, in place of the picture.
    pub summary: Vec<String>,
    /// In place of the summary: no more than the next move depends on.
    pub brief: String,
    /// The word or code in play, for `soletrar`.
    pub spelling: Option<String>,
    /// The rest of what the picture shows, said on request.
    pub details: Vec<String>,
    /// What is left to do, in a few words, where the count of moves does not show it.
    pub progress: Option<String>,
    /// What the picture of a finished round shows beyond its outcome.
    pub revelation: Option<String>,
    /// The position lies in the answers so far, which the picture does not repeat.
    pub needs_history: bool,
    /// `estado` gives the summary's first sentence beside the picture too.
    pub needs_summary: bool,
}

pub enum Hint<Move> {
    Play {
        mv: Move,
        why: String,
        /// The keys of the targets that the reason speaks of.
        marks: Vec<String>,
        /// Where to look or what to ask oneself, without the move. Each says more than the last.
        nudges: Vec<String>,
    },
    /// No move wins any more, for this reason.
    Lost(String),
}

impl<Move> Hint<Move> {
    pub fn play(mv: Move, why: String, nudges: impl Into<Vec<String>>) -> Self {
        Self::Play {
            mv,
            why,
            marks: Vec::new(),
            nudges: nudges.into(),
        }
    }
}
