//! Adivinhe's stages: other ranges, a limit on "too big", a dearer "too big", and one lie.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::{Verdict, attempts_json, number_line_of};
use crate::guessing::{Consequence, Guessing, GuessingStage};
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::stage::{Stage, StageRequest, WorksheetTask};
use crate::rules::{ATTEMPTS, Event, Prompt};
use crate::text::{Noun, Phrase, Refusal, t, typed};

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    range: RangeInclusive<usize>,
    /// The numbers that are still possible, in order, each with whether it takes the lie to be.
    left: Vec<(usize, bool)>,
    may_lie: bool,
    /// How many more times the answer may be "too big" without losing.
    bigs: Option<usize>,
    big_cost: usize,
}

/// With one lie allowed: so many numbers that take the lie, then that do not, then that do.
type Counts = (usize, usize, usize);

fn needs_with_a_lie(counts @ (below, clean, above): Counts) -> usize {
    thread_local! {
        static KNOWN: RefCell<FxHashMap<Counts, usize>> = RefCell::default();
    }
    let all = below + clean + above;
    if clean == 0 || all == 1 {
        return all.checked_ilog2().map_or(0, |log| log as usize + 1);
    }
    if let Some(attempts_needed) = KNOWN.with_borrow(|known| known.get(&counts).copied()) {
        return attempts_needed;
    }
    // If the answer is "too big" at the nth number: the clean ones above it need the lie, and the rest there are out.
    let too_big = |(below, clean, _): Counts, n: usize| match n.checked_sub(below) {
        None => (n + clean, 0, 0),
        Some(under) if under < clean => (below, under, clean - under - 1),
        Some(under) => (below, clean, under - clean),
    };
    let worst = |n| {
        needs_with_a_lie(too_big(counts, n)).max(needs_with_a_lie(too_big(
            (above, clean, below),
            all - 1 - n,
        )))
    };
    let attempts_needed = 1 + (0..all).map(worst).min().unwrap_or(0);
    KNOWN.with_borrow_mut(|known| known.insert(counts, attempts_needed));
    attempts_needed
}

/// How many numbers each count of attempts is sure to settle, from none on.
fn capacities(bigs: Option<usize>, big_cost: usize) -> impl Iterator<Item = usize> {
    // A row for each count of attempts, with a column for each count of "too big" allowed.
    let mut rows = vec![vec![0usize; bigs.map_or(1, |bigs| bigs + 1)]];
    let next = move || {
        let earlier = |ago: usize, column: usize| {
            rows.len().checked_sub(ago).map_or(0, |at| rows[at][column])
        };
        let below = |column: usize| {
            if bigs.is_none() {
                earlier(big_cost, 0)
            } else {
                column
                    .checked_sub(1)
                    .map_or(0, |fewer| earlier(big_cost, fewer))
            }
        };
        let row: Vec<usize> = (0..rows[0].len())
            .map(|column| 1 + earlier(1, column) + below(column))
            .collect();
        rows.push(row);
        rows[rows.len() - 1][rows[0].len() - 1]
    };
    [0].into_iter().chain(std::iter::repeat_with(next))
}

impl PossibleNumbers {
    fn after(&self, guess: usize, verdict: Verdict) -> Vec<(usize, bool)> {
        let fits = |number: usize| (guess > number) == (verdict == Verdict::TooBig);
        let kept = self.left.iter().filter(|&&(number, takes_lie)| {
            number != guess && (fits(number) || self.may_lie && !takes_lie)
        });
        kept.map(|&(number, takes_lie)| (number, takes_lie || !fits(number)))
            .collect()
    }
}

const BIGS_LEFT: Noun = Noun::new(
    Phrase::new("alto permitido", "too big left"),
    Phrase::new("altos permitidos", "too big left"),
);

impl Guessing for PossibleNumbers {
    type Guess = usize;
    type Answer = Verdict;

    fn prompt(&self) -> Prompt {
        let bigs = self
            .bigs
            .map(|bigs| format!(", {}", BIGS_LEFT.count(bigs)))
            .unwrap_or_default();
        Prompt::new(
            t!("Palpite{bigs}", "Guess{bigs}"),
            typed::a_number(self.range.clone()),
        )
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.range.clone())
    }

    fn guesses(&self) -> Option<Vec<usize>> {
        Some(self.range.clone().collect())
    }

    fn promising_guesses(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.left.len()).collect();
        places.sort_by_key(|at| at.abs_diff((self.left.len() - 1) / 2));
        places.into_iter().map(|at| self.left[at].0).collect()
    }

    fn answers(&self, &guess: &usize) -> Vec<(Verdict, Consequence<Self>)> {
        let mut answers = Vec::new();
        for verdict in [Verdict::TooBig, Verdict::TooSmall] {
            let next = Self {
                left: self.after(guess, verdict),
                ..self.clone()
            };
            let consequence = match (verdict, self.bigs) {
                _ if next.left.is_empty() => continue,
                (Verdict::TooSmall, _) => Consequence::Onward(next, 1),
                (_, Some(0)) => Consequence::Lost(t!(
                    "Foi um palpite alto além da conta.",
                    "That was one too big too many."
                )),
                (_, bigs) => Consequence::Onward(
                    Self {
                        bigs: bigs.map(|bigs| bigs - 1),
                        ..next
                    },
                    self.big_cost,
                ),
            };
            answers.push((verdict, consequence));
        }
        answers.extend(
            self.left
                .iter()
                .any(|&(number, _)| number == guess)
                .then_some((Verdict::GoodGuess, Consequence::Found)),
        );
        answers
    }

    fn attempts_needed(&self) -> usize {
        if !self.may_lie {
            return capacities(self.bigs, self.big_cost)
                .take_while(|&settled| settled < self.left.len())
                .count();
        }
        let below = self
            .left
            .iter()
            .take_while(|(_, takes_lie)| *takes_lie)
            .count();
        let clean = self.left.iter().filter(|(_, takes_lie)| !takes_lie).count();
        needs_with_a_lie((below, clean, self.left.len() - below - clean))
    }

    fn left(&self) -> Vec<String> {
        self.left
            .iter()
            .map(|(number, _)| number.to_string())
            .collect()
    }

    fn event(&self, verdict: Verdict) -> Event {
        verdict.event()
    }

    fn facts(&self, tried: &History<(usize, Verdict)>) -> Value {
        // With a lie about, working out the bounds is the puzzle.
        let (low, high) = if self.may_lie {
            self.range.clone().into_inner()
        } else {
            (self.left[0].0, self.left[self.left.len() - 1].0)
        };
        json!({
            "minimo": low,
            "maximo": high,
            "restantes": null,
            "tentativas": attempts_json(tried),
            "altos_restantes": self.bigs,
            "custo_do_alto": self.big_cost,
            "pode_mentir": self.may_lie,
        })
    }

    fn scene(&self, tried: &History<(usize, Verdict)>, _: bool, request: &SceneRequest) -> Scene {
        let is_possible = |numbers: RangeInclusive<usize>| {
            self.left.iter().any(|(number, _)| numbers.contains(number))
        };
        number_line_of(
            self.range.clone(),
            tried,
            request
                .shades
                .unwrap_or(!self.may_lie)
                .then_some(&is_possible),
            request,
        )
    }
}

