//! The review's costs, against searches that share no code with the program.

use std::collections::HashMap;

use serde_json::Value;

use crate::review::end;
use crate::support::Random;

/// The lowest and the highest number tried. Only a trap has two that differ.
type Guess = (usize, usize);

/// Tries every guess in every position, with no bound and no shortcut. A guess's answer to a
/// secret is a number, and 0 is the win.
struct BruteForce {
    guesses: Vec<(usize, usize)>,
    answer: fn((usize, usize), usize) -> usize,
    known: HashMap<Vec<usize>, usize>,
    /// Where only the order of the numbers matters, they are renumbered from 1.
    is_ordinal: bool,
}

impl BruteForce {
    fn with(&mut self, possible: &[usize], guess: (usize, usize)) -> Option<usize> {
        let mut groups = vec![Vec::new(); 9];
        possible
            .iter()
            .for_each(|&secret| groups[(self.answer)(guess, secret)].push(secret));
        let teaches = groups[1..].iter().all(|group| group.len() < possible.len());
        teaches.then(|| {
            possible.len()
                + groups[1..]
                    .iter()
                    .map(|group| self.best(group))
                    .sum::<usize>()
        })
    }

    fn best(&mut self, possible: &[usize]) -> usize {
        let possible: Vec<usize> = if self.is_ordinal {
            (1..=possible.len()).collect()
        } else {
            possible.to_vec()
        };
        if let Some(&total) = self
            .known
            .get(&possible)
            .or(possible.is_empty().then_some(&0))
        {
            return total;
        }
        let guesses: Vec<_> = self
            .guesses
            .iter()
            .copied()
            .filter(|guess| !self.is_ordinal || guess.1 <= possible.len())
            .collect();
        let total = guesses
            .into_iter()
            .filter_map(|guess| self.with(&possible, guess))
            .min()
            .unwrap();
        self.known.insert(possible, total);
        total
    }
}

fn higher_or_lower((guess, _): Guess, secret: usize) -> usize {
    usize::from(guess > secret) + 2 * usize::from(guess < secret)
}

fn trapped((low, high): Guess, secret: usize) -> usize {
    if low == secret && high == secret {
        0
    } else {
        1 + usize::from((low..=high).contains(&secret))
    }
}

fn stars((guess, _): Guess, secret: usize) -> usize {
    guess
        .abs_diff(secret)
        .checked_ilog2()
        .map_or(0, |log| 1 + log as usize)
}

impl BruteForce {
    /// Half of the guesses may be anything. Gives each with its cost.
    fn random_round(
        &mut self,
        mut possible: Vec<usize>,
        secret: usize,
        random: &mut Random,
    ) -> Vec<(Guess, f64)> {
        let mut played = Vec::new();
        while !possible.is_empty() {
            let near = possible[random.below(possible.len())];
            let guess = if random.below(2) == 0 && played.len() < 12 {
                self.guesses[random.below(self.guesses.len())]
            } else {
                (near, near)
            };
            let best = self.best(&possible);
            let total = self.with(&possible, guess).unwrap_or(best + possible.len());
            played.push((guess, (total - best) as f64 / possible.len() as f64));
            let answer = (self.answer)(guess, secret);
            possible.retain(|&other| answer != 0 && (self.answer)(guess, other) == answer);
        }
        played
    }
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!(
        (value.as_f64().unwrap() - expected).abs() < 1e-9,
        "{value} is not {expected}"
    );
}

