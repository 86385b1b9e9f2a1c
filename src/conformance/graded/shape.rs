//! The form that a puzzle keeps when it is shifted, mirrored or relabelled.

use serde_json::Value;

use crate::engine::round::Round;
use crate::kit::text::joined;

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
            .map(|number| number.abs_diff(low).min(number.abs_diff(high)))
    };
    let clues = facts["tentativas"].as_array().unwrap().iter().map(|clue| {
        format!(
            "{:?}{:?}{}",
            from_an_end(&clue["palpite"]),
            from_an_end(&clue["de"]).min(from_an_end(&clue["ate"])),
            clue["estrelas"]
        )
    });
    let holes = facts["buracos"].as_array().into_iter().flatten();
    let holes: Vec<u64> = holes.filter_map(Value::as_u64).collect();
    let upwards: Vec<u64> = holes.iter().map(|hole| hole - low).collect();
    let downwards: Vec<u64> = holes.iter().rev().map(|hole| high - hole).collect();
    format!(
        "{} {} {:?}",
        high - low,
        sorted(clues.collect()),
        upwards.min(downwards)
    )
}

/// Of three secrets' clues, under each way to name the secrets.
fn least_lettering(clues: &[Value]) -> String {
    let under = |names: &str| {
        let side = |side: &Value| {
            let letters = side["letras"].as_array().unwrap().iter();
            let place = |letter: &Value| {
                names
                    .find(&letter.as_str().unwrap().to_lowercase())
                    .unwrap()
                    .to_string()
            };
            format!(
                "{}+{}",
                sorted(letters.map(place).collect()),
                side["numero"]
            )
        };
        let ascending = |clue: &Value| {
            let [left, right] = [side(&clue["esquerda"]), side(&clue["direita"])];
            if clue["relacao"] == "menor" {
                format!("{left}<{right}")
            } else {
                format!("{right}<{left}")
            }
        };
        sorted(clues.iter().map(ascending).collect())
    };
    let ways = ["abc", "acb", "bac", "bca", "cab", "cba"];
    ways.into_iter().map(under).min().unwrap()
}

/// Of a constellation's clues, counted from each end.
fn least_side(facts: &Value) -> String {
    let from = |end: &str| {
        let clues = facts["pistas"].as_array().unwrap().iter().map(|clue| {
            let distance = clue["palpite"]
                .as_u64()
                .unwrap()
                .abs_diff(facts[end].as_u64().unwrap());
            format!("{distance}:{}", clue["estrelas"])
        });
        sorted(clues.collect())
    };
    from("minimo").min(from("maximo"))
}

fn kinds_of_door(facts: &Value) -> String {
    let host = &facts["apresentador"];
    let doors = (1..)
        .zip(facts["portas"].as_array().unwrap())
        .map(|(door, state): (u64, _)| {
            let times = |special: &Value| {
                special["vezes"]
                    .as_u64()
                    .filter(|_| special["porta"] == door)
            };
            let weight = times(&facts["favorita"]).or(times(&facts["segunda_favorita"]));
            format!(
                "{state} {} {weight:?} {:?}",
                facts["escolhida"] == door,
                times(&host["preferida"])
            )
        });
    format!(
        "{} {} {}",
        sorted(doors.collect()),
        host["habito"],
        host["uma_vez_em"]
    )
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
pub fn relabelled(round: &Round) -> String {
    let facts = round.position().facts();
    let list = |field: &str| facts[field].as_array().unwrap().clone();
    let own = match round.game().id().as_str() {
        _ if facts["forma"] == "tres-segredos" => least_lettering(&list("pistas")),
        _ if facts["forma"] == "constelacao" => least_side(&facts),
        _ if facts["forma"] == "mao-de-golpes" => {
            let mut blows = list("golpes");
            blows
                .iter_mut()
                .for_each(|blow| blow["golpe"] = Value::Null);
            let blows = sorted(blows.iter().map(Value::to_string).collect());
            format!("{} {} {blows}", facts["cabecas"], facts["caudas"])
        }
        _ if facts["forma"] == "placas" => facts.to_string(),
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
        "monty-hall" => kinds_of_door(&facts),
        "campo-minado" => least_turn(round),
        _ => facts.to_string(),
    };
    let rules = [
        "altos_restantes",
        "custo_do_alto",
        "largura",
        "teto",
        "retiradas",
        "ultimo_perde",
    ];
    format!("{own} {}", joined(rules.map(|field| &facts[field]), " "))
}
