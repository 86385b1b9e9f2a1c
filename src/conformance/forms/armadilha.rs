//! Armadilha's roads, from what programs are told: their goals and steps against a search of every
//! trap, and the rules of thumb that must not pay. `steps` checks the plans that the steps spell out.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::{LazyRule, confirm_that_none_pays};
use crate::conformance::graded::deal;
use crate::conformance::steps::{number, numbers};
use crate::games;
use crate::kit::dice::Dice;
use crate::kit::rules::goal::Goal;
use crate::kit::rules::walkthrough::lessons;
use crate::kit::rules::{NUMBERS, Position, SEARCH};

/// The numbers that are not holes.
fn road_in(facts: &Value) -> Vec<usize> {
    let holes = facts.get("buracos").map(numbers).unwrap_or_default();
    let range = number(&facts["minimo"])..=number(&facts["maximo"]);
    without(&Vec::from_iter(range), &holes)
}

/// The numbers that may still be the secret.
fn left_in(facts: &Value) -> Vec<usize> {
    let fits = |secret: &usize| {
        let mut clues = facts["tentativas"].as_array().unwrap().iter();
        clues.all(|clue| {
            clue["dentro"] == (number(&clue["de"])..=number(&clue["ate"])).contains(secret)
        })
    };
    road_in(facts).into_iter().filter(fits).collect()
}

/// What each legal trap would catch, from the leftmost.
fn catches(left: &[usize], widest: usize) -> Vec<&[usize]> {
    let from = |at: usize| (at + 1..=left.len()).map(move |end| &left[at..end]);
    let runs = (0..left.len()).flat_map(from);
    runs.filter(|run| span(run) <= widest).collect()
}

fn span(caught: &[usize]) -> usize {
    caught[caught.len() - 1] - caught[0] + 1
}

fn typed(caught: &[usize]) -> String {
    format!("{} {}", caught[0], caught[caught.len() - 1])
}

fn without(left: &[usize], caught: &[usize]) -> Vec<usize> {
    Vec::from_iter(left.iter().copied().filter(|own| !caught.contains(own)))
}

/// Tries every trap against both answers.
struct Search {
    widest: usize,
    known: HashMap<(Vec<usize>, usize), bool>,
}

impl Search {
    fn of(facts: &Value) -> Self {
        Self {
            widest: number(&facts["largura"]),
            known: HashMap::new(),
        }
    }

    fn wins(&mut self, left: &[usize], attempts: usize) -> bool {
        if left.is_empty() || attempts == 0 {
            return left.is_empty();
        }
        // Each attempt has two answers, and the last only names the number.
        if left.len() > (1 << (attempts - 1)).min(attempts * self.widest) {
            return false;
        }
        let key = (left.to_vec(), attempts);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let mut traps = catches(left, self.widest).into_iter();
        let wins = traps.any(|caught| self.wins_with(left, caught, attempts));
        self.known.insert(key, wins);
        wins
    }

    fn wins_with(&mut self, left: &[usize], caught: &[usize], attempts: usize) -> bool {
        (caught.len() == 1 || self.wins(caught, attempts - 1))
            && self.wins(&without(left, caught), attempts - 1)
    }

    fn fewest_attempts(&mut self, left: &[usize]) -> usize {
        (1..).find(|&attempts| self.wins(left, attempts)).unwrap()
    }
}

fn digits_in(words: &str) -> Vec<usize> {
    let pieces = words.split(|c: char| !c.is_ascii_digit());
    pieces.filter_map(|piece| piece.parse().ok()).collect()
}

/// It tells whether a step called some trap bait.
fn confirm_steps(search: &mut Search, position: &dyn Position) -> bool {
    let (left, steps) = (left_in(&position.facts()), position.steps());
    let attempts = search.fewest_attempts(&left);
    let mv = steps.last().unwrap().mv.clone().unwrap();
    let traps = catches(&left, search.widest);
    let caught = traps.iter().find(|caught| typed(caught) == mv).unwrap();
    assert!(search.wins_with(&left, caught, attempts), "{mv}: {left:?}");
    let baits = steps
        .iter()
        .filter(|step| step.words.contains("era uma isca"));
    let baits = Vec::from_iter(baits.map(|step| digits_in(&step.targets.join(" "))));
    for bait in &baits {
        assert!(
            !search.wins_with(&left, bait, attempts),
            "{bait:?}: {left:?}"
        );
    }
    !baits.is_empty()
}

fn confirm_goals_and_steps(levels: &[usize], seeds: u64) {
    let game = games::named("armadilha").unwrap();
    let mut baits = 0;
    for (&level, seed) in levels
        .iter()
        .flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
    {
        let puzzle = deal(game, level, seed).puzzle.unwrap();
        let facts = puzzle.start.facts();
        let mut search = Search::of(&facts);
        let fewest = search.fewest_attempts(&left_in(&facts));
        assert!(
            matches!(puzzle.goal, Goal::Within(goal) if goal == fewest),
            "{facts}"
        );
        for lesson in lessons(&puzzle.start) {
            assert!(lesson.steps.iter().all(|step| step.technique != &SEARCH));
            baits += usize::from(confirm_steps(&mut search, &*lesson.position));
        }
    }
    assert!(baits > 0);
}

