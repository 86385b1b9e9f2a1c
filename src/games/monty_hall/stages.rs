//! Monty Hall's stages: hosts with other habits, and the exact odds against each.

use super::dilemma::Dilemma;
use crate::rules::price::TINY;
use crate::rules::stage::{Goal, Stage, StageRequest, WorksheetTask};
use crate::text::{all_of, t};

#[derive(Clone, Copy)]
enum Habit {
    Knowing,
    /// Opens the lowest goats.
    Lazy,
    /// Does not know where the cars are.
    Clumsy,
    /// Opens only one time in so many, unless the player has a car.
    Sly(usize),
    /// Opens only one time in so many, unless the player has a goat.
    Helpful(usize),
}

struct GameShow {
    doors: usize,
    cars: usize,
    picked: usize,
    opens: usize,
    habit: Habit,
    /// A door, and how many times likelier than each other one it is to get the only car.
    favourite: Option<(usize, usize)>,
}

/// Every way to choose so many of these doors, the lowest first.
fn choices(doors: &[usize], count: usize) -> Vec<Vec<usize>> {
    let choice = |bits: u32| {
        doors
            .iter()
            .enumerate()
            .filter(|(at, _)| bits >> at & 1 == 1)
            .map(|(_, &door)| door)
            .collect()
    };
    (0..1u32 << doors.len())
        .filter(|bits| bits.count_ones() as usize == count)
        .map(choice)
        .collect()
}

impl GameShow {
    /// What he may open with the cars there, each as likely as the others.
    fn openings(&self, cars: &[usize]) -> Vec<Vec<usize>> {
        let may_open = |door: &usize| {
            *door != self.picked && (matches!(self.habit, Habit::Clumsy) || !cars.contains(door))
        };
        let mut openings = choices(
            &(1..=self.doors).filter(may_open).collect::<Vec<_>>(),
            self.opens,
        );
        match (self.habit, cars.contains(&self.picked)) {
            (Habit::Lazy, _) => openings.truncate(1),
            (Habit::Sly(times), false) | (Habit::Helpful(times), true) => {
                openings.resize(openings.len() * times, Vec::new())
            }
            _ => {}
        }
        openings
    }

    /// Each placing of the cars, as often as it is likely.
    fn placings(&self) -> Vec<Vec<usize>> {
        let mut placings = choices(&(1..=self.doors).collect::<Vec<_>>(), self.cars);
        placings.extend(
            self.favourite
                .into_iter()
                .flat_map(|(door, times)| vec![vec![door]; times - 1]),
        );
        placings
    }

    /// Plays the host's part once, and gives the decision if he showed only goats.
    fn play(&self, request: &mut StageRequest) -> Option<Dilemma> {
        let cars = request.dice.pick(&self.placings());
        let opened = request.dice.pick(&self.openings(&cars));
        if opened.is_empty() || opened.iter().any(|door| cars.contains(door)) {
            return None;
        }
        let mut weights = vec![0.0; self.doors];
        let mut total = 0.0;
        for placing in self
            .placings()
            .into_iter()
            .filter(|cars| !cars.iter().any(|car| opened.contains(car)))
        {
            let openings = self.openings(&placing);
            let weight = if openings.contains(&opened) {
                1.0 / openings.len() as f64
            } else {
                0.0
            };
            placing.iter().for_each(|door| weights[door - 1] += weight);
            total += weight;
        }
        let chances = weights.into_iter().map(|weight| weight / total).collect();
        Some(Dilemma {
            picked: self.picked,
            opened,
            chances,
            cars,
            kept: None,
        })
    }

    fn rule(&self, opened: &[usize]) -> String {
        let Self {
            doors,
            cars,
            picked,
            opens,
            ..
        } = self;
        let favourite = self.favourite.map(|(door, times)| {
            t!(
                " A porta {door} começa com {times} vezes a chance de cada outra.",
                " Door {door} starts with {times} times the chance of each other one."
            )
        });
        let goats = t!(
            "abre {opens} das outras portas, sorteando entre as de bode",
            "opens {opens} of the other doors, drawing among those with goats"
        );
        let habit = match self.habit {
            Habit::Knowing => t!("sempre {goats}", "always {goats}"),
            Habit::Lazy => t!(
                "sempre abre {opens} das outras portas: as de bode de menor número",
                "always opens {opens} of the other doors: the lowest with goats"
            ),
            Habit::Clumsy => t!(
                "não sabe de nada, e abre {opens} das outras portas ao acaso",
                "knows nothing, and opens {opens} of the other doors at random"
            ),
            Habit::Sly(times) => t!(
                "{goats}: sempre, se você tem carro; senão, 1 vez em {times}",
                "{goats}: always, if you have a car; otherwise, 1 time in {times}"
            ),
            Habit::Helpful(times) => t!(
                "{goats}: sempre, se você tem bode; senão, 1 vez em {times}",
                "{goats}: always, if you have a goat; otherwise, 1 time in {times}"
            ),
        };
        t!(
            "Portas: {doors}. Carros: {cars}.{} O apresentador {habit}. Você escolheu a {picked}, e ele mostrou bode na {}.",
            "Doors: {doors}. Cars: {cars}.{} The host {habit}. You picked {picked}, and he showed a goat behind {}.",
            favourite.unwrap_or_default(),
            all_of(opened)
        )
    }
}

