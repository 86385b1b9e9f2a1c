//! The odds of a show with one car, as a small table of weights.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::chance::{Reply, common_divisor};
use super::host::GameShow;
use super::offer::Offer;
use super::techniques::{CLOSED_DOORS, FAVOURITE, HIS_CHOICES, INVITATION, SHARE, SPARED_DOOR};
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::rules::{HintStep, Technique};
use crate::kit::text::{joined, one_of, t};

const AT_FIRST: usize = 0;
const ONE_TIME_IN: usize = 1;
const WEIGHT: usize = 2;

/// The case in which the car is behind one closed door.
struct Case {
    door: usize,
    at_first: usize,
    /// He would then do what he did one time in so many, or with 0, never.
    one_time_in: usize,
}

pub struct Weights<'a> {
    show: &'a GameShow,
    cases: Vec<Case>,
    /// What every weight is multiplied by, to be whole.
    scale: usize,
}

fn cell(row: usize, door: usize) -> TableCell {
    TableCell { row, column: door }
}

impl<'a> Weights<'a> {
    pub fn of(show: &'a GameShow, offer: &Offer) -> Option<Self> {
        let case = |door: usize| {
            let openings = show.openings(&[door]);
            let favourite = show.favourites().find(|favourite| favourite.door == door);
            Case {
                door,
                at_first: favourite.map_or(1, |favourite| favourite.times_likelier),
                one_time_in: if openings.contains(&offer.opened) {
                    openings.len()
                } else {
                    0
                },
            }
        };
        let cases: Vec<Case> = offer.closed().into_iter().map(case).collect();
        let scale = cases
            .iter()
            .map(|case| case.one_time_in.max(1))
            .fold(1, |scale, times| {
                scale * times / common_divisor(scale, times)
            });
        (show.cars == 1).then_some(Self { show, cases, scale })
    }

    fn weight(&self, case: &Case) -> usize {
        (case.at_first * self.scale)
            .checked_div(case.one_time_in)
            .unwrap_or(0)
    }

    fn weight_of(&self, door: usize) -> usize {
        self.cases
            .iter()
            .find(|case| case.door == door)
            .map_or(0, |case| self.weight(case))
    }

    pub fn total(&self) -> usize {
        self.cases.iter().map(|case| self.weight(case)).sum()
    }

    pub fn chance_of(&self, door: usize) -> Reply {
        Reply::in_lowest_terms(self.weight_of(door), self.total())
    }

    /// The doors that are alike in this figure, with it.
    fn alike(&self, figure: impl Fn(&Case) -> usize) -> BTreeMap<usize, Vec<usize>> {
        let mut doors: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for case in &self.cases {
            doors.entry(figure(case)).or_default().push(case.door);
        }
        doors
    }

    /// How many kinds of case there are to weigh.
    pub fn classes(&self) -> usize {
        BTreeSet::from_iter(
            self.cases
                .iter()
                .map(|case| (case.at_first, case.one_time_in)),
        )
        .len()
    }

    fn row(&self, row: usize, figure: impl Fn(&Case) -> usize) -> Vec<(TableCell, usize)> {
        self.cases
            .iter()
            .map(|case| (cell(row, case.door), figure(case)))
            .collect()
    }

    fn in_words(&self, figure: impl Fn(&Case) -> usize) -> String {
        joined(
            self.alike(figure).iter().map(|(figure, doors)| {
                t!(
                    "{figure} na porta {}",
                    "{figure} for door {}",
                    one_of(doors)
                )
            }),
            "; ",
        )
    }

    pub fn table(&self) -> WorkTable {
        WorkTable {
            column_name: t!("Porta", "Door"),
            columns: self.cases.iter().map(|case| case.door).collect(),
            rows: vec![
                t!("peso no início", "weight at first"),
                t!("faria isso 1 vez em", "does so 1 time in"),
                t!("peso agora", "weight now"),
            ],
        }
    }

