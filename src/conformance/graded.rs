//! Graded puzzles can be won, differ, resist guessing, and get harder with their level.

use std::collections::HashSet;

use rayon::prelude::*;
use serde_json::Value;

use super::by_ear::assert_fit_for_the_ear;
use crate::dice::{Dice, Seed};
use crate::games;
use crate::picture::scene::SceneRequest;
use crate::picture::{Mark, Spot};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::{Goal, Medal};
use crate::rules::{GameEntry, Hint, Position, Reasoning};
use crate::text::{Lang, joined};

fn deal(game: &'static GameEntry, level: usize, seed: u64) -> Round {
    Round::new(Deal::graded(
        game,
        Difficulty::nearest_to(level),
        Seed(seed),
    ))
    .unwrap()
}

fn coach_move(position: &dyn Position) -> Option<String> {
    match position.hint() {
        Hint::Play { mv, .. } => Some(mv),
        Hint::Lost(_) => None,
    }
}

fn earns_gold(mut round: Round, mut choose: impl FnMut(&dyn Position) -> Option<String>) -> bool {
    let most_moves = match round.stage.as_ref().unwrap().goal {
        Goal::Within(count) => count,
        _ => 200,
    };
    for _ in 0..most_moves {
        let Some(mv) = choose(round.position()) else {
            return false;
        };
        round.act(&Action::Move(mv)).unwrap();
        round.let_computer_move();
        if round.outcome().is_some() {
            break;
        }
    }
    round.medal() == Some(Medal::Gold)
}

fn random_move(position: &dyn Position, dice: &mut Dice) -> Option<String> {
    let mut moves = position.moves()?;
    // A flag is no guess.
    moves.retain(|mv| !mv.starts_with("m "));
    (!moves.is_empty()).then(|| dice.pick(&moves))
}

/// A player who makes each deduction that it has not made before, and sometimes fails at one.
/// It then moves at random.
struct FalliblePlayer {
    dice: Dice,
    findings: Vec<(Spot, Mark)>,
}

impl FalliblePlayer {
    fn choose(&mut self, position: &dyn Position) -> Option<String> {
        let mv = coach_move(position)?;
        for step in position.steps() {
            if !step.findings.is_empty()
                && step
                    .findings
                    .iter()
                    .all(|finding| self.findings.contains(finding))
            {
                continue;
            }
            let failures_in_a_hundred = match step.reasoning {
                Reasoning::Direct => 1,
                Reasoning::Comparison => 3,
                Reasoning::Supposition => 7,
                Reasoning::Search => 10,
            };
            if self.dice.below(100) < failures_in_a_hundred {
                return random_move(position, &mut self.dice);
            }
            self.findings.extend(step.findings);
        }
        Some(mv)
    }
}

fn sorted(mut items: Vec<String>) -> String {
    items.sort();
    items.join(";")
}

fn from_the_ends(facts: &Value) -> String {
    let low = facts["minimo"].as_u64().unwrap();
    let high = facts["maximo"].as_u64().unwrap();
    let from_an_end = |value: &Value| {
        value
            .as_u64()
            .map(|number| (number - low).min(high - number))
    };
    let clues = facts["tentativas"].as_array().unwrap().iter().map(|clue| {
        format!(
            "{:?}{:?}{}",
            from_an_end(&clue["palpite"]),
            from_an_end(&clue["de"]).min(from_an_end(&clue["ate"])),
            clue["estrelas"]
        )
    });
    format!("{} {}", high - low, sorted(clues.collect()))
}

fn least_turn(round: &Round) -> String {
    let layout = round.position().reveal().secret.unwrap();
    let mut rows: Vec<String> = layout
        .replace('o', ".")
        .split('/')
        .map(str::to_owned)
        .collect();
    let mut forms = Vec::new();
    for turn in 0..8 {
        if turn % 2 == 0 {
            rows.reverse();
        } else {
            rows = (0..rows.len())
                .map(|at| rows.iter().map(|row| &row[at..=at]).collect())
                .collect();
        }
        forms.push(rows.join("/"));
    }
    forms.into_iter().min().unwrap()
}

