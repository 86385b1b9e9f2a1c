//! Why each trap of a plan may catch only so many numbers.

use super::road::{self, Road, SLOTS, TRAPS};
use super::sketches;
use super::techniques::SWEEP;
use crate::kit::rules::{ATTEMPTS, HintStep, NUMBERS, Remark};
use crate::kit::text::{all_of, joined, t};

fn what_a_slot_is() -> [Remark; 4] {
    let why_few = t!(
        "Vamos planejar todas as armadilhas de uma vez. Se uma errar, você joga a seguinte, então juntas elas têm de cobrir todos os números possíveis. Mas, se uma pegar o meu junto com outros, você ainda precisa de tentativas para descobrir qual deles é o meu.",
        "Let's plan all the traps at once. If one misses, you play the next, so together they must cover every possible number. But if one catches my number along with others, you still need attempts to find out which of them is mine."
    );
    let first_counts = t!(
        "Com 1 tentativa sobrando, você já tem de saber o meu número. Com 2 tentativas, dá para achá-lo entre 2 números: teste um, e depois o outro. Com 3 tentativas, dá para achá-lo entre 4: cerque dois deles, e a minha resposta diz qual par testar.",
        "With 1 attempt left, you must already know my number. With 2 attempts, you can find it among 2 numbers: try one, then the other. With 3 attempts, you can find it among 4: trap two of them, and my answer tells you which pair to try."
    );
    let doubling = t!(
        "Cada tentativa a mais deixa você cortar os números ao meio mais uma vez. Se eles couberem nas armadilhas, 4 tentativas dão conta de 8 números, e 5 tentativas dão conta de 16.",
        "Each extra attempt lets you cut the numbers in half once more. So 4 attempts can handle 8 numbers, and 5 can handle 16, if the traps can reach them."
    );
    let name = t!(
        "Se o meu número cai numa armadilha, você ainda tem de achá-lo lá dentro. Com 3 tentativas sobrando, só dá para achar entre 4. Então essa armadilha pode pegar até 4 números: vamos dizer que ela tem 4 vagas. Só os números possíveis ocupam vaga.",
        "If my number falls in a trap, you still have to find it in there. With 3 attempts left, you can only find it among 4. So that trap may catch up to 4 numbers: let's say that it has 4 slots. Only possible numbers take up slots."
    );
    let by_the_table = |words| Remark::general(words).sketching(sketches::doubling());
    [
        Remark::general(why_few),
        by_the_table(first_counts),
        by_the_table(doubling),
        by_the_table(name),
    ]
}

/// How many numbers each trap may catch, from the attempts that come after it.
fn at_any_length(attempts: usize) -> Remark {
    let (traps, doubled) = (TRAPS.spelt(attempts), road::rooms(attempts, usize::MAX));
    let first = (attempts > 1).then(|| {
        t!(
            "Depois da primeira, você tem mais {}, então ela pode ter {}.",
            "After the first you have {} left, so it may have {}.",
            ATTEMPTS.spelt(attempts - 1),
            SLOTS.spelt(doubled[0])
        )
    });
    let middle = (attempts > 2).then(|| {
        t!(
            "Cada armadilha seguinte tem uma tentativa a menos, e metade das vagas.",
            "Each trap after that has one attempt fewer, and half the slots."
        )
    });
    let words = t!(
        "Dá para vencer com {traps}. {} A última tem de vencer, então tem uma vaga. Em ordem, as vagas seriam {}.",
        "You can win with {traps}. {} The last trap has to win, so it has one slot. In order, the slots would be {}.",
        joined(first.into_iter().chain(middle), " "),
        all_of(&doubled)
    );
    Remark::from(words).sketching(sketches::slots_of_each(&doubled))
}

pub fn step(road: &Road) -> HintStep {
    let (attempts, rooms) = (road.rooms.len(), all_of(&road.rooms));
    let sizes = if road.rooms == road::rooms(attempts, usize::MAX) {
        t!(
            "Então temos armadilhas de {rooms} vagas.",
            "So we have traps with {rooms} slots."
        )
    } else {
        t!(
            "Mas a regra não deixa uma armadilha cobrir mais de {}, então nenhuma pega mais que isso. Assim, temos armadilhas de {rooms} vagas.",
            "But the rule lets no trap cover more than {}, so none can catch more than that. So we have traps with {rooms} slots.",
            NUMBERS.spelt(road.widest)
        )
    };
    let words = t!(
        "{sizes} Agora vamos achar um lugar para cada uma, sem deixar nenhum número de fora.",
        "{sizes} Now let's find a place for each, leaving no number out."
    );
    HintStep::by(&SWEEP, words)
        .sketching(sketches::slots_of_each(&road.rooms))
        .after_saying(what_a_slot_is())
        .after_saying([at_any_length(attempts)])
}
