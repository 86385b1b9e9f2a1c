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
use crate::kit::rules::{HintStep, Remark, paragraph};
use crate::kit::text::{Noun, all_of, joined, one_of, t};

const SHOWS: Noun = Noun::masculine(["programa", "programas"], ["show", "shows"]);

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

fn one_show_in(times: usize) -> String {
    t!("1 de cada {times} programas", "1 show out of {times}")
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

    fn the_same_for(alike: &[&Case]) -> String {
        match alike {
            [] | [_] => String::new(),
            [_, others @ ..] => t!(
                "O mesmo vale para {}.",
                "The same goes for {}.",
                DOORS.the(&Vec::from_iter(others.iter().map(|case| case.door)))
            ),
        }
    }

    /// Why he does what he did today one time in `times`.
    fn how_seldom(door: usize, times: usize, opens_one_in: usize) -> String {
        let (choices, seldom) = (times / opens_one_in, one_show_in(times));
        match (choices, opens_one_in) {
            (0, _) => t!(
                "Não foi isso que ele fez hoje, então o carro não está na porta {door}.",
                "That is not what he did today, so the car is not behind door {door}."
            ),
            (1, 1) => t!(
                "Então, com o carro na porta {door}, ele sempre faz o que fez hoje.",
                "So with the car behind door {door}, he always does what he did today."
            ),
            (1, _) => t!(
                "Então, com o carro na porta {door}, ele faz o que fez hoje em {seldom}.",
                "So with the car behind door {door}, he does what he did today in {seldom}."
            ),
            (_, 1) => t!(
                "Só uma dessas {choices} escolhas é a de hoje. Então, com o carro na porta {door}, ele faz o que fez hoje em {seldom}.",
                "Just one of those {choices} choices is today's. So with the car behind door {door}, he does what he did today in {seldom}."
            ),
            _ => t!(
                "Imagine {times} programas. Ele só abre portas em 1 de cada {opens_one_in}, que dá {choices} programas. Cada um dos {choices} jeitos de abrir sai uma vez, e só um jeito é o de hoje. Então, com o carro na porta {door}, ele faz o que fez hoje em {seldom}.",
                "Imagine {times} shows. He opens doors in only 1 out of {opens_one_in}, which is {choices} shows. Each of his {choices} choices comes up once, and just one choice is today's. So with the car behind door {door}, he does what he did today in {seldom}."
            ),
        }
    }

    /// How often he does what he did today, with the car behind the first of these doors, which are all alike.
    fn how_often(&self, alike: &[&Case], tallies: [Sketch; 2]) -> HintStep {
        let (door, times) = (alike[0].door, alike[0].one_time_in);
        let (ways, opens_one_in) = (self.his_ways(door), self.opens_one_in(door));
        let technique = match self.show.liked_door {
            Some(_) => &SPARED_DOOR,
            None if opens_one_in > 1 => &INVITATION,
            None => &HIS_CHOICES,
        };
        let supposing = match door == self.show.picked {
            true => t!(
                "Suponha que o carro esteja na porta {door}, a sua.",
                "Suppose the car is behind door {door}, which is yours."
            ),
            false => t!(
                "Suponha que o carro esteja na porta {door}. A sua tem bode.",
                "Suppose the car is behind door {door}. Yours has a goat."
            ),
        };
        let working = match opens_one_in {
            1 => t!("Aí {ways}.", "Then {ways}."),
            _ => t!(
                "Nesse caso, ele só abre portas em {}. Quando abre, {ways}.",
                "In that case he opens doors in only {}. When he does, {ways}.",
                one_show_in(opens_one_in)
            ),
        };
        let result = Self::how_seldom(door, times, opens_one_in);
        let [before, after] = tallies;
        HintStep::by(technique, paragraph([result, Self::the_same_for(alike)]))
            .after_saying(
                Remark::default()
                    .sketching(before)
                    .saying([supposing, working]),
            )
            .sketching(after)
            .pointing_at(alike.iter().map(|case| case.door))
            .entering(
                alike
                    .iter()
                    .map(|case| (cell(ONE_TIME_IN, case.door), times)),
            )
    }

    fn imagining_shows(&self) -> HintStep {
        let each = SHOWS.count(self.scale);
        let (technique, imagine) = match self.show.favourite {
            None => (
                &HIS_CHOICES,
                t!(
                    "No começo, todas as portas tinham a mesma chance. Então, para comparar, imagine {each} com o carro em cada porta.",
                    "At the start, every door was as likely. So to compare them, imagine {each} with the car behind each door."
                ),
            ),
            Some(_) => (
                &FAVOURITE,
                t!(
                    "Uma porta com mais bilhetes fica com o carro mais vezes. Então, para comparar, imagine {each} para cada bilhete, com o carro na porta desse bilhete.",
                    "A door with more tickets gets the car more often. So to compare them, imagine {each} for each ticket, with the car behind that ticket's door."
                ),
            ),
        };
        let divisors = BTreeSet::from_iter(
            self.cases
                .iter()
                .map(|case| case.one_time_in)
                .filter(|&times| times > 1),
        );
        let why = (self.scale > 1).then(|| {
            t!(
                "Escolhemos {} para dar conta redonda ao pegar {}.",
                "We choose {} so that taking {} gives a whole number.",
                self.scale,
                one_of(
                    divisors
                        .iter()
                        .map(|times| t!("1 de cada {times}", "1 in {times}"))
                )
            )
        });
        HintStep::by(technique, paragraph([imagine].into_iter().chain(why)))
            .pointing_at(self.cases.iter().map(|case| case.door))
            .entering(self.row(AT_FIRST, |case| case.at_first))
    }

    /// How many of the shows with the car behind each of these doors go like today's.
    fn counting(&self, alike: &[&Case]) -> HintStep {
        let case = alike[0];
        let (door, shows, weight) = (case.door, case.at_first * self.scale, self.weight(case));
        let all = SHOWS.count(shows);
        let with_the_car = match (self.show.favourite, case.at_first) {
            (None, _) => t!(
                "A porta {door} tem o carro em {all}.",
                "Door {door} has the car in {all}."
            ),
            (Some(_), 1) => t!(
                "A porta {door} tinha um bilhete só, então tem o carro em {all}.",
                "Door {door} had just one ticket, so it has the car in {all}."
            ),
            (Some(_), tickets) => t!(
                "A porta {door} tinha {}. Como {tickets} vezes {} dá {shows}, ela tem o carro em {all}.",
                "Door {door} had {}. As {tickets} times {} is {shows}, it has the car in {all}.",
                TICKETS.spelt(tickets),
                self.scale
            ),
        };
        let like_today = match case.one_time_in {
            0 => t!("Nenhum é como o de hoje.", "None goes like today's."),
            1 => t!(
                "Com o carro ali, é sempre como hoje.",
                "With the car there, it always goes like today."
            ),
            times => t!(
                "Só 1 de cada {times} é como o de hoje: {shows} dividido por {times} dá {weight}.",
                "Only 1 in {times} goes like today's: {shows} divided by {times} is {weight}."
            ),
        };
        HintStep::by(
            &HIS_CHOICES,
            paragraph([with_the_car, like_today, Self::the_same_for(alike)]),
        )
        .pointing_at(alike.iter().map(|case| case.door))
        .entering(alike.iter().map(|case| (cell(WEIGHT, case.door), weight)))
    }

    /// What has been worked out so far: how often he opens so for the doors that are `weighed`, and
    /// the shows for those that are `counted`.
    fn tally(&self, weighed: &[usize], counted: &[usize]) -> Sketch {
        if self.cases.len() > MOST_DOORS_TALLIED {
            return Sketch::default();
        }
        let row = |name: String, ink: Ink, known: &[usize], figure: &dyn Fn(&Case) -> String| {
            let cell = |case: &Case| match known.contains(&case.door) {
                true => (ink, format!("{:>3}", figure(case))),
                false => (Ink::Quiet, "  ?".to_owned()),
            };
            (name, self.cases.iter().map(cell).collect())
        };
        let doors = Vec::from_iter(self.cases.iter().map(|case| case.door));
        let how_often = |case: &Case| match case.one_time_in {
            0 => t!("nunca", "never"),
            1 => t!("sempre", "always"),
            times => format!("1/{times}"),
        };
        let shows = |case: &Case| (case.at_first * self.scale).to_string();
        let weight = |case: &Case| self.weight(case).to_string();
        let mut rows = vec![row(
            t!("carro na porta", "car behind door"),
            Ink::Strong,
            &doors,
            &|case| case.door.to_string(),
        )];
        // A long rule leaves room for three rows.
        rows.extend(match counted {
            [] => vec![row(
                t!("ele abre como hoje", "he opens as today"),
                Ink::Plain,
                weighed,
                &how_often,
            )],
            _ => vec![
                row(t!("programas", "shows"), Ink::Plain, counted, &shows),
                row(
                    t!("iguais ao de hoje", "shows like today"),
                    Ink::CLUE,
                    counted,
                    &weight,
                ),
            ],
        });
        Sketch::table(rows).with_the_board()
    }

    /// To the likeliest door, which in a tie is the player's own.
    pub fn steps(&self) -> Vec<HintStep> {
        // The player's door, and the host's own, are cases apart even where their figures agree.
        let kind_of = |case: &Case| {
            let is_liked = self
                .show
                .liked_door
                .is_some_and(|liked| liked.door == case.door);
            (case.door != self.show.picked, is_liked, case.one_time_in)
        };
        let (mut by_his_ways, mut kinds) =
            (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for case in &self.cases {
            by_his_ways.entry(kind_of(case)).or_default().push(case);
            kinds
                .entry((kind_of(case), case.at_first))
                .or_default()
                .push(case);
        }
        let (mut weighed, mut counted, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for alike in by_his_ways.values() {
            let before = self.tally(&weighed, &[]);
            weighed.extend(alike.iter().map(|case| case.door));
            steps.push(self.how_often(alike, [before, self.tally(&weighed, &[])]));
        }
        let method = t!(
            "O que o apresentador fez é uma pista. Hoje ele abriu {}. Para cada porta fechada, vamos perguntar: se o carro estivesse nela, com que frequência ele faria justamente isso?",
            "What the host did is a clue. Today he opened {}. For each closed door, let's ask: if the car were there, how often would he do exactly that?",
            DOORS.the(&self.opened)
        );
        steps[0].lead_in.insert(0, Remark::general(method));
        steps.push(self.imagining_shows().sketching(self.tally(&weighed, &[])));
        for alike in kinds.values() {
            counted.extend(alike.iter().map(|case| case.door));
            steps.push(
                self.counting(alike)
                    .sketching(self.tally(&weighed, &counted)),
            );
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
                .sketching(self.tally(&weighed, &counted))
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
                "Em todos os programas iguais ao de hoje, o carro está na porta {door}. Então ele está nela com certeza: a chance é de 1 em 1.",
                "In every show that goes like today's, the car is behind door {door}. So it is certainly there: its chance is 1 in 1."
            );
        }
        let sum = joined(kept, &t!(" mais ", " plus "));
        t!(
            "O programa de hoje pode ser qualquer um dos que são iguais a ele. Some todos: {sum} dá {total}. Em {weight} deles o carro está na porta {door}, então a chance dela é de {weight} em {total}.",
            "Today's show could be any of those that go like it. Add them up: {sum} is {total}. In {weight} of them the car is behind door {door}, so its chance is {weight} in {total}."
        )
    }

    pub fn share_step(&self, door: usize, answer: Reply) -> HintStep {
        HintStep::by(&SHARE, self.share_of(door))
            .pointing_at([door])
            .leading_to(answer)
    }
}
