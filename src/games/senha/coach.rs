//! Senha's hints.

use super::code::Code;
use super::known::Known;
use super::search::Solver;
use crate::rules::Hint;
use crate::text::{one_of, t};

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
    let nudges = match known.attempts.last() {
        None => [
            t!(
                "Ainda não se sabe nada. Algum palpite pode ser melhor que outro?",
                "Nothing is known yet. Can any guess be better than another?"
            ),
            t!(
                "Todos valem o mesmo: escolha um que você lembre com facilidade.",
                "All are worth the same: pick one that is easy to remember."
            ),
        ],
        Some(last) => [
            t!(
                "Finja que o seu palpite é a senha: ele daria a resposta que {} recebeu? E as anteriores?",
                "Pretend that your guess is the code: would it give the answer that {} got? And the earlier ones?",
                last.guess.spelt()
            ),
            about_the_digits(possible),
        ],
    };
    Hint::play(guess, why, nudges)
}

fn about_the_digits(possible: &[Code]) -> String {
    let n = possible.len();
    let codes_with = |digit: u8| {
        possible
            .iter()
            .filter(|code| code.0.contains(&digit))
            .count()
    };
    let absent: Vec<u8> = (0..10).filter(|&digit| codes_with(digit) == 0).collect();
    let sure = (0..10).filter(|&digit| codes_with(digit) == n).count();
    if n == 1 {
        t!(
            "Só uma senha combina com tudo. Ache os algarismos, e depois os lugares.",
            "Only one code fits it all. Find the digits, and then their places."
        )
    } else if !absent.is_empty() {
        t!(
            "Restam {n} senhas, e nenhuma tem {}.",
            "{n} codes are left, and none has {}.",
            one_of(absent)
        )
    } else if sure > 0 {
        t!(
            "Restam {n} senhas. Algarismos que já dá para garantir: {sure}. Quais?",
            "{n} codes are left. Digits that are already certain: {sure}. Which?"
        )
    } else {
        t!(
            "Restam {n} senhas, e nenhum algarismo é certo. Misture algarismos já tentados, em outros lugares, com novos.",
            "{n} codes are left, and no digit is certain. Mix digits that were tried, in other places, with new ones."
        )
    }
}
