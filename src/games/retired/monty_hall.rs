//! The graded puzzles of 0.1.0.

use crate::games::monty_hall::chance::ChanceForm;
use crate::games::monty_hall::description::DoorsPuzzle;
use crate::games::monty_hall::host::{Favourite, GameShow, Habit};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

fn draw_habit(dice: &mut Dice, difficulty: Difficulty) -> Habit {
    let times = dice.between(2, 6);
    match difficulty.get() {
        1 => Habit::Knowing,
        2 | 3 => dice.pick(&[Habit::Knowing, Habit::Lazy]),
        4 | 5 => dice.pick(&[
            Habit::Knowing,
            Habit::Clumsy,
            Habit::Sly(times),
            Habit::Helpful(times),
            Habit::Sly(times),
            Habit::Helpful(times),
        ]),
        _ => dice.pick(&[Habit::Sly(times), Habit::Helpful(times)]),
    }
}

fn draw_show(dice: &mut Dice, difficulty: Difficulty) -> GameShow {
    let closed = difficulty.pick([2, 2, 3, 3, 4, 5, 4, 5, 5, 6]);
    let cars = difficulty.pick([1, 1, 1, 1, 1, 1, 2, 2, 3, 3]);
    let opens = dice.between(1, difficulty.pick([2, 3, 3, 3, 3, 3, 3, 3, 3, 2]));
    let doors = closed + opens;
    let picked = dice.between(1, doors);
    let door = if dice.below(2) == 0 {
        picked
    } else {
        dice.between(1, doors)
    };
    let favourite = Favourite {
        door,
        times_likelier: dice.between(2, 9),
    };
    GameShow {
        doors,
        cars,
        picked,
        opens,
        habit: draw_habit(dice, difficulty),
        favourite: (difficulty.get() >= 4).then_some(favourite),
        second_favourite: None,
        liked_door: None,
    }
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> DoorsPuzzle {
    let mut puzzle = dice.find(|dice| {
        let show = draw_show(dice, difficulty);
        let puzzle = DoorsPuzzle::draw(show, dice)?;
        let dilemma = puzzle.start();
        let favourite_is_open = show
            .favourite
            .is_some_and(|favourite| dilemma.offer.opened.contains(&favourite.door));
        (dilemma.has_a_worse_door() && !favourite_is_open).then_some(puzzle)
    });
    if difficulty.get() >= 3 {
        puzzle.chance_form = Some(ChanceForm::Percentage);
    }
    puzzle
}
