//! How a person finds the winning move: from the end, listing the positions that lose.

use super::Chains;
use super::shortcut::{Shortcut, losing_lengths};
use crate::games::corrente::techniques::{BACKWARDS, MAKING_UP, PERIOD};
use crate::kit::picture::mark_sheet::key_of;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::HintStep;
use crate::kit::text::{all_named, all_of, by_count, joined, one_of, t};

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
                "Agora restam {now}. Marque {marked}: sobram {left}, e quem fica com isso perde. Nas suas próximas jogadas, deixe de novo um número perdedor.",
"There are {now} left now. Mark {marked}: that leaves {left}, and whoever gets that loses. On each later turn, leave a losing number again."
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
                "You have {now} left on your turn, and whoever gets that loses. All you can do is wait for a slip."
            ),
        ),
    });
    let plan = t!(
        "Pense em quantos elos restam na sua vez. Com alguns números, você consegue vencer, não importa o que o outro faça: são os números vencedores. Com os demais, você perde, a não ser que o outro erre: são os números perdedores.",
        "Think about how many links are left on your turn. With some numbers you can win, whatever the other player does: those are the winning numbers. With the rest you lose, unless the other player slips: those are the losing numbers."
    );
    let how = t!(
        "O plano é deixar sempre um número perdedor para o computador. Se alguma jogada sua consegue isso, você vence. Se nenhuma consegue, você perde. Vamos achar os números perdedores, começando do 0.",
        "The plan is always to leave the computer a losing number. If one of your moves can do that, you win. If none can, you lose. Let's find the losing numbers, starting from 0."
    );
    steps[0] = steps[0].clone().given_that(how).given_that(plan);
    steps
}

/// The lengths that win by leaving this one.
fn winning_by_leaving(chains: &Chains, count: usize) -> Vec<usize> {
    let above = chains.rules.takes.iter().map(|take| count + take);
    above.filter(|&above| above <= chains.left[0]).collect()
}

/// One losing length, and those that win by leaving it.
fn worked_out(chains: &Chains, count: usize) -> Vec<HintStep> {
    let reached = reached_from(chains, count);
    let winning = winning_by_leaving(chains, count);
    // Where the last link loses, the first step also settles 0.
    let settled_too = (reached == [0]).then(|| Spot::of([0]));
    let looked_at = reached.iter().map(|&left| key_of(&Spot::of([left])));
    let losing = HintStep::by(&BACKWARDS, why_it_loses(count, &reached))
        .pointing_at(looked_at)
        .ruling_out([count])
        .proving(Mark::Sure, settled_too);
    let wins = why_they_win(&winning, count).map(|words| {
        HintStep::by(&BACKWARDS, words)
            .proving(Mark::Sure, winning.iter().map(|&count| Spot::of([count])))
    });
    [losing].into_iter().chain(wins).collect()
}

/// Each of the `winning` lengths can leave `count`.
fn why_they_win(winning: &[usize], count: usize) -> Option<String> {
    let how = |above: &usize| {
        t!(
            "com {above}, marque {}",
            "from {above}, mark {}",
            above - count
        )
    };
    (!winning.is_empty()).then(|| {
        by_count!(
            winning.len(),
            [
                "Vence quem deixa {count} para o outro: {}. Então o {} é vencedor.",
                "Vence quem deixa {count} para o outro: {}. Então {} são vencedores."
            ],
            [
                "You win by leaving the other player {count}: {}. So {} is a winning number.",
                "You win by leaving the other player {count}: {}. So {} are winning numbers."
            ],
            joined(winning.iter().map(how), "; "),
            all_of(winning)
        )
    })
}

fn mover_wins_at(chains: &Chains, left: &[usize]) -> bool {
    chains.wins[chains.rules.index_of(left)]
}

