//! Senha's deductions, put into words.

use std::collections::BTreeSet;

use super::format::{CodeFormat, Digits};
use super::logic::{Claim, CodeLogic, Count, Fact, Facts, Knowledge, Source};
use super::score::Score;
use super::techniques;
use crate::games::guessing::history::Attempt;
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{Noun, all_of, capitalised, joined, one_of, t};

const DIGITS: Noun = Noun::masculine(["algarismo", "algarismos"], ["digit", "digits"]);
/// With so few codes left, they are named.
const MOST_CODES_LISTED: usize = 6;
/// Every two clues are compared, so those of a round that goes on and on are left to the search.
const MOST_CLUES: usize = 20;

struct Teller<'a> {
    logic: &'a CodeLogic,
    clues: &'a [Attempt<Digits, Score>],
    length: usize,
}

/// From the clues to the codes that are `left`.
pub fn deductions(
    format: CodeFormat,
    clues: &[Attempt<Digits, Score>],
    left: &[Digits],
) -> Vec<HintStep> {
    if clues.is_empty() {
        return Vec::new();
    }
    let clues = &clues[..clues.len().min(MOST_CLUES)];
    let logic = CodeLogic::by_techniques(format, clues, usize::MAX);
    let proof = Proof::find(&logic, &Knowledge::default());
    let teller = Teller {
        logic: &logic,
        clues,
        length: format.length,
    };
    let mut steps: Vec<HintStep> = proof
        .deductions
        .iter()
        .map(|deduction| teller.step(deduction))
        .collect();
    match left {
        [_] if logic.is_enough(&proof.known) => {}
        [code] => steps.push(teller.case_split(proof.known, code)),
        _ => {
            // Where no proof is complete, long suppositions are more than the next guess needs.
            let plain = steps
                .iter()
                .take_while(|step| step.technique != &techniques::SUPPOSING)
                .count();
            steps.truncate(plain);
            steps.extend((left.len() <= MOST_CODES_LISTED).then(|| listing(left)));
        }
    }
    steps
}

fn listing(left: &[Digits]) -> HintStep {
    let codes = joined(left.iter().map(|code| format!("{code:#}")), "; ");
    HintStep::by(
        &SEARCH,
        t!(
            "Conferindo o que sobra com cada pista, só estas senhas servem: {codes}.",
            "Checking what remains against each clue, only these codes fit: {codes}."
        ),
    )
}

/// Without saying whether it is true.
fn name(fact: Fact) -> String {
    match fact {
        Fact::At { digit, place } => {
            t!("{digit} na posição {}", "{digit} in position {}", place + 1)
        }
        Fact::Has { digit, times: 1 } => digit.to_string(),
        Fact::Has { digit, times: 2 } => t!("um segundo {digit}", "a second {digit}"),
        Fact::Has { digit, times: 3 } => t!("um terceiro {digit}", "a third {digit}"),
        Fact::Has { digit, .. } => t!("mais um {digit}", "one more {digit}"),
    }
}

fn statement(Claim { fact, is_true }: Claim) -> String {
    match (fact, is_true) {
        (Fact::At { digit, place }, true) => t!(
            "o {digit} fica na posição {}",
            "{digit} is in position {}",
            place + 1
        ),
        (Fact::At { digit, place }, false) => t!(
            "o {digit} não fica na posição {}",
            "{digit} is not in position {}",
            place + 1
        ),
        (Fact::Has { digit, times: 1 }, true) => t!("o {digit} entra", "{digit} is in"),
        (Fact::Has { digit, times: 1 }, false) => t!("o {digit} não entra", "{digit} is out"),
        (Fact::Has { digit, times }, true) => t!(
            "o {digit} entra ao menos {times} vezes",
            "{digit} is in at least {times} times"
        ),
        (Fact::Has { digit, times: 2 }, false) => {
            t!("o {digit} não se repete", "{digit} does not repeat")
        }
        (Fact::Has { digit, times }, false) => t!(
            "o {digit} entra menos de {times} vezes",
            "{digit} is in fewer than {times} times"
        ),
    }
}

/// A mark can say nothing of a second copy.
fn spot_of(fact: Fact) -> Option<Spot> {
    match fact {
        Fact::At { digit, place } => Some(Spot::of([digit.into(), place + 1])),
        Fact::Has { digit, times } => (times == 1).then(|| Spot::of([digit.into()])),
    }
}

