//! Monty Hall's signs against every placing of the cars, and its rules of thumb.

use serde_json::Value;

use super::{LazyRule, confirm_that_none_pays};
use crate::conformance::graded::deal;
use crate::conformance::steps::{number, numbers};
use crate::games;
use crate::kit::dice::Dice;
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, Position, Turn};
use crate::kit::text::joined;

/// The doors that hide the cars.
type Cars = Vec<usize>;

fn list<'a>(facts: &'a Value, field: &str) -> &'a [Value] {
    facts[field].as_array().unwrap()
}

/// Even those with a car behind the opened door.
fn placings(facts: &Value) -> Vec<Cars> {
    let doors = list(facts, "portas").len();
    let cars_of =
        |bits: usize| Vec::from_iter((1..=doors).filter(|door| bits >> (door - 1) & 1 == 1));
    let all = (0..1 << doors).map(cars_of);
    all.filter(|cars| cars.len() == number(&facts["carros"]))
        .collect()
}

fn answers(facts: &Value) -> Vec<Cars> {
    let mut answers = placings(facts);
    answers.retain(|cars| !cars.contains(&number(&facts["aberta"])));
    answers
}

fn is_true(sign: &Value, cars: &Cars) -> bool {
    let named = numbers(&sign["de"]);
    let with_cars = named.iter().filter(|door| cars.contains(door)).count();
    match sign["diz"].as_str().unwrap() {
        "carro" | "carros" => with_cars == named.len(),
        "bode" | "bodes" => with_cars == 0,
        "iguais" => with_cars != 1,
        "diferem" => with_cars == 1,
        other => panic!("{other}"),
    }
}

fn fits(sign: &Value, cars: &Cars) -> bool {
    is_true(sign, cars) == cars.contains(&number(&sign["porta"]))
}

fn fitting(mut placings: Vec<Cars>, signs: &[Value]) -> Vec<Cars> {
    placings.retain(|cars| signs.iter().all(|sign| fits(sign, cars)));
    placings
}

/// Each finding must follow from the earlier ones and from the signs on the doors that its step lights.
fn confirm_steps(facts: &Value, steps: &[HintStep]) {
    let mut left = answers(facts);
    for step in steps {
        let lit = step
            .lead_in
            .iter()
            .flat_map(|remark| &remark.targets)
            .chain(&step.targets);
        let lit = Vec::from_iter(lit);
        let mut signs = list(facts, "placas").to_vec();
        signs.retain(|sign| lit.contains(&&sign["porta"].to_string()));
        let agrees = |cars: &Cars| {
            let mut findings = step.findings.iter();
            findings.all(|(spot, mark)| cars.contains(&spot.0[0]) == (*mark == Mark::Sure))
        };
        let follows = fitting(left.clone(), &signs).iter().all(agrees);
        assert!(
            follows && !step.findings.is_empty(),
            "{} at {facts}",
            step.whole()
        );
        left.retain(agrees);
    }
    let arrived_at = steps.last().unwrap().mv.clone().unwrap();
    assert_eq!(
        Vec::from_iter(left.iter().map(|cars| joined(cars, " "))),
        [arrived_at]
    );
}

/// A pair that holds at least one of a prize may hold two, and no step may count it as one.
fn confirm_pairs_counted(cars: &Cars, steps: &[HintStep]) {
    for step in steps.iter().map(HintStep::whole) {
        for (start, _) in step.match_indices("Fora das portas ") {
            let digits = step[start..].chars().filter_map(|sign| sign.to_digit(10));
            let with_cars = digits
                .take(2)
                .filter(|&door| cars.contains(&(door as usize)));
            assert_eq!(with_cars.count(), 1, "{step}");
        }
    }
}

