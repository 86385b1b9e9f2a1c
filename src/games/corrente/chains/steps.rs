//! How a person finds the winning move: from the end, listing the positions that lose.

use super::shortcut::{Shortcut, losing_lengths};
use super::{Chains, sketches};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::BACKWARDS;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, NUMBERS, Remark};
use crate::kit::text::{all_named, by_count, joined, one_of, t};

pub fn steps(chains: &Chains) -> Vec<HintStep> {
    let mut steps = if chains.has_several() {
        table_rows(chains)
    } else {
        one_chain(chains)
    };
    let now = chains.remainder();
    steps.push(match chains.winning_takes().next() {
        Some(take) => {
            let (marked, left) = (take.words(), chains.after(take).remainder());
            let words = t!(
                "Agora restam {now}. Marcando {marked}, você deixa {left} para o adversário, e quem encontra isso perde.",
                "There are {now} left now. If you mark {marked}, you leave your opponent {left}, which is a loser."
            );
            let last = t!(
                "Dá para marcar todos os elos que restam de uma vez, e vencer.",
                "You can mark all the links that are left in one go, and win."
            );
            HintStep::by(
                &BACKWARDS,
                if chains.after(take).is_over() {
                    last
                } else {
                    words
                },
            )
            .pointing_at([take])
            .leading_to(take)
        }
        None => HintStep::by(
            &BACKWARDS,
            t!(
                "Na sua vez restam {now}, e isso é perdedor. Só resta esperar que o adversário erre.",
                "You have {now} left on your turn, which is a loser. All you can do is wait for a slip."
            ),
        ),
    });
    let plan = t!(
        "Pense de trás para a frente. Um número de elos é perdedor se quem o encontra na sua vez perde, jogue como jogar. Os outros números são vencedores. O plano é deixar sempre um número perdedor para o adversário. Vamos descobrir os números perdedores, um por um, começando do 0.",
        "Think backwards from the end. Call a number of links a loser if whoever faces it on their turn loses, however they play. The other numbers are winners. The plan is always to leave your opponent a loser. Let's find the losers one by one, starting from 0."
    );
    steps[0] = steps[0].clone().given_that(plan);
    steps
}

/// One losing length, and those that win by leaving it.
fn worked_out(chains: &Chains, count: usize) -> HintStep {
    let takes = &chains.rules.takes;
    let mut words = why_it_loses(count, &reached_from(chains, count));
    let winning: Vec<usize> = takes
        .iter()
        .map(|take| count + take)
        .filter(|&above| above <= chains.left[0])
        .collect();
    if !winning.is_empty() {
        let winners = all_named(&winning);
        words += &by_count!(
            winning.len(),
            [
                " E {winners} é vencedor, pois dele dá para deixar {count} numa jogada.",
                " E {winners} são vencedores, pois de cada um dá para deixar {count} numa jogada."
            ],
            [
                " And {winners} is a winner, since one move from it can leave {count}.",
                " And {winners} are winners, since one move from any of them can leave {count}."
            ]
        );
    }
    // Where the last link loses, the first step also settles 0.
    let settled_too = (reached_from(chains, count) == [0]).then_some(0);
    let winners = settled_too.into_iter().chain(winning);
    HintStep::by(&BACKWARDS, words)
        .ruling_out([count])
        .proving(Mark::Sure, winners.map(|count| Spot::of([count])))
}

fn mover_wins_at(chains: &Chains, left: &[usize]) -> bool {
    chains.wins[chains.rules.index_of(left)]
}

