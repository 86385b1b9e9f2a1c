//! A riddle's proof, in sentences. The logic puts clues together as algebra does, which a child
//! can't follow. So a step of several clues is told as the test of one number: the nearest that fails.

use super::combination::{Combination, Helper};
use super::comparison::{Comparison, Letter, Relation, Sum, Term, Tie, name_of};
use super::logic::{Bounds, Known, Logic};
use super::marks::spot_of;
use super::riddle::Riddle;
use super::sketches::{self, Column};
use super::words;
use crate::games::solvers::deduction::Inference;
use crate::kit::picture::Mark;
use crate::kit::picture::sketch::Sketch;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{all_of, ear, joined, one_of, t};

/// Why a letter can help no more than it does with this number.
fn reason_for(letter: Letter, bounds: Bounds, number: i32) -> String {
    let name = name_of(letter);
    if bounds.only().is_some() {
        t!(
            "Já sabemos que {name} é {number}.",
            "We know that {name} is {number}."
        )
    } else if number == bounds.most {
        t!(
            "Quanto maior {name}, mais fácil cumprir a pista, mas {name} é no máximo {number}.",
            "The bigger {name} is, the easier the clue is to meet, but {name} is at most {number}."
        )
    } else {
        t!(
            "Quanto menor {name}, mais fácil cumprir a pista, mas {name} é pelo menos {number}.",
            "The smaller {name} is, the easier the clue is to meet, but {name} is at least {number}."
        )
    }
}

/// One number for a letter, which the clues of a combination refuse.
#[derive(Clone, Copy)]
struct Trial<'a> {
    riddle: &'a Riddle,
    combination: &'a Combination,
    known: &'a Known,
    letter: Letter,
    number: i32,
}

