//! The proof of a hand's order, step by step.

use super::card::Card;
use super::gap::{End, Gap, Half};
use super::logic::{DeadEnd, Deduction, Look, proof};
use super::marks::{key_of_move, spot};
use super::words::{dragon_across, letters, ruling_out, the_blows};
use crate::games::dragao::blow::{Kind, NOTHING, Parts};
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, Remark, SEARCH, in_screenfuls, paragraph};
use crate::kit::text::{all_of, ordinal, t};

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
    let step = |at: usize, deduction: &Deduction| {
        let number = deduction.look.gap.move_at(deduction.look.end);
        let step = if deduction.rest.cards.is_empty() {
            last_step(deduction, order)
        } else {
            let earlier_end = at.checked_sub(1).map(|at| deductions[at].look.end);
            let known_half = deductions[..=at].iter().find_map(Deduction::half);
            let remarks = remarks(gap, deduction, earlier_end, known_half);
            HintStep::of_remarks(deduction.technique(), remarks)
        };
        step.pointing_at([key_of_move(number), deduction.card.to_string()])
            .proving(Mark::Sure, [spot(deduction.card, number)])
    };
    // The later moves are left for the player to find.
    let mut steps = Vec::new();
    for (at, deduction) in deductions.iter().enumerate() {
        if deduction.card == order[0] {
            steps.push(step(at, deduction).leading_to(order[0]));
            break;
        }
        steps.push(step(at, deduction));
    }
    steps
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

/// `whole` has all the moves that are still to come. `earlier_end` is where the step before it looked.
fn remarks(
    whole: &Gap,
    deduction: &Deduction,
    earlier_end: Option<End>,
    known_half: Option<Half>,
) -> Vec<Remark> {
    let Deduction { look, card, .. } = deduction;
    let mut remarks = Vec::new();
    if let Some(half) = deduction.half() {
        let told = |words| Remark::pointing_at(words, [half.card]).told_once();
        remarks.extend(size_of_the_half(whole, half).into_iter().map(told));
    }
    match (look.end, earlier_end) {
        (End::Last, _) => remarks.push(Remark::general(thinking_backwards())),
        (End::First, Some(End::First)) => {}
        (End::First, _) => remarks.extend(turning_to_the_start(look, known_half)),
    }
    let unplaced = (look.gap.cards.len() < whole.cards.len()).then(|| {
        t!(
            "Ainda sem lugar: {}.",
            "Still to place: {}.",
            the_blows(&look.gap.cards)
        )
    });
    let turning = (look.end == End::Last && earlier_end == Some(End::First)).then(|| {
        t!(
            "Agora vamos olhar de novo o fim da luta.",
            "Now let's look at the end of the fight again."
        )
    });
    let opening = paragraph([
        turning.unwrap_or_default(),
        unplaced.unwrap_or_default(),
        what_is_known(look),
    ]);
    if deduction.dead_ends.is_empty() {
        remarks.extend(survey(look, opening, conclusion(deduction)));
        return remarks;
    }
    let choice = t!(
        "Para a {} jogada, ainda servem {}. Vamos testar, vendo como ficariam as outras jogadas.",
        "For the {} move, {} still fit. Let's test them, by seeing what the other moves would be.",
        place_of(look),
        the_blows(&look.fitting)
    );
    remarks.extend(survey(look, opening, choice));
    for dead_end in &deduction.dead_ends {
        remarks.extend(supposing(look, dead_end));
    }
    let back = t!(
        "Chega de imaginar. A dúvida era entre {}, e só o {card:#} não foi descartado.",
        "Stop imagining. The choice was among {}, and we have ruled out all but {card:#}.",
        the_blows(&look.fitting)
    );
    remarks.push(paragraph([back, conclusion_after_imagining(deduction)]).into());
    remarks
}

fn conclusion(Deduction { look, card, .. }: &Deduction) -> String {
    let (place, dragon) = (place_of(look), dragon_across(&look.gap, look.end, *card));
    match look.end {
        End::First => t!(
            "Logo, a {place} jogada é o golpe {card:#}. Depois dele, o dragão tem {dragon}.",
            "So the {place} move is blow {card:#}. After it, the dragon has {dragon}."
        ),
        End::Last => t!(
            "Logo, a {place} jogada é o golpe {card:#}. Antes dele, o dragão tem {dragon}.",
            "So the {place} move is blow {card:#}. Before it, the dragon has {dragon}."
        ),
    }
}

