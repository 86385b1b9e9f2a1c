//! Primos' hints, and the price of a number.

use super::{Primos, Set, members, partners};
use crate::rules::Hint;
use crate::rules::price::{Cost, Grade, Price};
use crate::text::{all_of, joined, one_of, t};

impl Primos {
    pub(super) fn advice(&self) -> Hint<usize> {
        let solution = self.solution();
        let Some(&[n, ref rest @ ..]) = solution.as_deref() else {
            return Hint::Lost(self.why_lost());
        };
        let fit = match self.row.last() {
            Some(last) => t!(
                "{last} mais {n} dá {}, que é primo.",
                "{last} plus {n} is {}, a prime.",
                last + n
            ),
            None => {
                t!(
                    "Na ponta, o {n} só precisa de um vizinho.",
                    "At the end of the row, {n} needs just one neighbour."
                )
            }
        };
        let onward = match rest.first() {
            None => t!(
                "Com ele, a fila fica completa.",
                "With it, the row is complete."
            ),
            Some(_) if self.beyond().is_some() => {
                t!(
                    "Ainda há lugar para todos os que restam.",
                    "There is still room for all that are left."
                )
            }
            Some(next) => t!(
                "Depois dele cabe o {next}, e ainda há lugar para todos os que restam.",
                "{next} can follow it, and there is still room for all that are left."
            ),
        };
        Hint::play(n, format!("{fit} {onward}"), self.nudges(n))
    }

    pub(super) fn price_of(&self, &n: &usize) -> Option<Price> {
        let (Some(best), after) = (self.solution(), self.after(n)) else {
            return Some(Price::in_dead_end());
        };
        Some(match after.solution() {
            None => Price::new(Grade::Error, Cost::Moves(1), best[0], after.why_lost()),
            Some(rest) if rest.is_empty() => Price::best(
                Cost::Moves(0),
                t!("Completou a fila.", "It completed the row."),
            ),
            Some(rest) => Price::best(
                Cost::Moves(0),
                t!(
                    "Ainda dava para terminar, com {}.",
                    "The row could still be finished, with {}.",
                    joined(rest, ", ")
                ),
            ),
        })
    }

    pub(super) fn why_lost(&self) -> String {
        let left = self.left();
        let last = self.row.last().copied().unwrap_or(0);
        let lonely = members(left).find(|&n| partners(n) & (left | 1 << last) & !(1 << n) == 0);
        let of_other_kind = members(left).filter(|n| n % 2 != last % 2).count();
        match lonely {
            _ if self.seating.is_some() => t!(
                "Nenhuma ordem dos que restam fecha com todos os vizinhos: {}.",
                "No order of those left suits all the neighbours: {}.",
                all_of(members(left))
            ),
            _ if self.playable() == 0 => {
                t!(
                    "Nenhum número que resta soma um primo com o {last}.",
                    "No number that is left makes a prime with {last}."
                )
            }
            Some(n) => t!(
                "O {n} ficou sem nenhum vizinho possível.",
                "{n} has no possible neighbour left."
            ),
            None if 2 * of_other_kind < members(left).count() => t!(
                "Pares e ímpares têm de se alternar, e vai sobrar um ímpar.",
                "Odd and even must alternate, and one odd number will be left over."
            ),
            None => match self.cornered()[..] {
                [first, second, ..] => t!(
                    "O {first} e o {second} só têm um vizinho possível cada, e só um deles pode ser o último da fila.",
                    "{first} and {second} have just one possible neighbour each, and only one of them can end the row."
                ),
                _ => t!(
                    "Depois do {last} só cabe {}, e cada caminho deixa algum destes de fora: {}.",
                    "Only {} can follow {last}, and each way leaves out one of these: {}.",
                    one_of(members(self.playable())),
                    all_of(members(left))
                ),
            },
        }
    }

    /// How many numbers could still stand next to `n`.
    fn neighbours_for(&self, n: usize) -> u32 {
        let is_ring = self.seating.as_ref().is_some_and(|seating| seating.is_ring);
        let enclosed = self
            .row
            .iter()
            .skip(is_ring.into())
            .rev()
            .skip(1)
            .map(|n| 1 << n)
            .sum::<Set>();
        (partners(n) & self.numbers & !enclosed & !(1 << n)).count_ones()
    }

    /// The numbers that could only end the row.
    fn cornered(&self) -> Vec<usize> {
        members(self.left())
            .filter(|&n| self.neighbours_for(n) == 1)
            .collect()
    }

    fn nudges(&self, next: usize) -> [String; 2] {
        let first = match self.row.last() {
            Some(last) => t!(
                "Quais dos que restam somam um primo com o {last}? Eu conto {}.",
                "Which of those left make a prime with {last}? I count {}.",
                self.playable().count_ones()
            ),
            None if self.seating.is_some() => t!(
                "Pares e ímpares vão se alternar. Com qual tipo a fila começa?",
                "Odd and even will alternate. Which kind does the row start with?"
            ),
            None => t!(
                "Pares e ímpares vão se alternar. De 1 a {}, qual dos dois tipos há mais?",
                "Odd and even will alternate. From 1 to {}, which kind is there more of?",
                self.size()
            ),
        };
        let second = match members(self.left())
            .filter(|&n| n != next)
            .min_by_key(|&n| self.neighbours_for(n))
        {
            Some(n) => t!(
                "Pense em quem tem poucos vizinhos possíveis: o {n} tem {}. Não gaste os dele à toa.",
                "Think of who has few possible neighbours: {n} has {}. Do not waste them.",
                self.neighbours_for(n)
            ),
            None => t!(
                "Só falta um número. Veja qual não está na fila.",
                "Only one number is missing. See which is not in the row."
            ),
        };
        [first, second]
    }
}
