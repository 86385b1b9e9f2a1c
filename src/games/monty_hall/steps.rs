//! The working behind Monty Hall's odds, told as counts of imagined shows.

use std::collections::{BTreeMap, BTreeSet};

use super::chance::common_divisor;
use super::door::TwoDoors;
use super::host::GameShow;
use super::offer::Offer;
use super::techniques;
use crate::kit::rules::HintStep;
use crate::kit::text::{all_of, joined, one_of, t};

pub fn usual(doors: usize, choice: Option<TwoDoors>) -> Vec<HintStep> {
    let Some(TwoDoors { picked, other }) = choice else {
        return vec![HintStep::by(
            &techniques::CLOSED_DOORS,
            t!(
                "As portas são iguais por enquanto. Guarde o raciocínio para depois do bode.",
                "The doors are alike for now. Save your thinking for after the goat."
            ),
        )];
    };
    let rest = doors - 1;
    let sentences = [
        t!(
            "Imagine {doors} programas, um com o carro em cada porta. Em 1 ele está na sua, a {picked}, e manter ganha.",
            "Imagine {doors} shows, one with the car behind each door. In 1 it is behind yours, {picked}, and staying wins."
        ),
        t!(
            "Nos outros {rest}, o apresentador não pode abrir a porta do carro. Então ela é a que ficou fechada, como a {other}, e trocar ganha.",
            "In the other {rest}, the host cannot open the car's door. So it is the one left closed, as {other} is, and swapping wins."
        ),
    ];
    sentences
        .map(|words| HintStep::by(&techniques::HIS_CHOICES, words))
        .into()
}

/// By which of the doors that make a difference have a car.
fn kind_of_placing(with_cars: &[usize], telling: &BTreeSet<usize>) -> String {
    if with_cars.is_empty() {
        t!(
            "Sem carro na porta {}",
            "With no car behind door {}",
            one_of(telling)
        )
    } else {
        t!(
            "Com carro na porta {}",
            "With a car behind door {}",
            all_of(with_cars)
        )
    }
}

/// Placings that are alike are weighed together.
pub fn with_several_cars(show: &GameShow, offer: &Offer) -> Vec<HintStep> {
    let mut cases = show.cases(&offer.opened);
    cases.retain(|case| case.alike > 0);
    let unit = cases
        .iter()
        .fold(0, |unit, case| common_divisor(unit, case.alike));
    let telling: BTreeSet<usize> = show
        .favourites()
        .map(|favourite| favourite.door)
        .chain([show.picked])
        .collect();
    let mut classes: BTreeMap<(Vec<usize>, usize), usize> = BTreeMap::new();
    for case in &cases {
        let with_cars = telling
            .iter()
            .copied()
            .filter(|door| case.cars.contains(door))
            .collect();
        *classes.entry((with_cars, case.alike / unit)).or_default() += 1;
    }
    let words = t!(
        "Os carros estão entre as portas {}. Cada arranjo deles pesa conforme a chance de ele fazer o que fez.",
        "The cars are among doors {}. Each placing of them weighs as the chance that he would do what he did.",
        all_of(offer.closed())
    );
    let mut steps = vec![
        HintStep::by(&techniques::CLOSED_DOORS, words).ruling_out(offer.opened.iter().copied()),
    ];
    for ((with_cars, weight), count) in classes {
        let kind = kind_of_placing(&with_cars, &telling);
        steps.push(HintStep::by(
            &techniques::HIS_CHOICES,
            t!(
                "{kind}, os arranjos são {count}, e cada um pesa {weight}.",
                "{kind}, the placings are {count}, and each weighs {weight}."
            ),
        ));
    }
    let weight_of = |door: usize| {
        cases
            .iter()
            .filter(|case| case.cars.contains(&door))
            .map(|case| case.alike / unit)
            .sum::<usize>()
    };
    let shares = offer
        .closed()
        .into_iter()
        .map(|door| t!("a {door} tem {}", "{door} has {}", weight_of(door)));
    let total: usize = cases.iter().map(|case| case.alike / unit).sum();
    steps.push(HintStep::by(
        &techniques::SHARE,
        t!(
            "Do peso total, {total}, {}.",
            "Of the whole weight, {total}, {}.",
            joined(shares, "; ")
        ),
    ));
    steps
}
