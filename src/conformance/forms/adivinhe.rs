//! The graded puzzles of Adivinhe. `conformance/steps` checks those with one secret.

use serde_json::Value;

use super::{LazyRule, confirm_that_none_pays};
use crate::conformance::graded::deal;
use crate::conformance::steps::number;
use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::games;
use crate::kit::dice::Dice;
use crate::kit::picture::Mark;
use crate::kit::rules::goal::Goal;
use crate::kit::rules::stage::COURSE;
use crate::kit::rules::{HintStep, Position, SEARCH};
use crate::kit::text::joined;

type Numbers = Vec<usize>;

fn list<'a>(facts: &'a Value, field: &str) -> &'a [Value] {
    facts[field].as_array().unwrap()
}

/// A clue, as it is read from the facts.
struct Clue {
    /// The letters and the number of the bigger side, and then of the smaller.
    sides: [(Vec<usize>, usize); 2],
    least_lead: isize,
}

impl Clue {
    fn all_in(facts: &Value) -> Vec<Self> {
        let letters = list(facts, "letras");
        let side = |side: &Value| {
            let place = |letter| letters.iter().position(|own| own == letter).unwrap();
            let places = list(side, "letras").iter().map(place).collect();
            (places, number(&side["numero"]))
        };
        let clue = |clue: &Value| {
            let mut sides = [side(&clue["esquerda"]), side(&clue["direita"])];
            let relation = clue["relacao"].as_str().unwrap();
            if matches!(relation, "menor" | "max") {
                sides.reverse();
            }
            Self {
                sides,
                least_lead: isize::from(matches!(relation, "menor" | "maior")),
            }
        };
        list(facts, "pistas").iter().map(clue).collect()
    }

    /// By how much the side that should be bigger wins, beyond what it has to.
    fn slack(&self, numbers: &[usize]) -> isize {
        let [bigger, smaller] = self.sides.each_ref().map(|(letters, number)| {
            number + letters.iter().map(|&letter| numbers[letter]).sum::<usize>()
        });
        bigger as isize - smaller as isize - self.least_lead
    }

    fn holds(&self, numbers: &[usize]) -> bool {
        self.slack(numbers) >= 0
    }
}

/// The numbers that each letter may be at the start.
fn ranges(facts: &Value) -> Vec<Numbers> {
    let range = number(&facts["minimo"])..=number(&facts["maximo"]);
    vec![range.collect(); list(facts, "letras").len()]
}

fn choices(open: &[Numbers]) -> Vec<Numbers> {
    open.iter().fold(vec![Vec::new()], |starts, numbers| {
        let longer =
            |start: &Numbers| Vec::from_iter(numbers.iter().map(|&n| [&start[..], &[n]].concat()));
        starts.iter().flat_map(longer).collect()
    })
}

/// `A mais 3 menos B`, for these values of the letters.
fn value_of(sum: &str, values: &[usize]) -> isize {
    let words = Vec::from_iter(["mais"].into_iter().chain(sum.split(' ')));
    let signed = |term: &[&str]| {
        let number = match "ABC".find(term[1]) {
            Some(letter) => values[letter] as isize,
            None => term[1].parse().unwrap(),
        };
        if term[0] == "menos" { -number } else { number }
    };
    words.chunks(2).map(signed).sum()
}

/// `A mais 3 é menor que 9`, or `A é no máximo 5`.
fn is_true(claim: &str, values: &[usize]) -> bool {
    let (left, rest) = claim.split_once(" é ").unwrap();
    let [word, _, right] = rest.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{claim}")
    };
    let (left, right) = (value_of(left, values), value_of(right, values));
    match word {
        "menor" => left < right,
        "maior" => left > right,
        "no" => left <= right,
        "pelo" => left >= right,
        _ => panic!("{claim}"),
    }
}

/// A sentence's claim in the words that `is_true` reads, and whether it restates the claim before it.
fn claim_in(sentence: &str) -> Option<(String, bool)> {
    let restates = ["Tirando ", "Somando, ", "Ou seja, "]
        .iter()
        .any(|start| sentence.starts_with(start));
    let quoted = sentence
        .split_once(" diria que ")
        .or(sentence.split_once(" diz que "));
    let (_, claim) = if restates {
        sentence.split_once(", ")
    } else {
        quoted
    }?;
    let claim = claim
        .trim_end_matches('.')
        .replace("não pode passar de", "é no máximo")
        .replace("tem de ficar abaixo de", "é menor que")
        .replace("tem de chegar a", "é pelo menos")
        .replace("tem de passar de", "é maior que");
    Some((claim, restates))
}