impl Teller<'_> {
    fn step(&self, deduction: &Deduction<CodeLogic>) -> HintStep {
        let step = match deduction {
            Deduction::Inferred(inference) => self.inference(inference),
            Deduction::Refuted(refutation) => self.refutation(refutation),
        };
        let spots = |facts: Facts| {
            self.logic
                .listed(deduction.before().in_doubt(facts))
                .into_iter()
                .filter_map(spot_of)
        };
        step.proving(Mark::Sure, spots(deduction.after().yes))
            .proving(Mark::Out, spots(deduction.after().no))
    }

    fn inference(&self, inference: &Inference<CodeLogic>) -> HintStep {
        let count = inference.rule;
        let reason = capitalised(&self.reason(count)) + ".";
        let conclusion = format!(
            "{} {}.",
            self.premise(inference),
            self.conclusion(inference)
        );
        let step = match count.source.clues().len() {
            2 => HintStep::by(count.source.technique(), conclusion).after_saying(vec![reason]),
            _ => HintStep::by(count.source.technique(), format!("{reason} {conclusion}")),
        };
        step.citing(count.source.clues())
    }

    fn refutation(&self, refutation: &Refutation<CodeLogic>) -> HintStep {
        let claim = refutation.claim;
        let mut lead_in = vec![t!("Suponha que {}.", "Suppose that {}.", statement(claim))];
        for inference in &refutation.chain {
            lead_in.push(t!(
                "Nesse caso, {}, {}.",
                "In that case, {}, {}.",
                self.by(inference.rule),
                self.conclusion(inference)
            ));
        }
        lead_in.push(t!("Mas {}.", "But {}.", self.reason(refutation.broken)));
        let words = t!(
            "Isso já não fecha. Então {}.",
            "That no longer adds up. So {}.",
            statement(Claim {
                is_true: !claim.is_true,
                ..claim
            })
        );
        HintStep::by(&techniques::SUPPOSING, words)
            .after_saying(lead_in)
            .citing(
                refutation
                    .rules()
                    .into_iter()
                    .flat_map(|rule| rule.source.clues()),
            )
    }

    /// On the place that has the fewest digits left.
    fn case_split(&self, known: Knowledge, code: &Digits) -> HintStep {
        let doubts = (0..self.length).map(|place| {
            (
                place,
                self.logic
                    .listed(known.in_doubt(self.logic.digits_at(place))),
            )
        });
        let (place, cases) = doubts
            .filter(|(_, cases)| cases.len() > 1)
            .min_by_key(|(_, cases)| cases.len())
            .unwrap_or_default();
        let digit = code.get()[place];
        let words = t!(
            "Daqui em diante, só testando. A menor divisão em casos é a posição {}: {}. Completando cada caso, só o do {digit} combina com todas as pistas.",
            "From here on, only search will do. The shortest case split is on position {}: {}. Completing each case, only that of {digit} fits all the clues.",
            place + 1,
            one_of(cases.into_iter().map(Fact::digit))
        );
        HintStep::by(&SEARCH, words).proving(Mark::Sure, spot_of(Fact::At { digit, place }))
    }

    /// The words that lead to a conclusion, with what it needs of earlier steps.
    fn premise(&self, inference: &Inference<CodeLogic>) -> String {
        let Inference { rule, before, .. } = inference;
        if let Source::Misplaced(_) = rule.source {
            return t!("Com o que já se sabe,", "With what is known,");
        }
        let counted = rule.added.and(rule.taken);
        let present = counted.shared_with(before.yes);
        let absent = counted.shared_with(before.no);
        let is_met_already = rule.taken == Facts::default()
            && rule
                .conclusions(*before)
                .is_some_and(|new| new.yes == Facts::default());
        match (
            self.logic.listed(present).len(),
            self.logic.listed(absent).len(),
        ) {
            (1.., _) if is_met_already => t!(
                "Como já há {},",
                "As it has {} already,",
                self.names(present)
            ),
            (0, 0) => t!("Então", "So"),
            (0, _) if is_met_already => t!("Então", "So"),
            (_, 1..=3) if rule.taken == Facts::default() => {
                t!("Sem {},", "Without {},", self.names(absent))
            }
            _ => t!("Com o que já se sabe,", "With what is known,"),
        }
    }

    /// Two copies of a digit say more than one, and no first copy says more than no second.
    fn strongest(&self, set: Facts, is_true: bool) -> Vec<Fact> {
        let mut facts = self.logic.listed(set);
        facts.retain(|&fact| match fact {
            Fact::Has { digit, times } if is_true => !set.contains(Fact::Has {
                digit,
                times: times + 1,
            }),
            Fact::Has { digit, times } => {
                times == 1
                    || !set.contains(Fact::Has {
                        digit,
                        times: times - 1,
                    })
            }
            Fact::At { .. } => true,
        });
        facts
    }

    /// What the rule showed by itself. Digits that are in, or out, are told together.
    fn conclusion(&self, inference: &Inference<CodeLogic>) -> String {
        let new = inference
            .rule
            .conclusions(inference.before)
            .unwrap_or_default();
        let mut parts = Vec::new();
        for (set, is_true) in [(new.yes, true), (new.no, false)] {
            let mut facts = self.strongest(set, is_true);
            let digits: Vec<u8> = facts
                .iter()
                .filter(|fact| matches!(fact, Fact::Has { times: 1, .. }))
                .map(|fact| fact.digit())
                .collect();
            if digits.len() > 1 {
                facts.retain(|fact| !matches!(fact, Fact::Has { times: 1, .. }));
                let digits = all_of(digits);
                parts.push(if is_true {
                    t!("{digits} entram", "{digits} are in")
                } else {
                    t!("{digits} não entram", "{digits} are out")
                });
            }
            let barred = self.logic.listed(set.shared_with(inference.rule.added));
            if matches!(inference.rule.source, Source::Misplaced(_))
                && !is_true
                && !barred.is_empty()
            {
                let digits = BTreeSet::from_iter(barred.into_iter().map(Fact::digit));
                facts.retain(|&fact| !inference.rule.added.contains(fact));
                parts.push(t!(
                    "o {} só pode ficar onde está nela",
                    "{} can only stay where it has it",
                    one_of(digits)
                ));
            }
            let placed: Vec<Fact> = facts
                .extract_if(.., |fact| matches!(fact, Fact::At { .. }))
                .collect();
            match placed[..] {
                [_, _, ..] if is_true => parts.push(t!(
                    "ficam {}",
                    "it has {}",
                    all_of(placed.into_iter().map(name))
                )),
                [_, _, ..] => parts.push(t!(
                    "não vale {}",
                    "it cannot be {}",
                    one_of(placed.into_iter().map(name))
                )),
                _ => facts.extend(placed),
            }
            parts.extend(
                facts
                    .into_iter()
                    .map(|fact| statement(Claim { fact, is_true })),
            );
        }
        parts.join("; ")
    }

    fn names(&self, facts: Facts) -> String {
        all_of(self.logic.listed(facts).into_iter().map(name))
    }

    fn right_digits(&self, clue: usize) -> usize {
        let score = self.clues[clue].answer;
        score.right_place + score.wrong_place
    }

    fn added_up(&self, count: Count, first: usize, second: usize) -> String {
        let length = self.length;
        let shared = match self.names(count.taken) {
            names if names.is_empty() => t!("nada em comum", "nothing in common"),
            names => t!("só {names} em comum", "only {names} in common"),
        };
        t!(
            "as pistas {} e {} somam {} acertos, com {shared}, e a senha tem {length} algarismos",
            "clues {} and {} add up to {} hits, with {shared}, and the code has {length} digits",
            first + 1,
            second + 1,
            self.right_digits(first) + self.right_digits(second)
        )
    }

    /// What a count says, as a clause.
    fn reason(&self, count: Count) -> String {
        let length = self.length;
        let clue = |at: usize| t!("a pista {}", "clue {}", at + 1);
        match count.source {
            Source::Misplaced(at) => t!(
                "{} tem {} no lugar errado",
                "{} has {} in a wrong place",
                clue(at),
                count.total
            ),
            Source::Place(place) => t!(
                "a posição {} precisa de um algarismo",
                "position {} needs a digit",
                place + 1
            ),
            Source::Digit(digit) => t!(
                "cada {digit} da senha precisa de um lugar",
                "each {digit} in the code needs a place"
            ),
            Source::Length => t!(
                "a senha tem {length} algarismos",
                "the code has {length} digits"
            ),
            Source::RightPlaces(at) => t!(
                "{} tem {} no lugar certo",
                "{} has {} in the right place",
                clue(at),
                count.total
            ),
            Source::RightDigits(at) => t!(
                "{} tem {} da senha",
                "{} has {} of the code",
                clue(at),
                DIGITS.count(self.right_digits(at))
            ),
            Source::DigitsOutside(at) => t!(
                "{} tem {} dos {length} algarismos, e fora dela sobra lugar para {}",
                "{} has {} of the {length} digits, which leaves {} outside it",
                clue(at),
                self.right_digits(at),
                count.total
            ),
            Source::DigitsDiffer(first, second) => self.difference(
                count,
                [first, second],
                [self.right_digits(first), self.right_digits(second)],
                &t!("da senha", "of the code"),
            ),
            Source::PlacesDiffer(first, second) => {
                let scores = [first, second].map(|at| self.clues[at].answer.right_place);
                self.difference(
                    count,
                    [first, second],
                    scores,
                    &t!("no lugar certo", "in the right place"),
                )
            }
            Source::DigitsOutsideBoth(first, second) => self.added_up(count, first, second),
        }
    }

    fn difference(
        &self,
        count: Count,
        [first, second]: [usize; 2],
        scores: [usize; 2],
        of_what: &str,
    ) -> String {
        t!(
            "a pista {} tem {2} onde a {1} tem {3}, e os algarismos {of_what} são {4} numa e {5} na outra",
            "clue {} has {2} where clue {1} has {3}, and the digits {of_what} are {4} in one and {5} in the other",
            first + 1,
            second + 1,
            self.names(count.added),
            self.names(count.taken),
            scores[0],
            scores[1]
        )
    }

    /// A count's source in a few words, for the links of a chain.
    fn by(&self, count: Count) -> String {
        match count.source.clues()[..] {
            [clue] => t!("pela pista {clue}", "by clue {clue}"),
            [first, second] => t!(
                "comparando as pistas {first} e {second}",
                "comparing clues {first} and {second}"
            ),
            _ => t!("como {}", "as {}", self.reason(count)),
        }
    }
}
