//! Monty Hall's stages: more doors, other hosts, and two cars.

use super::description::DoorsPuzzle;
use super::dilemma::Dilemma;
use super::host::{Favourite, GameShow, Habit};
use crate::kit::rules::price::TINY;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    KnowingHost,
    ClumsyHost,
    LazyHost,
    SlyHost,
    HelpfulHost,
    TwoCars,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::KnowingHost,
        Self::ClumsyHost,
        Self::LazyHost,
        Self::SlyHost,
        Self::HelpfulHost,
        Self::TwoCars,
    ];

    fn stages_in_course(self) -> usize {
        match self {
            Self::KnowingHost => 5,
            Self::ClumsyHost => 2,
            Self::LazyHost => 4,
            Self::SlyHost => 7,
            Self::HelpfulHost | Self::TwoCars => 6,
        }
    }

    fn idea(self) -> String {
        match self {
            Self::KnowingHost => t!(
                "A sua porta fica com a chance que tinha. As outras fechadas repartem todo o resto.",
                "Your door keeps the chance that it had. The other closed ones share all the rest."
            ),
            Self::ClumsyHost => t!(
                "Quem abre ao acaso não conta nada sobre as portas que deixa fechadas.",
                "Whoever opens at random tells nothing about the doors left closed."
            ),
            Self::LazyHost => t!(
                "Ele é previsível: pulou alguma porta? E se não pulou?",
                "He is predictable: did he skip a door? And if he did not?"
            ),
            Self::SlyHost => t!(
                "Ele abre mais quando você acertou. Para cada porta: se o carro está ali, qual a chance de ele fazer o que fez?",
                "He opens more when you are right. For each door: if the car is there, how likely was he to do what he did?"
            ),
            Self::HelpfulHost => t!(
                "Ele ajuda quem errou, mas uma porta favorita pode pesar mais. Multiplique as duas coisas.",
                "He helps whoever missed, but a favourite door may weigh more. Multiply the two."
            ),
            Self::TwoCars => t!(
                "Liste onde os carros podem estar, e pese cada caso.",
                "List where the cars may be, and weigh each case."
            ),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Stay,
    Swap,
}

/// It is settled before the show is drawn, so that neither staying nor swapping is always right.
fn right_decision(request: &mut StageRequest, Plan { variant, step }: Plan<Variant>) -> Decision {
    let should_stay = match (variant, step) {
        (Variant::KnowingHost, 0 | 1) | (Variant::LazyHost | Variant::TwoCars, 0) => false,
        (Variant::KnowingHost | Variant::LazyHost, _) if request.is_in_course() => step != 2,
        (Variant::ClumsyHost, _) => true,
        _ if request.is_in_course() => !matches!(step, 1 | 3 | 4),
        _ => request.dice.below(5) < 3,
    };
    if should_stay {
        Decision::Stay
    } else {
        Decision::Swap
    }
}

fn draw_show(request: &mut StageRequest, Plan { variant, step }: Plan<Variant>) -> GameShow {
    let cars = if variant == Variant::TwoCars { 2 } else { 1 };
    let extra_doors = if request.is_in_course() {
        [0, 1, 2, 3, 2, 3, 1][step]
    } else {
        request.between(1, 3)
    };
    let doors = 2 + cars + extra_doors;
    let times = request.between(2, 5);
    let habit = match (variant, step) {
        (Variant::KnowingHost, _) | (Variant::TwoCars, 0) => Habit::Knowing,
        (Variant::ClumsyHost, _) => Habit::Clumsy,
        (Variant::LazyHost, _) => Habit::Lazy,
        (Variant::SlyHost | Variant::TwoCars, _) => Habit::Sly(times),
        (Variant::HelpfulHost, _) => Habit::Helpful(times),
    };
    let picked = request.between(1, doors);
    // The favourite is a door that the habit speaks against, or there would be nothing to weigh.
    let favourite_door = match (variant, step) {
        (Variant::KnowingHost | Variant::SlyHost, 0 | 1)
        | (Variant::LazyHost, 0)
        | (Variant::TwoCars, _) => None,
        (Variant::SlyHost, _) => Some((picked + request.dice.below(doors - 1)) % doors + 1),
        _ => Some(picked),
    };
    let favourite = favourite_door.map(|door| Favourite {
        door,
        times_likelier: request.between(2, 7),
    });
    GameShow {
        doors,
        cars,
        picked,
        opens: request.between(1, doors - cars - 1),
        habit,
        favourite,
        second_favourite: None,
        liked_door: None,
    }
}

/// Whether the best door is clear enough to be worked out by hand, and close enough to need it.
fn takes_thought(dilemma: &Dilemma, Plan { variant, step }: Plan<Variant>) -> bool {
    let chances = dilemma.chances.iter().copied();
    let best = chances.clone().fold(0.0, f64::max);
    let Some(second) = chances
        .filter(|chance| best - chance > TINY)
        .reduce(f64::max)
    else {
        return false;
    };
    // A door that a lazy host skips is a certainty, and the first two stages are the classic ones.
    let may_be_lopsided =
        variant == Variant::LazyHost || variant == Variant::KnowingHost && step < 2;
    best - second > 0.02 && (2.5 * second >= best || may_be_lopsided)
}

fn calls_for(dilemma: &Dilemma, decision: Decision) -> bool {
    let mut best_doors = dilemma.offer.closed();
    best_doors.retain(|&door| dilemma.cost(door) <= TINY);
    match decision {
        Decision::Stay => best_doors == [dilemma.offer.picked],
        Decision::Swap => !best_doors.contains(&dilemma.offer.picked),
    }
}

pub fn stage(request: &mut StageRequest) -> DoorsPuzzle {
    let plan = request.plan();
    let decision = right_decision(request, plan);
    request.find(|request| {
        let show = draw_show(request, plan);
        let puzzle = DoorsPuzzle::draw(show, &mut request.dice)?;
        let dilemma = puzzle.start();
        let favourite_is_open = show
            .favourite
            .is_some_and(|favourite| dilemma.offer.opened.contains(&favourite.door));
        let is_worthy =
            takes_thought(&dilemma, plan) && calls_for(&dilemma, decision) && !favourite_is_open;
        is_worthy.then_some(puzzle)
    })
}

#[test]
fn playing_each_show_many_times_confirms_its_odds() {
    const SHOWS: usize = 600;

    for mut request in StageRequest::samples().take(30).step_by(2) {
        let dilemma = stage(&mut request).start();
        let cars: Vec<usize> = std::iter::repeat_with(|| dilemma.show.play(&mut request.dice))
            .flatten()
            .filter(|other| other.opened == dilemma.offer.opened)
            .take(SHOWS)
            .flat_map(|other| other.cars)
            .collect();
        for (door, chance) in (1..).zip(&dilemma.chances) {
            let share = cars.iter().filter(|&&car| car == door).count() as f64 / SHOWS as f64;
            assert!((share - chance).abs() < 0.07, "{dilemma:?}");
        }
    }
}