/// `reached` are the counts that can be left from it.
fn why_it_loses(count: usize, reached: &[usize]) -> String {
    match reached {
        [] => t!(
            "Quem encontra 0 elos já perdeu, pois o outro marcou o último. Então o 0 é perdedor.",
            "Whoever faces 0 links has lost, since the other player marked the last. So 0 is a loser."
        ),
        [0] => t!(
            "Quem encontra 0 elos já ganhou, pois o outro marcou o último: o 0 é vencedor. Quem encontra 1 elo tem de marcá-lo, e perde. Então o 1 é perdedor.",
            "Whoever faces 0 links has won, since the other player marked the last: 0 is a winner. Whoever faces 1 link has to mark it, and loses. So 1 is a loser."
        ),
        _ => t!(
            "Quem encontra {count} elos só pode deixar {}. Seja qual for a jogada, o outro recebe um número vencedor. Então o {count} é perdedor.",
            "Whoever faces {count} links can only leave {}. Whatever the move, the other player gets a winner. So {count} is a loser.",
            one_of(reached)
        ),
    }
}

pub fn topping_up(sum: usize) -> String {
    let (most, next) = (sum - 1, sum - 2);
    t!(
        "Você sempre pode responder a uma jogada de modo que as duas somem {sum}: se o adversário marca 1, você marca {most}; se ele marca 2, você marca {next}.",
        "You can always answer a move so that the two add up to {sum}: if your opponent marks 1, you mark {most}; if they mark 2, you mark {next}."
    )
}

/// What carries the losers that were worked out on to the `later` ones.
fn why_it_holds(chains: &Chains, shortcut: &Shortcut, later: &[usize]) -> Vec<Remark> {
    let (lengths, period) = match shortcut {
        Shortcut::MakingUp(sum) => {
            let words = t!(
                "{} Por isso os números perdedores vão de {sum} em {sum}.",
                "{} That is why the losers are {sum} apart.",
                topping_up(*sum)
            );
            return vec![words.into()];
        }
        Shortcut::Repeat { period, lengths } => (lengths, *period),
    };
    let (from, to) = lengths.clone().into_inner();
    let losers = Vec::from_iter(lengths.clone().filter(|&count| !chains.wins[count]));
    let compare = t!(
        "Compare dois trechos. Nos números de {} a {}, só perde quem encontra {}. Nos de {from} a {to}, só quem encontra {}. É o mesmo desenho, {period} números à frente.",
        "Compare two stretches. Among the numbers from {} to {}, you lose only on {}. Among those from {from} to {to}, only on {}. It is the same pattern, {period} numbers later.",
        from - period,
        to - period,
        one_of(losers.iter().map(|count| count - period)),
        one_of(&losers)
    );
    let (next, twin) = (to + 1, to + 1 - period);
    let next_copies = t!(
        "Agora olhe o número que vem depois de cada trecho. Com {twin} elos, dá para deixar {}. Com {next}, dá para deixar {}. São os mesmos números, com {period} a mais, e vimos que esses vencem e perdem igual. Por isso o {next} é como o {twin}.",
        "Now look at the number after each stretch. From {twin} links you can leave {}. From {next} you can leave {}. Those are the same numbers plus {period}, and we saw that they win and lose alike. So {next} is just like {twin}.",
        one_of(reached_from(chains, twin)),
        one_of(reached_from(chains, next))
    );
    let most = NUMBERS.number(lengths.clone().count());
    let for_ever = t!(
        "Pelo mesmo motivo, o {} é como o {}, e assim para sempre. Como você marca no máximo {}, só os {most} números logo abaixo decidem se um número vence. Quando {most} seguidos se repetem, tudo o que vem depois se repete.",
        "For the same reason, {} is like {}, and so on for ever. Since you mark at most {}, only the {most} numbers just below a number decide whether it wins. Once {most} in a row repeat, all that follows repeats too.",
        next + 1,
        twin + 1,
        LINKS.count(lengths.clone().count())
    );
    let sum = |count: &usize| {
        t!(
            "{} mais {period} dá {count}",
            "{} plus {period} is {count}",
            count - period
        )
    };
    let adding = t!(
        "Para achar os próximos perdedores, some {period} aos que já temos: {}.",
        "To find the next losers, add {period} to those we have: {}.",
        joined(later.iter().map(sum), "; ")
    );
    let drawn = |words| Remark::from(words).sketching(sketches::repeat(chains, lengths, period));
    vec![
        drawn(compare),
        drawn(next_copies),
        drawn(for_ever),
        adding.into(),
    ]
}