/// A puzzle with its numbers counted from the lowest, its digits and doors named as they come, and its
/// chains and blows in order. Of a field or a pond, it is the least of its turns and mirror images.
fn relabelled(round: &Round) -> String {
    let facts = round.position().facts();
    let list = |field: &str| facts[field].as_array().unwrap().clone();
    let own = match round.game().id().as_str() {
        "adivinhe" | "armadilha" | "estrelas" => from_the_ends(&facts),
        "senha" => {
            let secret = round.position().reveal().secret.unwrap();
            let against_the_secret = |guess: &Value| {
                guess
                    .as_str()
                    .unwrap()
                    .chars()
                    .map(|digit| secret.find(digit))
                    .collect::<Vec<_>>()
            };
            sorted(
                list("tentativas")
                    .iter()
                    .map(|clue| format!("{:?}", against_the_secret(&clue["palpite"])))
                    .collect(),
            )
        }
        "corrente" => sorted(list("correntes").iter().map(Value::to_string).collect()),
        "sapos" => {
            let stones = |row: Vec<Value>, first: &str| {
                row.iter()
                    .map(|stone| (stone == "vazia", stone == first))
                    .collect::<Vec<_>>()
            };
            format!(
                "{:?}",
                stones(list("pedras"), "direita").min(stones(
                    list("pedras").into_iter().rev().collect(),
                    "esquerda"
                ))
            )
        }
        "monty-hall" => format!(
            "{} {} {}",
            list("portas").len(),
            facts["favorita"]["vezes"],
            facts["favorita"]["porta"] == facts["escolhida"]
        ),
        "campo-minado" => least_turn(round),
        "forca" => format!("{facts} {:?}", round.position().reveal().secret),
        _ => facts.to_string(),
    };
    let rules = [
        "altos_restantes",
        "custo_do_alto",
        "largura",
        "teto",
        "retiradas",
        "ultimo_perde",
        "apresentador",
    ];
    format!("{own} {}", joined(rules.map(|field| &facts[field]), " "))
}

/// The golds of three players, as percentages, and how many of a hundred seeds differ.
struct Figures {
    coach: f64,
    fallible: f64,
    blind: f64,
    different: usize,
}

fn measure(game: &'static GameEntry, level: usize) -> Figures {
    const SEEDS: u64 = 300;
    const TRIES: u64 = 3;
    let mut golds = [0; 3];
    let mut different = HashSet::new();
    for seed in 0..SEEDS {
        [Lang::Pt, Lang::En][seed as usize % 2].set();
        let round = deal(game, level, seed);
        golds[0] += TRIES * u64::from(earns_gold(round.at_its_start(), coach_move));
        for attempt in 0..TRIES {
            let mut dice = Seed(seed).branch("player", attempt as usize).dice();
            golds[2] += u64::from(earns_gold(round.at_its_start(), |position| {
                random_move(position, &mut dice)
            }));
            let mut player = FalliblePlayer {
                dice,
                findings: Vec::new(),
            };
            golds[1] += u64::from(earns_gold(round.at_its_start(), |position| {
                player.choose(position)
            }));
        }
        if seed < 100 {
            different.insert(relabelled(&round));
        }
    }
    let [coach, fallible, blind] = golds.map(|golds| 100.0 * golds as f64 / (TRIES * SEEDS) as f64);
    Figures {
        coach,
        fallible,
        blind,
        different: different.len(),
    }
}

#[test]
fn the_coach_earns_gold_at_every_level() {
    for game in games::with_graded_puzzles() {
        for level in 1..=10 {
            for (seed, lang) in (0..).zip([Lang::Pt, Lang::En]) {
                lang.set();
                let round = deal(game, level, seed);
                round
                    .rule()
                    .iter()
                    .for_each(|line| assert_fit_for_the_ear(line));
                let picture = round.picture(&SceneRequest::for_text(79));
                assert!(
                    picture.iter().all(|line| line.width() <= 80),
                    "{picture:#?}"
                );
                assert!(
                    earns_gold(round, coach_move),
                    "{} {level} {seed}",
                    game.id()
                );
            }
        }
    }
}

/// It prints the table of docs/stages.md.
#[test]
#[ignore = "takes minutes; run it when a generator or a coach changes"]
fn three_hundred_seeds_of_every_level_are_won_differ_and_get_harder() {
    let mut faults = Vec::new();
    for game in games::with_graded_puzzles() {
        let levels: Vec<Figures> = (1..11)
            .into_par_iter()
            .map(|level| measure(game, level))
            .collect();
        println!(
            "| {} | {} | {:.1} | {} |",
            game.info.name.pt,
            joined(
                levels.iter().map(|level| format!("{:.0}", level.fallible)),
                " | "
            ),
            levels[2..]
                .iter()
                .map(|level| level.blind)
                .fold(0.0, f64::max),
            levels[3..]
                .iter()
                .map(|level| level.different)
                .min()
                .unwrap()
        );
        for (at, figures) in levels.iter().enumerate() {
            let level = at + 1;
            let is_harder =
                level < 3 || figures.fallible < levels[at - 2].fallible && figures.blind <= 10.0;
            if figures.coach < 100.0 || !is_harder || level >= 4 && figures.different < 80 {
                faults.push(format!("{} {level}", game.id()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
