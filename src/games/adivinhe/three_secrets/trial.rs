//! What some clues say of one letter. The logic puts clues together as algebra does, which a child
//! can't follow. So where two clues depend on the letter, it is told as the test of one number.

use super::combination::{Combination, Helper};
use super::comparison::{Comparison, Letter, Relation, Sum, Term, Tie, name_of};
use super::limits::{example_of, limit_in, with_its_limit};
use super::logic::{Bounds, Known};
use super::marks::spot_of;
use super::riddle::Riddle;
use super::sketches::{self, Column};
use super::words;
use crate::kit::picture::Mark;
use crate::kit::picture::sketch::Sketch;
use crate::kit::rules::{CLUES, Remark};
use crate::kit::text::{all_of, joined, t};

/// Why this number stands for a letter.
fn reason_for(letter: Letter, bounds: Bounds, number: i32) -> String {
    let name = name_of(letter);
    if bounds.only().is_some() {
        t!(
            "Já sabemos que {name} é {number}.",
            "We know that {name} is {number}."
        )
    } else if number == bounds.most {
        t!(
            "O maior que {name} pode ser é {number}.",
            "The biggest that {name} can be is {number}."
        )
    } else {
        t!(
            "O menor que {name} pode ser é {number}.",
            "The smallest that {name} can be is {number}."
        )
    }
}

