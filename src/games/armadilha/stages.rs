//! Armadilha's stages: other ranges, a narrow trap, and answers that are given.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{Trap, attempts_json, event, number_line_of};
use crate::guessing::{Consequence, Guessing, GuessingStage};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::TargetAction;
use crate::rules::history::History;
use crate::rules::stage::{Stage, StageRequest};
use crate::rules::{Event, Prompt};
use crate::solvers::clues::clues;
use crate::text::{Refusal, refusal, t, typed};

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    range: RangeInclusive<usize>,
    left: Vec<usize>,
    /// How many numbers a trap may span.
    widest: usize,
}

impl PossibleNumbers {
    /// Whether so many attempts are enough. If every trap but the last misses, each has held as
    /// many numbers as the attempts after it can halve: 1 for the last two, then 2, 4 and so on.
    /// So it asks whether traps of those sizes, in any order along the road, can cover it.
    fn can_solve(&self, attempts: usize) -> bool {
        let sizes = (0..attempts).map(|after| 1usize << after.saturating_sub(1).min(20));
        let small: Vec<usize> = sizes.filter(|&size| size < self.widest).collect();
        let reach = |from: usize, size: usize| {
            from + self.left[from..]
                .iter()
                .take(size)
                .take_while(|&&number| number < self.left[from] + self.widest)
                .count()
        };
        // How many numbers are covered, for each set of small traps, with the full ones used so far.
        let mut covered = vec![0; 1 << small.len()];
        for full in 0..=attempts - small.len() {
            for used in 0..covered.len() {
                if full > 0 {
                    covered[used] = reach(covered[used], self.widest);
                }
                for (at, &size) in small
                    .iter()
                    .enumerate()
                    .filter(|(at, _)| used >> at & 1 == 1)
                {
                    covered[used] = covered[used].max(reach(covered[used ^ 1 << at], size));
                }
            }
        }
        covered[covered.len() - 1] == self.left.len()
    }

    fn traps(&self, ends: &[usize]) -> Vec<Trap> {
        let from = |&low: &usize| {
            ends.iter()
                .filter(move |&&high| (low..low + self.widest).contains(&high))
                .map(move |&high| Trap::new(low, high))
        };
        ends.iter().flat_map(from).collect()
    }
}

impl Guessing for PossibleNumbers {
    type Guess = Trap;
    type Answer = bool;

    fn prompt(&self) -> Prompt {
        let wanted = t!(
            "dois limites de {} a {}",
            "two limits from {} to {}",
            self.range.start(),
            self.range.end()
        );
        Prompt::new(t!("Digite os dois limites", "Enter both limits"), wanted)
            .with_short(t!("Limites", "Limits"))
    }

    fn read(&self, text: &str) -> Result<Trap, Refusal> {
        let [low, high] = typed::pieces(text)[..] else {
            return Err(refusal!(
                "Isso não são dois limites",
                "Those are not two limits"
            ));
        };
        let trap = Trap::new(
            typed::number(low, self.range.clone())?,
            typed::number(high, self.range.clone())?,
        );
        if trap.high - trap.low >= self.widest {
            return Err(refusal!(
                "A armadilha só cobre {} números",
                "The trap only spans {} numbers",
                self.widest
            ));
        }
        Ok(trap)
    }

    fn guesses(&self) -> Option<Vec<Trap>> {
        Some(self.traps(&self.range.clone().collect::<Vec<_>>()))
    }

    fn promising_guesses(&self) -> Vec<Trap> {
        let mut traps = self.traps(&self.left);
        traps.sort_by_cached_key(|trap| {
            (2 * self
                .left
                .iter()
                .filter(|&&number| trap.holds(number))
                .count())
            .abs_diff(self.left.len())
        });
        traps
    }

    fn answers(&self, trap: &Trap) -> Vec<(bool, Consequence<Self>)> {
        let answer = |inside: bool| match self
            .left
            .iter()
            .copied()
            .filter(|&number| trap.holds(number) == inside)
            .collect::<Vec<_>>()
        {
            left if left.is_empty() => None,
            _ if inside && trap.low == trap.high => Some((inside, Consequence::Found)),
            left => Some((
                inside,
                Consequence::Onward(
                    Self {
                        left,
                        ..self.clone()
                    },
                    1,
                ),
            )),
        };
        [true, false].into_iter().filter_map(answer).collect()
    }

    fn attempts_needed(&self) -> usize {
        let by_halving = self.left.len().next_power_of_two().ilog2() as usize + 1;
        (by_halving..)
            .find(|&attempts| self.can_solve(attempts))
            .unwrap_or(0)
    }

    fn left(&self) -> Vec<String> {
        self.left.iter().map(usize::to_string).collect()
    }

    fn event(&self, inside: bool) -> Event {
        event(inside)
    }

