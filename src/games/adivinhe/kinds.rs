//! The kinds of puzzle that the levels and the course deal.

use std::ops::RangeInclusive;

use super::description::GuessPuzzle;
use super::possible::{PossibleNumbers, Twist};
use super::stages::add_a_clue;
use super::three_secrets::recipe::Recipe;
use super::worst_case::TooBigRule;
use crate::games::guessing::{Guessing, always_wins};
use crate::kit::dice::Dice;
use crate::kit::rules::description::AnyDescription;

pub enum Kind {
    /// True clues.
    Halving(Clues),
    /// Clues that hold the one lie.
    Strikes(Clues),
    /// One guess may be too big. It counts as `cost` attempts, of the `attempts` that gold allows.
    Stairs {
        attempts: RangeInclusive<usize>,
        cost: RangeInclusive<usize>,
    },
    Secrets(Recipe),
}

/// Of a range of so many `numbers`, so many `clues` leave so many.
pub struct Clues {
    pub numbers: RangeInclusive<usize>,
    pub clues: usize,
    pub left: usize,
}

/// The stairs start anywhere up to this, so that their first guesses cannot be learnt by heart.
const HIGHEST_START: usize = 30;

impl Clues {
    /// Either answer is as likely, so a puzzle is as likely as its mirror image.
    fn try_puzzle(&self, dice: &mut Dice, twist: Twist) -> Option<GuessPuzzle> {
        let mut puzzle = GuessPuzzle::with_no_clues(1..=dice.within(&self.numbers), twist);
        for _ in 0..self.clues {
            let guess = dice.pick(&puzzle.possible()?.numbers());
            add_a_clue(dice, &mut puzzle, guess);
        }
        // As they were drawn, the last ones would be the tightest.
        dice.shuffle(&mut puzzle.clues);
        // With one number left, the shade would be the answer.
        puzzle.hides_strikes = matches!(twist, Twist::OneLie) || self.left == 1;
        let start = puzzle.possible()?;
        (!start.has_a_lie_left() && start.numbers().len() == self.left).then_some(puzzle)
    }
}

fn try_stairs(dice: &mut Dice, attempts: usize, cost: usize) -> Option<GuessPuzzle> {
    let rule = TooBigRule::limited(1, cost);
    // With nearly as many numbers as the attempts can search, hardly a leap can be shorter.
    let count = rule.capacity(attempts) - dice.below(2);
    let first = dice.between(1, HIGHEST_START);
    let puzzle = GuessPuzzle::with_no_clues(first..=first + count - 1, Twist::TooBig(rule));
    let start = puzzle.possible()?;
    let middle = |possible: &PossibleNumbers| Some(possible.middle());
    (start.attempts_needed() == attempts && !always_wins(&start, &middle)).then_some(puzzle)
}

impl Kind {
    pub fn draw(&self, dice: &mut Dice) -> AnyDescription {
        let no_twist = Twist::TooBig(TooBigRule::USUAL);
        match self {
            Self::Halving(clues) => Box::new(dice.find(|dice| clues.try_puzzle(dice, no_twist))),
            Self::Strikes(clues) => {
                Box::new(dice.find(|dice| clues.try_puzzle(dice, Twist::OneLie)))
            }
            Self::Stairs { attempts, cost } => Box::new(dice.find(|dice| {
                let (attempts, cost) = (dice.within(attempts), dice.within(cost));
                try_stairs(dice, attempts, cost)
            })),
            Self::Secrets(recipe) => Box::new(recipe.draw(dice)),
        }
    }
}
