//! Senha's stages: riddles, other lengths, fewer digits, and digits that repeat.

use std::fmt::{self, Display};

use serde_json::{Value, json};

use super::code::Score;
use super::{attempts_json, event, scene};
use crate::guessing::{Consequence, Guessing, GuessingStage, from_branches};
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::stage::{Stage, StageRequest};
use crate::rules::{Event, Prompt};
use crate::solvers::clues::clues;
use crate::solvers::worst_case::{MOST_SECRETS, WorstCaseSolver};
use crate::text::{Refusal, joined, refusal, t, typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digits {
    all: [u8; 5],
    length: usize,
}

impl Digits {
    fn get(&self) -> &[u8] {
        &self.all[..self.length]
    }
}

impl Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.get(), if f.alternate() { " " } else { "" }))
    }
}

/// Each digit of the secret answers for one digit of the guess at most.
fn score(guess: &Digits, secret: &Digits) -> Score {
    let mut unmatched = [0u8; 10];
    let mut shared = 0;
    secret
        .get()
        .iter()
        .for_each(|&digit| unmatched[usize::from(digit)] += 1);
    for &digit in guess.get() {
        if let Some(fewer) = unmatched[usize::from(digit)].checked_sub(1) {
            unmatched[usize::from(digit)] = fewer;
            shared = shared + 1;
        }
    }
    let right_place = guess
        .get()
        .iter()
        .zip(secret.get())
        .filter(|(a, b)| a == b)
        .count();
    Score {
        right_place,
        wrong_place: shared - right_place,
    }
}

#[derive(Clone, Copy, Debug)]
struct CodeFormat {
    length: usize,
    lowest: u8,
    digits: u8,
    repeats: bool,
}

impl CodeFormat {
    fn highest(self) -> u8 {
        self.lowest + self.digits - 1
    }

    fn codes(self) -> Vec<Digits> {
        let mut codes = vec![Digits {
            all: [0; 5],
            length: 0,
        }];
        for place in 0..self.length {
            let longer = |code: Digits| {
                let digits = (self.lowest..=self.highest())
                    .filter(move |digit| self.repeats || !code.get().contains(digit));
                digits.map(move |digit| Digits {
                    all: std::array::from_fn(|at| if at == place { digit } else { code.all[at] }),
                    length: place + 1,
                })
            };
            codes = codes.into_iter().flat_map(longer).collect();
        }
        codes
    }

    fn form(self) -> String {
        let length = self.length;
        let lowest = self.lowest;
        let highest = self.highest();
        match self.repeats {
            true => t!(
                "{length} algarismos de {lowest} a {highest}, que podem se repetir",
                "{length} digits from {lowest} to {highest}, which may repeat"
            ),
            false => t!(
                "{length} algarismos diferentes, de {lowest} a {highest}",
                "{length} different digits, from {lowest} to {highest}"
            ),
        }
    }
}

#[derive(Clone, Debug)]
pub struct PossibleCodes {
    format: CodeFormat,
    solver: WorstCaseSolver<Digits>,
}

impl Guessing for PossibleCodes {
    type Guess = Digits;
    type Answer = Score;

    fn prompt(&self) -> Prompt {
        Prompt::new(
            t!(
                "Palpite, com {} algarismos",
                "Guess, with {} digits",
                self.format.length
            ),
            self.format.form(),
        )
        .with_short(t!("Senha", "Code"))
    }

    fn read(&self, text: &str) -> Result<Digits, Refusal> {
        let typed = typed::pieces(text).concat();
        let is_typed = |code: &Digits| {
            typed.len() == code.length
                && typed
                    .bytes()
                    .eq(code.get().iter().map(|digit| b'0' + digit))
        };
        self.format
            .codes()
            .into_iter()
            .find(is_typed)
            .ok_or_else(|| refusal!("Isso não é uma senha", "That is not a code"))
    }

    fn guesses(&self) -> Option<Vec<Digits>> {
        Some(self.format.codes())
    }

    fn promising_guesses(&self) -> Vec<Digits> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &Digits) -> Vec<(Score, Consequence<Self>)> {
        from_branches(self.solver.branches(guess, score), |solver| Self {
            solver,
            ..*self
        })
    }

    fn attempts_needed(&self) -> usize {
        self.solver.attempts_needed()
    }

    fn left(&self) -> Vec<String> {
        self.solver.left().map(Digits::to_string).collect()
    }

    fn event(&self, score: Score) -> Event {
        event(score, self.format.length)
    }

    fn facts(&self, tried: &History<(Digits, Score)>) -> Value {
        let CodeFormat {
            length,
            lowest,
            repeats,
            ..
        } = self.format;
        json!({ "vez": 1, "tentativas": attempts_json(tried), "tamanho": length, "menor": lowest, "maior": self.format.highest(), "repete": repeats })
    }

    fn scene(
        &self,
        tried: &History<(Digits, Score)>,
        is_over: bool,
        request: &SceneRequest,
    ) -> Scene {
        scene::of(
            tried,
            (
                self.format.length,
                self.format.lowest..=self.format.highest(),
            ),
            is_over,
            request,
        )
    }
}

