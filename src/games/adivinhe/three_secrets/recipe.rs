//! Draws riddles that turn on a technique.
//!
//! No letter, direction or place in the list of clues is drawn more often than another, so a riddle
//! is as likely as itself with other labels, or with its clues in another order.

use std::ops::RangeInclusive;

use super::comparison::{Comparison, Letter, Relation, Sum};
use super::logic::{Logic, after_each_clue_alone};
use super::riddle::{HIGHEST, Riddle};
use crate::games::adivinhe::techniques::{ADDING, BOTH_SIDES, DOUBLE};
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
fn shapes_for(technique: &Technique) -> &'static [Shape] {
    if technique == &ADDING {
        &[(&[0, 1], &[]), (&[0, 2], &[]), (&[1, 2], &[])]
    } else if technique == &BOTH_SIDES {
        &[(&[0], &[1]), (&[0, 2], &[1])]
    } else {
        &[]
    }
}

/// By how much a clue's bigger side wins. Wider gaps seldom leave a single answer.
const GAPS: [i32; 5] = [1, 1, 1, 2, 2];

/// Of the choices of numbers that the clues leave when they are taken one at a time.
const FEWEST_LEFT_OPEN: usize = 60;
/// The clues of a short riddle should seem too weak to settle anything.
const FEWEST_LEFT_OPEN_IF_SHORT: usize = 300;

/// A squeeze tends to end in the middle of what each letter may be. Keeping all such riddles would
/// make the middle a good guess, and keeping none would make the numbers beside it one.
const CENTRAL_KEPT_ONE_IN: usize = 3;

/// Three clues that win by just 1 are three equations, which give the answer away. So where a riddle
/// has room for two others, they hide among them.
const MOST_JUST_TRUE: usize = 3;

/// Of a short riddle. Were all four clues only just true, any three would give the answer away.
const ONE_LOOSE: [i32; 4] = [1, 1, 1, 2];
/// No three of these are equations. Few riddles have them, since it takes a double to round the slack away.
const TWO_LOOSE: [i32; 4] = [1, 1, 2, 2];

/// In a short riddle, the most that is added to a letter, and that a sum is compared with.
const MOST_ADDED: i32 = 3;
const MOST_IN_ALL: i32 = 20;

/// Of the four that there are: `A < B`, `A + B < C`, `A + B < 9` and `A + B + C < 9`.
const FEWEST_LOOKS: usize = 3;

/// In alphabetical order.
fn labelled(side: &[Letter], labels: &[Letter]) -> Vec<Letter> {
    let mut letters: Vec<Letter> = side.iter().map(|&letter| labels[letter]).collect();
    letters.sort();
    letters
}

/// A clue's relation, and the number on its right that makes it true by this gap.
fn draw_terms(
    dice: &mut Dice,
    [left, right]: [&[Letter]; 2],
    secrets: &[i32],
    gap: i32,
) -> (Relation, i32) {
    let relation = dice.pick(&[Relation::Less, Relation::More]);
    let total = |letters: &[Letter]| letters.iter().map(|&letter| secrets[letter]).sum::<i32>();
    (relation, total(left) - total(right) - relation.sign() * gap)
}

fn written(
    dice: &mut Dice,
    [left, right]: [&[Letter]; 2],
    (relation, number): (Relation, i32),
) -> Comparison {
    // The number goes on whichever side keeps it positive.
    let clue = Comparison {
        left: Sum::of(left, (-number).max(0)),
        relation,
        right: Sum::of(right, number.max(0)),
    };
    if right.is_empty() || dice.below(2) == 0 {
        clue
    } else {
        clue.turned()
    }
}

