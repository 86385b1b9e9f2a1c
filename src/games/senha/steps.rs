//! Senha's deductions, put into words.

use super::argument::Argument;
use super::choices;
use super::format::{CodeFormat, Digits};
use super::logic::{CodeLogic, Count, Fact, Facts, Knowledge, Source};
use super::score::Score;
use super::statements::{in_position, stated};
use super::techniques;
use crate::games::guessing::history::Attempt;
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::kit::picture::mark_sheet::key_of;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{all_of, capitalised, joined, one_named, one_of, t};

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
            "Só estas senhas ainda combinam com todas as pistas: {codes}.",
            "Only these codes still fit all the clues: {codes}."
        ),
    )
}

/// A mark can say nothing of a second copy.
fn spot_of(fact: Fact) -> Option<Spot> {
    match fact {
        Fact::At { digit, place } => Some(Spot::of([digit.into(), place + 1])),
        Fact::Has { digit, times } => (times == 1).then(|| Spot::of([digit.into()])),
    }
}

fn remarks_of(argument: &Argument, paragraphs: Vec<String>) -> Vec<Remark> {
    let cited = Remark::citing(String::new(), argument.count.source.clues());
    cited.sketching(argument.sketch()).saying(paragraphs)
}

impl Teller<'_> {
    fn step(&self, deduction: &Deduction<CodeLogic>) -> HintStep {
        let mut step = match deduction {
            Deduction::Inferred(inference) => self.inference(inference),
            Deduction::Refuted(refutation) => self.refutation(refutation),
        };
        let (before, after) = (*deduction.before(), *deduction.after());
        step.findings.extend(self.marks_of(Knowledge {
            yes: before.in_doubt(after.yes),
            no: before.in_doubt(after.no),
        }));
        step
    }

    fn marks_of(&self, known: Knowledge) -> Vec<(Spot, Mark)> {
        let marked = |facts: Facts, mark: Mark| {
            self.logic
                .listed(facts)
                .into_iter()
                .filter_map(spot_of)
                .map(move |spot| (spot, mark))
        };
        marked(known.yes, Mark::Sure)
            .chain(marked(known.no, Mark::Out))
            .collect()
    }

    fn argument(&self, count: Count, known: Knowledge) -> Argument<'_> {
        Argument {
            logic: self.logic,
            clues: self.clues,
            length: self.length,
            count,
            known,
            is_pretending: false,
        }
    }

    fn inference(&self, inference: &Inference<CodeLogic>) -> HintStep {
        let source = inference.rule.source;
        let argument = self.argument(inference.rule, inference.before);
        let placeless = self.left_with_no_place(inference);
        let is_out = |&digit: &u8| {
            let last_places = self
                .logic
                .listed(self.logic.places_of(digit).less(inference.before.no));
            t!(
                "O {digit} só cabia {}, e agora não cabe mais. Então ele não está na senha.",
                "The {digit} could only go {}, and now it can't. So it is not in the code.",
                one_of(last_places.iter().filter_map(choices::position_of))
            )
        };
        let paragraphs = argument
            .paragraphs()
            .into_iter()
            .chain(placeless.iter().map(is_out));
        let remarks = remarks_of(&argument, paragraphs.collect());
        let step = HintStep::of_remarks(source.technique(), remarks)
            .ruling_out(placeless.into_iter().map(usize::from));
        match source {
            Source::Digit(digit) => step.pointing_at([digit]),
            Source::Place(place) => {
                let cells = self
                    .logic
                    .listed(inference.rule.added)
                    .into_iter()
                    .map(|fact| key_of(&Spot::of([fact.digit().into(), place + 1])));
                step.pointing_at(cells)
            }
            Source::Length => step.pointing_at(
                self.logic
                    .listed(inference.rule.added)
                    .into_iter()
                    .map(Fact::digit),
            ),
            _ => step,
        }
    }

    /// The picture crosses out a digit that has no position left, so the words must say why.
    fn left_with_no_place(
        &self,
        Inference { before, after, .. }: &Inference<CodeLogic>,
    ) -> Vec<u8> {
        let has_no_place =
            |known: &Knowledge, digit| self.logic.places_of(digit).less(known.no).is_empty();
        let in_doubt = self.logic.listed(after.in_doubt(self.logic.copies()));
        let mut digits = Vec::from_iter(in_doubt.into_iter().map(Fact::digit));
        digits.dedup();
        digits.retain(|&digit| has_no_place(after, digit) && !has_no_place(before, digit));
        digits
    }

    fn refutation(&self, refutation: &Refutation<CodeLogic>) -> HintStep {
        let claim = refutation.claim;
        let [supposed, opposite] =
            [claim.is_true, !claim.is_true].map(|is_true| stated(&[claim.fact], is_true).concat());
        let method = t!(
            "Quando fica difícil descobrir mais, dá para testar uma ideia: fazer de conta que ela é verdade, e ver o que acontece. Se der em algo impossível, vale o contrário. Se não der, nada fica provado, e testamos outra.",
            "When it gets hard to find out any more, you can test an idea: pretend that it is true, and see what follows. If that leads to something impossible, the opposite holds. If not, it proves nothing, and we test another."
        );
        let before = refutation.before;
        let mut known = self.logic.settle(&before, claim, true);
        let (mut start, clues) = choices::leading_to(self.logic, claim, before, |count| {
            self.argument(count, before)
        });
        if start.is_empty() {
            start.push(self.why_test(claim.fact.digit()));
        }
        start.push(t!(
            "Faça de conta que {supposed}.",
            "Pretend that {supposed}."
        ));
        let mut lead_in = vec![Remark::general(method)];
        let lit = match clues[..] {
            [] => Remark::pointing_at(String::new(), [claim.fact.digit()]),
            _ => Remark::citing(String::new(), clues),
        };
        lead_in.extend(lit.saying(start));
        self.pretend_at_the_end(&mut lead_in, known);
        for link in refutation.chain.iter().map(Some).chain([None]) {
            let argument = Argument {
                is_pretending: true,
                ..self.argument(link.map_or(refutation.broken, |link| link.rule), known)
            };
            let mut paragraphs = argument.paragraphs();
            paragraphs[0].insert_str(0, &t!("Ainda fazendo de conta. ", "Still pretending. "));
            let remarks = remarks_of(&argument, paragraphs).into_iter();
            lead_in.extend(remarks.map(|remark| remark.pretending(self.marks_of(known))));
            known = link.map_or(known, |link| link.after);
            self.pretend_at_the_end(&mut lead_in, known);
        }
        let words = t!(
            "Fazer de conta que {supposed} levou a algo impossível. Esqueça tudo o que veio desse teste, e fique com o contrário: {opposite}.",
            "Pretending that {supposed} led to something impossible. Forget all that came from that test, and keep the opposite: {opposite}."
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

    /// For a supposition that no short list of choices suggests.
    fn why_test(&self, digit: u8) -> String {
        let clues = (1..).zip(self.clues);
        let with_it = clues.filter(|(_, clue)| clue.guess.get().contains(&digit));
        match Vec::from_iter(with_it.map(|(number, _)| number))[..] {
            [] | [_] => t!(
                "Teste os algarismos em dúvida, um de cada vez. Vou mostrar um teste que falha.",
                "Test the digits that are in doubt, one at a time. I will show you a test that fails."
            ),
            ref several => t!(
                "Um bom algarismo para testar é um que aparece em várias pistas, pois o teste mexe com todas elas. O {digit} aparece nas pistas {}.",
                "A good digit to test is one that is in several clues, as the test then affects them all. The {digit} is in clues {}.",
                all_of(several)
            ),
        }
    }

    /// The remark that draws a conclusion shows it.
    fn pretend_at_the_end(&self, remarks: &mut [Remark], known: Knowledge) {
        if let Some(last) = remarks.last_mut() {
            last.imagined.marks = self.marks_of(known).into_iter().collect();
        }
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
            "Daqui em diante, só testando. {} só cabe {}. Complete a senha de cada jeito, e confira com as pistas: só dá certo com o {digit}.",
            "From here on you have to try things out. {} only {} can go. Finish the code each way, and check it against the clues: it works only with {digit}.",
            capitalised(&in_position(place)),
            one_named(cases.into_iter().map(Fact::digit))
        );
        HintStep::by(&SEARCH, words).proving(Mark::Sure, spot_of(Fact::At { digit, place }))
    }
}
