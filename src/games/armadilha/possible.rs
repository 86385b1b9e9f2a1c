//! Armadilha's rules: the traps that may be set, and the numbers that may still be the secret.

use crate::games::guessing::{RIDDLE, RUNAWAY_NUMBER, no_luck, one_number_fits};
use std::ops::RangeInclusive;

use super::cover::Cover;
use super::facts::{self, AnswerFacts, PositionFacts};
use super::road::Road;
use super::trap::{Side, Trap};
use super::{cover_steps, picture, steps};
use crate::games::guessing::{
    Consequence, Deducing, Guessing, GuessingPuzzle, Opening, PossibleAnswer, Tried,
};
use crate::kit::cue::Cue;
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::remaining::{Possible, Remaining, Shown};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::target::TargetAction;
use crate::kit::rules::{Event, HintStep, NUMBERS, Prompt, Rule, Show, View};
use crate::kit::text::{Phrase, Refusal, all_named, refusal, runs, t, typed};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    pub range: RangeInclusive<usize>,
    /// In ascending order.
    pub left: Vec<usize>,
    /// How many numbers a trap may span.
    pub widest: usize,
    /// The numbers that are out from the start.
    pub holes: Vec<usize>,
}

impl PossibleNumbers {
    /// With no limit on a trap's width.
    pub fn all(range: RangeInclusive<usize>) -> Self {
        Self {
            left: range.clone().collect(),
            widest: range.clone().count(),
            holes: Vec::new(),
            range,
        }
    }

    pub fn read_limit(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.range.clone())
    }

    pub fn after(&self, trap: Trap, side: Side) -> Self {
        let mut next = self.clone();
        next.left.retain(|&number| trap.side_of(number) == side);
        next
    }

    /// The lower half, where one trap could span all the numbers.
    pub fn half(&self) -> Option<Trap> {
        let (first, count) = (self.left[0], self.left.len());
        (self.left[count - 1] - first < self.widest)
            .then(|| Trap::new(first, self.left[(count / 2).max(1) - 1]))
    }

    pub fn road(&self) -> Road {
        Road::new(self.left.clone(), self.attempts_needed(), self.widest)
    }

    /// Whether so many attempts are enough. If every trap but the last misses, each may hold only as
    /// many numbers as the attempts after it can halve: 1 for the last two, then 2, 4 and so on.
    /// So it asks whether traps of those sizes, in any order along the range, can cover it.
    fn can_solve(&self, attempts: usize) -> bool {
        let small_sizes: Vec<usize> = (0..attempts)
            .map(|attempts_after| 1 << attempts_after.saturating_sub(1).min(20))
            .filter(|&size| size < self.widest)
            .collect();
        let full_traps = attempts - small_sizes.len();
        // How many numbers are covered, for each set of small traps, with the full ones used so far.
        let mut covered = vec![0; 1 << small_sizes.len()];
        for full_used in 0..=full_traps {
            for small_used in 0..covered.len() {
                if full_used > 0 {
                    covered[small_used] = self.covered_after(covered[small_used], self.widest);
                }
                for (bit, &size) in small_sizes.iter().enumerate() {
                    if small_used >> bit & 1 == 1 {
                        let with_it_last = self.covered_after(covered[small_used ^ 1 << bit], size);
                        covered[small_used] = covered[small_used].max(with_it_last);
                    }
                }
            }
        }
        covered[covered.len() - 1] == self.left.len()
    }

    /// How many numbers are covered, after one more trap that may hold up to `size` of them.
    fn covered_after(&self, covered: usize, size: usize) -> usize {
        let rest = &self.left[covered..];
        let within_reach = rest
            .iter()
            .take(size)
            .take_while(|&&number| number < rest[0] + self.widest);
        covered + within_reach.count()
    }

    /// The legal traps whose limits are both among these numbers.
    pub fn traps_between(&self, limits: &[usize]) -> Vec<Trap> {
        let mut traps = Vec::new();
        for &low in limits {
            for &high in limits {
                if (low..low + self.widest).contains(&high) {
                    traps.push(Trap { low, high });
                }
            }
        }
        traps
    }
}

impl Guessing for PossibleNumbers {
    type Guess = Trap;
    type Answer = Side;

    fn prompt(&self) -> Prompt {
        let wanted = t!(
            "dois limites de {} a {}",
            "two limits from {} to {}",
            self.range.start(),
            self.range.end()
        );
        let text = t!(
            "Onde a armadilha começa e termina",
            "Where the trap starts and ends"
        );
        Prompt::new(text, wanted).with_short(t!("Armadilha", "Trap"))
    }

    fn read(&self, text: &str) -> Result<Trap, Refusal> {
        let [low, high] = typed::pieces(text)[..] else {
            return Err(refusal!(
                "Isso não são dois limites",
                "Those are not two limits"
            ));
        };
        let trap = Trap::new(self.read_limit(low)?, self.read_limit(high)?);
        if trap.high - trap.low >= self.widest {
            return Err(refusal!(
                "A armadilha só cobre {} números seguidos",
                "Your trap spans only {} numbers in a row",
                self.widest
            ));
        }
        Ok(trap)
    }

