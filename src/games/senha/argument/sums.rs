//! What two clues show when their scores are added up: the total is the most, or the least, that
//! a code could earn.

use super::Argument;
use crate::games::senha::logic::{Count, Fact, Facts, Knowledge, Source};
use crate::games::senha::score::DIGITS;
use crate::games::senha::statements::name;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line};
use crate::kit::rules::paragraph;
use crate::kit::text::{Noun, all_of, by_count, joined, one_of, t};

const POINTS: Noun = Noun::masculine(["ponto", "pontos"], ["point", "points"]);

#[derive(Clone, Copy)]
enum Extreme {
    Most,
    Least,
}

impl Argument<'_> {
    /// The digits that are not ruled out, by the points that each would earn: 0, 1 and 2.
    fn by_points(&self) -> [Facts; 3] {
        let Count { added, taken, .. } = self.count;
        let in_one = self.logic.copies().less(added).less(taken);
        [added, in_one, taken].map(|facts| facts.less(self.known.no))
    }

    /// Only a sum that takes points has one.
    pub fn sketch(&self) -> Sketch {
        if !matches!(self.count.source, Source::DigitsOutsideBoth(..)) {
            return Sketch::default();
        }
        let new = self.count.conclusions(self.known);
        if new.is_some_and(|new| self.only_counts_twice(new)) {
            return Sketch::default();
        }
        let names = [
            t!("em nenhuma", "in neither"),
            t!("numa pista só", "in one clue"),
            t!("nas duas", "in both"),
        ];
        let groups = self.by_points();
        let row = |points: usize| {
            let name = format!("{:>13}, {:<9}", names[points], POINTS.count(points) + ":");
            let digits = self
                .logic
                .listed(groups[points])
                .into_iter()
                .map(Fact::digit);
            Line::new(Ink::Quiet, name).with(Ink::Strong, format!(" {}", joined(digits, " ")))
        };
        Sketch::of(vec![row(2), row(1), row(0)])
    }

    pub(super) fn of_a_sum(&self, clues: [usize; 2], new: Option<Knowledge>) -> Vec<String> {
        let [one, other] = clues.map(|clue| self.hits(clue));
        let total = one + other;
        if let Some(new) = new.filter(|&new| self.only_counts_twice(new)) {
            return self.counting_twice(clues, new);
        }
        let adding = t!(
            "Somar duas pistas pode revelar algo, se elas têm poucos algarismos em comum. Cada uma ganha um ponto por algarismo da senha que ela tem. {} ganha {one}. {} ganha {other}. Juntas, são {one} + {other} = {}.",
            "Adding two clues up can help, if they have few digits in common. Each earns a point for every digit of the code that it has. {} earns {one}. {} earns {other}. Together, that is {one} + {other} = {}.",
            self.clue(clues[0]),
            self.clue(clues[1]),
            POINTS.count(total)
        );
        let [never, _, twice] = self.by_points();
        let in_both = t!(
            "Nas duas, temos {}.",
            "In both we have the {}.",
            self.names(twice)
        );
        let in_neither = t!(
            "Em nenhuma, temos {}.",
            "In neither we have the {}.",
            self.names(never)
        );
        let sorting = paragraph([
            t!(
                "Um algarismo da senha rende dois pontos se aparece nessas duas pistas. Rende um se aparece numa só, e zero se não aparece em nenhuma.",
                "A digit of the code gives two points if it is in both of those clues. It gives one if it is in just one clue, and none if it is in neither."
            ),
            if twice.is_empty() {
                String::new()
            } else {
                in_both
            },
            if never.is_empty() {
                String::new()
            } else {
                in_neither
            },
        ]);
        let most = self.points_of(Extreme::Most).iter().sum();
        let extreme = if total >= most {
            Extreme::Most
        } else {
            Extreme::Least
        };
        let trying = paragraph([
            self.recall(never.and(twice).shared_with(self.known.yes)),
            self.extreme_in_words(extreme),
        ]);
        vec![adding, sorting, trying, self.verdict(extreme, total, new)]
    }

    /// Whether the digits in neither clue play no part, so that no points are needed.
    fn only_counts_twice(&self, new: Knowledge) -> bool {
        let [never, _, twice] = self.by_points();
        new.no.is_empty() && new.yes.less(twice).is_empty() && never.is_empty()
    }

    fn counting_twice(&self, clues: [usize; 2], new: Knowledge) -> Vec<String> {
        let [one, other] = clues.map(|clue| self.hits(clue));
        let [_, _, twice] = self.by_points();
        let adding = t!(
            "Vamos somar quantos algarismos da senha há em duas pistas. {} tem {}. {} tem {}. Somando, são {}, mas a senha só tem {}.",
            "Let's add up how many of the code's digits two clues have. {} has {}. {} has {}. That makes {}, but the code has only {}.",
            self.clue(clues[0]),
            DIGITS.number(one),
            self.clue(clues[1]),
            DIGITS.number(other),
            DIGITS.number(one + other),
            DIGITS.number(self.length)
        );
        let counted = by_count!(
            self.size(twice),
            [
                "Então {} da senha foi contado duas vezes: ele aparece nas duas pistas. Dos que podem estar na senha, só {} aparece nas duas.",
                "Então {} da senha foram contados duas vezes: eles aparecem nas duas pistas. Dos que podem estar na senha, só {} aparecem nas duas."
            ],
            [
                "So {} of the code was counted twice: it is in both clues. Of the possible digits, only the {} is in both.",
                "So {} of the code were counted twice: they are in both clues. Of the possible digits, only the {} are in both."
            ],
            DIGITS.spelt(self.size(twice)),
            self.names(twice)
        );
        vec![adding, paragraph([counted, self.so(new)])]
    }

    /// The digits of no points and of two, in the code that earns the most or the least.
    fn digits_of(&self, extreme: Extreme) -> [Facts; 2] {
        let [never, _, twice] = self.by_points();
        match extreme {
            Extreme::Most => [never.shared_with(self.known.yes), twice],
            Extreme::Least => [never, twice.shared_with(self.known.yes)],
        }
    }

    /// What each digit of that code gives.
    fn points_of(&self, extreme: Extreme) -> Vec<usize> {
        let [zeros, twos] = self.digits_of(extreme).map(|facts| self.size(facts));
        let ones = self.length.saturating_sub(zeros + twos);
        [vec![2; twos], vec![0; zeros], vec![1; ones]].concat()
    }

    fn extreme_in_words(&self, extreme: Extreme) -> String {
        let points = self.points_of(extreme);
        let [never, twice] = self.digits_of(extreme);
        let mut parts = Vec::new();
        for (facts, points) in [(twice, 2), (never, 0)] {
            let with_its_points =
                |fact| t!("{} ({})", "the {} ({})", name(fact), POINTS.spelt(points));
            parts.extend(self.logic.listed(facts).into_iter().map(with_its_points));
        }
        let ones = points.len() - parts.len();
        if ones > 0 {
            parts.push(by_count!(
                ones,
                ["{} de um ponto", "{} de um ponto cada"],
                ["{} worth one point", "{} worth one point each"],
                DIGITS.spelt(ones)
            ));
        }
        let (parts, length) = (all_of(parts), DIGITS.spelt(self.length));
        let sum = POINTS.count(points.iter().sum());
        match extreme {
            Extreme::Most => t!(
                "Qual é o máximo de pontos que {length} podem render? O melhor é usar {parts}. Isso dá {sum}.",
                "What is the most that a code of {length} could give? The best is to use {parts}. That makes {sum}."
            ),
            Extreme::Least => t!(
                "Qual é o mínimo de pontos que {length} podem render? Para render pouco, use {parts}. Isso dá {sum}.",
                "What is the least that a code of {length} could give? To keep it low, use {parts}. That makes {sum}."
            ),
        }
    }

    fn verdict(&self, extreme: Extreme, total: usize, new: Option<Knowledge>) -> String {
        let total = POINTS.count(total);
        let Some(new) = new else {
            return t!(
                "Mas as duas pistas ganharam {total}!",
                "But the two clues earned {total}!"
            );
        };
        let without = self
            .logic
            .listed(new.yes)
            .into_iter()
            .map(|fact| t!("sem {}", "without {}", name(fact)));
        let with = self
            .logic
            .listed(new.no)
            .into_iter()
            .map(|fact| t!("com {}", "with {}", name(fact)));
        let (otherwise, so) = (one_of(without.chain(with)), self.so(new));
        match extreme {
            Extreme::Most => t!(
                "As duas pistas ganharam {total}, que é o máximo possível. Uma senha {otherwise} renderia menos. {so}",
                "The two clues earned {total}, which is the most possible. A code {otherwise} would give fewer. {so}"
            ),
            Extreme::Least => t!(
                "As duas pistas ganharam {total}, que é o mínimo possível. Uma senha {otherwise} renderia mais. {so}",
                "The two clues earned {total}, which is the least possible. A code {otherwise} would give more. {so}"
            ),
        }
    }
}
