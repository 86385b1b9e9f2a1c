//! Estrelas' constellations and false clues, against every choice of numbers.

use std::collections::HashSet;

use serde_json::Value;

use super::{LazyRule, confirm_that_none_pays_over};
use crate::conformance::graded::deal;
use crate::conformance::steps::number;
use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::games;
use crate::kit::dice::Dice;
use crate::kit::picture::Mark;
use crate::kit::rules::stage::COURSE;
use crate::kit::rules::{HintStep, Position};
use crate::kit::text::{joined, some_numbers};

#[derive(Clone, Copy)]
struct Clue {
    guess: usize,
    stars: usize,
}

impl Clue {
    /// The guess itself would give 8.
    fn stars_from(self, secret: usize) -> usize {
        let doublings = self.guess.abs_diff(secret).checked_ilog2();
        doublings.map_or(8, |doublings| 7 - doublings as usize)
    }

    fn points_at(self, secret: usize) -> bool {
        self.stars_from(secret) == self.stars
    }
}

/// A puzzle as programs are told it.
struct Told {
    numbers: Vec<usize>,
    clues: Vec<Clue>,
    hidden: usize,
}

impl Told {
    fn of(facts: &Value, clues: &str) -> Self {
        let clue = |clue: &Value| Clue {
            guess: number(&clue["palpite"]),
            stars: number(&clue["estrelas"]),
        };
        Self {
            numbers: (number(&facts["minimo"])..=number(&facts["maximo"])).collect(),
            clues: facts[clues].as_array().unwrap().iter().map(clue).collect(),
            hidden: facts.get("escondidos").map_or(1, number),
        }
    }

    fn constellation(position: &dyn Position) -> Option<Self> {
        let facts = position.facts();
        (facts["forma"] == "constelacao").then(|| Self::of(&facts, "pistas"))
    }

    fn with_a_false_clue(position: &dyn Position) -> Option<Self> {
        let facts = position.facts();
        (facts["pistas_falsas"] == 1).then(|| Self::of(&facts, "tentativas"))
    }

    fn choices(&self) -> Vec<Vec<usize>> {
        let mut choices = vec![Vec::new()];
        for _ in 0..self.hidden {
            let longer = |choice: &Vec<usize>| {
                let higher = self.numbers.iter().filter(|&own| Some(own) > choice.last());
                Vec::from_iter(higher.map(|&own| [&choice[..], &[own]].concat()))
            };
            choices = choices.iter().flat_map(longer).collect();
        }
        choices
    }

    /// The clues, from 1, that would have other stars.
    fn against(&self, choice: &[usize]) -> Vec<usize> {
        let is_against = |&at: &usize| {
            let clue = self.clues[at - 1];
            choice.iter().map(|&own| clue.stars_from(own)).max() != Some(clue.stars)
        };
        (1..=self.clues.len()).filter(is_against).collect()
    }

    /// The numbers that are not too near to any clue.
    fn open(&self) -> Vec<usize> {
        let is_open = |&own: &usize| {
            self.clues
                .iter()
                .all(|clue| clue.stars_from(own) <= clue.stars)
        };
        self.numbers.iter().copied().filter(is_open).collect()
    }

    fn fitting(&self, clue: Clue) -> Vec<usize> {
        let open = self.open().into_iter();
        open.filter(|&own| clue.points_at(own)).collect()
    }
}

/// The course's, and so many of each level that has any.
fn rounds(seeds: u64) -> impl Iterator<Item = Round> {
    let game = games::named("estrelas").unwrap();
    let stages = (1..=COURSE).map(move |stage| Round::new(Deal::stage(game, stage)).unwrap());
    let graded =
        (4..=10).flat_map(move |level| (0..seeds).map(move |seed| deal(game, level, seed)));
    stages.chain(graded)
}

fn proved(steps: &[HintStep], wanted: Mark) -> Vec<usize> {
    let findings = steps.iter().flat_map(|step| &step.findings);
    let with_the_mark = findings.filter(|(_, mark)| *mark == wanted);
    let mut numbers = Vec::from_iter(with_the_mark.map(|(spot, _)| spot.0[0]));
    numbers.sort_unstable();
    numbers
}

