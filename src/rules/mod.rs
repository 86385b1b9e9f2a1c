//! What a game is: the trait, its few types, and the parts that games share.

mod best_play;
pub mod difficulty;
mod entry;
mod event;
mod facts;
mod hint;
mod info;
mod position;
pub mod price;
pub mod secret;
mod sounds;
pub mod stage;
pub mod timing;
mod turn;
mod view;

pub use best_play::{BestPlay, BestPlayFacts};
pub use entry::GameEntry;
pub use event::Event;
pub use facts::{to_json, to_json_line};
pub use hint::{Hint, HintStep, Reasoning};
pub use info::{ATTEMPTS, Help, Info, MOVES, NUMBERS, Strategy};
pub use position::{MoveResult, Position};
pub use sounds::{Sound, Sounds, shared_tones};
pub use turn::{Outcome, Prompt, Turn, out_of_turn};
pub use view::View;

use std::fmt::{Debug, Display};
use std::rc::Rc;
use std::str::FromStr;

use serde::Serialize;

use crate::dice::Dice;
use crate::marking::Markable;
use crate::options::Options;
use crate::picture::scene::{Scene, SceneRequest};
use crate::text::Refusal;
use price::Price;
use timing::Figures;

/// A game in the list of games: what it is, and how a round of it is dealt.
pub trait Game: Play {
    const INFO: Info;
    /// What is hidden, in the form that `--segredo` takes.
    type Secret: Display + FromStr<Err = Refusal>;

    fn help() -> Help;
    fn sounds() -> Sounds;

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
    /// Written as it can be typed. Its alternate form, `{:#}`, is the one for a sentence.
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

    /// What a timed game stores with a win.
    fn figures(&self, _moves_made: usize) -> Figures {
        Figures::new()
    }

    // Showing.

    /// The position in words.
    fn view(&self) -> View;

    /// The position as a picture.
    fn scene(&self, request: &SceneRequest) -> Scene;

    /// All that the player can see, for programs. Its names are Portuguese in either language.
    fn facts(&self) -> impl Serialize;

    /// What the player can put pencil marks on. It takes the same lines all through a round.
    fn markable(&self) -> impl Markable + 'static;

    /// The reply to a line that asks about the position, if the line does.
    fn question(&self, _line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        None
    }

    /// What is told only once the round is over.
    fn reveal(&self) -> Reveal;

    // Coaching, from what the player can see.

    fn hint(&self) -> Hint<Self::Move>;

    /// The deductions that lead a person to the hint's move, which they stop short of.
    fn steps(&self) -> Vec<HintStep>;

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