impl Trial<'_> {
    /// Whether one clue gives the letter's limit outright, so that no number needs testing.
    fn is_read_off_one_clue(&self) -> bool {
        let clue = &self.riddle.clues[self.combination.base];
        let times = [&clue.left, &clue.right].map(|side| side.times_it_has(self.letter));
        self.combination.swapped.is_none() && times[0] + times[1] == 1
    }

    /// The clue that limits the sum of the other two letters, if that is all that this one's clue needs.
    fn shared_sum(&self) -> Option<&Helper> {
        let Combination {
            added,
            swapped,
            result,
            ..
        } = self.combination;
        let helper = swapped.as_ref().filter(|_| added.is_none())?;
        let sum = helper.restated.left.letters();
        let is_open = |&other: &Letter| other != self.letter && self.known[other].only().is_none();
        let is_plain = sum.len() == 2
            && sum.iter().all(is_open)
            && helper.restated.right.letters().is_empty()
            && [result.left.letters(), result.right.letters()].concat() == [self.letter];
        is_plain.then_some(helper)
    }

    fn is_read_off(&self) -> bool {
        self.is_read_off_one_clue() || self.shared_sum().is_some()
    }

    /// Whether its two clues still limit some letter, once those that are known are put in.
    fn compares_an_unknown(&self) -> bool {
        let Combination {
            added: None,
            swapped: Some(helper),
            base,
            result,
            ..
        } = self.combination
        else {
            return false;
        };
        let is_compared = |other: Letter| {
            let is_in = |clue: usize| self.riddle.clues[clue].weight_of(other) != 0;
            other != self.letter
                && result.weight_of(other) == 0
                && is_in(*base)
                && is_in(helper.clue)
        };
        self.riddle
            .letters()
            .any(|other| is_compared(other) && self.known[other].only().is_none())
    }

    /// The other letters of a clue that a number stands for, each with the one that helps most.
    fn stand_ins(&self, clue: usize) -> Vec<(Letter, i32)> {
        let mut stand_ins = Vec::new();
        for other in self.riddle.letters().filter(|&other| other != self.letter) {
            let weight = self.combination.result.weight_of(other);
            let is_put_in =
                weight != 0 || self.known[other].only().is_some() && self.compares_an_unknown();
            if is_put_in && self.riddle.clues[clue].weight_of(other) != 0 {
                stand_ins.push((other, self.known[other].kindest(weight)));
            }
        }
        stand_ins
    }

    fn filled(&self, clue: usize) -> Comparison {
        let mut filled = match self.is_read_off() {
            true => self.riddle.clues[clue].clone(),
            false => self.riddle.clues[clue].with_value(self.letter, self.number),
        };
        for (other, number) in self.stand_ins(clue) {
            filled = filled.with_value(other, number);
        }
        filled
    }

    /// What a clue says with the numbers put in, and why they may be. Its last sentence is left open.
    fn quoted(&self, clue: usize) -> String {
        let (filled, place) = (self.filled(clue), clue + 1);
        let says = words::comparison(&filled);
        if filled == self.riddle.clues[clue] {
            return t!(
                "A pista {place} diz que {says}",
                "Clue {place} says that {says}"
            );
        }
        let (mut sentences, mut supposed) = (Vec::new(), Vec::new());
        for (other, number) in self.stand_ins(clue) {
            sentences.push(reason_for(other, self.known[other], number));
            if self.known[other].only().is_none() {
                supposed.push(t!("{} valendo {number}", "{} as {number}", name_of(other)));
            }
        }
        sentences.push(if supposed.is_empty() {
            match self.is_read_off() {
                true => t!(
                    "Então a pista {place} diz que {says}",
                    "So clue {place} says that {says}"
                ),
                false => t!(
                    "A pista {place} diria que {says}",
                    "Clue {place} would say that {says}"
                ),
            }
        } else {
            t!(
                "Mesmo com {}, a pista {place} diria que {says}",
                "Even with {}, clue {place} would say that {says}",
                all_of(supposed)
            )
        });
        joined(sentences, " ")
    }

    fn limit_on(&self, clue: usize, letter: Letter) -> Comparison {
        limit_in(&self.filled(clue), letter)
    }

    fn quoted_with_its_limit(&self, clue: usize, letter: Letter) -> String {
        with_its_limit(self.quoted(clue), &self.filled(clue), letter)
    }

    fn by_one_clue(&self) -> String {
        let clue = self.combination.base;
        let filled = self.filled(clue);
        let quoted = self.quoted(clue);
        let [left, right] = [&filled.left, &filled.right].map(|side| side.value(&[]));
        let relation = words::relation(&filled);
        if filled.left.0.len() + filled.right.0.len() == 2 {
            return t!("{quoted}. Isso é falso.", "{quoted}. That is false.");
        }
        t!(
            "{quoted}. Fazendo as somas, {left} seria {relation} {right}, o que é falso.",
            "{quoted}. Adding up, {left} would be {relation} {right}, which is false."
        )
    }

    /// The two clues in the order in which they are told, and the letter that both limit.
    fn two_clues(&self, helper: &Helper) -> ([usize; 2], Letter) {
        let mut clues = [self.combination.base, helper.clue];
        clues.sort_by_key(|&clue| self.riddle.clues[clue].weight_of(self.letter) == 0);
        let filled = self.filled(clues[0]);
        let unknown = [filled.left.letters(), filled.right.letters()].concat();
        let mut limited = helper
            .restated
            .left
            .letters()
            .into_iter()
            .find(|own| unknown.contains(own))
            .unwrap_or(unknown[0]);
        // Of two letters that limit each other, it speaks of the bigger, so that nothing is subtracted.
        let gap = |clue| self.limit_on(clue, limited).limit().numbers().sum::<i32>();
        if let [other] = self.combination.result.letters_on_both_sides()[..]
            && unknown.contains(&other)
            && gap(clues[0]) + gap(clues[1]) < 0
        {
            limited = other;
        }
        (clues, limited)
    }

    /// Each clue limits the same letters, one from above and one from below.
    fn by_two_clues(&self, helper: &Helper) -> String {
        let (clues, limited) = self.two_clues(helper);
        let [first, second] = clues.map(|clue| self.limit_on(clue, limited));
        let example = example_of(&first, &second).unwrap_or_default();
        t!(
            "{} {} Mas {} não pode ser {} e também {}!{example}",
            "{} {} But {} can't be {} and also {}!{example}",
            self.quoted_with_its_limit(clues[0], limited),
            self.quoted_with_its_limit(clues[1], limited),
            words::sum(&first.left),
            words::limit(&first),
            words::limit(&second)
        )
    }

    /// Two clues limit a letter each, and the third wants more of their sum, or less.
    fn by_three_clues(&self, added: &Helper, third: &Helper) -> String {
        let clues = [added.clue, self.combination.base];
        let letters = clues.map(|clue| self.filled(clue).left.letters()[0]);
        let limits = [0, 1].map(|at| self.limit_on(clues[at], letters[at]));
        let numbers = limits.each_ref().map(|limit| limit.limit().value(&[]));
        let pair = words::sum(&third.restated.left);
        let together = t!(
            "Assim, {pair} é {} {}, que dá {}.",
            "That makes {pair} {} {}, which is {}.",
            words::at_the_limit(limits[0].relation),
            words::sum(&Sum(numbers.map(Term::Number).to_vec())),
            numbers[0] + numbers[1]
        );
        t!(
            "{} {} {together} {}. Não dá!",
            "{} {} {together} {}. That can't be!",
            self.quoted_with_its_limit(clues[0], letters[0]),
            self.quoted_with_its_limit(clues[1], letters[1]),
            self.quoted(third.clue)
        )
    }

    /// What its clues would say of the other letters, if it has several. They are in the order of the trial that is `told`.
    fn limits(&self, told: &Self) -> Vec<Comparison> {
        match (&self.combination.added, &self.combination.swapped) {
            (Some(added), Some(third)) => {
                let own_limit = |clue| self.limit_on(clue, self.filled(clue).left.letters()[0]);
                let [one, other] = [added.clue, self.combination.base].map(own_limit);
                let pair = own_limit(third.clue);
                let total = one.limit().value(&[]) + other.limit().value(&[]);
                let together = Comparison {
                    left: pair.left.clone(),
                    relation: one.relation,
                    tie: Tie::Holds,
                    right: Sum::of(&[], total),
                };
                vec![one, other, together, pair]
            }
            (None, Some(helper)) => {
                let (clues, limited) = told.two_clues(helper);
                Vec::from(clues.map(|clue| self.limit_on(clue, limited)))
            }
            (_, None) => Vec::new(),
        }
    }

    /// The same test of the numbers around its own, to show where they start to fit.
    fn sketch(&self, after: Bounds) -> Sketch {
        if self.combination.swapped.is_none() {
            return Sketch::default();
        }
        let column = |number| Column {
            number,
            limits: Self { number, ..*self }.limits(self),
            fits: after.numbers().contains(&number),
        };
        let is_near = |number: &i32| number.abs_diff(self.number) <= 2;
        let numbers = self.known[self.letter].numbers().filter(is_near);
        sketches::table(self.letter, self.number, numbers.map(column).collect())
    }

    /// The board shows the numbers that are tried, in the clues too.
    fn remark(&self) -> Remark {
        let clues = self.combination.clues();
        let stand_ins = clues.iter().flat_map(|&clue| self.stand_ins(clue));
        let (tested, words) = match self.is_read_off() {
            true => (None, self.reading()),
            false => (Some((self.letter, self.number)), self.failure()),
        };
        let supposed = stand_ins.filter(|&(other, _)| self.known[other].only().is_none());
        let tried = supposed.chain(tested);
        Remark::from(words)
            .pretending(tried.map(|(letter, number)| (spot_of(letter, number), Mark::Sure)))
    }

    fn reading(&self) -> String {
        let clue = self.combination.base;
        if let Some(helper) = self.shared_sum() {
            let (sum, place) = (words::sum(&helper.restated.left), clue + 1);
            let (limit, result) = (
                words::sum(&helper.restated.limit()),
                &self.combination.result,
            );
            let even = match helper.restated.relation {
                Relation::Less => t!(
                    "Mesmo que {sum} chegue a {limit}",
                    "Even if {sum} is as much as {limit}"
                ),
                Relation::More => t!(
                    "Mesmo que {sum} seja só {limit}",
                    "Even if {sum} is only {limit}"
                ),
            };
            let supposed = t!(
                "{even}, a pista {place} diria que {}",
                "{even}, clue {place} would say that {}",
                words::comparison(result)
            );
            return t!(
                "A soma {sum} aparece em duas pistas. {} Agora olhe a pista {place}. {}",
                "The sum {sum} is in two clues. {} Now look at clue {place}. {}",
                self.quoted_with_its_limit(helper.clue, helper.restated.left.letters()[0]),
                with_its_limit(supposed, result, self.letter)
            );
        }
        t!(
            "Veja o que a pista {} diz de {}. {}",
            "See what clue {} says about {}. {}",
            clue + 1,
            name_of(self.letter),
            self.quoted_with_its_limit(clue, self.letter)
        )
    }

    /// Which clues to look at, and why they go together.
    fn look(&self) -> String {
        let name = name_of(self.letter);
        let base = self.combination.base;
        let clues = all_of(self.combination.clues().iter().map(|clue| clue + 1));
        match (&self.combination.added, &self.combination.swapped) {
            (Some(added), Some(third)) => {
                let [one, other] =
                    [added.clue, base].map(|clue| name_of(self.filled(clue).left.letters()[0]));
                t!(
                    "Se escolhermos um número para {name}, a pista {} dá um limite para {one}, e a pista {} dá um limite para {other}. Depois conferimos esses limites na pista {}. Teste os números de {name}, um por um. Vou mostrar a conta de um que falha.",
                    "If we choose a number for {name}, clue {} gives a limit for {one}, and clue {} gives a limit for {other}. Then we check those limits in clue {}. Test the numbers for {name}, one by one. I will show the working for one that fails.",
                    added.clue + 1,
                    base + 1,
                    third.clue + 1
                )
            }
            (None, Some(helper)) => {
                let (told, limits) = (self.two_clues(helper).0, self.limits(self));
                let [ceiling, floor] = match limits[0].relation {
                    Relation::Less => [told[0] + 1, told[1] + 1],
                    Relation::More => [told[1] + 1, told[0] + 1],
                };
                t!(
                    "Se escolhermos um número para {name}, a pista {ceiling} impede {0} de ser grande demais, e a pista {floor} o impede de ser pequeno demais. Teste os números de {name}, um por um, e veja se sobra espaço para {0}. Vou mostrar um que falha.",
                    "If we choose a number for {name}, clue {ceiling} stops {0} from being too big, and clue {floor} stops it from being too small. Test the numbers for {name}, one by one, and see if any room is left for {0}. I will show you one that fails.",
                    words::sum(&limits[0].left)
                )
            }
            (_, None) => t!("Olhe a pista {clues}.", "Look at clue {clues}."),
        }
    }

    /// What its clues would say with another number.
    fn limits_with(&self, number: i32) -> Option<String> {
        let limits = Self { number, ..*self }.limits(self);
        let [.., one, other] = &limits[..] else {
            return None;
        };
        let is_negative = |limit: &Comparison| limit.limit().numbers().any(|number| number < 0);
        (!is_negative(one) && !is_negative(other)).then(|| {
            t!(
                "{} teria de ser {} e {}",
                "{} would have to be {} and {}",
                words::sum(&one.left),
                words::limit(one),
                words::limit(other)
            )
        })
    }

    fn failure(&self) -> String {
        let (name, number) = (name_of(self.letter), self.number);
        let failure = match (&self.combination.added, &self.combination.swapped) {
            (Some(added), Some(third)) => self.by_three_clues(added, third),
            (None, Some(helper)) => self.by_two_clues(helper),
            (_, None) => self.by_one_clue(),
        };
        // Each clue recalls the letters that it needs, but once is enough.
        let mut sentences = Vec::new();
        for sentence in ear::sentences(&failure) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        t!(
            "E se {name} for {number}? {}",
            "What if {name} is {number}? {}",
            joined(sentences, " ")
        )
    }
}

