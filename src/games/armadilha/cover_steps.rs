//! A plan for a narrow trap, in words. A trap's room is told as its slots.

use super::cover::{Cover, Layout, Method};
use super::deduction::{Deduction, Flaw};
use super::road::{self, End, Placed, Road};
use super::techniques::{BAIT, COUNT, SCRAPS, SWEEP};
use crate::kit::rules::{HintStep, NUMBERS, Remark};
use crate::kit::text::{Noun, all_named, all_of, by_count, joined, one_named, some_numbers, t};

const TRAPS: Noun = Noun::feminine(["armadilha", "armadilhas"], ["trap", "traps"]);
const SLOTS: Noun = Noun::feminine(["vaga", "vagas"], ["slot", "slots"]);

pub fn steps(road: &Road, cover: &Cover) -> Vec<HintStep> {
    let mut steps = vec![slots(road)];
    let mut before = road;
    for (deduction, after) in &cover.deductions {
        steps.push(match deduction {
            Deduction::Lonely(placed) => lonely(placed, after),
            Deduction::NoRoomToSpare { rooms, small } => no_room_to_spare(before, rooms, small),
            Deduction::Bait { bait, rest, flaw } => refusing(bait, rest, flaw),
        });
        before = after;
    }
    if !cover.layout.placed.is_empty() {
        steps.push(laying_out(before, &cover.layout));
    }
    // A round tells no step twice, so the move joins the last one, or it could come with no plan.
    if let (Some(last), Some(trap)) = (steps.last_mut(), cover.first_trap()) {
        last.words += &t!(
            " Assim nenhum número escapa. Jogue as armadilhas do plano da maior para a menor, começando pela que vai {}.",
            " Now no number gets away. Play the planned traps from the biggest to the smallest, starting with the one {}.",
            trap.words()
        );
        last.mv = Some(trap.to_string());
    }
    steps
}

fn slots(road: &Road) -> HintStep {
    let attempts = road.rooms.len();
    let what_a_slot_is = t!(
        "Planeje uma armadilha depois da outra, caso eu diga sempre fora. Se eu disser dentro, você ainda terá de achar o meu número entre os que pegou. Por isso cada armadilha só pode pegar alguns: são as vagas dela. Número descartado não gasta vaga.",
        "Plan one trap after another, in case I keep saying outside. If I say inside, you still have to find my number among those you caught. So each trap may catch only a few: call those its slots. A ruled-out number uses no slot."
    );
    let why_one = t!(
        "Quantas vagas tem cada armadilha? Pense do fim para o começo. A última armadilha tem de vencer, então só pode pegar um número: ela tem uma vaga. A penúltima também tem uma vaga. Se pegasse dois números, e eu dissesse dentro, você teria só uma tentativa para escolher entre eles.",
        "How many slots does each trap have? Think backwards. Your last trap has to win, so it may catch only one number: it has one slot. The trap before it has one slot too. If it caught two numbers, and I said inside, you would have just one attempt to choose between them."
    );
    let why_more = (attempts > 2).then(|| {
        t!(
            "A armadilha antes dessas tem duas vagas, pois sobram duas tentativas para testar dois números. A anterior tem quatro vagas: com uma tentativa a mais, você divide quatro números ao meio. E assim vai, dobrando.",
            "The trap before those has two slots, as two attempts are left to test two numbers. The one before that has four slots: with one more attempt, you can split four numbers in half. And so on, doubling."
        )
    });
    let (traps, rooms) = (TRAPS.spelt(attempts), all_of(&road.rooms));
    let doubled = road::rooms(attempts, usize::MAX);
    let sizes = if road.rooms == doubled {
        t!(
            "Da primeira à última, elas têm {rooms} vagas.",
            "From first to last, they have {rooms} slots."
        )
    } else {
        t!(
            "Dobrando, elas teriam {} vagas. Mas nenhuma cobre mais de {}, então ficam {rooms}.",
            "By doubling, they would have {} slots. But none spans more than {}, so that makes {rooms}.",
            all_of(&doubled),
            NUMBERS.spelt(road.widest)
        )
    };
    let words = t!(
        "Dá para vencer com {traps}. {sizes} Ache um lugar para cada armadilha, sem deixar nenhum número de fora, senão eu fujo para ele.",
        "You can win with {traps}. {sizes} Find a place for each trap, and leave no number out, or I will run to it."
    );
    HintStep::by(&SWEEP, words)
        .pointing_at(&road.numbers)
        .after_saying(
            [what_a_slot_is, why_one]
                .into_iter()
                .chain(why_more)
                .map(Remark::general),
        )
}

