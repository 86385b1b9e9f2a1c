//! The review and the nudges.

use std::collections::HashMap;

use serde_json::Value;

use crate::json::objects;
use crate::support::{GAMES, Home, Random, play};

pub fn end(call: &str, moves: &str) -> Value {
    objects(call, &format!("{moves}|desistir")).pop().unwrap()["fim"].clone()
}

fn grades(call: &str, moves: &str) -> Vec<String> {
    end(call, moves)["revisao"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["nota"].as_str().unwrap().to_owned())
        .collect()
}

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

#[test]
fn a_brute_force_agrees_with_every_cost_in_the_guessing_games() {
    type Answer = fn((usize, usize), usize) -> usize;
    let games: [(&str, usize, usize, Answer); 3] = [
        ("adivinhe --tentativas 99", 1, 100, |(guess, _), secret| {
            usize::from(guess > secret) + 2 * usize::from(guess < secret)
        }),
        ("armadilha", 1, 100, |(low, high), secret| {
            if (low, high) == (secret, secret) {
                0
            } else {
                1 + usize::from((low..=high).contains(&secret))
            }
        }),
        ("estrelas", 32, 128, |(guess, _), secret| {
            guess
                .abs_diff(secret)
                .checked_ilog2()
                .map_or(0, |log| 1 + log as usize)
        }),
    ];
    for (game, first, last, answer) in games {
        let is_trap = game == "armadilha";
        let guesses = (first..=last)
            .flat_map(|high| {
                (if is_trap { first } else { high }..=high).map(move |low| (low, high))
            })
            .collect();
        let mut brute = BruteForce {
            guesses,
            answer,
            known: HashMap::new(),
            is_ordinal: game != "estrelas",
        };
        for seed in 0..12 {
            let mut random = Random(seed);
            let mut possible = (first..=last).collect::<Vec<_>>();
            let secret = first + random.below(possible.len());
            let mean = brute.best(&possible) as f64 / possible.len() as f64;
            let mut lines = Vec::new();
            let mut costs = Vec::new();
            while !possible.is_empty() {
                let near = possible[random.below(possible.len())];
                let guess = if random.below(2) == 0 && lines.len() < 12 {
                    brute.guesses[random.below(brute.guesses.len())]
                } else {
                    (near, near)
                };
                let best = brute.best(&possible);
                costs.push(
                    (brute
                        .with(&possible, guess)
                        .unwrap_or(best + possible.len())
                        - best) as f64
                        / possible.len() as f64,
                );
                lines.push(if is_trap {
                    format!("{} {}", guess.0, guess.1)
                } else {
                    guess.0.to_string()
                });
                possible.retain(|&other| {
                    answer(guess, other) == answer(guess, secret) && answer(guess, other) != 0
                });
            }
            let end = end(&format!("{game} --segredo {secret}"), &lines.join("|"));
            let number = |value: &Value| value.as_f64().unwrap();
            assert_eq!(end["revisao"].as_array().unwrap().len(), costs.len());
            for (entry, cost) in end["revisao"].as_array().unwrap().iter().zip(&costs) {
                assert!(
                    (number(&entry["custo"]) - cost).abs() < 1e-9,
                    "{game} {lines:?}: {entry} but {cost}"
                );
                assert_eq!(entry["nota"] == "otima", *cost == 0.0);
            }
            assert!((number(&end["escolhas"]) - costs.iter().sum::<f64>()).abs() < 1e-9);
            assert!(
                (mean + number(&end["escolhas"])
                    - number(&end["sorte"])
                    - number(&end["contagem"]))
                .abs()
                    < 1e-9
            );
        }
    }
}