#[test]
fn a_brute_force_agrees_with_every_cost_in_the_guessing_games() {
    type Answer = fn(Guess, usize) -> usize;
    let games: [(&str, usize, usize, Answer); 3] = [
        ("adivinhe --tentativas 99", 1, 100, higher_or_lower),
        ("armadilha", 1, 100, trapped),
        ("estrelas", 32, 128, stars),
    ];
    for (game, first, last, answer) in games {
        let is_trap = game == "armadilha";
        let mut guesses = Vec::new();
        for high in first..=last {
            let lowest = if is_trap { first } else { high };
            guesses.extend((lowest..=high).map(|low| (low, high)));
        }
        let mut brute = BruteForce {
            guesses,
            answer,
            known: HashMap::new(),
            is_ordinal: game != "estrelas",
        };
        let numbers: Vec<usize> = (first..=last).collect();
        let mean = brute.best(&numbers) as f64 / numbers.len() as f64;
        for seed in 0..12 {
            let mut random = Random(seed);
            let secret = first + random.below(numbers.len());
            let (guesses, costs): (Vec<Guess>, Vec<f64>) = brute
                .random_round(numbers.clone(), secret, &mut random)
                .into_iter()
                .unzip();
            let line = |(low, high): &Guess| {
                if is_trap {
                    format!("{low} {high}")
                } else {
                    low.to_string()
                }
            };
            let lines: Vec<String> = guesses.iter().map(line).collect();
            let end = end(&format!("{game} --segredo {secret}"), &lines.join("|"));
            let review = end["revisao"].as_array().unwrap();
            assert_eq!(review.len(), costs.len());
            for (entry, &cost) in review.iter().zip(&costs) {
                assert_near(&entry["custo"], cost);
                assert_eq!(entry["nota"] == "otima", cost == 0.0);
            }
            let choices: f64 = costs.iter().sum();
            assert_near(&end["escolhas"], choices);
            assert_near(
                &end["contagem"],
                mean + choices - end["sorte"].as_f64().unwrap(),
            );
        }
    }
}

fn assert_costs(call: &str, moves: Vec<(String, usize)>) {
    let (lines, costs): (Vec<String>, Vec<usize>) = moves.into_iter().unzip();
    let end = end(call, &lines.join("|"));
    let review = end["revisao"].as_array().unwrap();
    let found = review
        .iter()
        .map(|entry| entry["custo"].as_f64().unwrap() as usize);
    assert!(found.eq(costs), "{end}");
}

#[test]
fn a_brute_force_agrees_with_every_cost_in_corrente() {
    let mut wins = vec![false];
    for left in 1..=20_usize {
        wins.push((1..=left.min(2)).any(|take| !wins[left - take]));
    }
    for seed in 0..20 {
        let mut random = Random(seed);
        let mut left = 20;
        let mut takes = Vec::new();
        while left > 0 {
            let take = 1 + random.below(left.min(2));
            takes.push((
                take.to_string(),
                usize::from(wins[left] && wins[left - take]),
            ));
            left -= take;
        }
        assert_costs("corrente --jogadores 2", takes);
    }
}

/// Heads and tails after a blow.
fn cut((heads, tails): (usize, usize), blow: char) -> Option<(usize, usize)> {
    match blow {
        'a' if heads >= 1 => Some((heads, tails)),
        'b' if heads >= 2 => Some((heads - 2, tails)),
        'c' if tails >= 1 => Some((heads, tails + 1)),
        'd' if tails >= 2 => Some((heads + 1, tails - 2)),
        _ => None,
    }
}

#[test]
fn a_brute_force_agrees_with_every_cost_in_dragao() {
    const BLOWS: [char; 4] = ['a', 'b', 'c', 'd'];
    let mut distance = HashMap::from([((0, 0), 0)]);
    for steps in 1..40 {
        let known = distance.clone();
        for dragon in (0..30).flat_map(|heads| (0..30).map(move |tails| (heads, tails))) {
            let mut next = BLOWS.iter().filter_map(|&blow| cut(dragon, blow));
            if next.any(|next| known.contains_key(&next)) {
                distance.entry(dragon).or_insert(steps);
            }
        }
    }
    for seed in 0..20 {
        let mut random = Random(seed);
        let mut dragon = (3, 3);
        let mut blows = Vec::new();
        while blows.len() < 12 && distance.get(&dragon).is_some_and(|&steps| steps > 0) {
            let blow = BLOWS[random.below(4)];
            let Some(next) = cut(dragon, blow) else {
                continue;
            };
            let cost = distance
                .get(&next)
                .map_or(1, |steps| steps + 1 - distance[&dragon]);
            blows.push((blow.to_string(), cost));
            dragon = next;
        }
        assert_costs("dragao", blows);
    }
}
