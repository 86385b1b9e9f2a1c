//! Dragão's stages: other dragons, and other tables of blows.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{BLOWS, Blow, Dragao, Parts, heads, tails};
use crate::rules::MOVES;
use crate::rules::stage::{Lesson, Paper, Stage};
use crate::text::t;

/// No blow may leave more heads or tails than this, so that every position can be searched.
pub const MOST: usize = 15;

/// How many blows kill each dragon that can be killed.
pub type Distances = FxHashMap<Parts, usize>;

fn distances(blows: [Blow; 4]) -> Distances {
    let mut found = Distances::from_iter([(heads(0), 0)]);
    let mut latest = vec![heads(0)];
    while !latest.is_empty() {
        for parts in std::mem::take(&mut latest) {
            let steps = found[&parts] + 1;
            let before =
                blows.iter().filter_map(|blow| parts.after(Blow { cuts: blow.grows, grows: blow.cuts, ..*blow }));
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

fn table(lesson: &mut Lesson, idea: usize) -> [Blow; 4] {
    let [a, b, c, d] = BLOWS;
    match idea {
        0 => BLOWS,
        1 => [a, Blow { cuts: heads(lesson.between(3, 4)), ..b }, c, d],
        2 => [
            Blow { grows: tails(lesson.between(1, 3)), ..a },
            Blow { cuts: heads(3), ..b },
            Blow { grows: tails(lesson.between(3, 4)), ..c },
            d,
        ],
        3 => [
            Blow { grows: heads(lesson.between(3, 4)), ..a },
            Blow { cuts: heads(lesson.between(2, 3)), grows: tails(1), ..b },
            Blow { grows: heads(2), ..c },
            Blow { cuts: tails(lesson.between(3, 4)), grows: heads(0), ..d },
        ],
        _ => {
            let last = lesson.dice.pick(&['b', 'd']);
            BLOWS.map(|blow| {
                let (kind, count) =
                    (if blow.cuts.heads > 0 { heads } else { tails }, blow.cuts.heads + blow.cuts.tails);
                let grows = lesson.dice.pick(&[heads, tails])(lesson.between(1, 4));
                Blow {
                    cuts: kind(lesson.between(2 * count - 1, 2 * count)),
                    grows: if blow.letter == last { heads(0) } else { grows },
                    ..blow
                }
            })
        }
    }
}

fn dragon(lesson: &mut Lesson) -> (Dragao, usize, usize) {
    let (idea, step) = lesson.idea(5);
    lesson.find(|lesson| {
        let blows = table(lesson, idea);
        let parts = Parts { heads: lesson.between(1, 9), tails: lesson.between(1, 9) };
        let distances = distances(blows);
        let least = *distances.get(&parts).filter(|&least| (5 + step..=7 + step).contains(least))?;
        Some((Dragao { first: parts, parts, moves: 0, blows, distances: Some(Rc::new(distances)) }, least, idea))
    })
}

pub fn stage(lesson: &mut Lesson) -> Stage {
    let (dragon, least, idea) = dragon(lesson);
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
        _ => t!(
            "A ordem pouco importa: ache quantas vezes usar cada golpe.",
            "The order hardly matters: find how many times to use each blow."
        ),
    };
    Stage::within(dragon, rule, idea, least, MOVES)
        .on_paper(Paper::Solution, t!("Escreva {least} golpes que o derrubam.", "Write {least} blows that fell it."))
}

#[test]
fn trying_every_blow_confirms_every_goal() {
    for (dragon, least, _) in Lesson::samples().map(|mut lesson| dragon(&mut lesson)) {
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
