//! A plan for a narrow trap, in words. A trap's room is told as its slots.

use super::cover::{Cover, Layout, Method};
use super::deduction::{Deduction, Flaw};
use super::road::{self, End, Placed, Road};
use super::techniques::{BAIT, COUNT, SCRAPS, SWEEP};
use crate::kit::rules::{ATTEMPTS, HintStep, NUMBERS, Remark};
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
            " Assim nenhum número escapa. Jogue primeiro as armadilhas maiores, enquanto sobram mais tentativas. Comece pela que vai {}.",
            " Now no number gets away. Play the biggest traps first, while you have the most attempts left. Start with the one {}.",
            trap.words()
        );
        last.mv = Some(trap.to_string());
    }
    steps
}

/// How many numbers each trap may catch, from the attempts that come after it.
fn slots_of_each(doubled: &[usize]) -> String {
    let sentence = |(number, &room): (usize, &usize)| match doubled.len() - number {
        0 => t!(
            "A armadilha {number} é a última, e tem de vencer: uma vaga.",
            "Trap {number} is the last, and has to win: one slot."
        ),
        after if number == 1 => t!(
            "Depois da armadilha 1, você ainda tem {}, o bastante para achar o meu número entre {room}. Então ela poderia ter {}.",
            "After trap 1 you still have {}, enough to find my number among {room}. So it could have {}.",
            ATTEMPTS.spelt(after),
            SLOTS.spelt(room)
        ),
        after => t!(
            "Depois da armadilha {number}, você tem {}: {}.",
            "After trap {number} you have {}: {}.",
            ATTEMPTS.spelt(after),
            SLOTS.spelt(room)
        ),
    };
    joined((1..).zip(doubled).map(sentence), " ")
}