/// Four clues with small numbers, which look unlike one another.
fn draw_short_clues(dice: &mut Dice, gaps: [i32; 4]) -> Option<Riddle> {
    let secrets = [(); 3].map(|()| dice.between(1, HIGHEST as usize) as i32);
    let mut shapes = SHAPES_OF_THREE;
    dice.shuffle(&mut shapes);
    let mut shapes = shapes.into_iter();
    let mut chosen = Vec::with_capacity(gaps.len());
    for gap in gaps {
        chosen.push(shapes.find_map(|(left, right)| {
            let (relation, number) = draw_terms(dice, [left, right], &secrets, gap);
            let most = match right {
                [] => MOST_IN_ALL,
                _ => MOST_ADDED,
            };
            (number.abs() <= most).then_some(([left, right], (relation, number)))
        })?);
    }
    let look = |at: usize| chosen[at].0.map(<[Letter]>::len);
    let is_new = |&at: &usize| (0..at).all(|earlier| look(earlier) != look(at));
    if (0..chosen.len()).filter(is_new).count() < FEWEST_LOOKS {
        return None;
    }
    dice.shuffle(&mut chosen);
    let clue = |(sides, terms)| written(dice, sides, terms);
    Some(Riddle {
        secrets: secrets.len(),
        highest: HIGHEST,
        clues: chosen.into_iter().map(clue).collect(),
    })
}

fn needs_every_clue(riddle: &Riddle) -> bool {
    (0..riddle.clues.len()).all(|at| {
        let mut fewer = riddle.clone();
        fewer.clues.remove(at);
        fewer.first_solutions().len() > 1
    })
}

/// Whether it is of little use to take the clues one at a time, and guess among what they leave.
fn resists_guessing(dice: &mut Dice, riddle: &Riddle, secrets: &[i32], fewest_open: usize) -> bool {
    let known = after_each_clue_alone(riddle);
    let left_open: usize = known.iter().map(|each| each.numbers().count()).product();
    let is_in_the_middle = |&letter: &Letter| known[letter].has_in_the_middle(secrets[letter]);
    let is_central = riddle.letters().filter(is_in_the_middle).count() > 1;
    left_open >= fewest_open && (!is_central || dice.below(CENTRAL_KEPT_ONE_IN) == 0)
}

impl Recipe {
    fn draw_shapes(&self, dice: &mut Dice) -> Vec<Shape> {
        let mut shapes = shapes_for(self.needs).to_vec();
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
        let just_true = gaps.iter().filter(|&&gap| gap == 1).count();
        if self.clues > MOST_JUST_TRUE + 1 && just_true > MOST_JUST_TRUE {
            return None;
        }
        let secret = |_| dice.between(1, HIGHEST as usize) as i32;
        let secrets: Vec<i32> = (0..self.secrets).map(secret).collect();
        let mut labels: Vec<Letter> = (0..self.secrets).collect();
        dice.shuffle(&mut labels);
        let shapes = self.draw_shapes(dice);
        let clue = |((left, right), gap): (Shape, i32)| {
            let [left, right] = [left, right].map(|side| labelled(side, &labels));
            let terms = draw_terms(dice, [&left, &right], &secrets, gap);
            written(dice, [&left, &right], terms)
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
        logic.is_finished_by(&proof)
            && proof.len() <= self.most_steps
            && deepest == Some(self.needs.depth)
            && self.joint_steps.contains(&joint_steps)
    }

    /// A riddle that puts clues together just once is there to show the idea, and may be small.
    fn is_an_exercise(&self) -> bool {
        *self.joint_steps.start() < 2
    }

    /// Shallower techniques cannot settle four clues of which one is loose.
    fn is_short(&self) -> bool {
        self.clues == ONE_LOOSE.len() && self.needs.depth >= DOUBLE.depth && !self.is_an_exercise()
    }

    fn if_good(&self, riddle: Riddle, dice: &mut Dice) -> Option<Riddle> {
        let [secrets] = &riddle.first_solutions()[..] else {
            return None;
        };
        let fewest_open = match self.is_short() {
            true => FEWEST_LEFT_OPEN_IF_SHORT,
            false => FEWEST_LEFT_OPEN,
        };
        let is_good = (self.is_an_exercise()
            || resists_guessing(dice, &riddle, secrets, fewest_open))
            && needs_every_clue(&riddle)
            && self.has_the_proof_wanted(&riddle);
        is_good.then_some(riddle)
    }

    pub fn draw(&self, dice: &mut Dice) -> Riddle {
        if !self.is_short() {
            return dice.find(|dice| self.if_good(self.draw_clues(dice)?, dice));
        }
        // The gaps are chosen once, or the rarer ones would hardly ever come up.
        let gaps = match self.needs == &DOUBLE {
            true => dice.pick(&[ONE_LOOSE, TWO_LOOSE]),
            false => ONE_LOOSE,
        };
        dice.find(|dice| self.if_good(draw_short_clues(dice, gaps)?, dice))
    }
}
