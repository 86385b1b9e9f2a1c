//! Corrente's hints, and the price of a move. Only the count of links that are left matters.

use super::Corrente;
use super::chains::{Chains, Take};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::t;

pub fn hint(chain: &Chains) -> Hint<Take> {
    let left = chain.left[0];
    let Some(take) = chain.winning_takes().next() else {
        return Hint::play(
            chain.legal_takes()[0],
            t!(
                "Restam {left} elos, múltiplo de 3: só dá para vencer se o adversário errar. Marcando 1, ele tem mais jogadas para errar.",
                "{left} links are left, a multiple of 3: you can only win if your opponent slips. Marking 1 gives them more moves to slip on."
            ),
        );
    };
    let links = take.links;
    let why = match left - links {
        0 => t!(
            "Marcando {links}, o último elo é seu.",
            "Mark {links}, and the last link is yours."
        ),
        after => t!(
            "Restam {left} elos; marcando {links}, sobram {}, múltiplo de 3. Depois, é só completar 3 a cada rodada.",
            "{left} links are left; marking {links} leaves {}, a multiple of 3. After that, make each round up to 3.",
            after
        ),
    };
    Hint::play(take, why)
}

pub fn price(chain: &Chains, take: Take) -> Price {
    let left = chain.left[0];
    let after = left - take.links;
    let Some(best) = chain.winning_takes().next() else {
        return Price::best(
            Cost::Chance(0.0),
            t!(
                "Restavam {left}, múltiplo de 3: tanto fazia, só um erro do outro salvava.",
                "{left} were left, a multiple of 3: either would do, and only a slip by the other could help."
            ),
        );
    };
    if take == best {
        let why = match after {
            0 => t!("Marcou o último elo.", "It marked the last link."),
            _ => t!(
                "Deixou {after}, múltiplo de 3.",
                "It left {after}, a multiple of 3."
            ),
        };
        return Price::best(Cost::Chance(0.0), why);
    }
    let why = match left - best.links {
        0 => t!(
            "Restavam só {left} elos, e marcar os dois vencia.",
            "Only {left} links were left, and marking both would win."
        ),
        better => t!(
            "Deixou {after} elos. Deixar {}, múltiplo de 3, garantia a vitória.",
            "It left {after} links. Leaving {}, a multiple of 3, made the win certain.",
            better
        ),
    };
    Price::new(Grade::Error, Cost::Chance(1.0), best, why)
}

impl Coach for Corrente {
    fn hint(&self) -> Hint<Take> {
        hint(&self.chain)
    }

    fn steps(&self) -> Vec<HintStep> {
        self.chain.steps()
    }

    fn price(&self, &take: &Take) -> Option<Price> {
        Some(price(&self.chain, take))
    }
}
