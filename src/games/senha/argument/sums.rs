//! What the hits of two clues show when they are added up.

use std::cmp::Ordering;

use super::{Argument, HITS};
use crate::games::senha::logic::{Count, Facts, Knowledge};
use crate::games::senha::score::DIGITS;
use crate::games::senha::statements::name;
use crate::kit::text::{capitalised, t};

impl Argument<'_> {
    /// `added` are the digits in neither clue, and `taken` those in both.
    pub(super) fn of_a_sum(&self, clues: [usize; 2], new: Option<Knowledge>) -> Vec<String> {
        let Count { added, taken, .. } = self.count;
        let [first, second] = clues.map(|clue| clue + 1);
        let [one, other] = clues.map(|clue| self.hits(clue));
        let [first_guess, second_guess] = clues.map(|clue| self.clues[clue].guess);
        let length = DIGITS.spelt(self.length);
        let mut sentences = vec![t!(
            "Chame de acerto cada algarismo de uma pista que está na senha, no lugar certo ou não. A pista {first} ({first_guess:#}) tem {}, e a pista {second} ({second_guess:#}) tem {}: {} ao todo. A senha tem {length}. Um algarismo da senha conta duas vezes se aparece nas duas pistas, e uma vez se aparece em apenas uma.",
            "Call each digit that is in the code a hit, whether in the right place or not. Clue {first} ({first_guess:#}) has {}, and clue {second} ({second_guess:#}) has {}: {} in all. The code has {length}. A digit of the code counts twice if it is in both clues, and once if it is in just one.",
            HITS.spelt(one),
            HITS.number(other),
            HITS.spelt(one + other)
        )];
        let (twice, never) = (
            taken.shared_with(self.known.yes),
            added.shared_with(self.known.yes),
        );
        for fact in self.logic.listed(twice) {
            sentences.push(t!(
                "{} está na senha e nas duas pistas, então dá dois desses acertos.",
                "The {} is in the code and in both clues, so it gives two of those hits.",
                capitalised(&name(fact))
            ));
        }
        for fact in self.logic.listed(never) {
            sentences.push(t!(
                "{} está na senha, mas em nenhuma das duas pistas, então não dá acerto.",
                "The {} is in the code, but in neither clue, so it gives no hit.",
                capitalised(&name(fact))
            ));
        }
        let digits = self.length.saturating_sub(self.size(twice.and(never)));
        let hits = (one + other).saturating_sub(2 * self.size(twice));
        if digits < self.length {
            sentences.push(t!(
                "Então o resto da senha, {}, tem de dar {}.",
                "So the rest of the code, {}, must give {}.",
                DIGITS.spelt(digits),
                HITS.spelt(hits)
            ));
        }
        sentences.push(self.what_the_sum_needs(digits, hits));
        sentences.push(new.map_or(
            t!("Assim essa conta não fecha!", "That way it can't add up!"),
            |new| self.so(new),
        ));
        sentences
    }

    /// For so many digits of the code to give so many hits.
    fn what_the_sum_needs(&self, digits: usize, hits: usize) -> String {
        let (in_neither, in_both) = (
            self.known.in_doubt(self.count.added),
            self.known.in_doubt(self.count.taken),
        );
        let gap = DIGITS.spelt(hits.abs_diff(digits));
        let others = digits.saturating_sub(hits.abs_diff(digits));
        let (hits_spelt, if_once) = (HITS.spelt(hits), HITS.spelt(digits));
        let only = |facts: Facts| {
            if facts.is_empty() {
                t!("não há nenhum", "there is none")
            } else {
                t!("só achamos {}", "we find only the {}", self.names(facts))
            }
        };
        match hits.cmp(&digits) {
            Ordering::Greater => t!(
                "Com um acerto por algarismo, teríamos só {if_once}, e não {hits_spelt}. Para completar, precisamos de {gap} contando duas vezes. Entre os que ainda estão em dúvida, procure quem aparece nas duas pistas: {}.{}",
                "With one hit for each digit, we would have only {if_once}, not {hits_spelt}. To get there, we need {gap} counted twice. Among the digits still in doubt, look for those in both clues: {}.{}",
                only(in_both),
                unless_empty(
                    in_neither,
                    t!(
                        " Isso dá {0}. O resto da senha, {2}, tem de dar {1}, sem ninguém contar dobrado. Então cada um dá um acerto. Quem está fora das duas pistas não daria nenhum: é o caso d{3}.",
                        " That gives {0}. The rest of the code, {2}, must give {1}, with none counted twice. So each gives one hit. A digit that is in neither clue would give none, and that is true of the {3}.",
                        HITS.spelt(2 * (hits - digits)),
                        HITS.spelt(others),
                        DIGITS.spelt(others),
                        self.names(in_neither)
                    )
                )
            ),
            Ordering::Less => t!(
                "Com um acerto por algarismo, teríamos {if_once}, mas o total é de {hits_spelt}. Então precisamos de {gap} sem acerto, fora das duas pistas. Entre os que ainda estão em dúvida, procure quem não aparece em nenhuma delas: {}.{}",
                "With one hit for each digit, we would have {if_once}, but the total is {hits_spelt}. So we need {gap} with no hit, outside both clues. Among the digits still in doubt, look for those in neither clue: {}.{}",
                only(in_neither),
                unless_empty(
                    in_both,
                    t!(
                        " O resto da senha, {0}, tem de dar {hits_spelt}, e ninguém mais pode dar zero. Então cada um dá um acerto. Quem aparece nas duas pistas daria dois: é o caso d{1}.",
                        " The rest of the code, {0}, must give {hits_spelt}, and no other digit can give zero. So each gives one hit. A digit that is in both clues would give two, and that is true of the {1}.",
                        DIGITS.spelt(hits),
                        self.names(in_both)
                    )
                )
            ),
            Ordering::Equal if in_both.is_empty() => t!(
                "Nenhum outro pode contar dobrado. Por isso cada um tem de dar um acerto, e nenhum fica fora das duas pistas.",
                "No other can count double. So each must give one hit, and none is outside both clues."
            ),
            Ordering::Equal => t!(
                "Todo algarismo possível aparece em alguma das duas pistas. Então cada algarismo da senha dá pelo menos um acerto, e isso já soma {hits_spelt}. Um algarismo que aparece nas duas daria dois, e haveria acertos demais. Nas duas pistas temos {}.",
                "Every possible digit is in one of the two clues. So each digit of the code gives at least one hit, which makes {hits_spelt} already. A digit that is in both clues would give two, making too many. In both clues we have the {}.",
                self.names(in_both)
            ),
        }
    }
}

fn unless_empty(facts: Facts, words: String) -> String {
    if facts.is_empty() {
        String::new()
    } else {
        words
    }
}
