//! What two clues that are alike show by the part in which they differ.

use super::Argument;
use crate::games::senha::logic::{Count, Fact, Facts, Knowledge, Source};
use crate::games::senha::score::DIGITS;
use crate::games::senha::statements::name;
use crate::kit::rules::paragraph;
use crate::kit::text::{all_named, all_of, t};

impl Argument<'_> {
    pub(super) fn of_a_difference(
        &self,
        mut clues: [usize; 2],
        new: Option<Knowledge>,
    ) -> Vec<String> {
        let Count {
            mut added,
            mut taken,
            total,
            source,
        } = self.count;
        if total < 0 {
            clues.reverse();
            (added, taken) = (taken, added);
        }
        let is_of_places = matches!(source, Source::PlacesDiffer(..));
        let [first, second] = clues.map(|clue| clue + 1);
        let order = what_is_compared(is_of_places);
        let is_one_swap = self.size(added) == 1 && self.size(taken) == 1;
        let (own, other) = match is_one_swap {
            true => (self.names(added), self.names(taken)),
            false => (self.digits_named(added), self.digits_named(taken)),
        };
        let compare = t!(
            "Compare as pistas {first} ({:#}) e {second} ({:#}), {order}. A pista {first} tem {own} em vez d{other}, e o resto é igual.",
            "Compare clues {first} ({:#}) and {second} ({:#}), {order}. Clue {first} has the {own} instead of the {other}, and the rest is the same.",
            self.clues[clues[0]].guess,
            self.clues[clues[1]].guess
        );
        let lead = total.unsigned_abs() as usize;
        let ending = match new {
            Some(new) if is_one_swap => self.so(new),
            Some(new) => {
                let mut parts = [(first, added), (second, taken)];
                if !new
                    .yes
                    .shared_with(taken)
                    .and(new.no.shared_with(added))
                    .is_empty()
                {
                    parts.reverse();
                }
                format!("{} {}", self.why_only_just(parts), self.so(new))
            }
            None if is_one_swap => t!(
                "As duas coisas não combinam!",
                "Those two things can't both be true!"
            ),
            None => self.why_the_difference_fails([first, second], [added, taken], lead),
        };
        let meaning = match is_one_swap {
            true => what_one_swap_shows([&own, &other], is_of_places, lead),
            false => what_the_parts_must_give(
                [self.part(first, added), self.part(second, taken)],
                &self.counted(),
                lead,
            ),
        };
        vec![
            paragraph([compare, self.scores_of_both(clues, is_of_places, lead)]),
            meaning,
            paragraph([self.recall(added.and(taken)), ending]),
        ]
    }

    /// The first has `lead` more.
    fn scores_of_both(&self, clues: [usize; 2], is_of_places: bool, lead: usize) -> String {
        let [more, fewer] = clues.map(|clue| match is_of_places {
            true => self.clues[clue].answer.right_place,
            false => self.hits(clue),
        });
        let [first, second] = clues.map(|clue| clue + 1);
        let (counted, fewer) = (DIGITS.spelt(more), DIGITS.number(fewer));
        let counted = match is_of_places {
            true => t!("{counted} no lugar certo", "{counted} in the right place"),
            false => t!("{counted} da senha", "{counted} of the code"),
        };
        match lead {
            0 => t!("As duas têm {counted}.", "Both have {counted}."),
            _ => t!(
                "A pista {first} tem {counted}, e a pista {second}, {fewer}.",
                "Clue {first} has {counted}, and clue {second} has {fewer}."
            ),
        }
    }

    /// Without their positions, which the clue shows.
    fn digits_named(&self, facts: Facts) -> String {
        let digit = |fact: Fact| match fact {
            Fact::At { digit, .. } => all_named([digit]),
            Fact::Has { .. } => name(fact),
        };
        all_of(self.logic.listed(facts).into_iter().map(digit))
    }

    /// What the two clues' scores count.
    fn counted(&self) -> String {
        match self.count.source {
            Source::PlacesDiffer(..) => t!("no lugar certo", "in the right place"),
            _ => t!("na senha", "in the code"),
        }
    }

    /// The digits that only this clue has.
    fn part(&self, clue: usize, facts: Facts) -> String {
        t!(
            "{} da pista {clue}",
            "the {} of clue {clue}",
            self.digits_named(facts)
        )
    }

    /// The `needy` clue must get all that its own part can give, and its `rival` no more than it has.
    fn why_only_just(&self, [needy, rival]: [(usize, Facts); 2]) -> String {
        let most = self.size(needy.1.less(self.known.no));
        let least = self.size(rival.1.shared_with(self.known.yes));
        let [needy, rival] = [needy, rival].map(|(clue, facts)| self.part(clue, facts));
        let counted = self.counted();
        let at_most = match most {
            0 => t!(
                "Entre {needy}, nenhum está {counted}.",
                "Of {needy}, none is {counted}."
            ),
            _ => t!(
                "Entre {needy}, há no máximo {} {counted}.",
                "Of {needy}, at most {} can be {counted}.",
                DIGITS.number(most)
            ),
        };
        let only_way = match least {
            0 => t!(
                "Então, entre {rival}, não pode haver nenhum {counted}.",
                "So none of {rival} can be {counted}."
            ),
            _ => t!(
                "Então, entre {rival}, só pode haver {} {counted}.",
                "So just {} of {rival} can be {counted}.",
                DIGITS.number(least)
            ),
        };
        paragraph([at_most, only_way])
    }

    /// The first clue's own part has to have `gap` more hits than the second's.
    fn why_the_difference_fails(&self, clues: [usize; 2], parts: [Facts; 2], gap: usize) -> String {
        let least = parts.map(|part| self.size(part.shared_with(self.known.yes)));
        let most = parts.map(|part| self.size(part.less(self.known.no)));
        let (short, long) = if most[0] < least[1] + gap {
            (0, 1)
        } else {
            (1, 0)
        };
        let first = match most[short] {
            0 => t!("não acerta nenhum algarismo", "gets no digit right"),
            most => t!(
                "acerta no máximo {}",
                "gets at most {} right",
                DIGITS.spelt(most)
            ),
        };
        let second = match least[long] {
            0 => String::new(),
            least => t!(
                ", e a pista {} acerta pelo menos {}",
                ", and clue {} gets at least {}",
                clues[long],
                DIGITS.number(least)
            ),
        };
        t!(
            "Assim, na parte em que elas diferem, a pista {} {first}{second}. A conta não fecha!",
            "So, in the part where they differ, clue {} {first}{second}. That does not add up!",
            clues[short]
        )
    }
}

