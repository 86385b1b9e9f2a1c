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
use crate::kit::picture::Ink;
use crate::kit::picture::sketch::Sketch;
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{Noun, all_of, by_count, joined, t};

const SHOWS: Noun = Noun::masculine(["programa", "programas"], ["show", "shows"]);

const TIMES: Noun = Noun::feminine(["vez", "vezes"], ["time", "times"]);

/// More ways to open the doors than this are counted, and not listed.
const MOST_WAYS_LISTED: usize = 10;

/// As many as fit across 80 columns beside a rule.
const MOST_DOORS_TALLIED: usize = 6;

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

/// Of so many `shows`, he opens doors in one in so many.
fn if_he_seldom_opens(opens_one_in: usize, shows: usize, is_yours: bool) -> String {
    if opens_one_in == 1 {
        return String::new();
    }
    let prize = if is_yours {
        t!("carro", "the car")
    } else {
        t!("bode", "a goat")
    };
    t!(
        " Como a sua porta tem {prize}, ele só abre portas em 1 de cada {opens_one_in} desses programas: {shows} dividido por {opens_one_in} dá {}.",
        " As your door has {prize}, he opens doors in only 1 out of {opens_one_in} of those shows: {shows} divided by {opens_one_in} is {}.",
        shows / opens_one_in
    )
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
                "ele não pode abrir a porta {door}, pois o carro está nela. O sorteio dele fica entre {choices}, com {ways} bolinhas",
                "he can't open door {door}, as the car is there. His draw is among {choices}, with {ways} balls"
            ),
            Some(liked) => t!(
                "ele tira do saco as bolinhas da sua porta e da porta do carro, e ficam {choices}. São {ways} bolinhas: {} da porta {}, e uma de cada outra",
                "he takes out the balls for your door and for the car's door, leaving {choices}. That is {ways} balls: {} for door {}, and one for each of the others",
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
        let each = SHOWS.count(self.scale);
        t!(
            "Suponha que o carro esteja na porta {door}{yours}. Ela tinha {}, e cada bilhete sai em {each}. Então isso acontece em {shows}.",
            "Suppose the car is behind door {door}{yours}. It had {}, and each ticket comes up in {each}. So that happens in {shows}.",
            TICKETS.spelt(case.at_first)
        )
    }

    /// The shows with the car behind the first of these doors, which are all alike.
    fn shows_with(&self, alike: &[&Case], tally_so_far: Sketch) -> HintStep {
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
        let working = t!(
            "{}{} Aí {ways}.",
            "{}{} Then {ways}.",
            self.how_many_with(case, &yours),
            if_he_seldom_opens(opens_one_in, shows, door == self.show.picked)
        );
        let (with_an_opening, choices) = (shows / opens_one_in, times / opens_one_in);
        let mut words = match choices {
            0 => t!(
                " Não foi isso que ele fez hoje, então o carro não está aí.",
                " That is not what he did today, so the car is not there."
            ),
            1 => t!(
                " Foi o que ele fez hoje, então guardamos {}.",
                " That is what he did today, so we keep {}.",
                SHOWS.count(weight)
            ),
            _ => t!(
                " Só 1 dessas {choices} possibilidades dá o que aconteceu hoje. Então guardamos {with_an_opening} dividido por {choices}, que dá {}.",
                " Just 1 of those {choices} possibilities gives what happened today. So we keep {with_an_opening} divided by {choices}, which is {}.",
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
        HintStep::by(technique, words.trim_start().to_owned())
            .after_saying([Remark::from(working).sketching(tally_so_far)])
            .pointing_at(alike.iter().map(|case| case.door))
            .entering(entries)
    }

    /// Those that the steps divide by.
    fn divisors(&self) -> BTreeSet<usize> {
        let of_a_case = |case: &Case| {
            let opens_one_in = self.opens_one_in(case.door);
            [opens_one_in, case.one_time_in / opens_one_in]
        };
        self.cases
            .iter()
            .flat_map(of_a_case)
            .filter(|&divisor| divisor > 1)
            .collect()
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
                    "A rifa tinha {tickets} bilhetes. Faça de conta que cada um é sorteado {}, em programas de TV como este. São {tickets} vezes {each}, que dá {all} programas, com você sempre na mesma porta.",
                    "The raffle had {tickets} tickets. Pretend that each is drawn {}, in TV shows like this one. That is {tickets} times {each}, or {all} shows, with you always at the same door.",
                    TIMES.spelt(each)
                ),
            ),
        };
        if each > 1 {
            words += &t!(
                " Escolhi {each} porque dá para dividi-lo por {}, e vamos precisar disso.",
                " I chose {each} because it can be divided by {}, which we will need.",
                all_of(self.divisors())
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

    /// The shows that have the car behind each closed door, and for those that are `counted`, how many are kept.
    fn tally(&self, counted: &[usize]) -> Sketch {
        if self.cases.len() > MOST_DOORS_TALLIED {
            return Sketch::default();
        }
        let row = |name: String, ink: Ink, figure: &dyn Fn(&Case) -> String| {
            let cells = self
                .cases
                .iter()
                .map(|case| (ink, format!("{:>3}", figure(case))));
            (name, cells.collect())
        };
        let kept = |case: &Case| match counted.contains(&case.door) {
            true => self.weight(case).to_string(),
            false => "?".to_owned(),
        };
        let shows = |case: &Case| (case.at_first * self.scale).to_string();
        let table = Sketch::table(vec![
            row(
                t!("carro na porta", "car behind door"),
                Ink::Strong,
                &|case| case.door.to_string(),
            ),
            row(t!("programas", "shows"), Ink::Plain, &shows),
            row(t!("guardados", "kept"), Ink::CLUE, &kept),
        ]);
        table.with_the_board()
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
        let mut counted = Vec::new();
        let mut steps = vec![self.at_first()];
        for alike in kinds.values() {
            let step = self.shows_with(alike, self.tally(&counted));
            counted.extend(alike.iter().map(|case| case.door));
            steps.push(step.sketching(self.tally(&counted)));
        }
        let best = self
            .cases
            .iter()
            .min_by_key(|case| (Reverse(self.weight(case)), case.door != self.show.picked))
            .map_or(self.show.picked, |case| case.door);
        let words = t!(
            "{} Nenhuma porta tem chance maior.",
            "{} No door has a better chance.",
            self.share_of(best)
        );
        steps.push(
            HintStep::by(&HIS_CHOICES, words)
                .sketching(self.tally(&counted))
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
