//! Dragão's stages: other dragons, and other tables of blows.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{BLOWS, Blow, Dragao, Parts, heads, tails};
use crate::rules::MOVES;
use crate::rules::stage::{Stage, StageRequest, WorksheetTask};
use crate::text::t;

/// No blow may leave more heads or tails than this, so that every position can be searched.
pub const MOST: usize = 15;

/// How many blows kill each dragon that can be killed.
pub type Distances = FxHashMap<Parts, usize>;

fn distances(blows: &[Blow]) -> Distances {
    let mut found = Distances::from_iter([(heads(0), 0)]);
    let mut latest = vec![heads(0)];
    while !latest.is_empty() {
        for parts in std::mem::take(&mut latest) {
            let steps = found[&parts] + 1;
            let before = blows.iter().filter_map(|blow| {
                parts.after(Blow {
                    cuts: blow.grows,
                    grows: blow.cuts,
                    ..*blow
                })
            });
            for before in before.filter(|before| before.heads.max(before.tails) <= MOST) {
                found.entry(before).or_insert_with(|| {
                    latest.push(before);
                    steps
                });
            }
        }
    }
    found
}

fn table(request: &mut StageRequest, idea: usize) -> [Blow; 4] {
    let [a, b, c, d] = BLOWS;
    match idea {
        0 => BLOWS,
        1 => [
            a,
            Blow {
                cuts: heads(request.between(3, 4)),
                ..b
            },
            c,
            d,
        ],
        2 => [
            Blow {
                grows: tails(request.between(1, 3)),
                ..a
            },
            Blow {
                cuts: heads(3),
                ..b
            },
            Blow {
                grows: tails(request.between(3, 4)),
                ..c
            },
            d,
        ],
        3 => [
            Blow {
                grows: heads(request.between(3, 4)),
                ..a
            },
            Blow {
                cuts: heads(request.between(2, 3)),
                grows: tails(1),
                ..b
            },
            Blow {
                grows: heads(2),
                ..c
            },
            Blow {
                cuts: tails(request.between(3, 4)),
                grows: heads(0),
                ..d
            },
        ],
        _ => {
            let last = request.dice.pick(&['b', 'd']);
            BLOWS.map(|blow| {
                let kind = if blow.cuts.heads > 0 { heads } else { tails };
                let count = blow.cuts.heads + blow.cuts.tails;
                let grows = request.dice.pick(&[heads, tails])(request.between(1, 4));
                Blow {
                    cuts: kind(request.between(2 * count - 1, 2 * count)),
                    grows: if blow.letter == last { heads(0) } else { grows },
                    ..blow
                }
            })
        }
    }
}

/// Which blows the shortest way cannot do without.
fn needed(blows: [Blow; 4], parts: Parts, least: usize) -> Vec<char> {
    let without = |letter: char| {
        blows
            .into_iter()
            .filter(|blow| blow.letter != letter)
            .collect::<Vec<_>>()
    };
    let is_needed = |&letter: &char| distances(&without(letter)).get(&parts) != Some(&least);
    blows
        .map(|blow| blow.letter)
        .into_iter()
        .filter(is_needed)
        .collect()
}

/// Whether each blow does something, and something that no other does.
fn are_distinct(blows: [Blow; 4]) -> bool {
    let large = Parts {
        heads: MOST,
        tails: MOST,
    };
    let results = blows
        .iter()
        .filter_map(|&blow| large.after(blow))
        .chain([large]);
    results.collect::<FxHashSet<_>>().len() == blows.len() + 1
}

fn dragon(request: &mut StageRequest) -> (Dragao, usize, usize) {
    let (idea, step) = request.idea(&[3, 3, 6, 6, 6, 6]);
    let (sizes, fewest) = match idea {
        0 | 1 => ((1, 9), 5 + 2 * step),
        5 => ((MOST - 3, MOST), 9 + step),
        _ => ((1, 9), 5 + step),
    };
    request.find(|request| {
        let blows = table(request, idea);
        let parts = Parts {
            heads: request.between(sizes.0, sizes.1),
            tails: request.between(sizes.0, sizes.1),
        };
        let distances = distances(&blows);
        let least = *distances
            .get(&parts)
            .filter(|&least| (fewest..=fewest + 2).contains(least))?;
        let dragon = Dragao {
            first: parts,
            parts,
            moves: 0,
            blows,
            distances: Some(Rc::new(distances)),
        };
        let needed = needed(blows, parts, least);
        let must_wait =
            |blow: &Blow| needed.contains(&blow.letter) && dragon.after(parts, *blow).is_none();
        let is_worthy = match idea {
            0 | 1 => true,
            2 => needed.contains(&'a'),
            3 | 4 => needed.len() > 2 && are_distinct(blows),
            _ => needed.len() > 2 && are_distinct(blows) && blows.iter().any(must_wait),
        };
        is_worthy.then_some((dragon, least, idea))
    })
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (dragon, least, idea) = dragon(request);
    let blows = dragon.blows.map(Blow::sentence).join(" ");
    let rule = t!(
        "O dragão tem {}, e nunca passa de {MOST} de cada. {blows}",
        "The dragon has {}, and never more than {MOST} of each. {blows}",
        dragon.parts.both()
    );
    let idea = match idea {
        0 => t!(
            "Outro dragão pede outra conta: quantas cabeças haverá, depois das caudas?",
            "Another dragon needs another sum: how many heads will there be, after the tails?"
        ),
        1 => t!(
            "O golpe B mudou. De que número o total de cabeças tem de ser múltiplo?",
            "Blow B has changed. What must the total of heads be a multiple of?"
        ),
        2 => t!(
            "O golpe A agora serve: troca uma cabeça por caudas. Há mais de um caminho.",
            "Blow A is now of use: it trades a head for tails. There is more than one way."
        ),
        3 => t!(
            "Agora só as caudas somem de vez. Comece pelo último golpe, e ande para trás.",
            "Now only tails go for good. Start from the last blow, and work backwards."
        ),
        4 => t!(
            "A ordem pouco importa: ache quantas vezes usar cada golpe.",
            "The order hardly matters: find how many times to use each blow."
        ),
        _ => t!(
            "Ele já está perto do teto, e a ordem passa a importar: abra espaço antes.",
            "It is near its limit already, so the order now matters: make room first."
        ),
    };
    Stage::within(dragon, rule, idea, least, MOVES).on_paper(
        WorksheetTask::Solution,
        t!(
            "Escreva {least} golpes que o derrubam.",
            "Write {least} blows that fell it."
        ),
    )
}

#[test]
fn trying_every_blow_confirms_every_goal() {
    for (dragon, least, _) in StageRequest::samples().map(|mut request| dragon(&mut request)) {
        let mut reached = std::collections::HashSet::from([dragon.parts]);
        for _ in 0..least {
            assert!(!reached.contains(&heads(0)));
            reached = reached
                .into_iter()
                .flat_map(|parts| dragon.blows.map(|blow| dragon.after(parts, blow)))
                .flatten()
                .collect();
        }
        assert!(reached.contains(&heads(0)));
    }
}