fn slots(road: &Road) -> HintStep {
    let attempts = road.rooms.len();
    let why_few = t!(
        "Vamos planejar todas as armadilhas de uma vez, para cobrir todos os números. Se uma errar, você joga a seguinte. Se ela pegar o meu número junto com outros, você ainda terá de descobrir qual deles é o meu, com as tentativas que sobrarem.",
        "Let's plan all the traps at once, so that they cover every number. If one misses, you play the next. If it catches my number along with others, you still have to find out which of them is mine, with the attempts that are left."
    );
    let first_counts = t!(
        "Com 1 tentativa sobrando, você já tem de saber o meu número. Com 2 tentativas, dá para achá-lo entre 2 números: é só testar cada um. Com 3 tentativas, dá para achá-lo entre 4 números: cerque dois deles, e a minha resposta diz qual par você deve testar.",
        "With 1 attempt left, you must already know my number. With 2 attempts, you can find it among 2 numbers: just try each. With 3 attempts, you can find it among 4 numbers: trap two of them, and my answer tells you which pair to try."
    );
    let what_a_slot_is = t!(
        "Cada tentativa a mais dobra isso: 4 tentativas bastam para 8 números, e 5, para 16. Então, se sobram 2 tentativas depois de uma armadilha, ela só pode pegar 2 números: vamos dizer que ela tem 2 vagas. Um número descartado não gasta vaga.",
        "Each extra attempt doubles that: 4 attempts are enough for 8 numbers, and 5 for 16. So if 2 attempts are left after a trap, it may catch only 2 numbers: let's say that it has 2 slots. A ruled-out number uses no slot."
    );
    let (traps, rooms) = (TRAPS.spelt(attempts), all_of(&road.rooms));
    let doubled = road::rooms(attempts, usize::MAX);
    let each = t!(
        "Dá para vencer com {traps}. {}",
        "You can win with {traps}. {}",
        slots_of_each(&doubled)
    );
    let sizes = if road.rooms == doubled {
        t!(
            "Então temos armadilhas de {rooms} vagas.",
            "So we have traps with {rooms} slots."
        )
    } else {
        t!(
            "Mas a regra não deixa uma armadilha cobrir mais de {}. Então temos armadilhas de {rooms} vagas.",
            "But the rule lets no trap span more than {}. So we have traps with {rooms} slots.",
            NUMBERS.spelt(road.widest)
        )
    };
    let words = t!(
        "{sizes} Agora ache um lugar para cada uma, sem deixar nenhum número de fora, senão eu fujo para ele.",
        "{sizes} Now find a place for each, and leave no number out, or I will run to it."
    );
    HintStep::by(&SWEEP, words)
        .pointing_at(&road.numbers)
        .after_saying([why_few, first_counts, what_a_slot_is].map(Remark::general))
        .after_saying([each])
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
        let spare = if each.caught.len() < each.room {
            t!(
                ", e fica com vaga livre, pois não pode ser mais comprida",
                ", with a slot to spare, as it can't be any longer"
            )
        } else {
            String::new()
        };
        t!(
            "Uma armadilha de {} pega {}{spare}.",
            "A trap with {} catches {}{spare}.",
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
        "Procure números, ou grupos de números, tão afastados que nenhuma armadilha os junta ao resto. Uma armadilha maior que o grupo desperdiçaria vagas. Conte os números do grupo, e use uma armadilha com esse tanto de vagas, se você tiver.",
        "Look for numbers, or groups of numbers, so far off that no trap can join them to the rest. A trap bigger than the group would waste slots. Count the numbers in the group, and use a trap with that many slots, if you have it."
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

/// What the traps that are left can catch at most, and why that may be less than their slots.
fn at_most(road: &Road) -> String {
    let (slots, usable) = (all_of(&road.rooms), road.usable_rooms());
    if usable == road.rooms {
        return t!(
            "As armadilhas que sobram têm {} vagas.",
            "The traps that are left have {} slots.",
            sum(&usable)
        );
    }
    t!(
        "As armadilhas que sobram têm {slots} vagas. Mas os números estão tão espalhados que nenhuma alcança mais de {}. Juntas, elas pegam no máximo {}.",
        "The traps that are left have {slots} slots. But the numbers are so spread out that no trap reaches more than {}. Together they catch at most {}.",
        NUMBERS.number(usable[0]),
        sum(&usable)
    )
}

fn no_room_to_spare(road: &Road, rooms: &[usize], small: &[Placed]) -> HintStep {
    let (count, most) = (NUMBERS.spelt(road.numbers.len()), NUMBERS.spelt(rooms[0]));
    let counting = t!(
        "Conte: falta pegar {count}. {} É a conta exata, então elas têm de pegar exatamente {} números.",
        "Count: there are {count} to catch. {} That is only just enough, so they must catch exactly {} numbers.",
        at_most(road),
        all_of(rooms)
    );
    let left_over = caught_by(small);
    let reach = left_over
        .iter()
        .map(|&number| road.most_spanned_with(number));
    let words = by_count!(
        left_over.len(),
        [
            "Uma armadilha que pegue {} alcança no máximo {}, por causa dos descartados em volta, e as grandes precisam de {most}. Então esse número fica para uma armadilha pequena. {}",
            "Uma armadilha que pegue {} alcança no máximo {}, por causa dos descartados em volta, e as grandes precisam de {most}. Então esses números ficam para as armadilhas pequenas. {}"
        ],
        [
            "A trap that catches {} reaches {} at most, because of the gaps around it, and the big traps need {most}. So that number is for a small trap. {}",
            "A trap that catches {} reaches {} at most, because of the gaps around it, and the big traps need {most}. So those numbers are for the small traps. {}"
        ],
        one_named(&left_over),
        NUMBERS.spelt(reach.clone().max().unwrap_or(1)),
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
                "faltaria pegar {}: {}. {} Não basta!",
                "you would have {} to catch: {}. {} That is not enough!",
                NUMBERS.spelt(rest.numbers.len()),
                all_of(&rest.numbers),
                at_most(rest)
            ),
            &rest.numbers,
        ),
    };
    let supposing = t!(
        "No que falta pegar, a armadilha mais cheia vai {limits}. Se você a usasse, {failure}",
        "For the numbers still to catch, the fullest trap goes {limits}. If you used it, {failure}"
    );
    let words = t!(
        "Então a armadilha {limits} é uma isca: parece boa, mas estraga o plano. Nenhuma outra posição pega {count} desses. Por isso uma armadilha maior só vai encher {}: daqui em diante, conte-a assim.",
        "So the trap {limits} is bait: it looks good, but it spoils the plan. No other position catches {count} out of these. So a bigger trap will fill only {}: from now on, count it as that.",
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
