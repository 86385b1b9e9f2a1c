//! What espeak-ng really makes of Reader mode: how long it takes, and what it calls each letter.
//!
//! These need espeak-ng, so they run only when asked for, as CI does:
//! `cargo test --test cli voiced -- --ignored --nocapture`.

use std::process::Command;

use crate::pty::{DOWN, RIGHT, Terminal};
use crate::spoken::Listener;
use crate::support::{GAMES, Home, play, run};

fn espeak(language: &str, options: &[&str], text: &str) -> Vec<u8> {
    let voice = if language == "pt" { "pt-br" } else { "en-us" };
    let output = Command::new("espeak-ng")
        .args(["-v", voice, "-s", "175"])
        .args(options)
        .args(["--", text])
        .output()
        .expect("espeak-ng is missing");
    // Silence would pass every limit on time.
    assert!(
        output.status.success() && (text.trim().is_empty() || !output.stdout.is_empty()),
        "espeak-ng said nothing of {text:?}"
    );
    output.stdout
}

/// Of 16-bit samples at 22,050 Hz.
pub fn seconds(language: &str, text: &str) -> f64 {
    espeak(language, &["--stdout"], text).len() as f64 / 44_100.0
}

fn phonemes(language: &str, text: &str) -> String {
    String::from_utf8(espeak(language, &["-q", "-x"], text))
        .unwrap()
        .replace(['\'', ','], "")
}

#[test]
#[ignore = "needs espeak-ng"]
fn a_move_takes_five_seconds_at_most() {
    for language in ["pt", "en"] {
        for game in GAMES {
            let answers = Home::new()
                .start(&format!(
                    "{game} --acessivel --semente 8 --idioma {language}"
                ))
                .follow_hints();
            // After the echo of its move, each has the answer and the next prompt.
            let moves: Vec<&String> = answers
                .iter()
                .skip(2)
                .step_by(2)
                .take(7)
                .filter(|answer| answer.ends_with(": "))
                .collect();
            let times = moves
                .iter()
                .map(|answer| seconds(language, answer.split_once('\n').unwrap().1));
            let longest = times.reduce(f64::max).expect("a move is made");
            println!("{language} {game}: {longest:.1} s");
            assert!(longest <= 5.0, "{moves:#?}");
        }
    }
}

#[test]
#[ignore = "needs espeak-ng"]
fn an_arrow_takes_three_seconds_at_most_and_the_frontier_thirty() {
    for (language, game) in GAMES
        .into_iter()
        .chain(["campo-minado --nivel dificil"])
        .flat_map(|game| [("pt", game), ("en", game)])
    {
        let home = Home::new();
        let (mut player, _) =
            Listener::new(&home, &format!("{game} --semente 8 --idioma {language}"));
        for key in [RIGHT; 7].into_iter().chain([DOWN; 7]) {
            let words = player.tap(key);
            assert!(seconds(language, &words) <= 3.0, "{words}");
        }
    }
    for seed in 0..10 {
        let home = Home::new();
        let (mut player, _) = Listener::new(
            &home,
            &format!("campo-minado --nivel dificil --semente {seed}"),
        );
        player.enter("12 25\r");
        let page = player.enter("fronteira\r");
        assert!(seconds("pt", &page) < 30.0, "{page}");
    }
}

#[test]
#[ignore = "needs espeak-ng"]
fn no_letter_is_heard_as_a_number() {
    for language in ["pt", "en"] {
        let numbers = ["1", "5", "10", "50", "100", "500", "1000"]
            .map(|number| (number, phonemes(language, number).trim().to_owned()));
        let mut text = String::new();
        for (mode, letter) in ('a'..='z').flat_map(|letter| [("", letter), ("--detalhado", letter)])
        {
            for secret in [format!("{letter}ç{letter}é"), "k".into()] {
                let call =
                    format!("forca --segredo {secret} --acessivel --idioma {language} {mode}");
                text += &play(
                    &call,
                    &format!(
                        "{letter}|{letter}|estado|historico|soletrar|dica|ideia|e|soletrar|desistir"
                    ),
                )
                .out;
            }
            let dragon = format!("dragao --acessivel --idioma {language} {mode}");
            text += &play(
                &dragon,
                &format!("{letter}|{letter}|{letter}|estado|historico|dica|soletrar|ajuda|estrategia|desistir"),
            )
            .out;
        }
        text += &run(
            &format!("corrente --acessivel --idioma {language}"),
            "ajuda\n",
        )
        .out;
        // Without its digits, no line may hold a number. "Sem" sounds like 100, and "um" is an article too.
        let plain = |line: &str| {
            line.replace(|c: char| c.is_ascii_digit(), "7")
                .replace("sem ", "")
                .replace("Sem ", "")
        };
        let lines: std::collections::BTreeSet<String> = text.lines().map(plain).collect();
        let heard = phonemes(
            language,
            &lines.into_iter().collect::<Vec<_>>().join("\n\n"),
        );
        for (number, sound) in numbers.iter().skip(1) {
            assert!(
                !heard.split_whitespace().any(|word| word == sound),
                "{number} is heard in {language}"
            );
        }
    }
    let said = |letter| {
        play(
            &format!("forca --segredo a{letter} --acessivel"),
            "e|soletrar",
        )
        .out
    };
    assert_ne!(phonemes("pt", &said('é')), phonemes("pt", &said('e')));
    assert!(
        phonemes("pt", "letra D.").contains(phonemes("pt", "500").trim()),
        "this espeak-ng lacks the fault"
    );
}