/// Each limit means just what its clue says, and a clue with no letter left is false. Gives how many it read.
fn confirm_the_sums_in(words: &str) -> usize {
    assert!(!words.contains("0 menos"), "a negative number in: {words}");
    let all_values = choices(&vec![Vec::from_iter(1..=9); 3]);
    let agree = |one: &str, other: &str| {
        let is_alike = |values: &Numbers| is_true(one, values) == is_true(other, values);
        assert!(all_values.iter().all(is_alike), "{words}");
    };
    let (mut earlier, mut read) = (String::new(), 0);
    for (claim, restates) in words.split(". ").filter_map(claim_in) {
        let (claim, limit) = claim.split_once(", então ").unwrap_or((&claim, ""));
        let (says, total) = claim.split_once(", que dá ").unwrap_or((claim, ""));
        assert!(
            says.contains(['A', 'B', 'C']) || !is_true(says, &[]),
            "{words}"
        );
        if let Ok(total) = total.parse::<isize>() {
            let right = says.split_once(" é ").unwrap().1.splitn(3, ' ').last();
            assert_eq!(value_of(right.unwrap(), &[]), total, "{words}");
        }
        if restates {
            agree(&earlier, says);
        }
        if !limit.is_empty() {
            agree(says, limit);
        }
        (earlier, read) = (says.to_owned(), read + 1);
    }
    read
}

/// A step may use only the clues that it cites, and what the steps before it have found.
fn confirm_step(step: &HintStep, clues: &[Clue], open: &mut [Numbers]) {
    let mut fitting = choices(open);
    fitting.retain(|numbers| {
        step.attempts
            .iter()
            .all(|clue| clues[clue - 1].holds(numbers))
    });
    assert!(step.technique != &SEARCH && !fitting.is_empty() && !step.findings.is_empty());
    for (spot, mark) in &step.findings {
        let (letter, number) = (spot.0[0], spot.0[1]);
        let is_sure = *mark == Mark::Sure;
        let is_proved = fitting
            .iter()
            .all(|numbers| (numbers[letter] == number) == is_sure);
        assert!(is_proved, "{spot:?} in {}", step.whole());
        open[letter].retain(|&other| (other == number) == is_sure);
    }
}

/// Gives how many sums its steps work out.
fn confirm_riddle(round: &Round) -> usize {
    let position = round.position();
    let facts = position.facts();
    let (clues, mut open) = (Clue::all_in(&facts), ranges(&facts));
    let mut solutions = choices(&open);
    solutions.retain(|numbers| clues.iter().all(|clue| clue.holds(numbers)));
    assert_eq!(solutions.len(), 1, "{facts}");
    assert!(matches!(
        round.puzzle.as_ref().unwrap().goal,
        Goal::Within(1)
    ));
    let steps = position.steps();
    for step in &steps {
        confirm_step(step, &clues, &mut open);
    }
    assert_eq!(choices(&open), solutions, "{facts}");
    assert_eq!(steps.last().unwrap().mv, Some(joined(&solutions[0], " ")));
    steps
        .iter()
        .map(|step| confirm_the_sums_in(&step.whole()))
        .sum()
}

fn confirm_riddles(seeds: u64) {
    let game = games::named("adivinhe").unwrap();
    let stages = (1..=COURSE).map(|stage| Round::new(Deal::stage(game, stage)).unwrap());
    let graded = (1..=10).flat_map(|level| (0..seeds).map(move |seed| deal(game, level, seed)));
    let riddles = stages
        .chain(graded)
        .filter(|round| round.position().facts()["forma"] == "tres-segredos");
    let sums: usize = riddles.map(|round| confirm_riddle(&round)).sum();
    assert!(sums > 20 * seeds as usize);
}

