//! What espeak-ng really makes of Reader mode: how long it takes, and what it calls each letter.
//!
//! These need espeak-ng, so they run only when asked for, as CI does:
//! `cargo test --test cli voiced -- --ignored --nocapture`.

use std::process::Command;

use crate::pty::{DOWN, RIGHT};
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
fn an_arrow_takes_three_seconds_at_most() {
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
                let call = format!(
                    "forca --segredo {secret} --acessivel --semente 1 --idioma {language} {mode}"
                );
                text += &play(
                    &call,
                    &format!(
                        "{letter}|{letter}|estado|historico|soletrar|dica|ideia|e|soletrar|desistir"
                    ),
                )
                .out;
            }
            let dragon = format!("dragao --acessivel --semente 1 --idioma {language} {mode}");
            text += &play(
                &dragon,
                &format!("{letter}|{letter}|{letter}|estado|historico|dica|soletrar|ajuda|estrategia|desistir"),
            )
            .out;
        }
        text += &run(
            &format!("corrente --acessivel --semente 1 --idioma {language}"),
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
