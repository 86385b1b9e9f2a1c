//! The codes that may still be the secret, in a stage.

use super::facts::{self, PositionFacts};
use super::format::{CodeFormat, Digits, name_code};
use super::score::{Score, columns};
use super::{picture, steps};
use crate::games::guessing::{
    Deducing, Guessing, GuessingPuzzle, Opening, PossibleAnswer, Tried, from_branches,
};
use crate::games::solvers::worst_case::WorstCaseSolver;
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{Event, HintStep, Prompt, Rule, Show, View};
use crate::kit::text::{Phrase, Refusal, t};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct PossibleCodes {
    pub format: CodeFormat,
    pub solver: WorstCaseSolver<Digits>,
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
            self.format.in_words(),
        )
        .with_short(t!("Senha", "Code"))
    }

    fn read(&self, text: &str) -> Result<Digits, Refusal> {
        self.format.read(text)
    }

    fn legal_guesses(&self) -> Vec<Digits> {
        self.format.codes()
    }

    fn promising_guesses(&self) -> Vec<Digits> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &Digits) -> Vec<PossibleAnswer<Self>> {
        let branches = self.solver.branches(guess, Digits::score);
        from_branches(branches, |solver| Self { solver, ..*self })
    }

    fn attempts_needed(&self) -> usize {
        self.solver.attempts_needed()
    }

    fn left(&self) -> Vec<String> {
        self.solver.left().map(Digits::to_string).collect()
    }

    fn event(&self, score: Score) -> Event {
        score.event()
    }

    fn name_secret(secret: &str) -> String {
        name_code(secret)
    }
}

impl Deducing for PossibleCodes {
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        let clues: Vec<_> = tried.in_order().copied().collect();
        let left: Vec<Digits> = self.solver.left().copied().collect();
        steps::deductions(self.format, &clues, &left)
    }
}

pub fn rule(opening: &Opening<PossibleCodes>) -> Rule {
    let format = opening.possible.format;
    let host = if opening.is_a_riddle() {
        t!(
            "Só uma senha combina com todas as pistas.",
            "Only one code fits all the clues."
        )
    } else {
        t!(
            "Aqui não existe sorte: eu troco de senha sempre que posso, desde que as minhas respostas continuem valendo.",
            "Luck won't help: I switch codes whenever I can, as long as my earlier answers still hold."
        )
    };
    let rule = match (format.repeats, opening.is_a_riddle()) {
        (true, _) => Rule::named(Phrase::new("Algarismos repetidos", "Repeated digits"))
            .twist(t!(
                "A senha pode repetir algarismos. Cada algarismo dela só conta uma vez numa resposta.",
                "The code may repeat digits. Each of its digits counts only once in an answer."
            ))
            .fact(host),
        (false, true) => Rule::named(Phrase::new("O cofre", "The safe")).twist(host),
        (false, false) => Rule::named(Phrase::new("A senha que foge", "The runaway code")).twist(host),
    };
    rule.fact(t!(
        "Descubra a senha: {}.",
        "Find the code: {}.",
        format.in_words()
    ))
    .with_the_picture(t!(
        "Cada pista é um palpite. Ele ganha uma bolinha por algarismo que está na senha. As bolinhas não dizem quais são.",
        "Each clue is a guess. It gets one circle for each digit that is in the code. The circles don't say which digits."
    ))
    .without_the_picture(t!(
        "Cada pista é um palpite. Ela conta quantos algarismos dele estão na senha no lugar certo, e quantos estão na senha no lugar errado, mas não diz quais.",
        "Each clue is a guess. It counts how many of its digits are in the code in the right place, and how many are in the code in the wrong place, but it doesn't say which."
    ))
}

impl PossibleCodes {
    pub fn clue(guess: &Digits, score: Score) -> String {
        score.as_a_clue(guess)
    }

    pub fn markable(&self) -> impl Markable + use<> {
        self.format.markable()
    }

    pub fn facts(&self, tried: &Tried<Self>) -> PositionFacts {
        PositionFacts {
            turn: 1,
            attempts: facts::attempts(tried),
            format: Some(self.format),
        }
    }

    pub fn scene(&self, tried: &Tried<Self>, request: &SceneRequest) -> Scene {
        picture::scene(tried, self.attempts_needed(), self.format, request)
    }
}

impl Show for GuessingPuzzle<PossibleCodes> {
    fn view(&self) -> View {
        View {
            parts: columns(&Vec::from_iter(
                self.tried
                    .in_order()
                    .map(|attempt| attempt.guess.to_string()),
            )),
            ..self.view_of_the_clues(PossibleCodes::clue)
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: self.status(),
            ..self.possible.scene(&self.tried, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        self.with_the_given_clues(self.possible.facts(&self.tried))
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }
}