/// The counts that one move can leave from this one, the lowest first.
pub fn reached_from(chains: &Chains, count: usize) -> Vec<usize> {
    let takes = chains.rules.takes.iter().rev();
    takes.filter_map(|&take| count.checked_sub(take)).collect()
}

fn one_chain(chains: &Chains) -> Vec<HintStep> {
    let shortcut = Shortcut::of(chains);
    let worked_up_to = shortcut.as_ref().map_or(usize::MAX, Shortcut::shows_at);
    let losing = losing_lengths(chains).into_iter();
    let (early, later): (Vec<usize>, Vec<usize>) = losing.partition(|&count| count <= worked_up_to);
    let mut steps: Vec<HintStep> = early
        .into_iter()
        .map(|count| worked_out(chains, count))
        .collect();
    if let Some(shortcut) = shortcut.filter(|_| !later.is_empty()) {
        let words = by_count!(
            later.len(),
            [
                "Seguindo assim, {} também é perdedor, e os outros números são vencedores.",
                "Seguindo assim, {} também são perdedores, e os outros números são vencedores."
            ],
            [
                "Carrying on like that, {} is a loser too, and the other numbers are winners.",
                "Carrying on like that, {} are losers too, and the other numbers are winners."
            ],
            all_named(&later)
        );
        let winners = (later[0]..=chains.left[0]).filter(|&count| chains.wins[count]);
        steps.push(
            HintStep::by(shortcut.technique(), words)
                .after_saying(why_it_holds(chains, &shortcut, &later))
                .ruling_out(later.clone())
                .proving(Mark::Sure, winners.map(|count| Spot::of([count]))),
        );
        let used = chains
            .winning_takes()
            .next()
            .map(|take| (take, chains.after(take).left[0]));
        if let (Shortcut::Repeat { .. }, Some((take, used))) = (&shortcut, used)
            && later.contains(&used)
        {
            let check = t!(
                "Vamos conferir o {used}. {}",
                "Let's check {used}. {}",
                why_it_loses(used, &reached_from(chains, used))
            );
            steps.push(HintStep::by(shortcut.technique(), check).pointing_at([take]));
        }
    }
    steps
}

/// The losing positions of two chains, one row of their table at a time.
fn table_rows(chains: &Chains) -> Vec<HintStep> {
    let mut steps = Vec::new();
    for first in 0..=chains.left[0] {
        let losing: Vec<usize> = (0..=chains.left[1])
            .filter(|&second| !mover_wins_at(chains, &[first, second]))
            .collect();
        let rows_reached = reached_from(chains, first);
        let reason = match rows_reached[..] {
            [] => t!(
                "Se a corrente 1 acabou, sobra o jogo de uma corrente só.",
                "If chain 1 is used up, what is left is a game with one chain."
            ),
            _ => t!(
                "Agora, com {first} na corrente 1. Vence quem pode chegar a um par perdedor: baixando a corrente 1 para {}, ou baixando a corrente 2.",
                "Now take {first} in chain 1. You win if you can reach a losing pair: by taking chain 1 down to {}, or by shortening chain 2.",
                one_of(rows_reached)
            ),
        };
        let words = match losing[..] {
            [] => t!(
                "{reason} Isso sempre é possível.",
                "{reason} That is always possible."
            ),
            _ => t!(
                "{reason} Só perde quem tem {} na corrente 2.",
                "{reason} You lose only with {} in chain 2.",
                one_of(&losing)
            ),
        };
        let spots = losing.into_iter().map(|second| Spot::of([first, second]));
        steps.push(HintStep::by(&BACKWARDS, words).proving(Mark::Out, spots));
    }
    steps
}