    fn legal_guesses(&self) -> Vec<Trap> {
        let numbers: Vec<usize> = self.range.clone().collect();
        self.traps_between(&numbers)
    }

    /// Those that come nearest to halving go first.
    fn promising_guesses(&self) -> Vec<Trap> {
        let caught = |trap: Trap| {
            self.left
                .iter()
                .filter(|&&number| trap.holds(number))
                .count()
        };
        let mut traps = self.traps_between(&self.left);
        traps.sort_by_cached_key(|&trap| self.left.len().abs_diff(2 * caught(trap)));
        traps
    }

    fn answers(&self, trap: &Trap) -> Vec<PossibleAnswer<Self>> {
        let mut answers = Vec::new();
        for answer in [Side::Inside, Side::Outside] {
            let next = self.after(*trap, answer);
            if next.left.is_empty() {
                continue;
            }
            let consequence = if trap.catches(answer) {
                Consequence::Found
            } else {
                Consequence::Onward { next, cost: 1 }
            };
            answers.push(PossibleAnswer {
                answer,
                consequence,
            });
        }
        answers
    }

    fn attempts_needed(&self) -> usize {
        // Halving is the best that any trap can do.
        let mut attempts = self.left.len().next_power_of_two().ilog2() as usize + 1;
        while !self.can_solve(attempts) {
            attempts += 1;
        }
        attempts
    }

    fn left(&self) -> Vec<String> {
        self.left.iter().map(usize::to_string).collect()
    }

    fn event(&self, side: Side) -> Event {
        let (words, cue) = match side {
            Side::Inside => (
                t!(
                    "Meu número está entre os seus.",
                    "My number is between yours."
                ),
                Cue::hit(),
            ),
            Side::Outside => (
                t!(
                    "Meu número não está entre os seus.",
                    "My number is not between yours."
                ),
                Cue::miss(),
            ),
        };
        Event::new(words, cue.telling_all()).with_facts(AnswerFacts::of(side))
    }

    fn secret_found_by(trap: &Trap) -> String {
        trap.low.to_string()
    }
}

impl Deducing for PossibleNumbers {
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        steps::deductions(
            self.range
                .clone()
                .filter(|number| !self.holes.contains(number))
                .collect(),
            tried,
        )
    }

    fn planned_guess(&self) -> Option<Trap> {
        self.half()
            .or_else(|| Cover::any(&self.road())?.first_trap())
    }

    fn planning(&self) -> Vec<HintStep> {
        // Numbers that are simply tried one by one need no plan.
        let alone = || self.planned_guess().filter(|trap| trap.is_closed());
        if let Some(trap) = self.half().or_else(alone) {
            return vec![steps::halving(&self.left, trap)];
        }
        let road = self.road();
        Cover::any(&road)
            .map(|cover| cover_steps::steps(&road, &cover))
            .unwrap_or_default()
    }
}

fn what_is_wanted(range: &RangeInclusive<usize>) -> String {
    let (first, last) = range.clone().into_inner();
    t!(
        "Ache o meu número, de {first} a {last}, usando armadilhas. Você escolhe os dois limites de cada armadilha.",
        "Find my number, from {first} to {last}, using traps. You choose the two limits of each trap."
    )
}

/// Its example is a number that could be the secret.
fn how_to_win(numbers: impl Iterator<Item = usize>) -> String {
    let example = numbers.take(7).last().unwrap_or(1);
    t!(
        "Para vencer, cubra só o meu número. Se ele for o {example}, a armadilha vai de {example} a {example}.",
        "To win, cover only my number. If it is {example}, the trap goes from {example} to {example}."
    )
}

pub fn classic_rule(range: &RangeInclusive<usize>) -> Rule {
    Rule::usual()
        .fact(what_is_wanted(range))
        .fact(t!(
            "A armadilha de 3 a 5 cobre o 3, o 4 e o 5. Eu digo se o meu número está nela.",
            "A trap from 3 to 5 covers 3, 4 and 5. I say whether my number is in it."
        ))
        .fact(how_to_win(range.clone()))
}

fn with_how_to_trap(rule: Rule, possible: &PossibleNumbers) -> Rule {
    let (first, last) = possible.range.clone().into_inner();
    let end = last.min(first + possible.widest.min(3) - 1);
    rule.fact(t!(
        "Digite onde a armadilha começa e termina, como {first} {end}. Eu digo se o meu número está dentro ou fora. As pontas contam como dentro.",
        "Type where a trap starts and ends, such as {first} {end}. I say if my number is inside or outside. The ends count as inside."
    ))
    .fact(how_to_win(possible.range.clone().filter(|number| !possible.holes.contains(number))))
}

