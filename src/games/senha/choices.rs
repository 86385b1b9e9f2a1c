//! What would lead a person to suppose something: a short list of choices, of which it is one.

use super::logic::{Claim, CodeLogic, Count, Fact, Facts, Knowledge, Source};
use super::statements::{in_position, name};
use crate::games::solvers::deduction::Deducible;
use crate::kit::rules::Remark;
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

fn position_of(fact: &Fact) -> Option<String> {
    match *fact {
        Fact::At { place, .. } => Some(in_position(place)),
        Fact::Has { .. } => None,
    }
}

fn in_words(source: Source, choices: &[Fact], claim: Claim) -> Option<String> {
    let digits = one_named(choices.iter().map(|fact| fact.digit()));
    Some(match (source, claim.is_true) {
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
        (Source::RightPlaces(clue), true) => t!(
            "Na pista {}, falta achar um algarismo no lugar certo. Sem os que já foram riscados, só pode ser {}.",
            "In clue {}, we have one digit in the right place still to find. Leaving out those that are crossed out, it can only be {}.",
            clue + 1,
            one_of(choices.iter().copied().map(name))
        ),
        (Source::RightDigits(clue), true) => t!(
            "Na pista {}, falta achar um algarismo que está na senha. Sem os que já foram decididos, só pode ser {digits}.",
            "In clue {}, we have one digit of the code still to find. Leaving out those that are decided, it can only be {digits}.",
            clue + 1
        ),
        (Source::RightDigits(clue), false) => t!(
            "Na pista {}, falta achar um algarismo que não está na senha. Sem os que já foram decididos, só pode ser {digits}.",
            "In clue {}, we still have to find one digit that is not in the code. Leaving out those that are decided, it can only be {digits}.",
            clue + 1
        ),
        _ => return None,
    })
}

/// It cites the clue that leaves the choices, if a clue does.
pub fn leading_to(logic: &CodeLogic, claim: Claim, known: Knowledge) -> Remark {
    let told = logic.rules().iter().filter_map(|&count| {
        let choices = choices_in(logic, count, claim, known).filter(|choices| choices.len() > 1)?;
        Some((
            choices.len(),
            in_words(count.source, &choices, claim)?,
            count.source,
        ))
    });
    let fewest = told.min_by_key(|(choices, ..)| *choices);
    let clues = fewest.as_ref().map(|(.., source)| source.clues());
    let words = match fewest {
        Some((2, words, _)) => t!(
            "{words} Teste uma dessas opções: se falhar, é a outra.",
            "{words} Test one: if it fails, it is the other."
        ),
        Some((_, words, _)) => t!(
            "{words} Teste uma opção de cada vez. Vou mostrar uma que falha.",
            "{words} Test them one at a time. I will show you one that fails."
        ),
        None => t!(
            "Teste os algarismos em dúvida, um de cada vez. Vou mostrar um teste que falha.",
            "Test the digits that are in doubt, one at a time. I will show you a test that fails."
        ),
    };
    Remark::citing(words, clues.unwrap_or_default())
}
