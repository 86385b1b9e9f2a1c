//! Draws riddles that turn on a technique.
//!
//! No letter, direction or place in the list of clues is drawn more often than another, so a riddle
//! is as likely as its mirror image, or as itself with other labels.

use std::ops::RangeInclusive;

use super::comparison::{Comparison, Letter, MOST_SECRETS, Relation, Sum, Tie};
use super::logic::{Logic, after_each_clue_alone};
use super::riddle::{HIGHEST, Riddle};
use crate::games::adivinhe::techniques::{GAP, SQUEEZE, THREE_CLUES};
use crate::games::solvers::deduction::Inference;
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;

pub struct Recipe {
    pub secrets: usize,
    pub clues: usize,
    /// The deepest technique of its proof.
    pub needs: &'static Technique,
    /// How many steps of the proof put clues together.
    pub joint_steps: RangeInclusive<usize>,
    /// Of the proof, with those that take one clue alone.
    pub most_steps: usize,
    /// The step of the proof that finds a first secret, at the latest. Steps that only trim are a chore.
    pub first_found_by: usize,
    pub opening: Opening,
}

/// How the proof must get to its first secret.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Any,
    /// That secret is neither 1 nor the highest. Left to chance nearly all are, and a player comes to expect it.
    InTheMiddle,
    /// Two clues together lose both of the other letters, which is this riddle's best surprise. They limit
    /// twice the letter by an odd number, so that taking them as equations does not work.
    TwoLettersCancel,
}

impl Opening {
    fn allows(self, logic: &Logic, proof: &[Inference<Logic>]) -> bool {
        let Some(first) = proof.first() else {
            return false;
        };
        let (letter, result) = (first.rule.letter, &logic.combination(first.rule).result);
        match self {
            Self::Any => true,
            Self::InTheMiddle => {
                let secret = proof
                    .iter()
                    .find_map(|step| step.after[step.rule.letter].only());
                secret.is_some_and(|secret| 1 < secret && secret < HIGHEST)
            }
            Self::TwoLettersCancel => {
                let weight = |own: Letter| if own == letter { 2 } else { 0 };
                let total: i32 = result.left.numbers().chain(result.right.numbers()).sum();
                (0..MOST_SECRETS).all(|own| result.weight_of(own).abs() == weight(own))
                    && total % 2 != 0
            }
        }
    }
}

/// The letters of a clue's two sides.
type Shape = (&'static [Letter], &'static [Letter]);

const SHAPES_OF_TWO: [Shape; 4] = [(&[0, 1], &[]), (&[0, 1], &[]), (&[0], &[1]), (&[0], &[1])];

const SHAPES_OF_THREE: [Shape; 10] = [
    (&[0, 1], &[]),
    (&[0, 2], &[]),
    (&[1, 2], &[]),
    (&[0, 1, 2], &[]),
    (&[0], &[1]),
    (&[0], &[2]),
    (&[1], &[2]),
    (&[0, 1], &[2]),
    (&[0, 2], &[1]),
    (&[1, 2], &[0]),
];

/// The shapes that a technique works on, which chance alone would seldom bring together.
fn shapes_for(technique: &Technique, opening: Opening) -> &'static [Shape] {
    if opening == Opening::TwoLettersCancel {
        &[(&[0, 2], &[1]), (&[1, 2], &[0])]
    } else if technique == &THREE_CLUES {
        &[(&[0, 1], &[]), (&[0, 2], &[]), (&[1, 2], &[])]
    } else if technique == &GAP {
        &[(&[0], &[1]), (&[0, 2], &[1])]
    } else {
        &[]
    }
}

/// By how much a clue's bigger side wins. Wider gaps seldom leave a single answer.
const GAPS: [i32; 5] = [0, 0, 0, 1, 1];

/// Of the choices of numbers that the clues leave when they are taken one at a time.
const FEWEST_LEFT_OPEN: usize = 60;

/// A squeeze tends to end in the middle of what each letter may be. Keeping all such riddles would
/// make the middle a good guess, and keeping none would make the numbers beside it one.
const CENTRAL_KEPT_ONE_IN: usize = 3;

/// Three clues whose sides are equal are three equations, which give the answer away. So from the squeeze
/// on, where there is a choice, they hide among others.
const MOST_JUST_TRUE: usize = 3;

/// In alphabetical order.
fn labelled(side: &[Letter], labels: &[Letter]) -> Vec<Letter> {
    let mut letters: Vec<Letter> = side.iter().map(|&letter| labels[letter]).collect();
    letters.sort();
    letters
}

fn draw_clue(
    dice: &mut Dice,
    [left, right]: [Vec<Letter>; 2],
    secrets: &[i32],
    gap: i32,
) -> Comparison {
    let relation = dice.pick(&[Relation::Less, Relation::More]);
    let total = |letters: &[Letter]| letters.iter().map(|&letter| secrets[letter]).sum::<i32>();
    let number = total(&left) - total(&right) - relation.sign() * gap;
    // The number goes on whichever side keeps it positive.
    let clue = Comparison {
        left: Sum::of(&left, (-number).max(0)),
        relation,
        tie: Tie::Holds,
        right: Sum::of(&right, number.max(0)),
    };
    // It reads best with the longer sum of letters first, or else with the number last.
    if left.len() > right.len() || number > 0 || number == 0 && dice.below(2) == 0 {
        clue
    } else {
        clue.turned()
    }
}