/// A clue with numbers put in, with this letter's side on the left and its number on the right.
fn limit_in(filled: &Comparison, letter: Letter) -> Comparison {
    if filled.left.times_it_has(letter) > 0 {
        filled.with_its_number_on_the_right()
    } else {
        filled.turned().with_its_number_on_the_right()
    }
}

/// Goes on from the `words` that quote a filled clue, to the limit that it sets.
fn with_its_limit(mut words: String, filled: &Comparison, letter: Letter) -> String {
    let limit = limit_in(filled, letter);
    let [left, right] = [&filled.left, &filled.right].map(|side| side.numbers().sum::<i32>());
    let shared = left.min(right);
    let mut said = filled.clone();
    // With a letter and a number on each side, the limit is too far to see at once.
    if shared > 0 && !limit.right.letters().is_empty() {
        said.left = Sum::of(&filled.left.letters(), left - shared);
        said.right = Sum::of(&filled.right.letters(), right - shared);
        words += &t!(
            ". Tirando {shared} dos dois lados, {}",
            ". Taking {shared} off both sides, {}",
            words::comparison(&said)
        );
    }
    if filled.left.letters().is_empty() {
        if filled.left.0.len() > 1 {
            words += &t!(
                ". Somando, {left} é {} {}",
                ". Adding up, {left} is {} {}",
                words::relation(filled),
                words::sum(&filled.right)
            );
        }
        said = filled.turned();
        said.right = Sum::of(&[], left);
        words += &t!(
            ". Ou seja, {}",
            ". In other words, {}",
            words::demand(&said)
        );
    }
    let as_a_limit = t!(
        "{} é {}",
        "{} is {}",
        words::sum(&limit.left),
        words::limit(&limit)
    );
    let (own, other) = (
        said.left.numbers().sum::<i32>(),
        said.right.numbers().sum::<i32>(),
    );
    if said.right.letters().is_empty() && said.right.0.len() > 1 {
        words += &t!(", que dá {other}", ", which makes {other}");
    }
    if own > 0 && said.right.letters().is_empty() {
        words += &t!(
            ". Tirando {own}, {as_a_limit}",
            ". Taking away {own}, {as_a_limit}"
        );
    } else if as_a_limit != words::comparison(&said) {
        words += &t!(", então {as_a_limit}", ", so {as_a_limit}");
    }
    words + "."
}