/// The clue with the `own` digit has `lead` more than the one with the `other`.
fn what_one_swap_shows([own, other]: [&str; 2], is_of_places: bool, lead: usize) -> String {
    match (lead, is_of_places) {
        (0, false) => t!(
            "Então tirar {other} e pôr {own} não mudou quantos estão na senha. Isso só acontece se os dois estão na senha, ou se nenhum dos dois está.",
            "So taking out the {other} and putting in the {own} did not change how many are in the code. That only happens if both are in the code, or if neither is."
        ),
        (0, true) => t!(
            "Então tirar {other} e pôr {own} não mudou quantos estão no lugar certo. Se um deles está errado, o outro também está.",
            "So taking out the {other} and putting in the {own} did not change how many are in the right place. If one of them is wrong, so is the other."
        ),
        (_, false) => t!(
            "Então tirar {other} e pôr {own} rendeu mais um algarismo da senha. Isso só acontece ao trocar um que não está na senha por um que está.",
            "So swapping the {other} for the {own} earned one more digit of the code. That only happens when a digit of the code takes the place of a wrong one."
        ),
        (_, true) => t!(
            "Então tirar {other} e pôr {own} rendeu um a mais no lugar certo. Isso só acontece ao trocar um errado por um certo.",
            "So taking out the {other} and putting in the {own} gained one in the right place. That only happens when you swap a wrong one for a right one."
        ),
    }
}

fn what_the_parts_must_give([own, other]: [String; 2], counted: &str, lead: usize) -> String {
    match lead {
        0 => t!(
            "O que é igual nas duas pistas conta igual. Então, entre {own}, há tantos {counted} quanto entre {other}.",
            "What is the same in both clues counts the same. So as many of {own} are {counted} as of {other}."
        ),
        _ => t!(
            "O que é igual nas duas pistas conta igual. Então a diferença vem d{own}: entre eles há {} a mais {counted} do que entre {other}.",
            "What is the same in both clues counts the same. So the difference comes from {own}: they have {} more {counted} than {other}.",
            DIGITS.number(lead)
        ),
    }
}

fn what_is_compared(is_of_places: bool) -> String {
    if is_of_places {
        t!("posição por posição", "position by position")
    } else {
        t!(
            "sem ligar para a ordem dos algarismos",
            "ignoring the order of the digits"
        )
    }
}