#[test]
fn a_brute_force_agrees_with_every_cost_in_corrente_and_dragao() {
    let mut wins = vec![false];
    (1..=20).for_each(|left: usize| wins.push((1..=left.min(2)).any(|take| !wins[left - take])));
    let cut = |(heads, tails): (usize, usize), blow: usize| {
        let ((head_cut, tail_cut), (head_grown, tail_grown)) = [
            ((1, 0), (1, 0)),
            ((2, 0), (0, 0)),
            ((0, 1), (0, 2)),
            ((0, 2), (1, 0)),
        ][blow];
        Some((
            heads.checked_sub(head_cut)? + head_grown,
            tails.checked_sub(tail_cut)? + tail_grown,
        ))
    };
    let mut distance = HashMap::from([((0, 0), 0)]);
    for steps in 1..40 {
        let leads_on = |&dragon: &_| {
            !distance.contains_key(&dragon)
                && (0..4)
                    .any(|blow| cut(dragon, blow).is_some_and(|next| distance.contains_key(&next)))
        };
        let reached: Vec<_> = (0..30)
            .flat_map(|heads| (0..30).map(move |tails| (heads, tails)))
            .filter(leads_on)
            .collect();
        distance.extend(reached.into_iter().map(|dragon| (dragon, steps)));
    }
    for seed in 0..20 {
        let mut random = Random(seed);
        let mut left = 20;
        let mut dragon = (3, 3);
        let mut takes = Vec::new();
        let mut blows = Vec::new();
        while left > 0 {
            let take = 1 + random.below(left.min(2));
            takes.push((
                take.to_string(),
                usize::from(wins[left] && wins[left - take]),
            ));
            left -= take;
        }
        while blows.len() < 12 && distance.get(&dragon).is_some_and(|&steps| steps > 0) {
            let blow = random.below(4);
            let Some(next) = cut(dragon, blow) else {
                continue;
            };
            blows.push((
                "abcd"[blow..=blow].to_owned(),
                distance
                    .get(&next)
                    .map_or(1, |steps| steps + 1 - distance[&dragon]),
            ));
            dragon = next;
        }
        for (call, moves) in [("corrente --jogadores 2", takes), ("dragao", blows)] {
            let (lines, costs): (Vec<String>, Vec<usize>) = moves.into_iter().unzip();
            let end = end(call, &lines.join("|"));
            assert!(
                end["revisao"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|entry| entry["custo"].as_f64().unwrap() as usize)
                    .eq(costs),
                "{end}"
            );
        }
    }
}

#[test]
fn poor_moves_are_blamed_and_good_probes_are_not() {
    for (call, moves) in [
        ("adivinhe --segredo 99", "1|2|3|4|5|6|7"),
        ("armadilha --segredo 9", "1 1|2 2"),
        ("forca --segredo banana", "z|q|x|w|k|j|y"),
    ] {
        assert!(
            ["fraca", "erro"].contains(&&*grades(call, moves)[0]),
            "{call}"
        );
    }
    assert_eq!(
        grades("senha --segredo 6439", "7439|0471|6439")[..2],
        ["otima", "otima"]
    );
    assert_ne!(grades("senha --segredo 0429", "1234|5678")[1], "erro");
    assert_eq!(
        grades("monty-hall --segredo 1", "1|manter"),
        ["otima", "fraca"]
    );
    assert_eq!(grades("sapos", "3 2 1"), ["otima", "erro", "fraca"]);
    assert_eq!(
        grades("primos --tamanho 5", "2|desfazer|1"),
        ["erro", "otima"]
    );
    // With one attempt left, any number that is possible is as good as the middle one.
    assert_eq!(
        grades("adivinhe --tentativas 2 --segredo 99", "50|51"),
        ["otima", "otima"]
    );
}

#[test]
fn on_the_minefield_it_names_the_move_that_lost_and_the_flag_that_misled() {
    let call = "campo-minado --semente 3";
    play(call, "5 5|1 1|8 3").says(&[
        "Derrota",
        "Jogada 3 (8 3): erro",
        "Dava para provar que havia mina",
    ]);
    assert_eq!(grades(call, "5 5|1 1|8 3"), ["otima", "fraca", "erro"]);
    play("campo-minado --segredo x../.o./...", "m 1 2|redor 2 2").says(&[
        "Bandeira errada: linha 1, coluna 2",
        "#  X  ■",
        "Derrota",
    ]);
    play(call, "5 5|dica").says(&[
        "Dica: 2 2 Passo 1: O 1 na linha 3, coluna 4",
        "Passo 2: O 1 na linha 3, coluna 3",
    ]);
}