/// Two limits that depend on another letter, with a number for it.
fn example_of(first: &Comparison, second: &Comparison) -> Option<String> {
    const EXAMPLE: i32 = 1;
    let [other] = first.right.letters()[..] else {
        return None;
    };
    let [one, two] = [first, second].map(|limit| {
        let limit = limit
            .with_value(other, EXAMPLE)
            .with_its_number_on_the_right();
        words::limit(&limit)
    });
    Some(t!(
        " Se {0} fosse {EXAMPLE}, por exemplo, {1} teria de ser {one} e {two}. Com qualquer {0} é assim.",
        " If {0} were {EXAMPLE}, say, {1} would have to be {one} and {two}. It is like that for any {0}.",
        name_of(other),
        words::sum(&first.left)
    ))
}

/// The number that was tested, and those beyond it.
fn what_fails(trial: &Trial, before: Bounds, after: Bounds) -> String {
    let (letter, number) = (trial.letter, trial.number);
    let name = name_of(letter);
    let (beyond, passing, worse) = match number < after.least {
        true => (
            number - 1,
            after.least,
            t!(
                "Um {name} menor é pior ainda",
                "A smaller {name} is worse still"
            ),
        ),
        false => (
            number + 1,
            after.most,
            t!(
                "Um {name} maior é pior ainda",
                "A bigger {name} is worse still"
            ),
        ),
    };
    let mut sentences = vec![t!(
        "Logo, {name} não é {number}.",
        "So {name} is not {number}."
    )];
    if before.numbers().contains(&beyond) {
        sentences.push(match trial.limits_with(beyond) {
            Some(limits) => t!(
                "{worse}: com {beyond}, {limits}.",
                "{worse}: with {beyond}, {limits}."
            ),
            None => worse + ".",
        });
    }
    sentences.extend(trial.limits_with(passing).map(|limits| {
        t!(
            "Já com {passing}, {limits}, e isso é possível.",
            "But with {passing}, {limits}, which is possible."
        )
    }));
    joined(sentences, " ")
}