/// With the first long trap that covers a gap as its example.
fn why_gaps_matter(possible: &PossibleNumbers) -> String {
    let (last, widest) = (*possible.range.end(), possible.widest);
    let low = (possible.holes[0] + 1)
        .saturating_sub(widest)
        .max(*possible.range.start());
    let trap = Trap::new(low, last.min(low + widest - 1));
    let caught = possible.after(trap, Side::Inside).left;
    let gaps = (trap.low..=trap.high).filter(|number| possible.holes.contains(number));
    t!(
        "Alguns números já foram descartados: não são o meu, mas contam no comprimento da armadilha. A {} já tem o comprimento máximo. Como eu descartei {}, ela só pega {}.",
        "Some numbers are ruled out already: they are not mine, but they count in a trap's length. The trap {} is as long as can be. As I have ruled out {}, it catches only {}.",
        trap.words(),
        all_named(gaps),
        NUMBERS.the(&caught)
    )
}

pub fn rule(opening: &Opening<PossibleNumbers>) -> Rule {
    let PossibleNumbers {
        range,
        widest,
        holes,
        ..
    } = &opening.possible;
    let (first, end) = (range.start(), range.start() + widest - 1);
    let short = (*widest < range.clone().count()).then(|| {
        t!(
            "Cace o meu número com armadilhas. Cada uma cobre até {widest} números seguidos, como de {first} a {end}.",
"Hunt my number with traps. A trap covers up to {widest} numbers in a row, such as {first} to {end}."
        )
    });
    let is_short = short.is_some();
    let (mut rule, host) = match short {
        _ if opening.is_a_riddle() => (
            Rule::named(RIDDLE).twist(one_number_fits()).fact(short),
            None,
        ),
        Some(short) => (
            Rule::named(Phrase::new("A armadilha curta", "The short trap"))
                .scene(t!(
                    "Pensei em um número de {first} a {}.",
                    "I am thinking of a number from {first} to {}.",
                    range.end()
                ))
                .twist(short),
            Some(no_luck()),
        ),
        None if holes.is_empty() => (Rule::named(RUNAWAY_NUMBER).twist(no_luck()), None),
        None => {
            let twist = t!(
                "Alguns números já estão descartados: o meu não é nenhum deles.",
                "Some numbers are ruled out from the start: mine is none of those."
            );
            (
                Rule::named(Phrase::new("A estrada esburacada", "The road with gaps")).twist(twist),
                Some(no_luck()),
            )
        }
    };

    if is_short && !holes.is_empty() {
        rule = rule
            .with_the_picture(t!(
                "Os pontinhos são números que não são o meu. Eles também ocupam espaço na armadilha.",
                "The dots are numbers that are not mine. They still take up room in a trap."
            ))
            .without_the_picture(why_gaps_matter(&opening.possible));
    }
    let rule = rule.fact((!is_short).then(|| what_is_wanted(range)));
    let rule = with_how_to_trap(rule, &opening.possible);
    rule.fact(host)
}

impl PossibleNumbers {
    pub fn clue(trap: &Trap, side: Side) -> String {
        trap.as_a_clue(side)
    }

    pub fn markable(&self) -> impl Markable + use<> {
        Numbers(self.range.clone())
    }

    pub fn facts(&self, tried: &Tried<Self>) -> PositionFacts {
        PositionFacts {
            lowest: *self.range.start(),
            highest: *self.range.end(),
            first_limit: None,
            attempts: facts::attempts(tried),
            widest: Some(self.widest),
            holes: self.holes.clone(),
        }
    }

    pub fn remaining(&self) -> Remaining {
        let shown = match self.left[..] {
            _ if !self.holes.is_empty() => Shown::Always,
            // In a riddle it would be the answer.
            [_] => Shown::OnRequest,
            _ => Shown::UnlessTurnedOff,
        };
        Remaining {
            possible: Possible::Numbers(self.left.clone()),
            shown,
        }
    }

    pub fn scene(&self, tried: &Tried<Self>, expected: usize, request: &SceneRequest) -> Scene {
        let first_limit = request
            .draft
            .trim()
            .parse()
            .ok()
            .filter(|limit| self.range.contains(limit));
        let mut scene = picture::scene(
            self.range.clone(),
            tried,
            expected,
            first_limit,
            self.remaining(),
            request,
        );
        for target in &mut scene.targets {
            target.action = TargetAction::Piece {
                text: target.key.clone(),
                pieces_in_line: 2,
            };
        }
        scene
    }

    fn summary(&self) -> Vec<String> {
        let holes = (!self.holes.is_empty()).then(|| {
            t!(
                "Ainda podem ser o meu: {}.",
                "These could still be mine: {}.",
                runs(&self.left)
            )
        });
        holes.into_iter().collect()
    }
}

impl Show for GuessingPuzzle<PossibleNumbers> {
    fn view(&self) -> View {
        View {
            summary: self.possible.summary(),
            remaining: Some(self.possible.remaining()),
            ..self.view_of_the_clues(PossibleNumbers::clue)
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: self.status(),
            ..self
                .possible
                .scene(&self.tried, self.expected_rows(), request)
        }
    }

    fn facts(&self) -> impl Serialize {
        self.with_the_given_clues(self.possible.facts(&self.tried))
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }
}
