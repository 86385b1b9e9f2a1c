//! The proof of a hand's order, step by step.

use super::card::Card;
use super::gap::{End, Gap, Half};
use super::logic::{DeadEnd, Deduction, Look, proof};
use super::marks::{key_of_move, spot};
use super::words::{dragon_across, letters, ruling_out, the_blows};
use crate::games::dragao::blow::{NOTHING, Parts, heads, tails};
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{joined, ordinal, t};

/// `order` is the solution of the gap.
pub fn steps(gap: &Gap, order: &[Card]) -> Vec<HintStep> {
    let Some(deductions) = proof(gap) else {
        let words = t!(
            "Aqui só testando ordem por ordem. A que funciona é {}.",
            "Here the only way is to try order after order. The one that works is {}.",
            letters(order)
        );
        return vec![HintStep::by(&SEARCH, words).leading_to(order[0])];
    };
    let step = |deduction: &Deduction| {
        let number = deduction.look.gap.move_at(deduction.look.end);
        let step = if deduction.rest.cards.is_empty() {
            last_step(deduction, order)
        } else {
            HintStep::of_remarks(deduction.technique(), remarks(gap, deduction))
        };
        step.pointing_at([key_of_move(number), deduction.card.to_string()])
            .proving(Mark::Sure, [spot(deduction.card, number)])
    };
    deductions.iter().map(step).collect()
}

fn last_step(deduction: &Deduction, order: &[Card]) -> HintStep {
    let (gap, card) = (&deduction.look.gap, deduction.card);
    let mut words = t!(
        "Só falta o golpe {card:#}, na {} jogada. Confira: ele parte de {}, e deixa {}.",
        "Only blow {card:#} is left, for the {} move. Check it: it starts from {}, and leaves {}.",
        ordinal(gap.first_move),
        gap.start.both(),
        dragon_across(gap, End::First, card)
    );
    if order.len() > 1 {
        words += &t!(" A ordem é {}.", " The order is {}.", letters(order));
    }
    HintStep::by(deduction.technique(), words).leading_to(order[0])
}

/// `whole` has all the moves that are still to come.
fn remarks(whole: &Gap, deduction: &Deduction) -> Vec<Remark> {
    let Deduction { look, card, .. } = deduction;
    let mut remarks = Vec::new();
    if let Some(half) = deduction.half() {
        remarks.push(Remark {
            is_general: true,
            ..Remark::pointing_at(size_of_the_half(whole, half), [half.card])
        });
    }
    remarks.push(Remark::general(principle(look.end)));
    let unplaced = (look.gap.cards.len() < whole.cards.len()).then(|| {
        t!(
            "Ainda sem lugar: {}.",
            "Still to place: {}.",
            the_blows(&look.gap.cards)
        )
    });
    let survey = sentences([
        unplaced.unwrap_or_default(),
        what_is_known(look),
        ruled_out(look),
    ]);
    let (place, dragon) = (place_of(look), dragon_across(&look.gap, look.end, *card));
    let conclusion = match look.end {
        End::First => t!(
            "Logo, a {place} jogada é o golpe {card:#}. Depois dele, o dragão tem {dragon}.",
            "So the {place} move is blow {card:#}. After it, the dragon has {dragon}."
        ),
        End::Last => t!(
            "Logo, a {place} jogada é o golpe {card:#}. Antes dele, o dragão tem {dragon}.",
            "So the {place} move is blow {card:#}. Before it, the dragon has {dragon}."
        ),
    };
    if deduction.dead_ends.is_empty() {
        remarks.push(sentences([survey, conclusion]).into());
        return remarks;
    }
    let choice = t!(
        "Ainda servem {}.",
        "That leaves {}.",
        the_blows(&look.fitting)
    );
    remarks.push(Remark::pointing_at(
        sentences([survey, choice]),
        &look.fitting,
    ));
    for dead_end in &deduction.dead_ends {
        remarks.extend(supposing(look, dead_end));
    }
    remarks.push(conclusion.into());
    remarks
}

fn sentences(texts: impl IntoIterator<Item = String>) -> String {
    joined(texts.into_iter().filter(|text| !text.is_empty()), " ")
}

/// `quarta`, or `última`
fn place_of(look: &Look) -> String {
    match (look.end, look.gap.finish) {
        (End::Last, NOTHING) => t!("última", "last"),
        _ => ordinal(look.gap.move_at(look.end)).to_owned(),
    }
}

fn ruled_out(look: &Look) -> String {
    ruling_out(&look.gap, look.end, &look.ruled_out)
}

fn principle(end: End) -> String {
    match end {
        End::Last => t!(
            "Pense de trás para a frente. Se um golpe faz nascer 2 caudas, depois dele o dragão tem pelo menos 2 caudas. Com as cabeças é igual. Para saber como o dragão estava antes de um golpe, tire o que nasceu e devolva o que foi cortado.",
            "Think backwards. If a blow grows 2 tails, the dragon has at least 2 tails after it. The same goes for heads. To find the dragon as it was before a blow, take away what grew, and give back what was cut."
        ),
        End::First => t!(
            "Mais de um golpe serviria na última jogada que falta achar. Vamos deixá-la para depois, e olhar o começo da luta. Cada golpe que achamos fica gasto, e sobram menos para as outras jogadas.",
            "More than one blow would fit the last move that is still open. Let's leave it for later, and look at the start of the fight. Each blow that we place is used up, which leaves fewer for the other moves."
        ),
    }
}