fn what_is_left(letter: Letter, Bounds { least, most }: Bounds) -> String {
    let name = name_of(letter);
    if least == most {
        return t!(
            "Para {name}, só sobra o {least}.",
            "Only {least} is left for {name}."
        );
    }
    let numbers = if most - least == 1 {
        one_of([least, most])
    } else {
        t!("de {least} a {most}", "from {least} to {most}")
    };
    t!(
        "Agora {name} só pode ser {numbers}. Risque o resto.",
        "Now {name} can only be {numbers}. Cross out the rest."
    )
}

/// Crosses out what the step has ruled out, and pins a number that is left alone.
fn with_findings(step: HintStep, letter: Letter, before: Bounds, after: Bounds) -> HintStep {
    let dropped = before
        .numbers()
        .filter(|number| !after.numbers().contains(number));
    step.proving(Mark::Out, dropped.map(|number| spot_of(letter, number)))
        .proving(
            Mark::Sure,
            after.only().map(|number| spot_of(letter, number)),
        )
}

fn step(riddle: &Riddle, logic: &Logic, inference: &Inference<Logic>) -> HintStep {
    let combination = logic.combination(inference.rule);
    let letter = inference.rule.letter;
    let (before, after) = (inference.before[letter], inference.after[letter]);
    let trial = Trial {
        riddle,
        combination,
        known: &inference.before,
        letter,
        number: if before.least < after.least {
            after.least - 1
        } else {
            after.most + 1
        },
    };
    let method = t!(
        "Vamos riscar números até sobrar um para cada letra. Cada pista põe limites nas letras, e o que passa do limite é riscado.",
        "We will cross numbers out until each letter has one left. The clues set limits on the letters, and we cross out whatever goes past a limit."
    );
    let left = what_is_left(letter, after);
    let step = if trial.is_read_off() {
        HintStep::by(combination.technique, left).after_saying([trial.remark()])
    } else {
        let table = trial.sketch(after);
        let search = Remark::from(trial.look());
        let verdict = format!("{} {left}", what_fails(&trial, before, after));
        HintStep::by(combination.technique, verdict)
            .after_saying([search, trial.remark()].map(|remark| remark.sketching(table.clone())))
            .sketching(table)
    };
    let step = step
        .given_that(method)
        .citing(combination.clues().iter().map(|clue| clue + 1));
    with_findings(step, letter, before, after)
}

/// For a riddle that a person wrote, which the techniques may not finish.
fn trying_the_rest(riddle: &Riddle, solution: &[i32]) -> HintStep {
    let words = t!(
        "Daqui em diante, só testando nas pistas os números que sobraram. Todas dão certo quando {}.",
        "From here, all you can do is test the numbers that are left against the clues. They all hold when {}.",
        words::answer(solution)
    );
    let pins = riddle
        .letters()
        .map(|letter| spot_of(letter, solution[letter]));
    HintStep::by(&SEARCH, words)
        .citing(1..=riddle.clues.len())
        .proving(Mark::Sure, pins)
}

pub fn proof(riddle: &Riddle, solution: &[i32]) -> Vec<HintStep> {
    let logic = Logic::of(riddle);
    let proof = logic.proof();
    let mut steps = Vec::from_iter(
        proof
            .iter()
            .map(|inference| step(riddle, &logic, inference)),
    );
    if !logic.is_finished_by(&proof) {
        steps.push(trying_the_rest(riddle, solution));
    }
    steps
}
