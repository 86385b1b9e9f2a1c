//! Primos' hints, and the price of a number.

use super::{Primos, steps};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::{all_of, joined, one_of, t};

pub fn price(primos: &Primos, number: usize) -> Price {
    let Some(best) = primos.solution() else {
        return Price::in_dead_end();
    };
    let after = primos.after(number);
    let Some(rest) = after.solution() else {
        return Price::new(Grade::Error, Cost::Moves(1), best[0], why_lost(&after));
    };
    let why = if rest.is_empty() {
        t!("Completou a fila.", "It completed the row.")
    } else {
        t!(
            "Ainda dava para terminar, com {}.",
            "The row could still be finished, with {}.",
            joined(rest, ", ")
        )
    };
    Price::best(Cost::Moves(0), why)
}

/// The plainest reason that holds.
fn why_lost(primos: &Primos) -> String {
    let left = primos.left();
    if primos.seating.is_some() {
        return t!(
            "Nenhuma ordem dos que restam fecha com todos os vizinhos: {}.",
            "No order of those left suits all the neighbours: {}.",
            all_of(left.iter())
        );
    }
    let last = primos.row.last().copied().unwrap_or(0);
    if primos.playable().is_empty() {
        return t!(
            "Nenhum número que resta soma um primo com o {last}.",
            "No number that is left makes a prime with {last}."
        );
    }
    if let Some(n) = left
        .iter()
        .find(|&n| left.with(last).partners_of(n).is_empty())
    {
        return t!(
            "O {n} ficou sem nenhum vizinho possível.",
            "{n} has no possible neighbour left."
        );
    }
    let of_other_kind = left.iter().filter(|n| n % 2 != last % 2).count();
    if 2 * of_other_kind < left.len() {
        return t!(
            "Pares e ímpares têm de se alternar, e vai sobrar um ímpar.",
            "Odd and even must alternate, and one odd number will be left over."
        );
    }
    let only_fit_at_the_end: Vec<usize> = left
        .iter()
        .filter(|&n| possible_neighbours(primos, n) == 1)
        .collect();
    if let [first, second, ..] = only_fit_at_the_end[..] {
        return t!(
            "O {first} e o {second} só têm um vizinho possível cada, e só um deles pode ser o último da fila.",
            "{first} and {second} have just one possible neighbour each, and only one of them can end the row."
        );
    }
    t!(
        "Depois do {last} só cabe {}, e cada caminho deixa algum destes de fora: {}.",
        "Only {} can follow {last}, and each way leaves out one of these: {}.",
        one_of(primos.playable().iter()),
        all_of(left.iter())
    )
}

/// How many numbers could still stand next to this one.
fn possible_neighbours(primos: &Primos, number: usize) -> usize {
    let is_ring = primos.is_ring();
    let mut open = primos.numbers;
    for (seat, &placed) in primos.row.iter().enumerate() {
        let has_a_free_side = seat + 1 == primos.row.len() || is_ring && seat == 0;
        if !has_a_free_side {
            open = open.without(placed);
        }
    }
    open.partners_of(number).len()
}

impl Coach for Primos {
    fn hint(&self) -> Hint<usize> {
        let Some(solution) = self.solution().filter(|moves| !moves.is_empty()) else {
            return Hint::Lost(why_lost(self));
        };
        let n = solution[0];
        let fit = match self.row.last() {
            Some(last) => t!(
                "{last} mais {n} dá {}, que é primo.",
                "{last} plus {n} is {}, a prime.",
                last + n
            ),
            None => t!(
                "Na ponta, o {n} só precisa de um vizinho.",
                "At the end of the row, {n} needs just one neighbour."
            ),
        };
        let onward = match solution.get(1) {
            None => t!(
                "Com ele, a fila fica completa.",
                "With it, the row is complete."
            ),
            Some(_) if self.beyond().is_some() => t!(
                "Ainda há lugar para todos os que restam.",
                "There is still room for all that are left."
            ),
            Some(next) => t!(
                "Depois dele cabe o {next}, e ainda há lugar para todos os que restam.",
                "{next} can follow it, and there is still room for all that are left."
            ),
        };
        Hint::play(n, format!("{fit} {onward}"))
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::steps(self)
    }

    fn price(&self, &number: &usize) -> Option<Price> {
        Some(price(self, number))
    }
}