/// A step that finds a number must do so from the clues that it lights and the numbers found
/// before it, with the other clues used only to cross out.
fn confirm_each_step_suffices(told: &Told, steps: &[HintStep]) {
    let open = told.open();
    let mut choices = told.choices();
    choices.retain(|choice| choice.iter().all(|own| open.contains(own)));
    for step in steps {
        let [found] = proved(std::slice::from_ref(step), Mark::Sure)[..] else {
            continue;
        };
        let lit = step.lead_in.iter().flat_map(|remark| &remark.attempts);
        let lit = Vec::from_iter(lit.chain(&step.attempts));
        for choice in choices.iter().filter(|choice| !choice.contains(&found)) {
            let is_refuted = told.against(choice).iter().any(|clue| lit.contains(&clue));
            assert!(is_refuted, "{choice:?} survives {}", step.whole());
        }
        choices.retain(|choice| choice.contains(&found));
    }
}

fn confirm_the_lists(told: &Told, steps: &[HintStep]) {
    let text = joined(steps.iter().map(HintStep::whole), " ");
    for (at, &clue) in (1..).zip(&told.clues) {
        let list = format!("{}.", some_numbers(&told.fitting(clue)));
        for rest in text.split(&format!("Para a pista {at} servem ")).skip(1) {
            assert!(rest.starts_with(&list), "clue {at} has {list} in {text}");
        }
    }
}

fn confirm_constellations(seeds: u64) {
    let mut confirmed = 0;
    for round in rounds(seeds) {
        let position = round.position();
        let Some(told) = Told::constellation(position) else {
            continue;
        };
        let mut solutions = told.choices();
        solutions.retain(|choice| told.against(choice).is_empty());
        let steps = position.steps();
        assert_eq!(
            solutions,
            [proved(&steps, Mark::Sure)],
            "{}",
            position.facts()
        );
        assert_eq!(
            position.hint().into_move(),
            Some(joined(&solutions[0], " "))
        );
        let mut accounted_for = [proved(&steps, Mark::Out), told.open()].concat();
        accounted_for.sort_unstable();
        assert_eq!(accounted_for, told.numbers, "{}", position.facts());
        confirm_each_step_suffices(&told, &steps);
        confirm_the_lists(&told, &steps);
        confirmed += 1;
    }
    assert!(confirmed > 12 + seeds);
}