/// It recalls the real dragon, which the imagined ones have pushed out of mind.
fn conclusion_after_imagining(Deduction { look, card, .. }: &Deduction) -> String {
    let (place, dragon) = (place_of(look), dragon_across(&look.gap, look.end, *card));
    let known = look.gap.dragon_at(look.end).both();
    match look.end {
        End::First => t!(
            "Logo, a {place} jogada é o golpe {card:#}. Ele parte de {known}, e deixa {dragon}.",
            "So the {place} move is blow {card:#}. It starts from {known}, and leaves {dragon}."
        ),
        End::Last => t!(
            "Logo, a {place} jogada é o golpe {card:#}. Ele deixa {known}. Antes dele, o dragão tem {dragon}.",
            "So the {place} move is blow {card:#}. It leaves {known}. Before it, the dragon has {dragon}."
        ),
    }
}

/// `quarta`, or `última`
fn place_of(look: &Look) -> String {
    match (look.end, look.gap.finish) {
        (End::Last, NOTHING) => t!("última", "last"),
        _ => ordinal(look.gap.move_at(look.end)).to_owned(),
    }
}

/// Why the blows that do not fit a move fail, between an `opening` and an `ending`. Each remark
/// lights the blows that it rules out, and the last those that fit.
fn survey(look: &Look, opening: String, ending: String) -> Vec<Remark> {
    let reasons = ruling_out(&look.gap, look.end, &look.ruled_out);
    let sentences = reasons.iter().map(|(sentence, _)| sentence.clone());
    let remark = |words: String| {
        let told = reasons
            .iter()
            .filter(|(sentence, _)| words.contains(sentence));
        let mut lit = Vec::from_iter(told.flat_map(|(_, cards)| cards));
        if words.ends_with(&ending) {
            lit = Vec::from_iter(&look.fitting);
        }
        let mut remark = Remark::pointing_at(words, lit);
        remark.targets.push(key_of_move(look.gap.move_at(look.end)));
        remark
    };
    let paragraphs = [opening]
        .into_iter()
        .chain(sentences)
        .chain([ending.clone()]);
    in_screenfuls(paragraphs).into_iter().map(remark).collect()
}

fn thinking_backwards() -> String {
    t!(
        "Comece pela última jogada, pois só alguns golpes podem acabar com o dragão. Depois volte, uma jogada de cada vez. Para saber como o dragão estava antes de um golpe, tire o que nasceu e devolva o que foi cortado.",
        "Start with the last move, because only some blows could finish the dragon. Then work back, one move at a time. To find the dragon as it was before a blow, take away what grew, and give back what was cut."
    )
}

/// Why the `look` is at the first open move, and not the last.
fn turning_to_the_start(look: &Look, known_half: Option<Half>) -> Vec<Remark> {
    let at_the_end = Look::at(&look.gap, End::Last, known_half);
    if at_the_end.fitting.len() < 2 {
        return Vec::new();
    }
    let (later, earlier) = (place_of(&at_the_end), place_of(look));
    let undecided = t!(
        "Para a {later} jogada servem {}, e ainda não dá para escolher. Então vamos deixá-la para depois, e olhar a {earlier}.",
        "For the {later} move, {} would each fit, and we can't choose yet. So let's leave it for later, and look at the {earlier} move.",
        the_blows(&at_the_end.fitting)
    );
    let looking = survey(&at_the_end, what_is_known(&at_the_end), undecided);
    [vec![Remark::general(thinking_backwards())], looking].concat()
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
                "Para a {next} jogada, só serviria o golpe {only:#}.",
                "Only blow {only:#} would fit as the {next} move."
            ),
            None => t!(
                "Nenhum golpe serviria para a {next} jogada. Então a {place} jogada não é o golpe {supposed:#}.",
                "No blow would fit as the {next} move. So the {place} move is not blow {supposed:#}."
            ),
        };
        let told = survey(look, paragraph([opening, consequence]), outcome);
        remarks.extend(
            told.into_iter()
                .map(|remark| remark.pretending(pins.clone())),
        );
        (outer, card) = (look, *look.fitting.first().unwrap_or(&card));
        opening = t!(
            "Continue imaginando, com o golpe {card:#} na {next} jogada.",
            "Keep imagining, with blow {card:#} as the {next} move."
        );
    }
    remarks
}

