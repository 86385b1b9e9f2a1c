//! The odds of a show with one car, as a small table of weights.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::chance::{Reply, common_divisor};
use super::door::DOORS;
use super::host::{GameShow, Habit};
use super::offer::Offer;
use super::rule::TICKETS;
use super::techniques::{FAVOURITE, HIS_CHOICES, INVITATION, SHARE, SPARED_DOOR};
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::rules::HintStep;
use crate::kit::text::{Noun, all_of, by_count, joined, t};

const SHOWS: Noun = Noun::masculine(["programa", "programas"], ["show", "shows"]);

const TIMES: Noun = Noun::feminine(["vez", "vezes"], ["time", "times"]);

/// More ways to open the doors than this are counted, and not listed.
const MOST_WAYS_LISTED: usize = 10;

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
    opened: Vec<usize>,
    cases: Vec<Case>,
    /// So many shows are imagined for each ticket, so that every count is whole.
    scale: usize,
}

fn cell(row: usize, door: usize) -> TableCell {
    TableCell { row, column: door }
}

/// He opens a door in one of so many of these shows, and then has the rest of `times` ways to do it.
fn if_he_seldom_opens(opens_one_in: usize, times: usize, shows: usize, is_yours: bool) -> String {
    if opens_one_in == 1 {
        return String::new();
    }
    let prize = if is_yours {
        t!("carro", "the car")
    } else {
        t!("bode", "a goat")
    };
    let mut words = t!(
        " Nesses programas, a sua porta tem {prize}, então ele só abre portas em 1 de cada {opens_one_in} programas.",
        " In those shows your door has {prize}, so he opens doors in only 1 show out of {opens_one_in}."
    );
    if times > opens_one_in {
        words += &t!(
            " De {shows} programas, ele abre portas em {0}. Neles, o que ele fez hoje é só uma das {1} escolhas, então divida por {1}.",
            " Out of {shows} shows, he opens doors in {0}. In those, what he did today is just one of {1} choices, so divide by {1}.",
            shows / opens_one_in,
            times / opens_one_in
        );
    }
    words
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
        (show.cars == 1).then_some(Self {
            show,
            opened: offer.opened.clone(),
            cases,
            scale,
        })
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

    pub fn table(&self) -> WorkTable {
        WorkTable {
            column_name: t!("Porta", "Door"),
            columns: self.cases.iter().map(|case| case.door).collect(),
            rows: vec![
                t!("bilhetes", "tickets"),
                t!("abre assim 1 vez em", "opens so 1 time in"),
                t!("programas como hoje", "shows like today's"),
            ],
        }
    }

    /// How he could have opened, with the car behind this door.
    fn his_ways(&self, door: usize) -> String {
        let mut openings = self.show.openings(&[door]);
        openings.retain(|opening| !opening.is_empty());
        let ways = openings.len();
        openings.sort();
        openings.dedup();
        let choices = DOORS.the(&Vec::from_iter(BTreeSet::from_iter(openings.concat())));
        match self.show.liked_door {
            Some(liked) if door == liked.door => t!(
                "ele não pode abrir a porta {door}, pois o carro está nela. O sorteio dele fica entre {choices}, com {ways} papéis",
                "he can't open door {door}, as the car is there. His draw is among {choices}, with {ways} slips"
            ),
            Some(liked) => t!(
                "o sorteio dele fica entre {choices}. São {ways} papéis: {} da porta {}, e um de cada outra",
                "his draw is among {choices}. That is {ways} slips: {} for door {}, and one for each other",
                liked.times_likelier,
                liked.door
            ),
            None if self.show.habit == Habit::Lazy => t!(
                "o apresentador, que procura bode a partir do menor número, abre {choices}",
                "the host, who looks for goats from the lowest number up, opens {choices}"
            ),
            None if ways == 1 => t!(
                "o apresentador, que não abre a sua porta nem a do carro, só pode abrir {choices}",
                "the host, who opens neither your door nor the car's, can only open {choices}"
            ),
            None if self.show.opens == 1 => t!(
                "o apresentador sorteia uma entre {choices}: são {ways} escolhas",
                "the host picks at random among {choices}: that is {ways} choices"
            ),
            None if ways <= MOST_WAYS_LISTED => t!(
                "o apresentador sorteia entre {ways} escolhas: abrir {}",
                "the host picks at random among {ways} choices: opening {}",
                joined(openings.iter().map(all_of), &t!("; ou ", "; or "))
            ),
            None => t!(
                "o apresentador sorteia {} entre {choices}, e há {ways} escolhas possíveis",
                "the host picks {} at random among {choices}, and there are {ways} ways to choose",
                DOORS.number(self.show.opens)
            ),
        }
    }

    /// With the car behind this door, he opens one time in so many.
    fn opens_one_in(&self, door: usize) -> usize {
        let openings = self.show.openings(&[door]);
        let real = openings.iter().filter(|opening| !opening.is_empty());
        openings.len() / real.count().max(1)
    }

    fn how_many_with(&self, case: &Case, yours: &str) -> String {
        let (door, shows) = (case.door, SHOWS.count(case.at_first * self.scale));
        if self.show.favourite.is_none() {
            return by_count!(
                self.scale,
                [
                    "Pense no programa em que o carro está na porta {door}{yours}.",
                    "Pense nos {shows} em que o carro está na porta {door}{yours}."
                ],
                [
                    "Think of the show in which the car is behind door {door}{yours}.",
                    "Think of the {shows} in which the car is behind door {door}{yours}."
                ]
            );
        }
        t!(
            "Suponha que o carro esteja na porta {door}{yours}. Ela tinha {}, então isso acontece em {shows}.",
            "Suppose the car is behind door {door}{yours}. It had {}, so that happens in {shows}.",
            TICKETS.spelt(case.at_first)
        )
    }

    /// The shows with the car behind the first of these doors, which are all alike.
    fn shows_with(&self, alike: &[&Case]) -> HintStep {
        let case = alike[0];
        let (door, times) = (case.door, case.one_time_in);
        let (shows, weight) = (case.at_first * self.scale, self.weight(case));
        let (ways, opens_one_in) = (self.his_ways(door), self.opens_one_in(door));
        let technique = match self.show.liked_door {
            Some(_) => &SPARED_DOOR,
            None if opens_one_in > 1 => &INVITATION,
            None => &HIS_CHOICES,
        };
        let yours = if door == self.show.picked {
            t!(", que é a sua", ", which is yours")
        } else {
            String::new()
        };
        let mut words = t!(
            "{} Aí {ways}.",
            "{} Then {ways}.",
            self.how_many_with(case, &yours)
        );
        words += &if_he_seldom_opens(opens_one_in, times, shows, door == self.show.picked);
        words += &match times {
            0 => t!(
                " Não foi isso que ele fez hoje, então o carro não está aí.",
                " That is not what he did today, so the car is not there."
            ),
            1 => t!(
                " Foi o que ele fez hoje, então guardamos {}.",
                " That is what he did today, so we keep {}.",
                SHOWS.count(weight)
            ),
            _ if opens_one_in > 1 && times > opens_one_in => {
                t!(" Guardamos {}.", " We keep {}.", SHOWS.count(weight))
            }
            _ => t!(
                " Então ele faz o que fez hoje uma vez em cada {times}. Guardamos {shows} dividido por {times}: {}.",
                " So he does what he did today one time in {times}. We keep {shows} divided by {times}: {}.",
                SHOWS.count(weight)
            ),
        };
        if let [_, others @ ..] = alike
            && !others.is_empty()
        {
            words += &t!(
                " O mesmo vale para {}.",
                " The same goes for {}.",
                DOORS.the(&Vec::from_iter(others.iter().map(|case| case.door)))
            );
        }
        let entries = alike.iter().flat_map(|case| {
            [
                (cell(ONE_TIME_IN, case.door), times),
                (cell(WEIGHT, case.door), weight),
            ]
        });
        HintStep::by(technique, words)
            .pointing_at(alike.iter().map(|case| case.door))
            .entering(entries)
    }

    fn at_first(&self) -> HintStep {
        let (each, opened) = (self.scale, DOORS.the(&self.opened));
        let tickets_of = |door: usize| self.show.tickets_of(door).unwrap_or(1);
        let tickets: usize = (1..=self.show.doors).map(tickets_of).sum();
        let all = tickets * each;
        let (technique, mut words) = match (self.show.favourite, each) {
            (None, 1) => (
                &HIS_CHOICES,
                t!(
                    "Imagine {all} programas de TV como este. No primeiro, o carro está na porta 1; no segundo, na porta 2; e assim por diante.",
                    "Imagine {all} TV shows like this one. In the first, the car is behind door 1; in the second, behind door 2; and so on."
                ),
            ),
            (None, _) => (
                &HIS_CHOICES,
                t!(
                    "Imagine {all} programas de TV como este: {each} com o carro na porta 1, outros {each} com o carro na porta 2, e assim por diante.",
                    "Imagine {all} TV shows like this one: {each} with the car behind door 1, another {each} with the car behind door 2, and so on."
                ),
            ),
            (Some(_), _) => (
                &FAVOURITE,
                t!(
                    "A rifa tinha {tickets} bilhetes. Imagine {all} programas de TV como este, com uma rifa em cada. Cada bilhete ganha a rifa {}.",
                    "The raffle had {tickets} tickets. Imagine {all} TV shows like this one, with one raffle in each. Each ticket wins the raffle {}.",
                    TIMES.spelt(each)
                ),
            ),
        };
        if each > 1 {
            words += &t!(
                " Qualquer total dá a mesma chance: este só evita frações.",
                " Any total gives the same chance: this one just avoids fractions."
            );
        }
        words += &t!(
            " Vamos guardar só os programas em que acontece o mesmo que hoje: o apresentador abre {opened}, e o carro não está lá. Então jogue fora os programas em que o carro está numa porta que ele abriu hoje.",
            " We will keep only the shows that go like today's: the host opens {opened}, and the car is not there. So throw away the shows in which the car is behind a door that he opened today."
        );
        HintStep::by(technique, words)
            .pointing_at(self.cases.iter().map(|case| case.door))
            .entering(self.row(AT_FIRST, |case| case.at_first))
    }

    /// To the likeliest door, which in a tie is the player's own.
    pub fn steps(&self) -> Vec<HintStep> {
        // The player's door, and the host's own, are cases apart even where their figures agree.
        let mut kinds: BTreeMap<_, Vec<&Case>> = BTreeMap::new();
        for case in &self.cases {
            let is_liked = self
                .show
                .liked_door
                .is_some_and(|liked| liked.door == case.door);
            kinds
                .entry((
                    case.door != self.show.picked,
                    is_liked,
                    case.one_time_in,
                    case.at_first,
                ))
                .or_default()
                .push(case);
        }
        let mut steps = vec![self.at_first()];
        steps.extend(kinds.values().map(|alike| self.shows_with(alike)));
        let best = self
            .cases
            .iter()
            .min_by_key(|case| (Reverse(self.weight(case)), case.door != self.show.picked))
            .map_or(self.show.picked, |case| case.door);
        let words = t!(
            "{} Nenhuma porta tem chance maior. Se houver empate, qualquer uma serve.",
            "{} No door has a better chance. In a tie, any of the best will do.",
            self.share_of(best)
        );
        steps.push(
            HintStep::by(&HIS_CHOICES, words)
                .pointing_at([best])
                .leading_to(best),
        );
        steps
    }

    fn share_of(&self, door: usize) -> String {
        let (weight, total) = (self.weight_of(door), self.total());
        let kept = self.cases.iter().map(|case| self.weight(case));
        let kept = Vec::from_iter(kept.filter(|&weight| weight > 0));
        if kept == [weight] {
            return t!(
                "Em tudo o que guardamos, o carro está na porta {door}. Então ele está nela com certeza: a chance é de 1 em 1.",
                "In everything we kept, the car is behind door {door}. So it is certainly there: its chance is 1 in 1."
            );
        }
        let sum = joined(kept, &t!(" mais ", " plus "));
        t!(
            "Some os programas guardados: {sum} dá {total}. Em {weight} deles o carro está na porta {door}, então a chance dela é de {weight} em {total}.",
            "Add up the shows that we kept: {sum} is {total}. In {weight} of them the car is behind door {door}, so its chance is {weight} in {total}."
        )
    }

    pub fn share_step(&self, door: usize, answer: Reply) -> HintStep {
        HintStep::by(&SHARE, self.share_of(door))
            .pointing_at([door])
            .leading_to(answer)
    }
}