#[test]
fn a_constellation_has_one_answer_and_each_step_proves_its_part() {
    confirm_constellations(3);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn a_hundred_constellations_of_each_level_are_proved() {
    confirm_constellations(100);
}

#[test]
fn any_answer_is_judged_by_the_first_clue_against_it() {
    let game = games::named("estrelas").unwrap();
    let start = game.build("numeros=1-9/escondidos=2/pistas=4:7.6:6.7:7");
    let start = start.unwrap().start;
    let told = Told::constellation(&*start).unwrap();
    for choice in told.choices() {
        let played = start.play(&joined(&choice, " ")).unwrap();
        let against = told.against(&choice).first().copied();
        assert_eq!(
            played.event.facts["pista_contra"],
            serde_json::json!(against)
        );
        assert_eq!(played.position.turn().prompt().is_some(), against.is_some());
        let stars = against.map_or(0, |clue| told.clues[clue - 1].stars);
        assert_eq!(played.event.cue.beeps.len(), stars);
    }
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn the_false_clue_comes_in_every_place_of_the_list() {
    let mut places = HashSet::new();
    for round in rounds(100) {
        if let Some(told) = Told::with_a_false_clue(round.position()) {
            let secret = round.position().hint().into_move().unwrap();
            let against = told.against(&[secret.parse().unwrap()]);
            places.insert((told.clues.len(), against));
        }
    }
    for clues in [4, 5] {
        assert!((1..=clues).all(|place| places.contains(&(clues, vec![place]))));
    }
}

/// The order in which a lazy player goes through clues, and through numbers that tie.
#[derive(Clone, Copy, Debug)]
enum Order {
    Forwards,
    Backwards,
    Random,
}

impl Order {
    fn arrange<T>(self, mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
        match self {
            Self::Forwards => {}
            Self::Backwards => items.reverse(),
            Self::Random => dice.shuffle(&mut items),
        }
        items
    }
}

/// It gets the numbers and the clues in its order, and takes the first of whatever ties.
type Habit = fn(&Told) -> Vec<usize>;

/// What is left to a player who believes each clue in turn, unless it leaves nothing.
fn trusting(mut left: Vec<usize>, clues: impl IntoIterator<Item = Clue>) -> Vec<usize> {
    for clue in clues {
        if left.iter().any(|&own| clue.points_at(own)) {
            left.retain(|&own| clue.points_at(own));
        }
    }
    left
}

fn trust_each_clue(told: &Told) -> Vec<usize> {
    trusting(told.numbers.clone(), told.clues.clone())
}

fn trust_the_brightest_first(told: &Told) -> Vec<usize> {
    let mut clues = told.clues.clone();
    clues.sort_by_key(|clue| 7 - clue.stars);
    trusting(told.numbers.clone(), clues)
}

fn trust_the_dimmest_first(told: &Told) -> Vec<usize> {
    let mut clues = told.clues.clone();
    clues.sort_by_key(|clue| clue.stars);
    trusting(told.numbers.clone(), clues)
}

fn votes(clues: &[Clue], own: usize) -> usize {
    clues.iter().filter(|clue| clue.points_at(own)).count()
}

fn by_votes(mut numbers: Vec<usize>, clues: &[Clue]) -> Vec<usize> {
    numbers.sort_by_key(|&own| clues.len() - votes(clues, own));
    numbers
}

/// Picks one number at a time, each for the clues that the earlier ones do not point at.
fn in_turn(told: &Told, pick: impl Fn(Vec<usize>, &[Clue]) -> Option<usize>) -> Vec<usize> {
    let (mut picked, mut clues) = (Vec::new(), told.clues.clone());
    while picked.len() < told.hidden
        && !clues.is_empty()
        && let Some(next) = pick(told.open(), &clues)
    {
        clues.retain(|clue| !clue.points_at(next));
        picked.push(next);
    }
    picked
}

fn favourite(open: Vec<usize>, clues: &[Clue]) -> Option<usize> {
    by_votes(open, clues).first().copied()
}

fn forced_or_else_a_favourite(told: &Told) -> Vec<usize> {
    in_turn(told, |open, clues| {
        let forced = clues
            .iter()
            .map(|&clue| told.fitting(clue))
            .find(|fits| fits.len() == 1);
        favourite(forced.unwrap_or(open), clues)
    })
}

fn a_runner_up_and_then_favourites(told: &Told) -> Vec<usize> {
    in_turn(told, |mut open, clues| {
        if clues.len() == told.clues.len() {
            let most = open.iter().map(|&own| votes(clues, own)).max();
            open.retain(|&own| Some(votes(clues, own)) < most);
        }
        favourite(open, clues)
    })
}

const FOR_A_FALSE_CLUE: [(&str, Habit); 3] = [
    ("trust each clue", trust_each_clue),
    ("trust the brightest first", trust_the_brightest_first),
    ("trust the dimmest first", trust_the_dimmest_first),
];

const FOR_A_CONSTELLATION: [(&str, Habit); 5] = [
    ("the most pointed at", |told| {
        by_votes(told.numbers.clone(), &told.clues)
    }),
    ("the most pointed at, after crossing out", |told| {
        by_votes(told.open(), &told.clues)
    }),
    ("favourites in turn", |told| in_turn(told, favourite)),
    (
        "forced numbers, or else favourites",
        forced_or_else_a_favourite,
    ),
    (
        "a runner-up, and then favourites",
        a_runner_up_and_then_favourites,
    ),
];

/// Only the list's own two directions can be made to mislead it. Taken in order of their guesses,
/// the clues of one hidden number all come before the next number's, so this then solves any
/// constellation with one answer; and in a random order it solves about half.
fn trust_each_clue_a_number_at_a_time(told: &Told) -> Vec<usize> {
    in_turn(told, |open, clues| {
        trusting(open, clues.to_vec()).first().copied()
    })
}

fn lazy_rule(
    read: fn(&dyn Position) -> Option<Told>,
    (name, habit): (&str, Habit),
    order: Order,
) -> LazyRule {
    let rule = move |position: &dyn Position, dice: &mut Dice| {
        let told = read(position)?;
        let told = Told {
            numbers: order.arrange(told.numbers, dice),
            clues: order.arrange(told.clues, dice),
            ..told
        };
        Some(joined(habit(&told).iter().take(told.hidden), " "))
    };
    (format!("{name}, {order:?}"), Box::new(rule))
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn no_rule_of_thumb_pays_in_any_direction() {
    let mut rules = Vec::new();
    for order in [Order::Forwards, Order::Backwards, Order::Random] {
        rules
            .extend(FOR_A_FALSE_CLUE.map(|habit| lazy_rule(Told::with_a_false_clue, habit, order)));
        rules.extend(FOR_A_CONSTELLATION.map(|habit| lazy_rule(Told::constellation, habit, order)));
    }
    for order in [Order::Forwards, Order::Backwards] {
        let habit: Habit = trust_each_clue_a_number_at_a_time;
        rules.push(lazy_rule(
            Told::constellation,
            ("trust, a number at a time", habit),
            order,
        ));
    }
    // Three rules come close to the limit, and 200 seeds stray from their true shares by several points.
    confirm_that_none_pays_over(4000, "estrelas", &rules);
}
