//! A game in the list of games: what it is, and how a round of it is dealt.

use std::fmt::Display;
use std::str::FromStr;

use super::{BestPlay, Coach, Help, Info, Rule, Show, Sounds};
use crate::kit::dice::Dice;
use crate::kit::options::Options;
use crate::kit::text::Refusal;

pub trait Game: Show + Coach {
    const INFO: Info;

    /// What is hidden, in the form that `--segredo` takes.
    type Secret: Display + FromStr<Err = Refusal>;

    fn help() -> Help;

    /// Of a classic round. It stays beside the picture.
    fn rule(_options: &Options) -> Rule {
        Rule::usual().fact(Self::INFO.pitch.to_string())
    }

    fn start(options: &Options, secret: Option<Self::Secret>) -> Result<Self, Refusal>;

    fn sounds() -> Sounds {
        Sounds::with_usual(Vec::new())
    }

    /// What a game's own keys do by ear. The first sentence has those that it cannot be played without.
    fn spoken_keys() -> Vec<String> {
        Vec::new()
    }

    /// The best possible with these options. A secret is given where it may set the start.
    fn best_play(_options: &Options, _secret: Option<Self::Secret>) -> BestPlay {
        BestPlay::Unknown
    }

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
}