fn confirm_riddle(position: &dyn Position) {
    let facts = position.facts();
    let signs = list(&facts, "placas");
    let solutions = fitting(answers(&facts), signs);
    assert_eq!(solutions.len(), 1, "{facts}");
    assert!(
        fitting(placings(&facts), signs).len() > 1,
        "the opened door is idle in {facts}"
    );
    for at in 0..signs.len() {
        let others = [&signs[..at], &signs[at + 1..]].concat();
        assert!(
            fitting(answers(&facts), &others).len() > 1,
            "sign {at} is idle in {facts}"
        );
    }
    for cars in answers(&facts) {
        let turn = position.play(&joined(&cars, " ")).unwrap().position.turn();
        assert!(matches!(turn, Turn::Over(outcome) if outcome.won == (cars == solutions[0])));
    }
    confirm_steps(&facts, &position.steps());
    confirm_pairs_counted(&solutions[0], &position.steps());
}

fn confirm_graded(seeds: u64) {
    for level in 3..=10 {
        let mut riddles = 0;
        for seed in 0..seeds {
            let round = deal(games::named("monty-hall").unwrap(), level, seed);
            let facts = round.position().facts();
            assert!(level <= 5 || facts["pede_fracao"].is_null(), "{facts}");
            if facts["forma"] == "placas" {
                confirm_riddle(round.position());
                riddles += 1;
            }
        }
        assert!(
            level < 4 || 2 * riddles > seeds,
            "{riddles} at level {level}"
        );
    }
}