/// Left to chance that is so common that taking the three shortest clues as equations would pay.
fn only_the_longest_has_room(shapes: &[Shape], gaps: &[i32]) -> bool {
    let letters = |(left, right): &Shape| left.len() + right.len();
    let most = shapes.iter().map(letters).max();
    shapes
        .iter()
        .zip(gaps)
        .all(|(shape, &gap)| gap == 0 || Some(letters(shape)) == most)
}

fn needs_every_clue(riddle: &Riddle) -> bool {
    (0..riddle.clues.len()).all(|at| {
        let mut fewer = riddle.clone();
        fewer.clues.remove(at);
        fewer.first_solutions().len() > 1
    })
}

/// Whether it is of little use to take the clues one at a time, and guess among what they leave.
fn resists_guessing(dice: &mut Dice, riddle: &Riddle, secrets: &[i32]) -> bool {
    let known = after_each_clue_alone(riddle);
    let left_open: usize = known.iter().map(|each| each.numbers().count()).product();
    let is_in_the_middle = |&letter: &Letter| known[letter].has_in_the_middle(secrets[letter]);
    let is_central = riddle.letters().filter(is_in_the_middle).count() > 1;
    left_open >= FEWEST_LEFT_OPEN && (!is_central || dice.below(CENTRAL_KEPT_ONE_IN) == 0)
}

impl Recipe {
    /// A riddle that may put clues together just once is there to show the idea, and may be small.
    fn is_an_exercise(&self) -> bool {
        *self.joint_steps.start() < 2
    }

    fn draw_shapes(&self, dice: &mut Dice) -> Vec<Shape> {
        let mut shapes = shapes_for(self.needs, self.opening).to_vec();
        let mut others = match self.secrets {
            2 => SHAPES_OF_TWO.to_vec(),
            _ => SHAPES_OF_THREE.to_vec(),
        };
        others.retain(|shape| !shapes.contains(shape));
        dice.shuffle(&mut others);
        shapes.extend(others);
        shapes.truncate(self.clues);
        dice.shuffle(&mut shapes);
        shapes
    }

    fn draw_clues(&self, dice: &mut Dice) -> Option<Riddle> {
        let gaps: Vec<i32> = (0..self.clues).map(|_| dice.pick(&GAPS)).collect();
        let just_true = gaps.iter().filter(|&&gap| gap == 0).count();
        if self.needs.depth >= SQUEEZE.depth && just_true > MOST_JUST_TRUE {
            return None;
        }
        let secret = |_| dice.between(1, HIGHEST as usize) as i32;
        let secrets: Vec<i32> = (0..self.secrets).map(secret).collect();
        let mut labels: Vec<Letter> = (0..self.secrets).collect();
        dice.shuffle(&mut labels);
        let shapes = self.draw_shapes(dice);
        if self.needs.depth >= SQUEEZE.depth
            && only_the_longest_has_room(&shapes, &gaps)
            && dice.below(3) > 0
        {
            return None;
        }
        let clue = |((left, right), gap): (Shape, i32)| {
            let sides = [left, right].map(|side| labelled(side, &labels));
            draw_clue(dice, sides, &secrets, gap)
        };
        Some(Riddle {
            secrets: self.secrets,
            highest: HIGHEST,
            clues: shapes.into_iter().zip(gaps).map(clue).collect(),
        })
    }

    fn has_the_proof_wanted(&self, riddle: &Riddle) -> bool {
        let logic = Logic::of(riddle);
        let proof = logic.proof();
        let used = || proof.iter().map(|step| logic.combination(step.rule));
        let deepest = used().map(|each| each.technique.depth).max();
        let joint_steps = used().filter(|each| each.swapped.is_some()).count();
        let finds_a_secret =
            |step: &Inference<Logic>| step.after[step.rule.letter].only().is_some();
        // After the first secret, a longer riddle must not come down to putting it into the clues.
        let mut after_the_first = proof
            .iter()
            .skip_while(|step| !finds_a_secret(step))
            .skip(1);
        let has_a_second_idea =
            after_the_first.any(|step| logic.combination(step.rule).swapped.is_some());
        logic.is_finished_by(&proof)
            && self.opening.allows(&logic, &proof)
            && (has_a_second_idea || self.is_an_exercise())
            && proof.iter().take(self.first_found_by).any(finds_a_secret)
            && proof.len() <= self.most_steps
            && deepest == Some(self.needs.depth)
            && self.joint_steps.contains(&joint_steps)
    }

    fn try_riddle(&self, dice: &mut Dice) -> Option<Riddle> {
        let riddle = self.draw_clues(dice)?;
        let [secrets] = &riddle.first_solutions()[..] else {
            return None;
        };
        let is_good = needs_every_clue(&riddle)
            && (self.is_an_exercise() || resists_guessing(dice, &riddle, secrets))
            && self.has_the_proof_wanted(&riddle);
        is_good.then_some(riddle)
    }

    pub fn draw(&self, dice: &mut Dice) -> Riddle {
        dice.find(|dice| self.try_riddle(dice))
    }
}
