//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use super::chance::ChanceForm;
use super::dilemma::Dilemma;
use super::host::{Favourite, GameShow, Habit};
use super::stages::{self, Variant};
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

fn draw_habit(request: &mut StageRequest, difficulty: Difficulty) -> Habit {
    let times = request.between(2, 6);
    match difficulty.get() {
        1 => Habit::Knowing,
        2 | 3 => request.dice.pick(&[Habit::Knowing, Habit::Lazy]),
        4 | 5 => request.dice.pick(&[
            Habit::Knowing,
            Habit::Clumsy,
            Habit::Sly(times),
            Habit::Helpful(times),
            Habit::Sly(times),
            Habit::Helpful(times),
        ]),
        _ => request
            .dice
            .pick(&[Habit::Sly(times), Habit::Helpful(times)]),
    }
}

fn draw_show(request: &mut StageRequest, difficulty: Difficulty) -> GameShow {
    let closed = difficulty.pick([2, 2, 3, 3, 4, 5, 4, 5, 5, 6]);
    let cars = difficulty.pick([1, 1, 1, 1, 1, 1, 2, 2, 3, 3]);
    let opens = request.between(1, difficulty.pick([2, 3, 3, 3, 3, 3, 3, 3, 3, 2]));
    let doors = closed + opens;
    let picked = request.between(1, doors);
    let door = if request.dice.below(2) == 0 {
        picked
    } else {
        request.between(1, doors)
    };
    let favourite = Favourite {
        door,
        times_likelier: request.between(2, 9),
    };
    GameShow {
        doors,
        cars,
        picked,
        opens,
        habit: draw_habit(request, difficulty),
        favourite: (difficulty.get() >= 4).then_some(favourite),
        second_favourite: None,
        liked_door: None,
    }
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let mut dilemma = request.find(|request| {
        let show = draw_show(request, difficulty);
        let dilemma = Dilemma::draw(show, &mut request.dice)?;
        let favourite_is_open = show
            .favourite
            .is_some_and(|favourite| dilemma.offer.opened.contains(&favourite.door));
        let has_a_worse_door = dilemma
            .offer
            .closed()
            .into_iter()
            .any(|door| dilemma.cost(door) > 0.02);
        (has_a_worse_door && !favourite_is_open).then_some(dilemma)
    });
    if difficulty.get() >= 3 {
        dilemma.chance_form = Some(ChanceForm::Percentage);
    }
    let variant = match dilemma.show.habit {
        _ if dilemma.show.cars > 1 => Variant::TwoCars,
        Habit::Knowing if dilemma.show.favourite.is_none() => Variant::KnowingHost,
        Habit::Lazy => Variant::LazyHost,
        Habit::Clumsy => Variant::ClumsyHost,
        Habit::Sly(_) => Variant::SlyHost,
        Habit::Helpful(_) => Variant::HelpfulHost,
        Habit::Knowing => Variant::TwoCars,
    };
    stages::of_dilemma(dilemma, variant.idea())
}