#[test]
fn a_review_uses_nothing_that_the_player_could_not_see() {
    for (game, one, other, moves) in [
        ("adivinhe", "3", "9", "90|10"),
        ("armadilha", "3", "99", "20 70|15 16"),
        ("estrelas", "60", "100", "80|80"),
        ("senha", "0456", "0978", "0123|3210"),
        ("monty-hall", "1", "2", "3"),
        ("forca", "mesa", "pena", "e|a|z"),
        ("campo-minado", "x./../.o", ".x/../.o", "1 1"),
    ] {
        let review = |secret| end(&format!("{game} --segredo {secret}"), moves)["revisao"].clone();
        assert_eq!(review(one), review(other));
    }
}

#[test]
fn the_coach_does_not_take_a_given_word_for_one_of_its_own() {
    play("forca --segredo fotossíntese", "o|s|e|dica")
        .says(&["pode não estar na minha lista"])
        .never_says("Só uma palavra");
}

#[test]
fn a_nudge_says_more_when_asked_again_and_the_round_counts_apart() {
    for game in GAMES {
        let home = Home::new();
        let out = home
            .play(
                &format!("{game} --semente 1 --acessivel"),
                "ideia|nudge|ideia|desistir",
            )
            .never_says("Dica: ")
            .out
            .clone();
        let nudges: Vec<&str> = out
            .lines()
            .filter(|line| line.starts_with("Ideia: "))
            .collect();
        assert!(
            nudges.len() == 3 && nudges[0] != nudges[1] && nudges[2].ends_with("digite dica."),
            "{out}"
        );
        assert_eq!(home.stats()[0]["a_parte"]["partidas"], 1);
    }
}

#[test]
fn revisao_gives_the_last_finished_round_in_full() {
    let home = Home::new();
    home.run("revisao", "").says(&["Não há partida terminada"]);
    let short = home.play("adivinhe --segredo 58", "50|40|58");
    short
        .says(&[
            "Suas escolhas custaram 1,",
            "Jogada 2 (40): erro",
            "melhor era 75",
            "já estava descartado",
        ])
        .never_says("Jogada 1");
    assert!(home.play("dragao --acessivel", "acccdddbbb").out.contains(
        "jogadas.\nRevisão: jogada 1 (a): fraca, custou uma jogada; melhor era c.\nObrigado"
    ));
    home.play("sapos", "3");
    home.run("review", "")
        .says(&["Dragão", "Jogada 1 (a): fraca", "Jogada 10 (b): ótima"]);
    home.play("", "18").says(&["Jogada 10 (b)"]);
    home.run("revisao adivinhe", "").says(&[
        "Jogada 1 (50): ótima",
        "Jogada 2 (40): erro",
        "Jogada 3",
    ]);
}

#[test]
fn the_statistics_tell_whether_the_choices_are_getting_better() {
    let home = Home::new();
    ["aaacccdddbbb", "aacccdddbbb", "cccdddbbb", "cccdddbbb"]
        .iter()
        .for_each(|moves| drop(home.play("dragao", moves)));
    home.run("placar", "")
        .says(&["Escolhas melhorando: nota 100 de 100 em 2 partidas, contra 85 antes"]);
}

#[test]
#[cfg(unix)]
fn the_table_steps_through_the_moves_with_the_picture_as_it_was() {
    let home = Home::new();
    home.play("dragao", "cacc|desistir");
    let mut terminal = crate::pty::Terminal::open(&home, "revisao");
    terminal
        .shows("1 de 4")
        .shows("3 caudas")
        .press("\t")
        .shows("2 de 4")
        .shows("[ A ")
        .shows("4 caudas")
        .shows("ficou igual");
    assert_eq!(terminal.press("\r").shows("Jogada 4 (c)").exits(), 0);
}