fn caught_by(placed: &[Placed]) -> Vec<usize> {
    let mut caught = Vec::from_iter(placed.iter().flat_map(|each| each.caught.clone()));
    caught.sort_unstable();
    caught
}

/// A sentence for each trap, but one for all those with a single slot.
fn in_words(placed: &[Placed]) -> String {
    let (single, larger): (Vec<Placed>, Vec<Placed>) =
        placed.iter().cloned().partition(|each| each.room == 1);
    let mut sentences = Vec::from_iter(larger.iter().map(|each| {
        t!(
            "Uma armadilha de {} pega {}.",
            "A trap with {} catches {}.",
            SLOTS.spelt(each.room),
            NUMBERS.the(&each.caught)
        )
    }));
    if !single.is_empty() {
        sentences.push(by_count!(
            single.len(),
            [
                "Uma armadilha de uma vaga pega {}.",
                "As armadilhas de uma vaga pegam {}."
            ],
            [
                "A trap with one slot catches {}.",
                "The traps with one slot catch {}."
            ],
            NUMBERS.the(&caught_by(&single))
        ));
    }
    joined(sentences, " ")
}

fn lonely(placed: &[Placed], rest: &Road) -> HintStep {
    let why = t!(
        "Procure números, ou grupos de números, tão afastados que nenhuma armadilha os junta ao resto. Uma armadilha maior que o grupo desperdiçaria vagas. Se um grupo desses cabe inteiro numa armadilha, dê a ele uma com o número exato de vagas.",
        "Look for numbers, or groups of numbers, so far off that no trap can join them to the rest. A trap bigger than the group would waste slots. If such a group fits in one trap, give it one with just that many slots."
    );
    let mut words = t!(
        "Olhe o que está afastado do resto. {}",
        "Look at what is far from the rest. {}",
        in_words(placed)
    );
    if !rest.numbers.is_empty() {
        words += &match rest.rooms[..] {
            [room] => t!(
                " Sobra uma armadilha, de {}.",
                " That leaves one trap, with {}.",
                SLOTS.spelt(room)
            ),
            _ => t!(
                " Sobram as armadilhas de {} vagas.",
                " That leaves the traps with {} slots.",
                all_of(&rest.rooms)
            ),
        };
    }
    HintStep::by(&SCRAPS, words)
        .given_that(why)
        .pointing_at(caught_by(placed))
}

/// `3 + 2 + 1 = 6`
fn sum(rooms: &[usize]) -> String {
    format!("{} = {}", joined(rooms, " + "), rooms.iter().sum::<usize>())
}

fn no_room_to_spare(road: &Road, rooms: &[usize], small: &[Placed]) -> HintStep {
    let (count, most) = (NUMBERS.spelt(road.numbers.len()), NUMBERS.spelt(rooms[0]));
    let (traps, sum) = (TRAPS.spelt(rooms.len()), sum(rooms));
    let counting = t!(
        "Conte: falta pegar {count}, com {traps}. Aqui nenhuma pega mais de {most}, então juntas elas pegam no máximo {sum}. É a conta exata: cada armadilha tem de pegar o máximo que aparece na soma.",
        "Count: there are {count} to catch, with {traps}. Here no trap catches more than {most}, so together they catch at most {sum}. That is only just enough: each trap must catch its full share of that sum."
    );
    let left_over = caught_by(small);
    let words = by_count!(
        left_over.len(),
        [
            "Mas nenhuma armadilha que pegue {} chega a {most}. Então esse número fica para uma armadilha pequena. {}",
            "Mas nenhuma armadilha que pegue {} chega a {most}. Então esses números ficam para armadilhas pequenas. {}"
        ],
        [
            "But a trap that catches {} cannot get {most} in all. So that number needs a small trap. {}",
            "But a trap that catches {} cannot get {most} in all. So those numbers need small traps. {}"
        ],
        one_named(&left_over),
        in_words(small)
    );
    HintStep::by(&COUNT, words)
        .after_saying([Remark::pointing_at(counting, &road.numbers)])
        .pointing_at(left_over)
}