#[test]
fn three_secrets_have_one_answer_and_each_step_follows_from_the_clues_that_it_cites() {
    confirm_riddles(5);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn the_steps_of_a_hundred_seeds_of_each_level_follow_from_their_clues() {
    confirm_riddles(100);
}

/// Crosses out a number while any one clue rules it out.
fn narrow_by_each_clue(clues: &[Clue], open: &mut [Numbers]) {
    let mut count = usize::MAX;
    while choices(open).len() < count {
        count = choices(open).len();
        for clue in clues {
            let fitting = Vec::from_iter(choices(open).into_iter().filter(|each| clue.holds(each)));
            for (letter, numbers) in open.iter_mut().enumerate() {
                numbers.retain(|&number| fitting.iter().any(|each| each[letter] == number));
            }
        }
    }
}

/// Picks from a list in ascending order, which is not empty.
type Pick = fn(&[usize], &mut Dice) -> usize;

const PICKS: [(&str, Pick); 8] = [
    ("lowest", |numbers, _| numbers[0]),
    ("highest", |numbers, _| numbers[numbers.len() - 1]),
    ("lower middle", |numbers, _| {
        numbers[(numbers.len() - 1) / 2]
    }),
    ("upper middle", |numbers, _| numbers[numbers.len() / 2]),
    ("just below the middle", |numbers, _| {
        numbers[((numbers.len() - 1) / 2).saturating_sub(1)]
    }),
    ("just above the middle", |numbers, _| {
        numbers[(numbers.len() / 2 + 1).min(numbers.len() - 1)]
    }),
    ("either end", |numbers, dice| {
        numbers[dice.below(2) * (numbers.len() - 1)]
    }),
    ("any", |numbers, dice| dice.pick(numbers)),
];

/// Puts letters or clues in order, given how many numbers or letters each has.
type Order = fn(&[usize], &mut Dice) -> Vec<usize>;

fn at_random(sizes: &[usize], dice: &mut Dice) -> Vec<usize> {
    let mut places = Vec::from_iter(0..sizes.len());
    dice.shuffle(&mut places);
    places
}

fn smallest_first(sizes: &[usize], dice: &mut Dice) -> Vec<usize> {
    let mut places = at_random(sizes, dice);
    places.sort_by_key(|&place| sizes[place]);
    places
}

const ORDERS: [(&str, Order); 5] = [
    ("forwards", |sizes, _| (0..sizes.len()).collect()),
    ("backwards", |sizes, _| (0..sizes.len()).rev().collect()),
    ("at random", at_random),
    ("smallest first", smallest_first),
    ("largest first", |sizes, dice| {
        smallest_first(sizes, dice).into_iter().rev().collect()
    }),
];

/// Never puts two clues together: where one alone teaches no more, it picks a letter's number.
fn one_clue_at_a_time(facts: &Value, order: Order, pick: Pick, dice: &mut Dice) -> Option<Numbers> {
    let (clues, mut open) = (Clue::all_in(facts), ranges(facts));
    narrow_by_each_clue(&clues, &mut open);
    for letter in order(&Vec::from_iter(open.iter().map(Vec::len)), dice) {
        open[letter] = vec![pick(
            Some(&open[letter]).filter(|left| !left.is_empty())?,
            dice,
        )];
        narrow_by_each_clue(&clues, &mut open);
    }
    choices(&open).pop()
}

/// Takes three clues to be only just true, as if they were equations.
fn only_just_true(facts: &Value, order: Order, dice: &mut Dice) -> Option<Numbers> {
    let clues = Clue::all_in(facts);
    let letters = |clue: &Clue| clue.sides.iter().map(|(letters, _)| letters.len()).sum();
    let taken = order(&Vec::from_iter(clues.iter().map(letters)), dice);
    let mut fitting = choices(&ranges(facts));
    fitting.retain(|numbers| taken[..3].iter().all(|&at| clues[at].slack(numbers) == 0));
    (!fitting.is_empty()).then(|| dice.pick(&fitting))
}

/// The numbers of a puzzle with one secret that go against so many answers at most.
fn left_with(facts: &Value, most_lies: usize) -> Numbers {
    let clues = list(facts, "tentativas");
    let fits = |&secret: &usize| {
        let is_a_lie =
            |clue: &&Value| (number(&clue["palpite"]) > secret) != (clue["resultado"] == "alto");
        clues.iter().filter(is_a_lie).count() <= most_lies
            && clues.iter().all(|clue| clue["palpite"] != secret)
    };
    (number(&facts["minimo"])..=number(&facts["maximo"]))
        .filter(fits)
        .collect()
}

/// Halfway between the pick of the numbers that are left, and of those that fit every answer. It
/// climbs one by one once it may not overshoot.
fn of_one_secret(facts: &Value, pick: Pick, dice: &mut Dice) -> Numbers {
    let left = left_with(facts, usize::from(facts["pode_mentir"] == true));
    if facts["altos_restantes"] == 0 {
        return vec![left[0]];
    }
    let clean = Some(left_with(facts, 0)).filter(|clean| !clean.is_empty());
    let own = pick(&left, dice);
    vec![clean.map_or(own, |clean| own.midpoint(pick(&clean, dice)))]
}

/// `of_a_riddle` plays three secrets, and `pick` the puzzles with one.
fn lazy_rule(
    name: String,
    pick: Pick,
    of_a_riddle: impl Fn(&Value, &mut Dice) -> Option<Numbers> + Sync + 'static,
) -> LazyRule {
    let rule = move |position: &dyn Position, dice: &mut Dice| {
        let facts = position.facts();
        let numbers = match facts["forma"] {
            Value::Null => of_one_secret(&facts, pick, dice),
            _ => of_a_riddle(&facts, dice)?,
        };
        Some(joined(numbers, " "))
    };
    (name, Box::new(rule))
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn no_rule_of_thumb_pays_in_any_direction() {
    let mut rules = Vec::new();
    for (order_name, order) in ORDERS {
        for (pick_name, pick) in PICKS {
            let name = format!("one clue at a time, {order_name}, {pick_name}");
            rules.push(lazy_rule(name, pick, move |facts, dice| {
                one_clue_at_a_time(facts, order, pick, dice)
            }));
        }
        let name = format!("three clues only just true, {order_name}");
        rules.push(lazy_rule(
            name,
            |numbers, dice| dice.pick(numbers),
            move |facts, dice| only_just_true(facts, order, dice),
        ));
    }
    confirm_that_none_pays("adivinhe", &rules);
}
