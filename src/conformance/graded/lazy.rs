//! Each game's rule of thumb, played from what programs are told. Ties are broken by the dice.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::conformance::steps::{number, numbers, score};
use crate::kit::dice::Dice;
use crate::kit::rules::Position;

pub fn lazy_move(game: &str, position: &dyn Position, dice: &mut Dice) -> Option<String> {
    let facts = position.facts();
    let moves = position.moves().unwrap_or_default();
    let liked = match game {
        // `forms` has theirs, in every direction.
        "adivinhe" | "armadilha" | "estrelas" | "monty-hall" | "dragao" => return None,
        "corrente" if number(&facts["restam"]) <= 12 => Vec::from_iter(position.hint().into_move()),
        "corrente" => moves,
        "sapos" => jumping_and_avoiding_walls(position, moves),
        "senha" => one_clue_at_a_time(&facts),
        "primos" => with_the_fewest_partners(&facts, moves),
        "forca" => commonest_letters(&facts, moves),
        "campo-minado" => one_number_at_a_time(&facts),
        _ => panic!("{game} has no rule of thumb"),
    };
    (!liked.is_empty()).then(|| dice.pick(&liked))
}

fn list<'a>(facts: &'a Value, field: &str) -> &'a [Value] {
    facts[field].as_array().map_or(&[], Vec::as_slice)
}

fn least_by<Key: Ord>(mut moves: Vec<String>, key: impl Fn(&str) -> Key) -> Vec<String> {
    let least = moves.iter().map(|mv| key(mv)).min();
    moves.retain(|mv| Some(key(mv)) == least);
    moves
}

fn jumping_and_avoiding_walls(position: &dyn Position, moves: Vec<String>) -> Vec<String> {
    least_by(moves, |mv| {
        let after = position.play(mv).unwrap().position.facts();
        let row: String = list(&after, "pedras")
            .iter()
            .map(|stone| &stone.as_str().unwrap()[..1])
            .collect();
        // Two frogs that face two others, where the bank counts as a frog.
        let has_a_wall = format!("d{row}e").contains("ddee");
        let before = position.facts();
        let changed: Vec<usize> = (0..row.len())
            .filter(|&at| before["pedras"][at] != after["pedras"][at])
            .collect();
        (has_a_wall, Reverse(changed[1] - changed[0]))
    })
}

/// Digits are crossed out of places while any one clue rules them out. Then any code that is left will do.
fn one_clue_at_a_time(facts: &Value) -> Vec<String> {
    let mut codes: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in 0..number(&facts["tamanho"]) {
        let digits = Vec::from_iter((1..=number(&facts["maior"])).map(|digit| b'0' + digit as u8));
        let longer = |code: &Vec<u8>| {
            Vec::from_iter(
                digits
                    .iter()
                    .filter(|digit| !code.contains(digit))
                    .map(|&digit| [&code[..], &[digit]].concat()),
            )
        };
        codes = codes.iter().flat_map(longer).collect();
    }
    let mut count = usize::MAX;
    while codes.len() < count {
        count = codes.len();
        for clue in list(facts, "tentativas") {
            let guess = clue["palpite"].as_str().unwrap().as_bytes();
            let answer = [number(&clue["certos"]), number(&clue["trocados"])];
            let fitting = codes.iter().filter(|code| score(guess, code) == answer);
            let open: BTreeSet<(usize, u8)> = fitting
                .flat_map(|code| code.iter().copied().enumerate())
                .collect();
            codes.retain(|code| {
                code.iter()
                    .copied()
                    .enumerate()
                    .all(|cell| open.contains(&cell))
            });
        }
    }
    codes
        .into_iter()
        .map(|code| String::from_utf8(code).unwrap())
        .collect()
}

fn with_the_fewest_partners(facts: &Value, moves: Vec<String>) -> Vec<String> {
    let is_prime = |sum: usize| (2..sum).all(|factor| !sum.is_multiple_of(factor));
    let left = numbers(&facts["restam"]);
    least_by(moves, |mv| {
        let own: usize = mv.parse().unwrap();
        left.iter()
            .filter(|&&other| other != own && is_prime(own + other))
            .count()
    })
}

/// Among the words that still fit.
fn commonest_letters(facts: &Value, moves: Vec<String>) -> Vec<String> {
    let letter = |value: &Value| value.as_str().map(str::to_lowercase);
    let tried: String = list(facts, "tentadas").iter().filter_map(letter).collect();
    let shown: Vec<Option<String>> = list(facts, "palavra").iter().map(letter).collect();
    let mut words: Vec<&str> = list(facts, "palavras")
        .iter()
        .filter_map(Value::as_str)
        .collect();
    words.retain(|word| {
        word.chars()
            .map(|c| tried.contains(c).then(|| c.to_string()))
            .eq(shown.iter().cloned())
    });
    least_by(moves, |mv| {
        Reverse(words.iter().filter(|word| word.contains(mv)).count())
    })
}

/// The cells that single numbers show to be safe, or else those whose worst number is the mildest.
fn one_number_at_a_time(facts: &Value) -> Vec<String> {
    let mut faces = BTreeMap::new();
    for (row, text) in (1usize..).zip(list(facts, "campo")) {
        let row_faces = (1usize..).zip(text.as_str().unwrap().chars());
        faces.extend(row_faces.map(|(column, face)| ([row, column], face.to_digit(10))));
    }
    let closed: Vec<[usize; 2]> = faces
        .iter()
        .filter(|(_, face)| face.is_none())
        .map(|(&cell, _)| cell)
        .collect();
    let touch =
        |one: [usize; 2], other: [usize; 2]| (0..2).all(|axis| one[axis].abs_diff(other[axis]) < 2);
    let mut mines = BTreeSet::new();
    loop {
        let found = mines.len();
        let mut percents: BTreeMap<[usize; 2], usize> = BTreeMap::new();
        for (&clue, count) in faces
            .iter()
            .filter_map(|(cell, face)| Some((cell, (*face)? as usize)))
        {
            let (known, open): (Vec<[usize; 2]>, Vec<_>) = closed
                .iter()
                .filter(|&&cell| touch(clue, cell))
                .partition(|cell| mines.contains(*cell));
            for &cell in &open {
                match 100 * (count - known.len()) / open.len() {
                    0 => return vec![format!("{} {}", cell[0], cell[1])],
                    100 => drop(mines.insert(cell)),
                    percent => drop(
                        percents
                            .insert(cell, percent.max(percents.get(&cell).copied().unwrap_or(0))),
                    ),
                }
            }
        }
        if mines.len() == found {
            let elsewhere = 100 * (number(&facts["minas"]) - found) / (closed.len() - found);
            let risk = |cell: &&[usize; 2]| percents.get(*cell).copied().unwrap_or(elsewhere);
            let unknown = closed.iter().filter(|cell| !mines.contains(*cell));
            let least = unknown.clone().map(|cell| risk(&cell)).min();
            let safest = unknown.filter(|cell| Some(risk(cell)) == least);
            return safest
                .map(|[row, column]| format!("{row} {column}"))
                .collect();
        }
    }
}