fn refusing(bait: &Placed, rest: &Road, flaw: &Flaw) -> HintStep {
    let (limits, count) = (bait.trap().words(), NUMBERS.spelt(bait.caught.len()));
    let traps = TRAPS.spelt(rest.rooms.len());
    let (failure, lit) = match flaw {
        Flaw::TooFarApart(apart) => (
            t!(
                "sobrariam {traps}. Mas {} ficam tão longe uns dos outros que precisam de uma armadilha cada, {} ao todo.",
                "you would have {traps} left. But {} are so far apart that each needs a trap of its own, {} in all.",
                all_named(apart),
                TRAPS.number(apart.len())
            ),
            apart,
        ),
        Flaw::TooLittleRoom => (
            t!(
                "faltaria pegar {}, com {traps}. Nenhuma pegaria mais de {}, e juntas elas pegariam só {}.",
                "you would have {} to catch, with {traps}. No trap would catch more than {}, so together they would catch only {}.",
                NUMBERS.spelt(rest.numbers.len()),
                NUMBERS.spelt(rest.usable_rooms()[0]),
                sum(&rest.usable_rooms())
            ),
            &rest.numbers,
        ),
    };
    let supposing = t!(
        "No que falta pegar, a armadilha mais cheia vai {limits}. Se você a usasse, {failure}",
        "For the numbers still to catch, the fullest trap goes {limits}. If you used it, {failure}"
    );
    let words = t!(
        "Então a armadilha {limits} é uma isca: parece boa, mas estraga o plano. No que falta pegar, só ela chegava a {count}. Sem ela, conte no máximo {} em cada armadilha.",
        "So the trap {limits} is bait: it looks good, but it spoils the plan. No other trap gets {count} out of those still to catch. Without it, count on at most {} in any trap.",
        SLOTS.spelt(bait.caught.len() - 1)
    );
    HintStep::by(&BAIT, words)
        .after_saying([Remark::pointing_at(supposing, lit)])
        .pointing_at(&bait.caught)
}

fn laying_out(road: &Road, layout: &Layout) -> HintStep {
    let end = match layout.from {
        End::Lowest => t!("subindo, a partir do menor", "up from the lowest"),
        End::Highest => t!("descendo, a partir do maior", "down from the highest"),
    };
    let how = match layout.method {
        Method::LargestFirst => t!(
            "Vá {end} número que falta, com as armadilhas maiores primeiro, esticando cada uma até onde der.",
            "Work {end} number still to catch, biggest trap first, stretching each as far as it will go."
        ),
        Method::SmallestThatFits => t!(
            "Vá {end} número que falta. Veja quantos números uma armadilha alcança dali, e use a menor em que eles caibam.",
            "Work {end} number still to catch. See how many numbers a trap reaches from there, and use the smallest that holds them."
        ),
        Method::Trial => t!(
            "Vá {end} número que falta. Teste um tamanho para cada armadilha, e volte atrás se sobrar número.",
            "Work {end} number still to catch. Try a size for each trap, and go back if a number is left over."
        ),
    };
    let why_that_end = (layout.from == End::Highest).then(|| {
        t!(
            "Feito desse jeito a partir do menor número, as armadilhas acabariam sem pegar {}. Por isso vamos pela outra ponta.",
            "Done that way from the lowest number, the traps would run out without catching {}. That is why we start at the other end.",
            some_numbers(&Layout::along(road, layout.method, End::Lowest).missed)
        )
    });
    let sentences = [how]
        .into_iter()
        .chain(why_that_end)
        .chain([in_words(&layout.placed)]);
    HintStep::by(layout.technique(), joined(sentences, " ")).pointing_at(&road.numbers)
}
