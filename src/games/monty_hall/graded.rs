//! Monty Hall's graded puzzles: one car, and at most four kinds of case to weigh.

use super::chance::{ChanceForm, LARGEST_TERM, Reply};
use super::dilemma::Dilemma;
use super::host::{Favourite, GameShow, Habit};
use super::stages;
use super::techniques::{FAVOURITE, HIS_CHOICES, INVITATION, SHARE, SPARED_DOOR};
use super::weights::Weights;
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

const MOST_CLASSES: usize = 4;
/// The weights add up to no more than this, so that they can be worked out by hand.
const HEAVIEST_TOTAL: usize = 99;

fn draw_show(request: &mut StageRequest, difficulty: Difficulty) -> GameShow {
    let level = difficulty.get();
    let doors = request.between(3, if level < 4 { 6 } else { 7 });
    let opens = if level >= 8 {
        1
    } else {
        request.between(1, (doors - 2).min(3))
    };
    let picked = request.between(1, doors);
    let times = request.between(2, 5);
    let habit = match level {
        1..=5 => request
            .dice
            .pick(&[Habit::Knowing, Habit::Knowing, Habit::Lazy]),
        8 | 9 => Habit::Knowing,
        _ => request
            .dice
            .pick(&[Habit::Sly(times), Habit::Helpful(times)]),
    };
    let mut draw = |most_times| Favourite {
        door: request.between(1, doors),
        times_likelier: request.between(2, most_times),
    };
    let favourites = difficulty.pick([0, 0, 1, 2, 2, 1, 2, 1 + doors % 2, 2, 1]);
    let (favourite, second, liked) = (draw(9), draw(9), draw(9));
    GameShow {
        doors,
        cars: 1,
        picked,
        opens,
        habit,
        favourite: (favourites > 0).then_some(favourite),
        second_favourite: (favourites > 1).then_some(second),
        liked_door: (level >= 8).then_some(liked),
    }
}

/// Whether every fact of the show matters, and its odds can be worked out by hand.
fn is_clean(dilemma: &Dilemma, weights: &Weights) -> bool {
    let show = &dilemma.show;
    let special: Vec<usize> = show
        .favourites()
        .chain(show.liked_door)
        .map(|favourite| favourite.door)
        .collect();
    let favourites_differ = show
        .second_favourite
        .zip(show.favourite)
        .is_none_or(|(one, other)| {
            one.door != other.door && one.times_likelier != other.times_likelier
        });
    let is_small = matches!(weights.chance_of(dilemma.best()), Reply::Fraction { whole, .. } if whole <= LARGEST_TERM)
        && weights.total() <= HEAVIEST_TOTAL;
    special
        .iter()
        .all(|door| !dilemma.offer.opened.contains(door))
        && show
            .liked_door
            .is_none_or(|liked| liked.door != show.picked)
        && favourites_differ
        && is_small
        && weights.classes() <= MOST_CLASSES
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &HIS_CHOICES,
        &SHARE,
        &FAVOURITE,
        &FAVOURITE,
        &FAVOURITE,
        &INVITATION,
        &INVITATION,
        &SPARED_DOOR,
        &SPARED_DOOR,
        &SPARED_DOOR,
    ]);
    // It is settled first, so that neither trusting the favourite nor shunning it is a rule.
    let should_trust_it = request.dice.below(5) < 2;
    let mut dilemma = request.find(|request| {
        let show = draw_show(request, difficulty);
        let dilemma = Dilemma::draw(show, &mut request.dice)?;
        let has_a_worse_door = dilemma
            .offer
            .closed()
            .into_iter()
            .any(|door| dilemma.cost(door) > 0.02);
        let favourite = show
            .favourites()
            .max_by_key(|favourite| favourite.times_likelier);
        let is_as_settled = favourite.is_none_or(|favourite| {
            difficulty.get() < 6 || (dilemma.cost(favourite.door) == 0.0) == should_trust_it
        });
        let is_yours_a_favourite = show
            .favourites()
            .any(|favourite| favourite.door == show.picked);
        let has_its_classes = match difficulty.get() {
            4 => is_yours_a_favourite,
            5 => !is_yours_a_favourite,
            _ => true,
        };
        (has_a_worse_door
            && is_as_settled
            && has_its_classes
            && is_clean(&dilemma, &dilemma.weights()?))
        .then_some(dilemma)
    });
    dilemma.chance_form = (difficulty.get() > 1).then_some(ChanceForm::Fraction);
    stages::of_dilemma(dilemma, technique.lesson.to_string())
}