/// `o golpe A, 2; o golpe C, 1`, and the total, of what each blow has in this count.
fn added_up(gap: &Gap, count: impl Fn((Parts, Parts)) -> usize) -> (String, usize) {
    let of_a_card = |card: &Card| Some((*card, count(card.effect.fixed_counts()?)));
    let mut counts = Vec::from_iter(gap.cards.iter().filter_map(of_a_card));
    counts.retain(|&(_, count)| count > 0);
    let each = |(card, count): &(Card, usize)| {
        t!("{count} com o golpe {card:#}", "{count} with blow {card:#}")
    };
    (
        all_of(counts.iter().map(each)),
        counts.iter().map(|(_, count)| count).sum(),
    )
}

fn start_of_the_count(gap: &Gap, kind: Kind, start: usize) -> String {
    if gap.has_a_swap() {
        t!(
            "Conte cabeças e caudas juntas, pois a troca não muda esse total. No começo, o dragão tem {}, que dão {start}.",
            "Count heads and tails together, since a swap does not change that total. At the start, the dragon has {}, which makes {start}.",
            gap.start.both()
        )
    } else {
        t!(
            "Conte só as {}. No começo, o dragão tem {}.",
            "Count just the {}. At the start, the dragon has {}.",
            kind.noun().heading(),
            kind.noun().count(start)
        )
    }
}

fn size_of_the_half(gap: &Gap, Half { card, kind, size }: Half) -> Vec<String> {
    let counted = |parts: Parts| {
        if gap.has_a_swap() {
            parts.total()
        } else {
            parts.of(kind)
        }
    };
    let (growing, grown) = added_up(gap, |(_, grows)| counted(grows));
    let (cutting, cut) = added_up(gap, |(cuts, _)| counted(cuts));
    let (start, all) = (counted(gap.start), counted(gap.start) + grown);
    let start_of_the_count = start_of_the_count(gap, kind, start);
    let growth = match grown {
        0 => t!(
            "Não nasce mais nenhuma. Então você tem de cortar {all}.",
            "No more will grow. So you must cut {all}."
        ),
        _ => t!(
            "Agora some as que nascem durante a luta, {growing}. O total é {grown}. Como no fim não pode sobrar nada, você tem de cortar as do começo e as que nascem: {start} mais {grown}, que dá {all}.",
            "Now add up those that grow during the fight: {growing}. The total is {grown}. As nothing may be left at the end, you must cut those from the start and those that grow: {start} plus {grown}, which is {all}."
        ),
    };
    let others = match cut {
        0 => t!(
            "Os outros golpes não cortam nenhuma.",
            "The other blows cut none."
        ),
        _ => t!(
            "Sem contar o {card:#}, os golpes cortam {cut} ao todo, em qualquer ordem: {cutting}.",
            "Leaving out {card:#}, the blows cut {cut} in all, in any order: {cutting}."
        ),
    };
    let parts = kind.noun().heading();
    let (noun, before) = (kind.noun(), kind.noun().count(2 * size));
    in_screenfuls([
        t!(
            "O golpe {card:#} corta a metade das {parts} que houver na hora, e ainda não sabemos quanto será. Dá para descobrir pela conta da luta inteira. {start_of_the_count}",
            "Blow {card:#} cuts half of the {parts} there are at the time, and we don't yet know how many that will be. We can find out by counting over the whole fight. {start_of_the_count}"
        ),
        growth,
        others,
        t!(
            "O golpe {card:#} tem de cortar o resto, {all} menos {cut}, que dá {0}. Como ele corta a metade, você tem de usá-lo quando o dragão tiver {before}, deixando {size}.",
            "That leaves {all} minus {cut} for blow {card:#} to cut: {0}. Since it cuts half, you must use it when the dragon has {before}, leaving {size}.",
            noun.count(size)
        ),
    ])
}
