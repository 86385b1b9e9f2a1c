//! Senha: find four distinct digits, told how many are in the right place and in a wrong one.

mod coach;
mod code;
mod info;
mod price;
mod scene;
mod stages;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::price::Price;
use crate::rules::{ATTEMPTS, Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::solvers::average_case::AverageCaseSolver;
use crate::text::{Phrase, Refusal, t};
use coach::Clues;
use code::{Code, Score};

const FORM: Phrase = Phrase::new(
    "4 algarismos diferentes, como 0 4 2 9",
    "4 different digits, such as 0 4 2 9",
);

#[derive(Debug)]
pub struct Senha {
    secret: Code,
    players: usize,
    tried: History<(Code, Score)>,
    clues: Clues,
    won: bool,
}

fn cue(score: Score) -> Cue {
    let pegs = [
        vec![Cue::hit(); score.right_place],
        vec![Cue::miss(); score.wrong_place],
    ]
    .concat();
    pegs.into_iter()
        .reduce(Cue::then)
        .unwrap_or_else(|| Cue::tune(&[52, 50, 48], 130, 3))
}

fn attempts_json(tried: &History<(impl ToString, Score)>) -> Value {
    let attempt = |guess: String, score: &Score| json!({ "palpite": guess, "certos": score.right_place, "trocados": score.wrong_place });
    tried
        .in_order()
        .map(|(guess, score)| attempt(guess.to_string(), score))
        .collect()
}

fn event(score: Score, length: usize) -> Event {
    let Score {
        right_place,
        wrong_place,
    } = score;
    let art = scene::pegs(score, length);
    let words = t!(
        "Lugar certo: {right_place}. Lugar errado: {wrong_place}.",
        "Right place: {right_place}. Wrong place: {wrong_place}."
    );
    Event {
        words,
        brief: None,
        art,
        cue: Cue {
            is_count: true,
            ..cue(score)
        },
        facts: json!({ "certos": right_place, "trocados": wrong_place }),
    }
}

impl Play for Senha {
    type Move = Code;

    fn turn(&self) -> Turn {
        let attempts = ATTEMPTS.count(self.tried.count());
        let attempt = self.tried.count() + 1;
        let player = |attempt: usize| (attempt - 1) % 2 + 1;
        let short = if self.players == 1 {
            t!("Senha", "Code")
        } else {
            t!("Jogador {}", "Player {}", player(attempt))
        };
        let ask = |text| Turn::Player(Prompt::new(text, FORM.to_string()).with_short(short));
        match (self.won, self.players) {
            (true, 1) => Turn::won(t!(
                "Você descobriu a senha em {attempts}.",
                "You cracked the code in {attempts}."
            )),
            (true, _) => Turn::won(t!(
                "O jogador {} descobriu a senha, após {attempts} ao todo.",
                "Player {} cracked the code, after {attempts} in all.",
                player(self.tried.count())
            )),
            (false, 1) => ask(t!(
                "Palpite {attempt}, com 4 algarismos",
                "Guess {attempt}, with 4 digits"
            )),
            (false, _) => ask(t!(
                "Jogador {}, seu palpite de 4 algarismos",
                "Player {}, your guess of 4 digits",
                player(attempt)
            )),
        }
    }

    fn read(&self, text: &str) -> Result<Code, Refusal> {
        text.parse()
    }

    fn play(&self, &guess: &Code) -> Result<(Self, Event), Refusal> {
        let clues = self.clues.with(guess, guess.scorer()(self.secret));
        let next = Self {
            tried: self.tried.with((guess, guess.score(self.secret))),
            clues,
            won: guess == self.secret,
            ..*self
        };
        Ok((next, event(guess.score(self.secret), 4)))
    }

    fn moves(&self) -> Option<Vec<Code>> {
        None
    }

    fn facts(&self) -> impl Serialize {
        json!({ "vez": self.tried.count() % self.players + 1,
            "tentativas": attempts_json(&self.tried),
        })
    }

    fn view(&self) -> View {
        View {
            needs_history: true,
            spelling: self.tried.last().map(|(guess, _)| guess.to_string()),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: ATTEMPTS.count(self.tried.count()),
            ..scene::of(&self.tried, (4, 0..=9), self.won, request)
        }
    }

    fn hint(&self) -> Hint<Code> {
        let guess = self.clues.best_guess();
        let possible = self.clues.possible();
        let n = possible.len();
        let why = match AverageCaseSolver::<Clues>::groups(possible, guess)
            .first()
            .map(Vec::len)
        {
            None => t!(
                "Só esta senha combina com todas as respostas.",
                "Only this code fits all the answers."
            ),
            Some(most) if possible.contains(&guess) => t!(
                "Restam {n} senhas possíveis. Esta é uma delas, com 1 chance em {n}, e a resposta deixa no máximo {most}.",
                "{n} codes are still possible. This is one of them, with 1 chance in {n}, and its answer will leave at most {most}."
            ),
            Some(most) => t!(
                "Restam {n} senhas possíveis. Esta não é uma delas, mas as separa bem: a resposta deixa no máximo {most}.",
                "{n} codes are still possible. This is not one of them, but it tells them apart well: its answer will leave at most {most}."
            ),
        };
        Hint::play(guess, why, self.clues.nudges())
    }

    fn price(&self, &guess: &Code) -> Option<Price> {
        Some(price::of(&self.clues, guess))
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        Reveal::secret(
            self.secret,
            t!("A senha era {}.", "The code was {}.", self.secret),
        )
    }
}
