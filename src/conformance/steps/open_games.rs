//! The four games that hide nothing, against a search of every continuation.

use serde_json::Value;

use std::collections::{HashMap, HashSet};

use super::{Lesson, for_every_lesson, number, numbers};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::HintStep;
use crate::kit::text::Noun;

fn mover_wins(left: &[usize], lesson: &Lesson, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&wins) = known.get(left) {
        return wins;
    }
    let mut wins = left.iter().all(|&links| links == 0) && lesson.facts["ultimo_perde"] == true;
    for chain in 0..left.len() {
        for take in numbers(&lesson.facts["retiradas"])
            .into_iter()
            .filter(|&take| take <= left[chain])
        {
            let mut after = left.to_vec();
            after[chain] -= take;
            wins = wins || !mover_wins(&after, lesson, known);
        }
    }
    known.insert(left.to_vec(), wins);
    wins
}

#[test]
fn corrente() {
    for_every_lesson("corrente", |lesson| {
        let known = std::cell::RefCell::new(HashMap::new());
        let wins = |left: &[usize]| mover_wins(left, lesson, &mut known.borrow_mut());
        lesson.confirm_findings(&[()], |(), spot| wins(spot));
        let mut left = numbers(&lesson.facts["correntes"]);
        let mut values = Vec::new();
        for links in 0..=lesson.number("elos") {
            let takes = numbers(&lesson.facts["retiradas"])
                .into_iter()
                .filter(|&take| take <= links);
            let reached: Vec<usize> = takes.map(|take| values[links - take]).collect();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        assert!(
            lesson
                .entries(0)
                .into_iter()
                .all(|(links, value)| values[links] == value)
        );
        // The rule of values and pairs holds in every position from here on.
        if lesson.says("todos os pacotes em pares") || lesson.says("gêmeas") {
            let unpaired = |left: &[usize]| left.iter().fold(0, |all, &links| all ^ values[links]);
            assert!(
                wins(&left)
                    && known
                        .borrow()
                        .iter()
                        .all(|(left, &wins)| wins == (unpaired(left) != 0))
            );
        }
        let typed: Vec<usize> = lesson
            .mv
            .split(' ')
            .map(|word| word.parse().unwrap())
            .collect();
        if let [chain, _] = typed[..]
            && lesson.says("Mexa numa corrente")
        {
            let unpaired = left.iter().fold(0, |all, &links| all ^ values[links]);
            assert_ne!(values[left[chain - 1]] & 1 << unpaired.ilog2(), 0);
            lesson.confirm_words(&format!(": a corrente {chain}."));
        }
        let chain = if let [chain, _] = typed[..] {
            chain - 1
        } else {
            0
        };
        left[chain] -= typed[typed.len() - 1];
        assert!(!wins(&left));
    });
}

/// The fewest moves to an end, by a search outwards from the start.
fn distance<T: Clone + Eq + std::hash::Hash>(
    start: T,
    is_end: impl Fn(&T) -> bool,
    next: impl Fn(&T) -> Vec<T>,
) -> Option<usize> {
    let mut seen = HashSet::from([start.clone()]);
    let mut reached = vec![start];
    let mut moves = 0;
    while !reached.iter().any(&is_end) {
        reached = reached
            .iter()
            .flat_map(&next)
            .filter(|position| seen.insert(position.clone()))
            .collect();
        moves += 1;
        if reached.is_empty() {
            return None;
        }
    }
    Some(moves)
}

const BLOWS: Noun = Noun::masculine(["golpe", "golpes"], ["blow", "blows"]);

fn parts(parts: &Value) -> [usize; 2] {
    [number(&parts["cabecas"]), number(&parts["caudas"])]
}

fn after_a_blow(dragon: [usize; 2], (cuts, grows): ([usize; 2], [usize; 2])) -> Option<[usize; 2]> {
    Some([
        dragon[0].checked_sub(cuts[0])? + grows[0],
        dragon[1].checked_sub(cuts[1])? + grows[1],
    ])
    .filter(|after| after[0].max(after[1]) <= 15)
}

#[test]
fn dragao() {
    for_every_lesson("dragao", |lesson| {
        let blows: Vec<_> = lesson
            .list("golpes")
            .iter()
            .map(|blow| (parts(&blow["corta"]), parts(&blow["nasce"])))
            .collect();
        let to_kill = |dragon| {
            distance(
                dragon,
                |&dragon| dragon == [0, 0],
                |&dragon| {
                    blows
                        .iter()
                        .filter_map(|&blow| after_a_blow(dragon, blow))
                        .collect()
                },
            )
        };
        lesson.confirm_findings(&[()], |(), spot| to_kill([spot[0], spot[1]]).is_some());
        let is_by_search = lesson.says("Caso a caso");
        let plan = lesson.steps.iter().map(|step| &step.words);
        let plan = plan
            .filter_map(|words| {
                words
                    .split_once("o plano é:")
                    .or(words.split_once("mais curta é"))
            })
            .next_back()
            .unwrap()
            .1;
        let mut dragon = parts(&lesson.facts).map(|count| count as isize);
        let mut struck = 0;
        for (name, &blow) in ('A'..).zip(&blows) {
            let rest = after_a_blow(parts(&lesson.facts), blow).map(to_kill);
            if is_by_search {
                lesson.confirm_words(&match rest {
                    None => format!("{name} não cabe"),
                    Some(None) => format!("depois de {name} não há saída"),
                    Some(Some(rest)) => format!("depois de {name} faltam {rest}"),
                });
            }
            if lesson.mv.to_uppercase() == name.to_string() {
                assert_eq!(
                    rest.flatten().map(|rest| rest + 1),
                    to_kill(parts(&lesson.facts))
                );
            }
            let is_told =
                |times: &usize| plan.contains(&format!(" {} {name}", BLOWS.spelt(*times)));
            let times = (1..30).rfind(is_told).unwrap_or(0);
            struck += times;
            for (kind, count) in dragon.iter_mut().enumerate() {
                *count += times as isize * (blow.1[kind] as isize - blow.0[kind] as isize);
            }
        }
        assert_eq!(
            (dragon, Some(struck)),
            ([0, 0], to_kill(parts(&lesson.facts)))
        );
    });
}

/// A frog is the way that it faces, and an empty stone is 0.
fn hop(pond: &[i8], from: usize) -> Option<Vec<i8>> {
    let ahead = |steps: isize| from.checked_add_signed(steps * isize::from(pond[from]));
    let to = [1, 2]
        .into_iter()
        .filter_map(ahead)
        .find(|&to| to != from && pond.get(to) == Some(&0))?;
    let mut next = pond.to_vec();
    next.swap(from, to);
    Some(next)
}

fn moves_to_cross(pond: &[i8], known: &mut HashMap<Vec<i8>, Option<usize>>) -> Option<usize> {
    if pond.is_sorted() {
        return Some(0);
    }
    if let Some(&moves) = known.get(pond) {
        return moves;
    }
    let moves = (0..pond.len())
        .filter_map(|from| Some(1 + moves_to_cross(&hop(pond, from)?, known)?))
        .min();
    known.insert(pond.to_vec(), moves);
    moves
}

/// The moves that the step plays out start with its own, and leave no two frogs to pass each other.
fn confirm_the_crossing(pond: &[i8], step: &HintStep) {
    let moves = &step.lead_in.last().unwrap().imagined.moves;
    assert_eq!(moves.first(), step.mv.as_ref());
    let mut pond = pond.to_vec();
    for stone in moves {
        pond = hop(&pond, stone.parse::<usize>().unwrap() - 1).unwrap();
    }
    pond.retain(|&frog| frog != 0);
    assert!(pond.is_sorted(), "{moves:?}");
}

#[test]
fn sapos() {
    let (mut known, mut crossings) = (HashMap::new(), 0);
    for_every_lesson("sapos", |lesson| {
        let pond: Vec<i8> = lesson
            .list("pedras")
            .iter()
            .map(|stone| i8::from(stone == "direita") - i8::from(stone == "esquerda"))
            .collect();
        let fewest = moves_to_cross(&pond, &mut known).unwrap();
        for from in 0..pond.len() {
            let fault = lesson
                .steps
                .iter()
                .find(|step| step.findings == [(Spot::of([from + 1]), Mark::Out)]);
            let words = fault.map(|step| step.words.as_str());
            match hop(&pond, from).map(|next| moves_to_cross(&next, &mut known)) {
                Some(Some(rest)) if rest >= fewest && lesson.asks_for_the_fewest => {
                    assert!(words.unwrap().contains(&format!(
                        "leva {} jogadas, e há um caminho de {fewest}",
                        rest + 1
                    )))
                }
                // A jam that is too long to tell is left out, and the advised move is played out.
                Some(None) => match words {
                    Some(words) => assert!(!words.contains("leva")),
                    None => assert!(lesson.says("Achamos um caminho")),
                },
                _ => assert_eq!(words, None),
            }
        }
        if let Some(last) = lesson
            .steps
            .last()
            .filter(|_| lesson.says("Achamos um caminho"))
        {
            confirm_the_crossing(&pond, last);
            crossings += 1;
        }
    });
    assert!(crossings > 0);
}

/// Adds every way to finish the row.
fn finish_row(row: &mut Vec<usize>, lesson: &Lesson, free: &[usize], rows: &mut Vec<Vec<usize>>) {
    let is_prime = |sum: usize| (2..sum).all(|factor| !sum.is_multiple_of(factor));
    let Some(fixed) = lesson.list("fixos").get(row.len()) else {
        if lesson.facts["roda"] == false || is_prime(row[0] + row[row.len() - 1]) {
            rows.push(row.clone());
        }
        return;
    };
    for next in if fixed.is_null() {
        free.to_vec()
    } else {
        vec![number(fixed)]
    } {
        if !row.contains(&next) && row.last().is_none_or(|last| is_prime(last + next)) {
            row.push(next);
            finish_row(row, lesson, free, rows);
            row.pop();
        }
    }
}

#[test]
fn primos() {
    for_every_lesson("primos", |lesson| {
        let mut row = numbers(&lesson.facts["fila"]);
        let mut rows = Vec::new();
        let mut next_seat = numbers(&lesson.facts["restam"]);
        finish_row(&mut row, lesson, &next_seat, &mut rows);
        lesson.confirm_findings(&rows, |row, spot| row[spot[1] - 1] == spot[0]);
        // What the steps leave for the next seat is just what can take it.
        let findings: Vec<_> = lesson
            .steps
            .iter()
            .flat_map(|step| &step.findings)
            .collect();
        next_seat
            .retain(|&number| !findings.contains(&&(Spot::of([number, row.len() + 1]), Mark::Out)));
        assert!(next_seat.contains(&lesson.mv.parse().unwrap()));
        assert!(
            next_seat
                .iter()
                .all(|&number| rows.iter().any(|whole| whole[row.len()] == number))
        );
    });
}
