//! Why each trap of a plan may catch only so many numbers, worked out from the last trap back.

use super::plan::Plan;
use super::road::{Road, TRAPS};
use super::techniques::SWEEP;
use crate::kit::rules::{ATTEMPTS, HintStep, NUMBERS, Remark, in_screenfuls};
use crate::kit::text::{all_of, by_count, one_of, t};

fn why_plan(plan: &Plan) -> [String; 3] {
    let count = plan.traps.len();
    let (traps, letters) = (TRAPS.spelt(count), all_of(plan.free_letters()));
    [
        t!(
            "Planeje antes de jogar. A meta é vencer com até {traps}: vamos chamá-las de {letters}. Cada vez que eu disser 'fora', você joga a seguinte. Então, juntas, elas têm de pegar todos os números que podem ser o meu.",
            "Plan before you play. The aim is to win with {traps} at most: call them {letters}. Each time I say 'outside', you play the next. So between them, they must catch every number that could be mine."
        ),
        t!(
            "Cobrir não é o mesmo que pegar. Uma armadilha cobre um trecho inteiro, mas só pega os números dele que ainda podem ser o meu. Os descartados ocupam espaço nela, mas não são pegos.",
            "Covering is not the same as catching. A trap covers a whole stretch, but it catches only the numbers there that could still be mine. Those that are ruled out take up space in it, but are not caught."
        ),
        t!(
            "Uma armadilha não pode pegar números demais. Se eu disser 'dentro', você larga o plano, e usa as tentativas que sobram para achar o meu entre os números dela. Vamos ver quantos cada uma pode pegar, começando pela última.",
            "A trap must not catch too many. If I say 'inside', you drop the plan, and use the attempts that are left to find mine among that trap's numbers. Let's see how many each trap can catch, starting with the last."
        ),
    ]
}

/// Of the trap that has so many attempts `after` it.
fn why_its_room(letter: char, after: usize, road: &Road) -> Vec<String> {
    vec![match after {
        0 => t!(
            "A armadilha {letter} é a sua última tentativa, e tem de vencer. Só vence uma armadilha com um número sozinho. Então {letter} pega no máximo um número.",
            "Trap {letter} is your last attempt, so it has to win. Only a trap with one number alone can win. So {letter} may catch at most one number."
        ),
        1 => t!(
            "Se eu disser 'dentro' para a armadilha {letter}, sobra só uma tentativa. Se {letter} pegasse dois números, você não saberia qual dos dois digitar. Então {letter} pega no máximo um número.",
            "If I say 'inside' to trap {letter}, just one attempt is left. If {letter} had caught two numbers, you would not know which of the two to type. So {letter} may catch at most one number."
        ),
        2 => t!(
            "Se eu disser 'dentro' para a armadilha {letter}, sobram duas tentativas. Com dois números, dá certo: tente um, e depois o outro. Com três números, faltaria tentativa. Então {letter} pega no máximo dois números.",
            "If I say 'inside' to trap {letter}, two attempts are left. With two numbers, that works: try one, then the other. With three numbers, you could run out. So {letter} may catch at most two numbers."
        ),
        _ => return by_halving(letter, after, road),
    }]
}

/// So many numbers that one trap could catch, if this road has them.
fn example_catch(road: &Road, count: usize) -> Option<&[usize]> {
    let mut stretches = road.numbers.windows(count);
    stretches.find(|numbers| numbers[count - 1] - numbers[0] < road.widest)
}

fn halving_example(letter: char, left: &str, (lower, upper): (&[usize], &[usize])) -> String {
    t!(
        "Digamos que a armadilha {letter} pegasse {}, e eu dissesse 'dentro'. Sobram {left}. Gaste uma numa armadilha nova, só com {}. Se eu disser 'dentro', é {}; se disser 'fora', é {}.",
        "Say trap {letter} caught {}, and I said 'inside'. You have {left} left. Spend one on a new trap, with just {}. If I say 'inside', it is {}; if I say 'outside', it is {}.",
        all_of([lower, upper].concat()),
        all_of(lower),
        one_of(lower),
        one_of(upper)
    )
}