fn show(request: &mut StageRequest, idea: usize, step: usize) -> GameShow {
    let cars = if idea == 5 { 2 } else { 1 };
    let doors = 2
        + cars
        + if request.is_in_course() {
            [0, 1, 2, 3, 2, 3, 1][step]
        } else {
            request.between(1, 3)
        };
    let times = request.between(2, 5);
    let habits = [
        Habit::Knowing,
        Habit::Clumsy,
        Habit::Lazy,
        Habit::Sly(times),
        Habit::Helpful(times),
    ];
    let habit = habits.get(idea).copied().unwrap_or(if step == 0 {
        Habit::Knowing
    } else {
        Habit::Sly(times)
    });
    let picked = request.between(1, doors);
    // The favourite is the door that the habit speaks against, or there would be nothing to weigh.
    let favourite = match (idea, step) {
        (0 | 3, 0 | 1) | (2, 0) | (5, _) => None,
        (3, _) => Some((picked + request.dice.below(doors - 1)) % doors + 1),
        _ => Some(picked),
    };
    let favourite = favourite.map(|door| (door, request.between(2, 7)));
    GameShow {
        doors,
        cars,
        picked,
        opens: request.between(1, doors - cars - 1),
        habit,
        favourite,
    }
}

fn puzzle(request: &mut StageRequest) -> (GameShow, Dilemma, usize) {
    let (idea, step) = request.idea(&[5, 2, 4, 7, 6, 6]);
    // Settled first, so that neither keeping nor swapping becomes a trick.
    let should_keep = match (idea, step) {
        (0, 0 | 1) | (2 | 5, 0) => false,
        (0 | 2, _) if request.is_in_course() => step != 2,
        (1, _) => true,
        _ if request.is_in_course() => !matches!(step, 1 | 3 | 4),
        _ => request.dice.below(5) < 3,
    };
    request.find(|request| {
        let show = show(request, idea, step);
        let dilemma = show.play(request)?;
        let best = dilemma.chances.iter().copied().fold(0.0, f64::max);
        let second = dilemma
            .chances
            .iter()
            .copied()
            .filter(|chance| best - chance > TINY)
            .reduce(f64::max)?;
        // Clear enough to be worked out by hand, and close enough to need it. A skipped door is a certainty.
        let is_close =
            best - second > 0.02 && (2.5 * second >= best || idea == 2 || step < 2 && idea == 0);
        let is_worthy = is_close
            && show
                .favourite
                .is_none_or(|(door, _)| !dilemma.opened.contains(&door));
        let is_as_wanted = if should_keep {
            dilemma
                .closed()
                .into_iter()
                .all(|door| (dilemma.cost(door) <= TINY) == (door == show.picked))
        } else {
            dilemma.cost(show.picked) > TINY
        };
        (is_worthy && is_as_wanted).then_some((show, dilemma, idea))
    })
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (show, dilemma, idea) = puzzle(request);
    let idea = match idea {
        0 => t!(
            "A sua porta fica com a chance que tinha. As outras fechadas repartem todo o resto.",
            "Your door keeps the chance that it had. The other closed ones share all the rest."
        ),
        1 => t!(
            "Quem abre ao acaso não conta nada sobre as portas que deixa fechadas.",
            "Whoever opens at random tells nothing about the doors left closed."
        ),
        2 => t!(
            "Ele é previsível: pulou alguma porta? E se não pulou?",
            "He is predictable: did he skip a door? And if he did not?"
        ),
        3 => t!(
            "Ele abre mais quando você acertou. Para cada porta: se o carro está ali, qual a chance de ele fazer o que fez?",
            "He opens more when you are right. For each door: if the car is there, how likely was he to do what he did?"
        ),
        4 => t!(
            "Ele ajuda quem errou, mas uma porta favorita pode pesar mais. Multiplique as duas coisas.",
            "He helps whoever missed, but a favourite door may weigh more. Multiply the two."
        ),
        _ => t!(
            "Liste onde os carros podem estar, e pese cada caso.",
            "List where the cars may be, and weigh each case."
        ),
    };
    let rule = show.rule(&dilemma.opened);
    Stage::new(
        dilemma,
        rule,
        idea,
        Goal::RightDecision,
        t!(
            "a porta de maior chance, saia o que sair",
            "the likeliest door, whatever it holds"
        ),
    )
    .on_paper(
        WorksheetTask::NextMove,
        t!(
            "Qual porta tem mais chance?",
            "Which door is the likeliest?"
        ),
    )
}

#[test]
fn playing_each_show_many_times_confirms_its_odds() {
    for mut request in StageRequest::samples().take(30).step_by(2) {
        let (show, dilemma, _) = puzzle(&mut request);
        let alike = std::iter::repeat_with(|| show.play(&mut request))
            .flatten()
            .filter(|other| other.opened == dilemma.opened);
        let cars: Vec<usize> = alike.take(600).flat_map(|other| other.cars).collect();
        for (door, chance) in (1..).zip(&dilemma.chances) {
            assert!(
                (cars.iter().filter(|&&car| car == door).count() as f64 / 600.0 - chance).abs()
                    < 0.07,
                "{dilemma:?}"
            );
        }
    }
}
