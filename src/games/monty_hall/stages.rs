//! Monty Hall's stages: hosts with other habits, and the exact odds against each.

use super::dilemma::Dilemma;
use crate::rules::stage::{Goal, Lesson, Paper, Stage};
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
    Kind(usize),
}

struct Show {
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
    let choice =
        |bits: u32| doors.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &door)| door).collect();
    (0..1u32 << doors.len()).filter(|bits| bits.count_ones() as usize == count).map(choice).collect()
}

impl Show {
    /// What he may open with the cars there, each as likely as the others.
    fn openings(&self, cars: &[usize]) -> Vec<Vec<usize>> {
        let may_open =
            |door: &usize| *door != self.picked && (matches!(self.habit, Habit::Clumsy) || !cars.contains(door));
        let mut openings = choices(&(1..=self.doors).filter(may_open).collect::<Vec<_>>(), self.opens);
        match (self.habit, cars.contains(&self.picked)) {
            (Habit::Lazy, _) => openings.truncate(1),
            (Habit::Sly(times), false) | (Habit::Kind(times), true) => {
                openings.resize(openings.len() * times, Vec::new())
            }
            _ => {}
        }
        openings
    }

    /// Each placing of the cars, as often as it is likely.
    fn placings(&self) -> Vec<Vec<usize>> {
        let mut placings = choices(&(1..=self.doors).collect::<Vec<_>>(), self.cars);
        placings.extend(self.favourite.into_iter().flat_map(|(door, times)| vec![vec![door]; times - 1]));
        placings
    }

    /// Plays the host's part once, and gives the decision if he showed only goats.
    fn play(&self, lesson: &mut Lesson) -> Option<Dilemma> {
        let cars = lesson.dice.pick(&self.placings());
        let opened = lesson.dice.pick(&self.openings(&cars));
        if opened.is_empty() || opened.iter().any(|door| cars.contains(door)) {
            return None;
        }
        let (mut weights, mut total) = (vec![0.0; self.doors], 0.0);
        for placing in self.placings().into_iter().filter(|cars| !cars.iter().any(|car| opened.contains(car))) {
            let openings = self.openings(&placing);
            let weight = if openings.contains(&opened) { 1.0 / openings.len() as f64 } else { 0.0 };
            placing.iter().for_each(|door| weights[door - 1] += weight);
            total += weight;
        }
        let chances = weights.into_iter().map(|weight| weight / total).collect();
        Some(Dilemma { picked: self.picked, opened, chances, cars, kept: None })
    }

    fn rule(&self, opened: &[usize]) -> String {
        let Self { doors, cars, picked, opens, .. } = self;
        let favourite = self.favourite.map(|(door, times)| {
            t!(
                " A porta {door} recebe o carro {times} vezes mais do que cada outra.",
                " Door {door} gets the car {times} times as often as each other."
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
            Habit::Kind(times) => t!(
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

fn show(lesson: &mut Lesson, idea: usize, step: usize) -> Show {
    let doors = lesson.between((3 + step / 2).max(3 + idea / 5), 4 + step.min(2));
    let (times, cars) = (lesson.between(2, 5), if idea == 5 { 2 } else { 1 });
    let habits = [Habit::Knowing, Habit::Clumsy, Habit::Lazy, Habit::Sly(times), Habit::Kind(times)];
    let habit = habits.get(idea).copied().unwrap_or_else(|| lesson.dice.pick(&habits[2..4]));
    let (picked, other) = (lesson.between(1, doors), lesson.between(1, doors));
    let has_favourite = cars == 1 && (step > 1 || matches!(idea, 1 | 4));
    let favourite = has_favourite.then(|| (lesson.dice.pick(&[picked, other]), lesson.between(2, 7)));
    Show { doors, cars, picked, opens: lesson.between(1, doors - cars - 1), habit, favourite }
}

fn puzzle(lesson: &mut Lesson) -> (Show, Dilemma, usize) {
    let (idea, step) = lesson.idea(6);
    lesson.find(|lesson| {
        let show = show(lesson, idea, step);
        let dilemma = show.play(lesson)?;
        let is_wrong = |door: usize| dilemma.cost(door) > 0.02;
        let is_worthy = dilemma.closed().into_iter().filter(|&door| is_wrong(door)).any(|door| match show.favourite {
            // Or taking the favourite would be a trick of its own.
            Some((favourite, _)) if step == 3 && idea != 1 => door == favourite,
            // Past the first idea, some swap must be wrong, or the old trick would do.
            _ => idea == 0 || step == 4 || door != show.picked,
        });
        is_worthy.then_some((show, dilemma, idea))
    })
}

pub fn stage(lesson: &mut Lesson) -> Stage {
    let (show, dilemma, idea) = puzzle(lesson);
    let idea = match idea {
        0 => t!(
            "Ele não podia abrir a sua porta, mas podia abrir as outras. Quem escapou ganha chance.",
            "He could not open your door, but could open the others. Those that escaped gain."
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
            "Só de ele abrir uma porta, você já aprende algo sobre a sua.",
            "That he opens a door at all tells you something about yours."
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
        t!("a porta de maior chance, saia o que sair", "the likeliest door, whatever it holds"),
    )
    .on_paper(Paper::NextMove, t!("Qual porta tem mais chance?", "Which door is the likeliest?"))
}

#[test]
fn playing_each_show_many_times_confirms_its_odds() {
    for mut lesson in Lesson::samples().take(30).step_by(2) {
        let (show, dilemma, _) = puzzle(&mut lesson);
        let alike =
            std::iter::repeat_with(|| show.play(&mut lesson)).flatten().filter(|other| other.opened == dilemma.opened);
        let cars: Vec<usize> = alike.take(600).flat_map(|other| other.cars).collect();
        for (door, chance) in (1..).zip(&dilemma.chances) {
            assert!(
                (cars.iter().filter(|&&car| car == door).count() as f64 / 600.0 - chance).abs() < 0.07,
                "{dilemma:?}"
            );
        }
    }
}