fn what_is_known(look: &Look) -> String {
    let (place, dragon) = (place_of(look), look.gap.dragon_at(look.end));
    match (look.end, dragon) {
        (End::First, _) => t!(
            "Antes da {place} jogada, o dragão tem {}.",
            "Before the {place} move, the dragon has {}.",
            dragon.both()
        ),
        (End::Last, NOTHING) => t!(
            "A última jogada não pode deixar nada.",
            "The last move must leave nothing."
        ),
        (End::Last, _) => t!(
            "A {place} jogada tem de deixar {}.",
            "The {place} move must leave {}.",
            dragon.both()
        ),
    }
}

/// A remark for each move that is imagined, with those blows on the board.
fn supposing(from: &Look, dead_end: &DeadEnd) -> Vec<Remark> {
    let (supposed, place) = (dead_end.supposed, place_of(from));
    let mut opening = t!(
        "E se a {place} jogada fosse o golpe {supposed:#}?",
        "What if the {place} move were blow {supposed:#}?"
    );
    let (mut outer, mut card) = (from, supposed);
    let (mut remarks, mut pins) = (Vec::new(), Vec::new());
    for look in &dead_end.looks {
        pins.push((spot(card, outer.gap.move_at(outer.end)), Mark::Sure));
        let (next, dragon) = (place_of(look), dragon_across(&outer.gap, outer.end, card));
        let consequence = match look.end {
            End::First => t!(
                "Antes da {next} jogada, o dragão teria {dragon}.",
                "Before the {next} move, the dragon would have {dragon}."
            ),
            End::Last => t!(
                "A {next} jogada teria de deixar {dragon}.",
                "The {next} move would have to leave {dragon}."
            ),
        };
        let outcome = match look.fitting.first() {
            Some(only) => t!(
                "Só serviria o golpe {only:#}.",
                "Only blow {only:#} would fit."
            ),
            None => t!(
                "Nenhum golpe serve, então a {place} jogada não é o golpe {supposed:#}.",
                "No blow fits, so the {place} move is not blow {supposed:#}."
            ),
        };
        let words = sentences([opening, consequence, ruled_out(look), outcome]);
        let lit = [key_of_move(look.gap.move_at(look.end))];
        remarks.push(Remark::pointing_at(words, lit).pretending(pins.clone()));
        (outer, card) = (look, *look.fitting.first().unwrap_or(&card));
        opening = t!(
            "Continue imaginando, com o golpe {card:#} na {next} jogada.",
            "Keep imagining, with blow {card:#} as the {next} move."
        );
    }
    remarks
}

/// `5 (2 mais 3)`
fn added_up(terms: impl Iterator<Item = usize>) -> (usize, String) {
    let terms = Vec::from_iter(terms.filter(|&term| term > 0));
    let total = terms.iter().sum();
    match terms.len() {
        0 | 1 => (total, format!("{total}")),
        _ => (
            total,
            format!("{total} ({})", joined(terms, &t!(" mais ", " plus "))),
        ),
    }
}

fn size_of_the_half(gap: &Gap, Half { card, kind, size }: Half) -> String {
    let counted = |parts: Parts| {
        if gap.has_a_swap() {
            parts.total()
        } else {
            parts.of(kind)
        }
    };
    let others = || gap.cards.iter().flat_map(|card| card.effect.fixed_counts());
    let own = [heads(gap.start.heads), tails(gap.start.tails)];
    let (_, own) = added_up(own.into_iter().map(counted));
    let (grown, growing) = added_up(others().map(|(_, grows)| counted(grows)));
    let (cut, cutting) = added_up(others().map(|(cuts, _)| counted(cuts)));
    let all = counted(gap.start) + grown;
    let what = if gap.has_a_swap() {
        t!(
            "Conte cabeças e caudas juntas, pois a troca não muda esse total.",
            "Count heads and tails together, since a swap does not change that total."
        )
    } else {
        t!(
            "Conte só as {}.",
            "Count just the {}.",
            kind.noun().heading()
        )
    };
    t!(
        "Ajuda saber quanto corta o golpe {card:#}, o da metade. {what} O dragão tem {own}, e os golpes fazem nascer {growing}: são {all} para cortar. Em qualquer ordem, os outros golpes cortam {cutting}. Então o golpe {card:#} corta {size} ({all} menos {cut}). Como isso é a metade, ele vai de {} para {size}.",
        "It helps to know how much blow {card:#}, the halving blow, cuts. {what} The dragon has {own}, and the blows grow {growing}: that makes {all} to cut. In any order, the other blows cut {cutting}. So blow {card:#} cuts {size} ({all} minus {cut}). Since that is half, it goes from {} to {size}.",
        kind.noun().count(2 * size)
    )
}