/// `reached` are the counts that can be left from it.
fn why_it_loses(count: usize, reached: &[usize]) -> String {
    match reached {
        [] => t!(
            "Se é a sua vez e restam 0 elos, você já perdeu, pois o outro marcou o último. Então o 0 é perdedor.",
            "If it is your turn and 0 links are left, you have lost: the other player marked the last. So 0 is a losing number."
        ),
        [0] => t!(
            "Se restam 0 elos na sua vez, o outro marcou o último, e você venceu: o 0 é vencedor. Se resta 1, você tem de marcá-lo, e perde. Então o 1 é perdedor.",
            "If 0 links are left on your turn, the other player marked the last, and you have won: 0 is a winning number. If 1 is left, you must mark it, and lose. So 1 is a losing number."
        ),
        _ => t!(
            "O próximo número que falta decidir é o {count}. Dele, só dá para deixar {}, e já vimos que quem fica com isso vence. Então o {count} é perdedor.",
            "The next undecided number is {count}. From there you can only leave {}, and we saw that whoever gets that wins. So {count} is a losing number.",
            one_of(reached)
        ),
    }
}

pub fn topping_up(sum: usize) -> String {
    let (most, next) = (sum - 1, sum - 2);
    t!(
        "Você sempre pode responder a uma jogada de modo que as duas somem {sum}: se o computador marca 1, você marca {most}; se ele marca 2, você marca {next}.",
        "You can always answer a move so that the two add up to {sum}: if the computer marks 1, you mark {most}; if it marks 2, you mark {next}."
    )
}

/// From the first losing lengths straight to the `later` ones.
fn by_topping_up(chains: &Chains, sum: usize, later: &[usize]) -> HintStep {
    let why = t!(
        "{} Por isso os números perdedores vão de {sum} em {sum}.",
        "{} That is why the losing numbers are {sum} apart.",
        topping_up(sum)
    );
    let words = by_count!(
        later.len(),
        [
            "Seguindo assim, {} também é perdedor, e os outros números são vencedores.",
            "Seguindo assim, {} também são perdedores, e os outros números são vencedores."
        ],
        [
            "Carrying on like that, {} is a losing number too, and the others are winning.",
            "Carrying on like that, {} are losing numbers too, and the others are winning."
        ],
        all_named(later)
    );
    let winning = (later[0]..=chains.left[0]).filter(|&count| chains.wins[count]);
    HintStep::by(&MAKING_UP, words)
        .after_saying([why])
        .ruling_out(later.iter().copied())
        .proving(Mark::Sure, winning.map(|count| Spot::of([count])))
}

/// The move is proved without it, since a proof that it goes on for ever is too much for a hint.
fn pattern(losing: &[usize], period: usize) -> HintStep {
    let mut repeated = losing.to_vec();
    repeated.retain(|count| losing.contains(&(count + period)));
    let latest = &repeated[repeated.len().saturating_sub(2)..];
    let sum = |count: &usize| {
        let next = count + period;
        t!(
            "{count} mais {period} dá {next}",
            "{count} plus {period} is {next}"
        )
    };
    let words = t!(
        "Repare no padrão: somando {period} a um número perdedor, achamos outro. Veja: {}. Um padrão assim ajuda a lembrar que números deixar.",
        "Notice a pattern: add {period} to a losing number, and you get another. For example, {}. A pattern like that helps you remember which numbers to leave.",
        joined(latest.iter().map(sum), "; ")
    );
    let lit = latest.iter().flat_map(|count| [*count, count + period]);
    HintStep::by(&PERIOD, words).pointing_at(lit.map(|count| key_of(&Spot::of([count]))))
}

/// The counts that one move can leave from this one, the lowest first.
pub fn reached_from(chains: &Chains, count: usize) -> Vec<usize> {
    let takes = chains.rules.takes.iter().rev();
    takes.filter_map(|&take| count.checked_sub(take)).collect()
}

fn one_chain(chains: &Chains) -> Vec<HintStep> {
    let losing = losing_lengths(chains);
    let in_full = |count: &usize| worked_out(chains, *count);
    let shortcut = Shortcut::of(chains);
    let shows_at = shortcut.as_ref().map_or(usize::MAX, Shortcut::shows_at);
    let (early, later) = losing.split_at(losing.partition_point(|&count| count <= shows_at));
    if let (Some(Shortcut::MakingUp(sum)), [_, ..]) = (&shortcut, later) {
        let leap = by_topping_up(chains, *sum, later);
        return early.iter().flat_map(in_full).chain([leap]).collect();
    }
    let mut steps = Vec::from_iter(losing.iter().flat_map(in_full));
    if let (Some(Shortcut::Repeat { period, .. }), [_, ..]) = (shortcut, later) {
        steps.push(pattern(&losing, period));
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