fn by_halving(letter: char, after: usize, road: &Road) -> Vec<String> {
    let widest = road.widest;
    let settled: usize = 1 << (after - 1);
    let room = settled.min(widest);
    let half = room.div_ceil(2);
    let most = NUMBERS.spelt(room);
    let (left, then) = (ATTEMPTS.spelt(after), ATTEMPTS.spelt(after - 1));
    let example = match example_catch(road, room) {
        Some(caught) => halving_example(letter, &left, caught.split_at(half)),
        None => t!(
            "Se eu disser 'dentro' para a armadilha {letter}, sobram {left}. Gaste uma numa armadilha nova, que divide os números de {letter} em dois grupos. A minha resposta diz em qual grupo está o meu.",
            "If I say 'inside' to trap {letter}, you have {left} left. Spend one on a new trap that splits {letter}'s numbers into two groups. My answer tells you which group has mine."
        ),
    };
    let enough = t!(
        "Depois de dividir os números de {letter} em dois grupos, sobram {then}. Já vimos que elas bastam para um grupo de até {}. Então {letter} pode pegar {most}.",
        "Once {letter}'s numbers are split in two, {then} are left. We saw that those are enough for a group of up to {}. So {letter} may catch {most}.",
        NUMBERS.spelt(settled / 2)
    );
    let no_more = if settled < widest {
        t!(
            "E se a armadilha {letter} pegasse {}? A tentativa seguinte os dividiria em dois grupos. Um grupo teria pelo menos {}, e {then} não bastariam. Então {letter} pega no máximo {most}.",
            "What if trap {letter} caught {}? Your next attempt would split them into two groups. One group would have at least {}, too many for {then}. So {letter} may catch at most {most}.",
            NUMBERS.spelt(room + 1),
            NUMBERS.spelt(half + 1)
        )
    } else {
        t!(
            "Mais de {room} não cabem numa armadilha.",
            "More than {room} don't fit in any trap."
        )
    };
    in_screenfuls([example, enough, no_more])
}

fn why_no_more(letters: &[char], widest: usize) -> String {
    let (names, most) = (all_of(letters), NUMBERS.spelt(widest));
    by_count!(
        letters.len(),
        [
            "Depois da armadilha {names}, sobram ainda mais tentativas. Mas nenhuma armadilha cobre mais de {widest}, então ela também pode pegar {most}.",
            "Depois das armadilhas {names}, sobram ainda mais tentativas. Mas nenhuma armadilha cobre mais de {widest}, então elas também podem pegar {most} cada."
        ],
        [
            "After trap {names}, even more attempts are left. But no trap can be more than {widest} long, so it too can catch {most}.",
            "After traps {names}, even more attempts are left. But no trap can be more than {widest} long, so they too can catch {most} each."
        ]
    )
}

pub fn step(plan: &Plan) -> HintStep {
    let widest = plan.rest.widest;
    let mut shown = plan.clone();
    shown.traps.iter_mut().for_each(|trap| trap.told = None);
    let mut reasons = Vec::from(why_plan(plan).map(|words| (words, shown.sketch(&[], &[]))));
    for (after, at) in (0..plan.traps.len()).rev().enumerate() {
        let letter = plan.traps[at].letter;
        if shown.traps.iter().any(|trap| trap.told == Some(widest)) {
            let earlier = Vec::from_iter('A'..=letter);
            reasons.push((why_no_more(&earlier, widest), plan.sketch(&[], &earlier)));
            break;
        }
        shown.traps[at].told = plan.traps[at].told;
        for words in why_its_room(letter, after, &plan.rest) {
            reasons.push((words, shown.sketch(&[], &[letter])));
        }
    }
    // After a move the letters start again, but the reasons are the same.
    let remark =
        |(at, (words, sketch))| Remark::on_the_topic(format!("room {at}"), words).sketching(sketch);
    let words = t!(
        "Então temos {}: {}. Agora vamos achar o lugar de cada uma.",
        "So we have {}: {}. Now let's find a place for each.",
        TRAPS.spelt(plan.traps.len()),
        plan.rooms_in_words(&plan.rest.rooms)
    );
    HintStep::by(&SWEEP, words)
        .sketching(plan.sketch(&[], &[]))
        .after_saying(reasons.into_iter().enumerate().map(remark))
}