    fn clue(&self, &Trap { low, high }: &Trap, inside: bool) -> String {
        let side = if inside {
            t!("dentro", "inside")
        } else {
            t!("fora", "outside")
        };
        t!("de {low} a {high}: {side}", "{low} to {high}: {side}")
    }

    fn facts(&self, tried: &History<(Trap, bool)>) -> Value {
        json!({ "minimo": self.range.start(), "maximo": self.range.end(), "primeiro_limite": null, "tentativas": attempts_json(tried), "largura": self.widest })
    }

    fn scene(&self, tried: &History<(Trap, bool)>, _: bool, request: &SceneRequest) -> Scene {
        // In a riddle the shading would be the answer.
        let shown = request
            .shades
            .unwrap_or(self.left.len() > 1)
            .then_some(&self.left[..]);
        let first_limit = request
            .draft
            .trim()
            .parse()
            .ok()
            .filter(|limit| self.range.contains(limit));
        let mut scene = number_line_of(self.range.clone(), tried, first_limit, shown, request);
        scene.targets.iter_mut().for_each(|target| {
            target.action = TargetAction::Piece {
                text: target.key.clone(),
                pieces_in_line: 2,
            }
        });
        scene
    }
}

fn hunt(request: &mut StageRequest) -> (GuessingStage<PossibleNumbers>, String, String) {
    let (idea, step) = request.idea(&[6; 5]);
    let first = if request.is_in_course() && step < 3 {
        1
    } else {
        request.between(2, 150)
    };
    let (count, widest) = match idea {
        0 => ([4, 8, 16, 32, 64, 128][step], 128),
        // Full traps, and then just enough for the halving at the end.
        1 => {
            let widest = [2, 4, 3, 4, 6, 8][step];
            (widest * (2 + step / 2) + widest.next_power_of_two(), widest)
        }
        2 => (20 + 14 * step, 128),
        3 => (request.between(24, 30) + 4 * step, request.between(3, 6)),
        _ => (request.between(36, 44) + 5 * step, request.between(5, 10)),
    };
    let range = first..=first + count - 1;
    let all = (first..first + count).collect::<Vec<_>>();
    let (most, longest) = [
        (count, 1),
        (count, 1),
        (1, count / 2),
        (count * 3 / 5, 5),
        (count * 2 / 3, 6),
    ][idea];
    let (secret, (mut traps, left)) = request.find(|request| {
        let secret = request.dice.pick(&all);
        let draw = |dice: &mut crate::dice::Dice| {
            let length = 2 + dice.below(longest);
            let low = first + dice.below(count.saturating_sub(length) + 1);
            Trap::new(low, low + length - 1)
        };
        let found = clues(
            (&all, &secret),
            most,
            draw,
            |trap, &number| trap.holds(number),
            &mut request.dice,
        );
        Some((
            secret,
            found.filter(|(traps, left)| {
                traps.len() <= 6 && left.len() * 2 > most && (idea != 2 || traps.len() > 2)
            })?,
        ))
    });
    traps.sort_by_key(|trap| (trap.low, trap.high));
    let mut rule = t!(
        "O número vai de {first} a {}.",
        "The number is from {first} to {}.",
        range.end()
    );
    if widest < count {
        rule += &t!(
            " A armadilha cobre no máximo {widest} números.",
            " The trap spans at most {widest} numbers."
        );
    }
    let idea = match idea {
        0 => t!(
            "A última tentativa só fecha a armadilha. Todas as outras têm de dividir ao meio.",
            "The last attempt only closes the trap. Every other one has to halve."
        ),
        1 => t!(
            "Não dá para dividir ao meio. Varra a estrada sem deixar pedaços soltos.",
            "You cannot halve. Sweep the road without leaving loose pieces."
        ),
        2 => t!(
            "Comece pelas pistas que dizem dentro, e depois tire o que ficou de fora.",
            "Start with the clues that say inside, and then take away what is outside."
        ),
        3 => t!(
            "A estrada tem buracos. Use primeiro as armadilhas cheias, e guarde as sobras para o fim.",
            "The road has holes. Use the full traps first, and keep the scraps for the end."
        ),
        _ => t!(
            "As últimas armadilhas só podem pegar 4, 2, 1 e 1. Que sobras cabem nelas?",
            "The last traps can only hold 4, 2, 1 and 1. Which scraps fit in them?"
        ),
    };
    let numbers = PossibleNumbers {
        range,
        left,
        widest: widest.min(count),
    };
    (
        GuessingStage::with_clues(
            numbers,
            traps.into_iter().map(|trap| (trap, trap.holds(secret))),
        ),
        rule,
        idea,
    )
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (hunt, rule, idea) = hunt(request);
    hunt.stage(rule, idea)
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    for (hunt, ..) in StageRequest::samples()
        .map(|mut request| hunt(&mut request))
        .filter(|(hunt, ..)| hunt.guessing().left.len() <= 14)
    {
        let numbers = hunt.guessing();
        crate::guessing::confirm(numbers, &numbers.traps(&numbers.left));
    }
}
