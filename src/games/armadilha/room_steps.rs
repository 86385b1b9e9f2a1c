//! Why each trap of a plan may catch only so many numbers, worked out from the last trap back.

use super::plan::Plan;
use super::road::TRAPS;
use super::techniques::SWEEP;
use crate::kit::rules::{ATTEMPTS, HintStep, NUMBERS, Remark};
use crate::kit::text::{all_of, by_count, t};

fn why_plan(plan: &Plan) -> [String; 3] {
    let count = plan.traps.len();
    let (traps, letters) = (TRAPS.spelt(count), all_of(plan.free_letters()));
    [
        t!(
            "Planeje antes de jogar. Você pode usar {traps}, uma por tentativa: vamos chamá-las de {letters}. Cada vez que eu disser fora, você joga a seguinte. Então, juntas, elas têm de pegar todos os números que podem ser o meu.",
            "Plan before you play. You can use {traps}, one for each attempt: call them {letters}. Each time I say outside, you play the next. So between them, they must catch every number that could be mine."
        ),
        t!(
            "Cobrir não é o mesmo que pegar. Uma armadilha cobre um trecho inteiro, mas só pega os números dele que ainda podem ser o meu. Os descartados não contam como pegos.",
            "Covering is not the same as catching. A trap covers a whole stretch, but it catches only the numbers there that could still be mine. Those that are ruled out don't count as caught."
        ),
        t!(
            "Uma armadilha não pode pegar números demais. Se eu disser dentro, você ainda gasta tentativas para descobrir qual deles é o meu. Vamos ver quantos cada uma pode pegar, começando pela última.",
            "A trap must not catch too many. If I say inside, you still need attempts to find out which of those numbers is mine. Let's see how many each trap can catch, starting with the last."
        ),
    ]
}

/// Of the trap that has so many attempts `after` it.
fn why_its_room(letter: char, after: usize, widest: usize) -> String {
    let settled = 1 << after.saturating_sub(1);
    let (many, half) = (NUMBERS.spelt(settled), NUMBERS.number(settled / 2));
    let why = match after {
        0 => t!(
            "A armadilha {letter} é a sua última tentativa, e tem de vencer. Só vence uma armadilha com um número sozinho.",
            "Trap {letter} is your last attempt, so it has to win. Only a trap with one number alone can win."
        ),
        1 => t!(
            "Depois da armadilha {letter}, sobra só uma tentativa. Se {letter} pegasse dois números, você não saberia qual dos dois digitar.",
            "After trap {letter}, just one attempt is left. If {letter} caught two numbers, you would not know which of the two to type."
        ),
        2 => t!(
            "Depois da armadilha {letter}, sobram duas tentativas. Elas bastam para dois números: tente um e, se não for, tente o outro.",
            "After trap {letter}, two attempts are left. Those are enough for two numbers: try one, and if it is wrong, try the other."
        ),
        _ => t!(
            "Depois da armadilha {letter}, sobram {0}. Elas bastam para {many}. Use uma tentativa para cercar a metade deles. Aí restam {half} números e {1}, e já vimos que isso basta.",
            "After trap {letter}, {0} are left. Those are enough for {many}. Use one attempt to trap half of them. Then {half} numbers and {1} remain, which we saw is enough.",
            ATTEMPTS.spelt(after),
            ATTEMPTS.spelt(after - 1)
        ),
    };
    if settled <= widest {
        return t!(
            "{why} Então {letter} pode pegar {many}.",
            "{why} So {letter} can catch {many}."
        );
    }
    t!(
        "{why} Mas {letter} só cobre {widest} números, então pode pegar {}.",
        "{why} But {letter} covers only {widest} numbers, so it can catch {}.",
        NUMBERS.number(widest)
    )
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
        let words = why_its_room(letter, after, widest);
        reasons.push((words, shown.sketch(&[], &[letter])));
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