    /// What he would do with the car behind any of these doors.
    fn his_choices(&self, doors: &[usize], one_time_in: usize) -> HintStep {
        let start = t!(
            "Com o carro na porta {},",
            "With the car behind door {},",
            one_of(doors)
        );
        let ways = self
            .show
            .openings(&doors[..1])
            .iter()
            .filter(|opening| !opening.is_empty())
            .count();
        let (mut technique, mut words) = if one_time_in == 0 {
            (
                &HIS_CHOICES,
                t!(
                    "{start} ele teria aberto outra. Esse caso não vale.",
                    "{start} he would have opened another. That case is out."
                ),
            )
        } else {
            self.his_ways(&start, doors, ways)
        };
        if one_time_in > ways {
            if technique != &SPARED_DOOR {
                technique = &INVITATION;
            }
            words += &t!(
                " Como aí ele só abre 1 vez em {}, faria o que fez 1 vez em {one_time_in}.",
                " As he then opens only 1 time in {}, he would do what he did 1 time in {one_time_in}.",
                one_time_in / ways
            );
        }
        let entries = doors
            .iter()
            .map(|&door| (cell(ONE_TIME_IN, door), one_time_in));
        HintStep::by(technique, words)
            .pointing_at(doors)
            .entering(entries)
    }

    /// Ends the sentence with how many ways he had to open.
    fn his_ways(&self, start: &str, doors: &[usize], ways: usize) -> (&'static Technique, String) {
        match self.show.liked_door {
            Some(liked) if doors == [liked.door] => (
                &SPARED_DOOR,
                t!(
                    "{start} ele não podia abri-la, e tinha só {ways} para sortear.",
                    "{start} he could not open it, and had only {ways} to draw from."
                ),
            ),
            Some(liked) => (
                &SPARED_DOOR,
                t!(
                    "{start} o sorteio tinha {ways} chances, contando as {} da porta {}.",
                    "{start} the draw had {ways} chances, counting the {} of door {}.",
                    liked.times_likelier,
                    liked.door
                ),
            ),
            None if ways == 1 => (
                &HIS_CHOICES,
                t!(
                    "{start} ele só tinha esse jeito de abrir.",
                    "{start} he had only this way to open."
                ),
            ),
            None => (
                &HIS_CHOICES,
                t!(
                    "{start} ele tinha {ways} jeitos de abrir.",
                    "{start} he had {ways} ways to open."
                ),
            ),
        }
    }

    fn at_first(&self) -> HintStep {
        let at_first = |case: &Case| case.at_first;
        let first = if self.cases.iter().all(|case| case.at_first == 1) {
            HintStep::by(
                &CLOSED_DOORS,
                t!(
                    "O carro está na porta {}. No início, cada uma pesava 1.",
                    "The car is behind door {}. At first, each weighed 1.",
                    one_of(self.cases.iter().map(|case| case.door))
                ),
            )
        } else {
            HintStep::by(
                &FAVOURITE,
                t!(
                    "No início, os pesos eram: {}.",
                    "At first, the weights were: {}.",
                    self.in_words(at_first)
                ),
            )
        };
        first.entering(self.row(AT_FIRST, at_first))
    }

    /// To the heaviest door, which in a tie is the player's own.
    pub fn steps(&self) -> Vec<HintStep> {
        let mut steps = vec![self.at_first()];
        // The player's door, and the host's own, are cases apart even where their figures agree.
        let kind = |case: &Case| {
            3 * case.one_time_in
                + if case.door == self.show.picked {
                    0
                } else if self
                    .show
                    .liked_door
                    .is_some_and(|liked| liked.door == case.door)
                {
                    1
                } else {
                    2
                }
        };
        steps.extend(
            self.alike(kind)
                .iter()
                .map(|(kind, doors)| self.his_choices(doors, kind / 3)),
        );
        let weight = |case: &Case| self.weight(case);
        let heaviest = self
            .cases
            .iter()
            .min_by_key(|case| (Reverse(weight(case)), case.door != self.show.picked))
            .map_or(self.show.picked, |case| case.door);
        let how = t!(
            "Divida cada peso pelas vezes da sua porta. Multiplicando tudo por {}, não fica fração.",
            "Divide each weight by the times of its door. Multiplying all by {} leaves no fraction.",
            self.scale
        );
        let words = t!(
            "Os pesos agora: {}. Nenhuma pesa mais que a {heaviest}.",
            "The weights now: {}. None weighs more than {heaviest}.",
            self.in_words(weight)
        );
        steps.push(
            HintStep::by(&HIS_CHOICES, words)
                .after_saying(vec![how])
                .entering(self.row(WEIGHT, weight))
                .leading_to(heaviest),
        );
        steps
    }

    pub fn share_step(&self, door: usize, answer: Reply) -> HintStep {
        let (weight, total) = (self.weight_of(door), self.total());
        HintStep::by(&SHARE, t!("Os pesos somam {total}, e a porta {door} tem {weight}. A chance dela é de {weight} em {total}.", "The weights add up to {total}, and door {door} has {weight}. Its chance is {weight} in {total}.")).leading_to(answer)
    }
}
