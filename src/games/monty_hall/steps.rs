//! The working behind Monty Hall's odds, told as counts of imagined shows.

use super::door::TwoDoors;
use super::host::{Case, GameShow};
use super::offer::Offer;
use crate::rules::{HintStep, Reasoning};
use crate::text::{all_of, joined, t};

pub fn usual(doors: usize, choice: Option<TwoDoors>) -> Vec<HintStep> {
    let Some(TwoDoors { picked, other }) = choice else {
        return vec![HintStep::direct(t!(
            "As portas são iguais por enquanto. Guarde o raciocínio para depois do bode.",
            "The doors are alike for now. Save your thinking for after the goat."
        ))];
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
    sentences.map(HintStep::direct).into()
}

pub fn of_a_stage(show: &GameShow, offer: &Offer) -> Vec<HintStep> {
    let cases = show.cases(&offer.opened);
    let all: usize = cases.iter().map(|case| case.shows).sum();
    let alike: usize = cases.iter().map(|case| case.alike).sum();
    let mut steps = vec![HintStep::direct(t!("Imagine {all} programas como este. Só interessam aqueles em que ele mostra bode justo na {}.", "Imagine {all} shows like this one. Only those matter in which he shows a goat behind just {}.", all_of(&offer.opened))).ruling_out(offer.opened.iter().copied())];
    for Case { cars, shows, alike } in &cases {
        if cars.iter().any(|car| offer.opened.contains(car)) {
            continue;
        }
        let words = t!(
            "Em {shows} há carro na {}. Desses, ele faz o que fez em {alike}.",
            "In {shows} there is a car behind {}. Of those, he does what he did in {alike}.",
            all_of(cars)
        );
        steps.push(HintStep::new(Reasoning::Comparison, words).pointing_at(cars));
    }
    let shares = offer.closed().into_iter().map(|door| {
        let wins: usize = cases
            .iter()
            .filter(|case| case.cars.contains(&door))
            .map(|case| case.alike)
            .sum();
        t!(
            "a porta {door} ganha em {wins}",
            "door {door} wins in {wins}"
        )
    });
    steps.push(HintStep::direct(t!(
        "Sobram {alike} programas: {}.",
        "That leaves {alike} shows: {}.",
        joined(shares, "; ")
    )));
    steps
}