fn numbers(request: &mut StageRequest) -> (PossibleNumbers, String) {
    let (idea, step) = request.idea(&[5; 6]);
    let (bigs, big_cost, attempts) = match idea {
        0 => (None, 1, 3 + step),
        1 => (Some(1), 1, 4 + 2 * step),
        2 => (None, 2, 5 + step),
        3 => (Some(2), 1, 5 + step),
        4 => (None, 1, 0),
        _ => {
            let mixes = [
                (None, 3),
                (Some(2), 2),
                (Some(3), 1),
                (Some(2), 3),
                (Some(3), 2),
            ];
            let (bigs, big_cost) = if request.is_in_course() {
                mixes[step]
            } else {
                request.dice.pick(&mixes)
            };
            (bigs, big_cost, 4 + 2 * big_cost + step / 2)
        }
    };
    // As many numbers as the goal can settle, or nearly, so that no move is to spare.
    let most = if idea == 4 {
        [4, 7, 12, 18, 26][step]
    } else {
        capacities(bigs, big_cost).nth(attempts).unwrap_or(1)
    };
    let count = if request.is_in_course() {
        most
    } else {
        most - request.dice.below(most / 12 + 1)
    };
    let first = if request.is_in_course() && step < 3 {
        1
    } else {
        request.between(2, 200)
    };
    let range = first..=first + count - 1;
    let idea_words = match idea {
        0 => t!(
            "Com 1 tentativa se garante 1 número, com 2 se garantem 3, com 3, 7. Não dá para errar o meio.",
            "1 attempt makes sure of 1 number, 2 of 3, and 3 of 7. You cannot afford to miss the middle."
        ),
        1 => t!(
            "Depois do último alto, só resta subir de um em um. Dê saltos cada vez menores.",
            "After your last too big, you can only climb one by one. Take ever shorter leaps."
        ),
        2 => t!(
            "Se errar para cima custa mais, o melhor palpite fica abaixo do meio. Quanto?",
            "If missing high costs more, the best guess is below the middle. By how much?"
        ),
        3 => t!(
            "Depois do primeiro alto, você está numa fase de um alto só. Quantos números ela resolve?",
            "After your first too big, you are in a stage with just one. How many numbers can that settle?"
        ),
        4 => t!(
            "Um número só está descartado quando duas respostas o contradizem.",
            "A number is ruled out only when two answers go against it."
        ),
        _ => t!(
            "Pense do fim: quantos números cada sobra de tentativas resolve, de cada lado?",
            "Think from the end: how many numbers can the attempts that are left settle, on each side?"
        ),
    };
    (
        PossibleNumbers {
            left: range.clone().map(|number| (number, false)).collect(),
            range,
            may_lie: idea == 4,
            bigs,
            big_cost,
        },
        idea_words,
    )
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (numbers, idea) = numbers(request);
    let mut rule = t!(
        "O número vai de {} a {}.",
        "The number is from {} to {}.",
        numbers.range.start(),
        numbers.range.end()
    );
    if let Some(bigs) = numbers.bigs {
        rule += &t!(
            " Palpites altos permitidos: {bigs}; o seguinte perde.",
            " Guesses that may be too big: {bigs}; the next one loses."
        );
    }
    if numbers.big_cost > 1 {
        rule += &t!(
            " Um palpite alto conta {} tentativas.",
            " A guess that is too big counts as {} attempts.",
            numbers.big_cost
        );
    }
    if numbers.may_lie {
        rule += &t!(
            " Posso mentir uma vez, mas nunca nego um acerto.",
            " I may lie once, but I never deny a hit."
        );
    }
    let attempts = ATTEMPTS.count(numbers.attempts_needed());
    let question = t!(
        "Que primeiro palpite garante acertar com até {attempts}?",
        "Which first guess makes sure of a hit within {attempts}?"
    );
    GuessingStage::new(numbers)
        .stage(rule, idea)
        .on_paper(WorksheetTask::NextMove, question)
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    for (numbers, _) in StageRequest::samples()
        .map(|mut request| numbers(&mut request))
        .filter(|(numbers, _)| numbers.left.len() <= if numbers.may_lie { 12 } else { 26 })
    {
        crate::guessing::confirm(&numbers, &numbers.guesses().unwrap());
    }
}
