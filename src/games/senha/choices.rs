//! What would lead a person to suppose something: a short list of choices, of which it is one.

use super::argument::Argument;
use super::logic::{Claim, CodeLogic, Count, Fact, Facts, Knowledge, Source};
use super::statements::{in_position, name};
use crate::games::solvers::deduction::Deducible;
use crate::kit::text::{one_named, one_of, t};

/// The facts of a count of which exactly one is as the claim has it, if the claim's is among them.
fn choices_in(
    logic: &CodeLogic,
    count: Count,
    claim: Claim,
    known: Knowledge,
) -> Option<Vec<Fact>> {
    let open = logic.listed(known.in_doubt(count.added));
    let how_many = |facts: Facts| logic.listed(facts.shared_with(known.yes)).len();
    let total = usize::try_from(count.total).ok()? + how_many(count.taken);
    let missing = total.checked_sub(how_many(count.added))?;
    let alike = match claim.is_true {
        true => missing,
        false => open.len().checked_sub(missing)?,
    };
    (known.in_doubt(count.taken).is_empty() && alike == 1 && open.contains(&claim.fact))
        .then_some(open)
}

pub fn position_of(fact: &Fact) -> Option<String> {
    match *fact {
        Fact::At { place, .. } => Some(in_position(place)),
        Fact::Has { .. } => None,
    }
}

fn in_words(argument: &Argument, choices: &[Fact], claim: Claim) -> Option<String> {
    let so_far = argument.so_far();
    let digits = one_named(choices.iter().map(|fact| fact.digit()));
    Some(match (argument.count.source, claim.is_true) {
        (Source::Place(place), true) => t!(
            "Quem fica {} só pode ser {digits}.",
            "The digit {} can only be {digits}.",
            in_position(place)
        ),
        (Source::Digit(digit), true) => t!(
            "O {digit} está na senha, e só pode ficar {}.",
            "The {digit} is in the code, and can only go {}.",
            one_of(choices.iter().filter_map(position_of))
        ),
        (Source::RightPlaces(_), true) => t!(
            "{so_far} Falta um no lugar certo, e só pode ser {}.",
            "{so_far} One in the right place is still to be found, and it can only be {}.",
            one_of(choices.iter().copied().map(name))
        ),
        (Source::RightDigits(_), true) => t!(
            "{so_far} Então só um destes está na senha: {digits}.",
            "{so_far} So exactly one of these is in the code: {digits}."
        ),
        (Source::RightDigits(_), false) => t!(
            "{so_far} Então só um destes está fora da senha: {digits}.",
            "{so_far} So exactly one of these is not in the code: {digits}."
        ),
        _ => return None,
    })
}

/// The choices, if there are few, with the clues that leave them. `argument` is of a count, from what is `known`.
pub fn leading_to<'a>(
    logic: &CodeLogic,
    claim: Claim,
    known: Knowledge,
    argument: impl Fn(Count) -> Argument<'a>,
) -> (Vec<String>, Vec<usize>) {
    let with_choices = logic.rules().iter().filter_map(|&count| {
        let choices = choices_in(logic, count, claim, known).filter(|choices| choices.len() > 1)?;
        Some((
            choices.len(),
            in_words(&argument(count), &choices, claim)?,
            count.source,
        ))
    });
    let Some((choices, words, source)) = with_choices.min_by_key(|(choices, ..)| *choices) else {
        return (Vec::new(), Vec::new());
    };
    let advice = match choices {
        2 => t!(
            "São só duas opções, então vale a pena testar uma.",
            "With only two choices, it is worth testing one."
        ),
        _ => t!(
            "Teste uma opção de cada vez. Vou mostrar uma que falha.",
            "Test the choices one at a time. I will show you one that fails."
        ),
    };
    (vec![words, advice], source.clues())
}