/// Plays the coach's moves, up to so many. It gives what was said last.
fn follow_hints(player: &mut Listener, most: usize) -> String {
    let mut answer = String::new();
    for _ in 0..most {
        let hint = player.enter("dica\r");
        let mv = hint
            .lines()
            .find_map(|line| line.strip_prefix("Dica: ").or(line.strip_prefix("Hint: ")));
        answer = without_echo(&player.enter(&format!("{}\r", mv.unwrap())));
        if answer.ends_with("E agora:") || answer.ends_with("What next:") {
            break;
        }
    }
    answer
}

fn without_echo(heard: &str) -> String {
    heard.split_once('\n').unwrap().1.to_owned()
}

/// Up to the end of its goal, after which come the clues.
fn openings(language: &str) -> Vec<String> {
    let stages = (3..=30).step_by(3).map(|number| format!("--fase {number}"));
    let puzzles: Vec<String> = stages
        .chain([5, 10].map(|level| format!("--dificuldade {level} --semente 1")))
        .collect();
    let calls = GAMES.iter().flat_map(|game| {
        puzzles
            .iter()
            .map(move |puzzle| format!("{game} {puzzle} --idioma {language}"))
    });
    let up_to_the_goal = |call: String| {
        let (_, opening) = Listener::new(&Home::new(), &call);
        let goal = opening
            .lines()
            .position(|line| line.starts_with("Ouro") || line.starts_with("Gold"))
            .unwrap();
        opening
            .lines()
            .take(goal + 1)
            .collect::<Vec<_>>()
            .join("\n")
    };
    calls.map(up_to_the_goal).collect()
}

/// The states in mid-round, the ends, and the reviews of won and lost rounds.
fn rounds(language: &str) -> [Vec<String>; 3] {
    let [mut states, mut ends, mut reviews] = [const { Vec::new() }; 3];
    for (game, puzzle) in GAMES
        .into_iter()
        .flat_map(|game| ["--semente 8", "--fase 29"].map(|puzzle| (game, puzzle)))
    {
        let call = format!("{game} {puzzle} --idioma {language}");
        let home = Home::new();
        let (mut player, _) = Listener::new(&home, &call);
        states.push(player.enter("="));
        ends.push(without_echo(&player.enter("desistir\r")));
        let (mut player, _) = Listener::new(&home, &call);
        let mut last = follow_hints(&mut player, 2);
        if !last.ends_with("E agora:") && !last.ends_with("What next:") {
            states.push(player.enter("="));
            last = follow_hints(&mut player, 200);
        }
        ends.push(last);
        let moves = (1..60).map(|number| {
            format!(
                "{number}|{number} {number}|{}|123{}",
                char::from(b'a' + number % 26),
                number % 10
            )
        });
        home.play(&call, &(moves.collect::<Vec<_>>().join("|") + "|desistir"));
        let review = format!("revisao --idioma {language} --acessivel --som nenhum");
        let mut terminal = Terminal::open(&home, &review);
        terminal.press("\r").exits();
        reviews.push(terminal.written());
    }
    [states, ends, reviews]
}

fn menus(language: &str) -> Vec<String> {
    let home = Home::new();
    home.play("estrelas --fase 6", "171");
    home.play("sapos", "3");
    let (mut player, opening) = Listener::new(&home, &format!("--idioma {language}"));
    let lines = "11|4|0|0|12|0|14|0|15|2|sair|0|19|3|sair|20|0|22|0".split('|');
    lines
        .map(|line| without_echo(&player.enter(&format!("{line}\r"))))
        .chain([opening])
        .collect()
}

/// It prints the table of docs/performance.md.
#[test]
#[ignore = "needs espeak-ng"]
fn nothing_keeps_a_listener_waiting() {
    let mut too_long = Vec::new();
    for language in ["pt", "en"] {
        let [states, ends, reviews] = rounds(language);
        for (name, limit, texts) in [
            ("opening", 20.0, openings(language)),
            ("state", 12.0, states),
            ("review", 15.0, reviews),
            ("end", 6.0, ends),
            ("menu", 6.0, menus(language)),
        ] {
            let mut timed: Vec<(f64, String)> = texts
                .into_iter()
                .map(|text| (seconds(language, &text), text))
                .collect();
            timed.sort_by(|a, b| a.0.total_cmp(&b.0));
            println!(
                "{language} {name}: median {:.1} s, longest {:.1} s",
                timed[timed.len() / 2].0,
                timed[timed.len() - 1].0
            );
            too_long.extend(timed.into_iter().filter(|(seconds, _)| *seconds > limit));
        }
    }
    assert!(too_long.is_empty(), "{too_long:?}");
}
