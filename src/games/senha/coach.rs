//! Senha's hints.

use super::code::Code;
use super::format::{CodeFormat, Digits};
use super::known::Known;
use super::score::Score;
use super::search::Solver;
use crate::games::guessing::cases;
use crate::games::guessing::history::{Attempt, History};
use crate::kit::rules::{Hint, HintStep};
use crate::kit::text::t;

pub fn hint(known: &Known) -> Hint<Code> {
    let guess = known.best_guess();
    let possible = known.possible();
    let n = possible.len();
    let why = match Solver::group_sizes(possible, guess).first() {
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
    Hint::play(guess, why)
}

pub fn steps(known: &Known, tried: &History<Code, Score>) -> Vec<HintStep> {
    if tried.count() == 0 {
        return vec![HintStep::direct(t!(
            "Ainda não se sabe nada, e todos os palpites valem o mesmo: escolha um fácil de lembrar.",
            "Nothing is known yet, and all guesses are worth the same: pick one that is easy to remember."
        ))];
    }
    let clues: Vec<_> = tried
        .in_order()
        .map(|attempt| Attempt {
            guess: attempt.guess.into(),
            answer: attempt.answer,
        })
        .collect();
    let possible = known.possible();
    let left: Vec<Digits> = possible.iter().copied().map(Digits::from).collect();
    let mut steps = super::steps::deductions(CodeFormat::USUAL, &clues, &left);
    if possible.len() > 1 {
        steps.push(cases::step(
            possible.len(),
            &format!("{:#}", known.best_guess()),
            Solver::group_sizes(possible, known.best_guess()),
        ));
    }
    steps
}