fn hunt(request: &mut StageRequest) -> (GuessingStage<PossibleCodes>, String, String) {
    let (idea, step) = request.idea(&[5; 6]);
    // The length, how many digits there are, whether they repeat, and the most codes that clues leave.
    let (length, digits, repeats, most_left) = match idea {
        0 => [
            (2, 4, false, 1),
            (3, 5, false, 1),
            (3, 7, false, 1),
            (3, 10, false, 1),
            (4, 6, false, 1),
        ][step],
        1 => [
            (2, 4, false, 128),
            (3, 4, false, 128),
            (2, 7, false, 128),
            (3, 5, false, 128),
            (3, 6, false, 128),
        ][step],
        2 => [
            (2, 4, true, 1),
            (3, 3, true, 1),
            (3, 5, true, 1),
            (4, 4, true, 1),
            (4, 6, true, 1),
        ][step],
        3 => [
            (2, 3, true, 128),
            (3, 3, true, 128),
            (4, 2, true, 128),
            (3, 4, true, 128),
            (4, 3, true, 128),
        ][step],
        4 => [
            (3, 6, false, 6),
            (4, 6, false, 9),
            (3, 8, false, 12),
            (4, 4, true, 14),
            (4, 6, false, 20),
        ][step],
        _ => [
            (4, 8, false, 1),
            (4, 10, false, 1),
            (5, 6, false, 1),
            (5, 4, true, 1),
            (5, 7, false, 1),
        ][step],
    };
    let lowest = if request.is_in_course() {
        u8::from(digits < 10)
    } else {
        request.dice.below(usize::from(11 - digits)) as u8
    };
    let format = CodeFormat {
        length,
        lowest,
        digits,
        repeats,
    };
    let codes = format.codes();
    // After the course, a clue keeps the few locks from coming back alike.
    let most_left = most_left.min(if request.is_in_course() {
        MOST_SECRETS
    } else {
        codes.len() / 2
    });
    let fewest_clues = if idea == 5 { 3 } else { 0 };
    let (secret, (guesses, left)) = request.find(|request| {
        let secret = request.dice.pick(&codes);
        let found = clues(
            (&codes, &secret),
            most_left,
            |dice| dice.pick(&codes),
            score,
            &mut request.dice,
        );
        let is_fair = |(guesses, left): &(Vec<Digits>, Vec<Digits>)| {
            (fewest_clues..=6).contains(&guesses.len())
                && !guesses.contains(&secret)
                && 3 * left.len() > most_left.min(codes.len())
        };
        Some((secret, found.filter(is_fair)?))
    });
    let idea = match idea {
        0 => t!(
            "Comece pela pista que mais acertou, ou por uma que não acertou nada.",
            "Start with the clue that had the most right, or with one that had none."
        ),
        1 => t!(
            "Sem sorte, só conta o pior caso: qual resposta deixaria mais senhas?",
            "With no luck, only the worst case counts: which answer would leave the most codes?"
        ),
        2 => t!(
            "Cada algarismo da senha só responde por um do palpite: 1 1 contra 1 2 dá um certo, e mais nada.",
            "Each digit of the code answers for only one of the guess: 1 1 against 1 2 gives one right, and no more."
        ),
        3 => t!(
            "Repetir um algarismo no palpite conta quantas vezes ele aparece.",
            "Repeating a digit in a guess counts how often it appears."
        ),
        4 => t!(
            "Liste as senhas que restam. Às vezes o melhor palpite é um que não pode ser a senha.",
            "List the codes that are left. Sometimes the best guess is one that cannot be the code."
        ),
        _ => t!(
            "Primeiro descubra quais algarismos entram, comparando as pistas. Os lugares vêm depois.",
            "First find which digits are in, by comparing the clues. The places come after."
        ),
    };
    let tried = if left.len() == 1 { left.clone() } else { codes };
    let possible = PossibleCodes {
        format,
        solver: WorstCaseSolver::new(left, tried, score),
    };
    let rule = t!("A senha tem {}.", "The code has {}.", format.form());
    (
        GuessingStage::with_clues(
            possible,
            guesses
                .into_iter()
                .map(|guess| (guess, score(&guess, &secret))),
        ),
        rule,
        idea,
    )
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (hunt, rule, idea) = hunt(request);
    hunt.stage(rule, idea)
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    crate::guessing::confirm_samples(hunt, 27);
}
