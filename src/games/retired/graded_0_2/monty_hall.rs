//! The graded puzzles of 0.2.0.

use crate::games::monty_hall::chance::ChanceForm;
use crate::games::monty_hall::description::{DoorsPuzzle, has_a_small_fraction};
use crate::games::monty_hall::dilemma::Dilemma;
use crate::games::monty_hall::host::{Favourite, GameShow, Habit};
use crate::games::monty_hall::host_draw::is_clean;
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

struct Level {
    most_doors: usize,
    host: Host,
    favourites: Favourites,
    asks: Option<ChanceForm>,
}

#[derive(Clone, Copy, PartialEq)]
enum Host {
    /// He always opens: at random, or the lowest doors.
    Steady,
    /// Whether he opens depends on what the player has.
    Choosy,
    /// He always opens one door, and has one that he likes.
    Partial,
    PartialAndChoosy,
}

#[derive(Clone, Copy, PartialEq)]
enum Favourites {
    None,
    One,
    Two,
    /// Two, of which one is the player's door.
    TwoWithYours,
    TwoOthers,
    /// Two where the doors are odd in number.
    OneOrTwo,
}

const FRACTION: Option<ChanceForm> = Some(ChanceForm::Fraction);

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { most_doors: 6, host: Host::Steady,           favourites: Favourites::None,         asks: None },
    Level { most_doors: 6, host: Host::Steady,           favourites: Favourites::None,         asks: FRACTION },
    Level { most_doors: 6, host: Host::Steady,           favourites: Favourites::One,          asks: FRACTION },
    Level { most_doors: 7, host: Host::Steady,           favourites: Favourites::TwoWithYours, asks: FRACTION },
    Level { most_doors: 7, host: Host::Steady,           favourites: Favourites::TwoOthers,    asks: FRACTION },
    Level { most_doors: 7, host: Host::Choosy,           favourites: Favourites::One,          asks: FRACTION },
    Level { most_doors: 7, host: Host::Choosy,           favourites: Favourites::Two,          asks: FRACTION },
    Level { most_doors: 7, host: Host::Partial,          favourites: Favourites::OneOrTwo,     asks: FRACTION },
    Level { most_doors: 7, host: Host::Partial,          favourites: Favourites::Two,          asks: FRACTION },
    Level { most_doors: 7, host: Host::PartialAndChoosy, favourites: Favourites::One,          asks: FRACTION },
];

fn draw_show(dice: &mut Dice, level: &Level) -> GameShow {
    let likes_a_door = matches!(level.host, Host::Partial | Host::PartialAndChoosy);
    let doors = dice.between(3, level.most_doors);
    let opens = if likes_a_door {
        1
    } else {
        dice.between(1, (doors - 2).min(3))
    };
    let picked = dice.between(1, doors);
    let times = dice.between(2, 5);
    let habit = match level.host {
        Host::Steady => dice.pick(&[Habit::Knowing, Habit::Knowing, Habit::Lazy]),
        Host::Partial => Habit::Knowing,
        Host::Choosy | Host::PartialAndChoosy => {
            dice.pick(&[Habit::Sly(times), Habit::Helpful(times)])
        }
    };
    let [favourite, second, liked] = [(); 3].map(|()| Favourite {
        door: dice.between(1, doors),
        times_likelier: dice.between(2, 9),
    });
    let favourites = match level.favourites {
        Favourites::None => 0,
        Favourites::One => 1,
        Favourites::OneOrTwo => 1 + doors % 2,
        Favourites::Two | Favourites::TwoWithYours | Favourites::TwoOthers => 2,
    };
    GameShow {
        doors,
        cars: 1,
        picked,
        opens,
        habit,
        favourite: (favourites > 0).then_some(favourite),
        second_favourite: (favourites > 1).then_some(second),
        liked_door: likes_a_door.then_some(liked),
    }
}

fn has_its_favourites(show: &GameShow, wanted: Favourites) -> bool {
    let has_yours = show
        .favourites()
        .any(|favourite| favourite.door == show.picked);
    match wanted {
        Favourites::TwoWithYours => has_yours,
        Favourites::TwoOthers => !has_yours,
        _ => true,
    }
}

fn is_the_favourite_best(dilemma: &Dilemma) -> bool {
    let favourite = dilemma
        .show
        .favourites()
        .max_by_key(|favourite| favourite.times_likelier);
    favourite.is_some_and(|favourite| dilemma.cost(favourite.door) == 0.0)
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> DoorsPuzzle {
    let level = difficulty.level(&LEVELS);
    // It is settled first, so that neither trusting the favourite nor shunning it is a rule.
    let should_trust_it = dice.below(5) < 2;
    let puzzle = dice.find(|dice| {
        let show = draw_show(dice, level);
        let puzzle = DoorsPuzzle::draw(show, dice)?;
        let dilemma = puzzle.start();
        let is_as_settled =
            level.host == Host::Steady || is_the_favourite_best(&dilemma) == should_trust_it;
        let is_worthy = dilemma.has_a_worse_door()
            && is_as_settled
            && has_its_favourites(&show, level.favourites)
            && is_clean(&dilemma)
            && has_a_small_fraction(&dilemma);
        is_worthy.then_some(puzzle)
    });
    DoorsPuzzle {
        chance_form: level.asks,
        ..puzzle
    }
}