/// One number for a letter, which the clues of a combination refuse.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub riddle: &'a Riddle,
    pub combination: &'a Combination,
    pub known: &'a Known,
    pub letter: Letter,
    pub number: i32,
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

    pub fn is_read_off(&self) -> bool {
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
    fn by_two_clues(&self, helper: &Helper) -> Vec<Remark> {
        let (clues, limited) = self.two_clues(helper);
        let [first, second] = clues.map(|clue| self.limit_on(clue, limited));
        let clash = t!(
            "Juntando as duas pistas: se {} fosse {}, {} teria de ser {} e também {}. Isso é impossível!{}",
            "Put the two clues together: if {} were {}, {} would have to be {} and also {}. That is impossible!{}",
            name_of(self.letter),
            self.number,
            words::sum(&first.left),
            words::limit(&first),
            words::limit(&second),
            example_of(&first, &second).unwrap_or_default()
        );
        let mut remarks = self.each_clue(clues, [limited; 2]);
        remarks.push(clash.into());
        remarks
    }

    /// A remark for each of two clues, on the limit that it sets on a letter.
    fn each_clue(&self, clues: [usize; 2], letters: [Letter; 2]) -> Vec<Remark> {
        let (name, number) = (name_of(self.letter), self.number);
        let openings = [
            t!("E se {name} for {number}?", "What if {name} is {number}?"),
            t!(
                "Continue com {name} valendo {number}.",
                "Keep {name} as {number}."
            ),
        ];
        let remark = |at: usize| {
            let words = format!(
                "{} {}",
                openings[at],
                self.quoted_with_its_limit(clues[at], letters[at])
            );
            Remark::citing(words, [clues[at] + 1])
        };
        vec![remark(0), remark(1)]
    }

    /// Two clues limit a letter each, and the third wants more of their sum, or less.
    fn by_three_clues(&self, added: &Helper, third: &Helper) -> Vec<Remark> {
        let clues = [added.clue, self.combination.base];
        let letters = clues.map(|clue| self.filled(clue).left.letters()[0]);
        let limits = [0, 1].map(|at| self.limit_on(clues[at], letters[at]));
        let numbers = limits.each_ref().map(|limit| limit.limit().value(&[]));
        let each = limits.each_ref().map(|limit| {
            t!(
                "{} é {}",
                "{} is {}",
                words::sum(&limit.left),
                words::limit(limit)
            )
        });
        let together = t!(
            "Nesse teste, {}. Assim, {} é {} {}, que dá {}. {}. Isso é impossível!",
            "In this test, {}. That makes {} {} {}, which is {}. {}. That is impossible!",
            all_of(each),
            words::sum(&third.restated.left),
            words::at_the_limit(limits[0].relation),
            words::sum(&Sum(numbers.map(Term::Number).to_vec())),
            numbers[0] + numbers[1],
            self.quoted(third.clue)
        );
        let mut remarks = self.each_clue(clues, letters);
        remarks.push(together.into());
        remarks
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
    pub fn sketch(&self, after: Bounds) -> Sketch {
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
    pub fn remarks(&self) -> Vec<Remark> {
        let clues = self.combination.clues();
        let stand_ins = clues.iter().flat_map(|&clue| self.stand_ins(clue));
        let (tested, remarks) = match self.is_read_off() {
            true => (None, Remark::default().saying(self.reading())),
            false => (Some((self.letter, self.number)), self.failure()),
        };
        let supposed = stand_ins.filter(|&(other, _)| self.known[other].only().is_none());
        let tried = supposed.chain(tested);
        let pins =
            Vec::from_iter(tried.map(|(letter, number)| (spot_of(letter, number), Mark::Sure)));
        Vec::from_iter(
            remarks
                .into_iter()
                .map(|remark| remark.pretending(pins.clone())),
        )
    }

    fn reading(&self) -> Vec<String> {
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
            let both = CLUES.the(&[helper.clue.min(clue) + 1, helper.clue.max(clue) + 1]);
            let first = t!(
                "A soma {sum} aparece n{both}. {}",
                "The sum {sum} is in {both}. {}",
                self.quoted_with_its_limit(helper.clue, helper.restated.left.letters()[0])
            );
            let second = t!(
                "Agora olhe a pista {place}. {}",
                "Now look at clue {place}. {}",
                with_its_limit(supposed, result, self.letter)
            );
            return vec![first, second];
        }
        let reading = t!(
            "Veja o que a pista {} diz de {}. {}",
            "See what clue {} says about {}. {}",
            clue + 1,
            name_of(self.letter),
            self.quoted_with_its_limit(clue, self.letter)
        );
        [reading]
            .into_iter()
            .chain(self.whatever_the_others_are(clue))
            .collect()
    }

    /// Why a limit that was found with the kindest numbers holds with any others.
    fn whatever_the_others_are(&self, clue: usize) -> Option<String> {
        let stand_ins = self.stand_ins(clue);
        let is_open = |&&(other, _): &&(Letter, i32)| self.known[other].only().is_none();
        let open = Vec::from_iter(stand_ins.iter().filter(is_open));
        let &&(moved, kindest) = open.first()?;
        let next = if kindest == self.known[moved].most {
            kindest - 1
        } else {
            kindest + 1
        };
        let with_the_next = stand_ins.iter().fold(
            self.riddle.clues[clue].with_value(moved, next),
            |filled, &(other, number)| filled.with_value(other, number),
        );
        let [limit, tighter] =
            [self.filled(clue), with_the_next].map(|filled| limit_in(&filled, self.letter));
        let (name, others) = (
            name_of(self.letter),
            all_of(open.iter().map(|&&(other, _)| name_of(other))),
        );
        let further = match limit.relation {
            Relation::More => t!("ainda maior", "bigger still"),
            Relation::Less => t!("ainda menor", "smaller still"),
        };
        Some(t!(
            "E se {} fosse {next}? Aí {name} teria de ser {further}: {}. Então, não importa o valor de {others}, {name} é sempre {}.",
            "What if {} were {next}? Then {name} would have to be {further}: {}. So whatever we choose for {others}, {name} is always {}.",
            name_of(moved),
            words::limit(&tighter),
            words::limit(&limit)
        ))
    }

    /// Which clues to look at, and why they go together.
    pub fn look(&self) -> String {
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
    pub fn limits_with(&self, number: i32) -> Option<String> {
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

    fn failure(&self) -> Vec<Remark> {
        match (&self.combination.added, &self.combination.swapped) {
            (Some(added), Some(third)) => self.by_three_clues(added, third),
            (None, Some(helper)) => self.by_two_clues(helper),
            (_, None) => {
                let (name, number, failure) =
                    (name_of(self.letter), self.number, self.by_one_clue());
                vec![
                    t!(
                        "E se {name} for {number}? {failure}",
                        "What if {name} is {number}? {failure}"
                    )
                    .into(),
                ]
            }
        }
    }
}