#[test]
fn a_search_of_every_trap_confirms_the_goals_and_the_steps() {
    confirm_goals_and_steps(&[2, 3, 4, 5, 9], 2);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn a_search_of_every_trap_confirms_twenty_seeds_of_every_level() {
    confirm_goals_and_steps(&Vec::from_iter(1..=10), 20);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn a_level_has_hundreds_of_roads_and_deals_each_both_ways_round() {
    let game = games::named("armadilha").unwrap();
    for level in 3..=10 {
        let mut roads = HashSet::new();
        let mut leaning_left = 0;
        for seed in 0..400 {
            let facts = deal(game, level, seed).position().facts();
            let left = left_in(&facts);
            let beyond = number(&facts["maximo"]) + 1;
            let mirrored = Vec::from_iter(left.iter().rev().map(|own| beyond - own));
            leaning_left += usize::from(left < mirrored);
            roads.insert((left.min(mirrored), number(&facts["largura"])));
        }
        println!("{level}: {} roads, {leaning_left} lean left", roads.len());
        assert!(roads.len() >= 250 && (160..=240).contains(&leaning_left));
    }
}

/// What a lazy player looks at.
struct Sight {
    left: Vec<usize>,
    /// The most that any trap caught, before the first move.
    fullest: usize,
}

/// Of the traps that it allows, the player sets the fullest.
type Habit = fn(&[usize], &Sight) -> bool;

#[rustfmt::skip]
const HABITS: [(&str, Habit); 6] = [
    ("any trap", |_, _| true),
    ("at most half", |caught, sight| 2 * caught.len() <= sight.left.len()),
    ("at the lowest end", |caught, sight| sight.left.starts_with(caught)),
    ("at the highest end", |caught, sight| sight.left.ends_with(caught)),
    ("at either end", |caught, sight| sight.left.starts_with(caught) || sight.left.ends_with(caught)),
    ("never the very fullest", |caught, sight| caught.len() < sight.fullest),
];

/// Gives the place of one among traps that are equally full, which come from the leftmost.
type TieBreak = fn(&[&[usize]], &mut Dice) -> usize;

const TIE_BREAKS: [(&str, TieBreak); 5] = [
    ("leftmost", |_, _| 0),
    ("rightmost", |traps, _| traps.len() - 1),
    ("at random", |traps, dice| dice.below(traps.len())),
    ("shortest", |traps, _| {
        (0..traps.len()).min_by_key(|&at| span(traps[at])).unwrap()
    }),
    ("longest", |traps, _| {
        (0..traps.len()).max_by_key(|&at| span(traps[at])).unwrap()
    }),
];

/// The most that the next trap may catch. A lazy player has learnt that much from the hints.
fn room_at(position: &dyn Position) -> usize {
    let facts = position.facts();
    let (left, widest) = (left_in(&facts), number(&facts["largura"]));
    let steps = position.steps();
    let Some(rooms) = steps
        .iter()
        .find_map(|step| step.words.strip_prefix("Então temos "))
    else {
        assert!(
            left[left.len() - 1] - left[0] < widest || left.len() <= 7,
            "no plan at {facts}"
        );
        return left.len().div_ceil(2);
    };
    let most = rooms.split(" pegar ").nth(1).unwrap();
    (1..=widest)
        .find(|&room| most.starts_with(&NUMBERS.spelt(room)))
        .unwrap()
}

fn most_in(traps: &[&[usize]]) -> Option<usize> {
    traps.iter().map(|caught| caught.len()).max()
}

fn lazy_move(
    position: &dyn Position,
    habit: Habit,
    tie_break: TieBreak,
    dice: &mut Dice,
) -> Option<String> {
    let facts = position.facts();
    let left = left_in(&facts);
    if left.len() == 1 {
        return Some(typed(&left));
    }
    let (road, widest) = (road_in(&facts), number(&facts["largura"]));
    let sight = Sight {
        fullest: most_in(&catches(&road, widest))?,
        left,
    };
    let room = room_at(position);
    let mut traps = catches(&sight.left, widest);
    traps.retain(|caught| caught.len() <= room && habit(caught, &sight));
    let most = most_in(&traps)?;
    traps.retain(|caught| caught.len() == most);
    Some(typed(traps[tie_break(&traps, dice)]))
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn no_rule_of_thumb_pays_in_any_direction() {
    let mut rules: Vec<LazyRule> = Vec::new();
    for (name, habit) in HABITS {
        for (direction, tie_break) in TIE_BREAKS {
            rules.push((
                format!("{name}, {direction}"),
                Box::new(move |position, dice| lazy_move(position, habit, tie_break, dice)),
            ));
        }
    }
    confirm_that_none_pays("armadilha", &rules);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn after_any_right_first_move_the_hints_still_need_no_search() {
    let game = games::named("armadilha").unwrap();
    for (level, seed) in (5..=10).flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let start = deal(game, level, seed).puzzle.unwrap().start;
        let left = left_in(&start.facts());
        let mut search = Search::of(&start.facts());
        let attempts = search.fewest_attempts(&left);
        for caught in catches(&left, search.widest) {
            if search.wins_with(&left, caught, attempts) {
                let later = lessons(&start.play(&typed(caught)).unwrap().position);
                let mut steps = later.iter().flat_map(|lesson| &lesson.steps);
                assert!(
                    steps.all(|step| step.technique != &SEARCH),
                    "{caught:?}: {left:?}"
                );
            }
        }
    }
}