#[test]
fn most_puzzles_are_signs_that_all_matter_and_whose_steps_are_a_proof() {
    confirm_graded(20);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn the_signs_of_five_hundred_seeds_all_matter_and_their_steps_are_a_proof() {
    confirm_graded(500);
}

#[test]
fn the_signs_of_the_course_all_matter_and_their_steps_are_a_proof() {
    let game = games::named("monty-hall").unwrap();
    let course = game.course().unwrap();
    let examples = course
        .places()
        .into_iter()
        .map(|place| course.example(place));
    let lines = (1..=30)
        .map(|stage| course.stage(stage))
        .chain(examples)
        .flatten();
    let riddles = Vec::from_iter(lines.filter(|line| line.contains("placas=")));
    assert!(riddles.len() >= 15);
    for line in riddles {
        confirm_riddle(&*game.build(line).unwrap().start);
    }
}

/// How much a rule of thumb likes each answer to a puzzle.
type Liking = fn(&Value) -> Box<dyn Fn(&Cars) -> i64 + '_>;

fn signs_where(facts: &Value, holds: impl Fn(&Value) -> bool) -> i64 {
    list(facts, "placas")
        .iter()
        .filter(|sign| holds(sign))
        .count() as i64
}

fn agrees(known: &[(usize, bool)], cars: &Cars) -> bool {
    known
        .iter()
        .all(|(door, has_a_car)| cars.contains(door) == *has_a_car)
}

/// Which doors have cars, as far as the signs tell when they are taken one at a time.
fn by_each_sign_alone(facts: &Value) -> Vec<(usize, bool)> {
    let doors = list(facts, "portas").len();
    let mut known = vec![(number(&facts["aberta"]), false)];
    let signs = list(facts, "placas");
    for sign in signs.iter().cycle().take(signs.len() * doors) {
        let named = [numbers(&sign["de"]), vec![number(&sign["porta"])]].concat();
        let cars_of = |bits: usize| {
            (0..named.len())
                .filter(|at| bits >> at & 1 == 1)
                .map(|at| named[at])
                .collect()
        };
        let mut cases: Vec<Cars> = (0..1 << named.len()).map(cars_of).collect();
        let mut own = known.clone();
        own.retain(|(door, _)| named.contains(door));
        cases.retain(|case| fits(sign, case) && agrees(&own, case));
        for &door in &named {
            let finding = (door, cases[0].contains(&door));
            if !known.contains(&finding) && cases.iter().all(|case| agrees(&[finding], case)) {
                known.push(finding);
            }
        }
    }
    known
}

/// Each is also played the other way round.
const FOR_SIGNS: [(&str, Liking); 5] = [
    ("any doors", |_| Box::new(|_| 0)),
    ("true signs", |facts| {
        Box::new(|cars| signs_where(facts, |sign| is_true(sign, cars)))
    }),
    ("doors with signs", |facts| {
        Box::new(|cars| signs_where(facts, |sign| cars.contains(&number(&sign["porta"]))))
    }),
    ("doors that are named", |facts| {
        let named = Vec::from_iter(
            list(facts, "placas")
                .iter()
                .flat_map(|sign| numbers(&sign["de"])),
        );
        Box::new(move |cars| named.iter().filter(|door| cars.contains(door)).count() as i64)
    }),
    ("one sign at a time", |facts| {
        let known = by_each_sign_alone(facts);
        Box::new(move |cars| agrees(&known, cars).into())
    }),
];

fn tickets(facts: &Value, door: usize) -> i64 {
    let mut favourites = ["favorita", "segunda_favorita"]
        .iter()
        .map(|field| &facts[field]);
    let own = favourites.find(|favourite| favourite["porta"] == door);
    own.map_or(1, |favourite| number(&favourite["vezes"]) as i64)
}

/// The door that he likes, or else to stay with a sly host and to swap with any other.
fn by_his_habit(facts: &Value, door: usize) -> i64 {
    let host = &facts["apresentador"];
    let stays = facts["escolhida"] == door;
    2 * i64::from(host["preferida"]["porta"] == door)
        + i64::from(stays == (host["habito"] == "se-carro"))
}

const FOR_HOSTS: [(&str, Liking); 3] = [
    ("your door", |facts| {
        Box::new(|cars| (facts["escolhida"] == cars[0]).into())
    }),
    ("tickets", |facts| Box::new(|cars| tickets(facts, cars[0]))),
    ("his habit, then tickets", |facts| {
        Box::new(|cars| 10 * by_his_habit(facts, cars[0]) + tickets(facts, cars[0]))
    }),
];

#[derive(Clone, Copy, Debug)]
enum Tie {
    Left,
    Right,
    Random,
}

fn best_liked(
    position: &dyn Position,
    liking: impl Fn(&Cars) -> i64,
    tie: Tie,
    dice: &mut Dice,
) -> Option<String> {
    let cars_of = |mv: &String| mv.split(' ').map(|door| door.parse().unwrap()).collect();
    let moves = position.moves()?.into_iter();
    let mut liked = Vec::from_iter(moves.map(|mv| (liking(&cars_of(&mv)), mv)));
    liked.sort();
    let most = liked.last()?.0;
    liked.retain(|(liking, _)| *liking == most);
    let at = match tie {
        Tie::Left => 0,
        Tie::Right => liked.len() - 1,
        Tie::Random => dice.below(liked.len()),
    };
    Some(liked.swap_remove(at).1)
}

/// A lazy player has one rule for the signs, and another for the hosts.
fn lazy_rule(signs: (&str, Liking, i64), hosts: (&str, Liking, i64), tie: Tie) -> LazyRule {
    let name = format!(
        "{} {:+}, {} {:+}, {tie:?}",
        signs.0, signs.2, hosts.0, hosts.2
    );
    let (signs, hosts) = ((signs.1, signs.2), (hosts.1, hosts.2));
    let choose = move |position: &dyn Position, dice: &mut Dice| {
        let facts = position.facts();
        let (liking, way) = if facts["forma"] == "placas" {
            signs
        } else {
            hosts
        };
        let liking = liking(&facts);
        best_liked(position, |cars| way * liking(cars), tie, dice)
    };
    (name, Box::new(choose))
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn no_rule_of_thumb_pays() {
    let both_ways =
        |&(name, liking): &(&'static str, Liking)| [1, -1].map(|way| (name, liking, way));
    let mut rules = Vec::new();
    for signs in FOR_SIGNS.iter().flat_map(both_ways) {
        for hosts in FOR_HOSTS.iter().flat_map(both_ways) {
            rules.extend(
                [Tie::Left, Tie::Right, Tie::Random].map(|tie| lazy_rule(signs, hosts, tie)),
            );
        }
    }
    confirm_that_none_pays("monty-hall", &rules);
}
