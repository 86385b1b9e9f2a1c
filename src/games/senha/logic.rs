//! What a person can deduce about a code. Every rule is a count: of some facts, so many are true.

use super::format::{CodeFormat, Digits};
use super::score::Score;
use super::techniques;
use crate::games::guessing::history::Attempt;
use crate::games::solvers::deduction::Deducible;
use crate::kit::rules::Technique;

pub type Clue = Attempt<Digits, Score>;

/// Something that is true or false of the secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// The place is counted from 0.
    At { digit: u8, place: usize },
    /// The digit is in the code at least so many times.
    Has { digit: u8, times: usize },
}

/// A set of facts, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facts(u128);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Knowledge {
    pub yes: Facts,
    pub no: Facts,
}

/// Where a count comes from. Clues are numbered from 0.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// A place holds one digit.
    Place(usize),
    /// A digit has as many places as it has copies.
    Digit(u8),
    /// The code has so many digits.
    Length,
    RightPlaces(usize),
    RightDigits(usize),
    /// The digits that a clue lacks make up the rest of the code.
    DigitsOutside(usize),
    /// So many digits of a clue are in the code, and not where the clue has them.
    Misplaced(usize),
    /// What two clues share cancels out.
    DigitsDiffer(usize, usize),
    PlacesDiffer(usize, usize),
    /// Two clues together leave only so many digits for the rest.
    DigitsOutsideBoth(usize, usize),
}

impl Source {
    pub fn technique(self) -> &'static Technique {
        match self {
            Self::Place(_) | Self::Digit(_) | Self::Length => &techniques::PLACES,
            Self::RightDigits(_) => &techniques::COUNTING,
            Self::RightPlaces(_) => &techniques::RIGHT_PLACES,
            Self::DigitsOutside(_) => &techniques::OUTSIDE,
            Self::Misplaced(_) => &techniques::MISPLACED,
            Self::DigitsDiffer(..) | Self::PlacesDiffer(..) => &techniques::DIFFERENCE,
            Self::DigitsOutsideBoth(..) => &techniques::SUM,
        }
    }

    /// The clues, from 1, that it rests on.
    pub fn clues(self) -> Vec<usize> {
        match self {
            Self::Place(_) | Self::Digit(_) | Self::Length => Vec::new(),
            Self::RightPlaces(clue)
            | Self::RightDigits(clue)
            | Self::DigitsOutside(clue)
            | Self::Misplaced(clue) => {
                vec![clue + 1]
            }
            Self::DigitsDiffer(first, second)
            | Self::PlacesDiffer(first, second)
            | Self::DigitsOutsideBoth(first, second) => vec![first + 1, second + 1],
        }
    }
}

/// The true facts in `added`, less the true facts in `taken`, come to `total`.
#[derive(Clone, Copy)]
pub struct Count {
    pub source: Source,
    pub added: Facts,
    pub taken: Facts,
    pub total: i32,
}

#[derive(Clone, Copy)]
pub struct Claim {
    pub fact: Fact,
    pub is_true: bool,
}

pub struct CodeLogic {
    format: CodeFormat,
    /// Every fact that can be true in this format.
    facts: Vec<Fact>,
    counts: Vec<Count>,
}

impl Fact {
    fn bit(self) -> u128 {
        match self {
            Self::At { digit, place } => 1 << (10 * place + usize::from(digit)),
            Self::Has { digit, times } => 1 << (64 + 10 * (times - 1) + usize::from(digit)),
        }
    }

    pub fn digit(self) -> u8 {
        match self {
            Self::At { digit, .. } | Self::Has { digit, .. } => digit,
        }
    }
}

impl Facts {
    pub fn contains(self, fact: Fact) -> bool {
        self.0 & fact.bit() != 0
    }

    pub fn with(self, fact: Fact) -> Self {
        Self(self.0 | fact.bit())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those that put a digit in a place.
    fn placements(self) -> impl Iterator<Item = Fact> {
        let mut bits = self.0 as u64;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Fact::At {
                digit: (bit % 10) as u8,
                place: bit / 10,
            })
        })
    }

    fn count(self) -> i32 {
        self.0.count_ones() as i32
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        Self(facts.into_iter().fold(0, |bits, fact| bits | fact.bit()))
    }
}

impl Knowledge {
    pub fn in_doubt(self, facts: Facts) -> Facts {
        facts.less(self.yes).less(self.no)
    }

    /// What is known already stays as it is.
    fn learn(&mut self, facts: Facts, are_true: bool) {
        let new = self.in_doubt(facts);
        if are_true {
            self.yes = self.yes.and(new);
        } else {
            self.no = self.no.and(new);
        }
    }
}

impl Count {
    fn of(source: Source, added: Facts, total: usize) -> Self {
        Self {
            source,
            added,
            taken: Facts::default(),
            total: total as i32,
        }
    }

    /// One count less another.
    fn less(self, other: Self, source: Source) -> Self {
        let added = self.added.and(other.taken);
        let taken = self.taken.and(other.added);
        Self {
            source,
            added: added.less(taken),
            taken: taken.less(added),
            total: self.total - other.total,
        }
    }

    /// The same for the digits in a wrong place. `taken` has each digit where the clue puts it, and
    /// `added` has it everywhere else.
    fn of_the_misplaced(self, known: Knowledge) -> Option<Knowledge> {
        let mut missing = self.total;
        let mut open = Vec::new();
        for at in self.taken.placements() {
            let has = Fact::Has {
                digit: at.digit(),
                times: 1,
            };
            if known.yes.contains(has) && known.no.contains(at) {
                missing -= 1;
            } else if !known.no.contains(has) && !known.yes.contains(at) {
                open.push((has, at));
            }
        }
        let mut new = known;
        for &(has, at) in &open {
            if missing == open.len() as i32 {
                new.learn(Facts(has.bit()), true);
                new.learn(Facts(at.bit()), false);
            } else if missing == 0 && known.no.contains(at) {
                new.learn(Facts(has.bit()), false);
            } else if missing == 0 && known.yes.contains(has) {
                new.learn(Facts(at.bit()), true);
            } else if missing == 0 {
                new.learn(
                    self.added
                        .placements()
                        .filter(|other| other.digit() == at.digit())
                        .collect(),
                    false,
                );
            }
        }
        (0..=open.len() as i32)
            .contains(&missing)
            .then_some(Knowledge {
                yes: new.yes.less(known.yes),
                no: new.no.less(known.no),
            })
    }

    /// What it shows by itself, or `None` if it cannot be met.
    pub fn conclusions(self, known: Knowledge) -> Option<Knowledge> {
        if let Source::Misplaced(_) = self.source {
            return self.of_the_misplaced(known);
        }
        let so_far =
            self.added.shared_with(known.yes).count() - self.taken.shared_with(known.yes).count();
        let missing = self.total - so_far;
        let may_add = known.in_doubt(self.added);
        let may_take = known.in_doubt(self.taken);
        if missing == may_add.count() {
            Some(Knowledge {
                yes: may_add,
                no: may_take,
            })
        } else if missing == -may_take.count() {
            Some(Knowledge {
                yes: may_take,
                no: may_add,
            })
        } else {
            (-may_take.count()..may_add.count())
                .contains(&missing)
                .then_some(Knowledge::default())
        }
    }
}

impl CodeLogic {
    pub fn new(format: CodeFormat, clues: &[Clue]) -> Self {
        let mut facts = Vec::new();
        let most_copies = if format.repeats { format.length } else { 1 };
        for digit in format.lowest..=format.highest {
            facts.extend((1..=most_copies).map(|times| Fact::Has { digit, times }));
        }
        for place in 0..format.length {
            facts.extend((format.lowest..=format.highest).map(|digit| Fact::At { digit, place }));
        }
        let mut logic = Self {
            format,
            facts,
            counts: Vec::new(),
        };
        logic.counts = logic.counts_of(clues);
        logic
    }

    /// With every technique up to this depth, the plainest first. `new` has the rules of 0.1.0, in their order.
    pub fn by_techniques(format: CodeFormat, clues: &[Clue], depth: usize) -> Self {
        let mut logic = Self::new(format, clues);
        for (clue, Attempt { guess, answer }) in
            clues.iter().enumerate().filter(|_| !format.repeats)
        {
            let taken: Facts = guess
                .get()
                .iter()
                .enumerate()
                .map(|(place, &digit)| Fact::At { digit, place })
                .collect();
            let added = logic
                .all(|fact| matches!(fact, Fact::At { digit, .. } if guess.get().contains(&digit)))
                .less(taken);
            logic.counts.push(Count {
                source: Source::Misplaced(clue),
                added,
                taken,
                total: answer.wrong_place as i32,
            });
        }
        logic
            .counts
            .retain(|count| count.source.technique().depth <= depth);
        logic
            .counts
            .sort_by_key(|count| count.source.technique().depth);
        logic
    }

    pub fn may_repeat(&self) -> bool {
        self.format.repeats
    }

    pub fn listed(&self, set: Facts) -> Vec<Fact> {
        self.facts
            .iter()
            .copied()
            .filter(|&fact| set.contains(fact))
            .collect()
    }

    fn all(&self, is_wanted: impl Fn(Fact) -> bool) -> Facts {
        self.facts
            .iter()
            .copied()
            .filter(|&fact| is_wanted(fact))
            .collect()
    }

    /// Every digit that could be in the code, and every further copy of one.
    pub fn copies(&self) -> Facts {
        self.all(|fact| matches!(fact, Fact::Has { .. }))
    }

    pub fn digits_at(&self, place: usize) -> Facts {
        (self.format.lowest..=self.format.highest)
            .map(|digit| Fact::At { digit, place })
            .collect()
    }

    pub fn places_of(&self, digit: u8) -> Facts {
        (0..self.format.length)
            .map(|place| Fact::At { digit, place })
            .collect()
    }

    /// The easiest first.
    fn counts_of(&self, clues: &[Clue]) -> Vec<Count> {
        let copies = self.copies();
        let length = Count::of(Source::Length, copies, self.format.length);
        let mut digits = Vec::new();
        let mut places = Vec::new();
        for (clue, Attempt { guess, answer }) in clues.iter().enumerate() {
            let copies_in_guess = |digit| guess.get().iter().filter(|&&own| own == digit).count();
            let tried = self.all(|fact| matches!(fact, Fact::Has { digit, times } if times <= copies_in_guess(digit)));
            digits.push(Count::of(
                Source::RightDigits(clue),
                tried,
                answer.right_place + answer.wrong_place,
            ));
            let placed = self.all(
                |fact| matches!(fact, Fact::At { digit, place } if guess.get()[place] == digit),
            );
            places.push(Count::of(
                Source::RightPlaces(clue),
                placed,
                answer.right_place,
            ));
        }
        let mut counts = digits.clone();
        counts.push(length);
        for (clue, &count) in digits.iter().enumerate() {
            counts.push(length.less(count, Source::DigitsOutside(clue)));
        }
        let pairs: Vec<(usize, usize)> = (0..clues.len())
            .flat_map(|second| (0..second).map(move |first| (first, second)))
            .collect();
        for &(first, second) in &pairs {
            counts.push(digits[first].less(digits[second], Source::DigitsDiffer(first, second)));
            let source = Source::DigitsOutsideBoth(first, second);
            counts.push(
                length
                    .less(digits[first], source)
                    .less(digits[second], source),
            );
        }
        counts.extend(
            (0..self.format.length)
                .map(|place| Count::of(Source::Place(place), self.digits_at(place), 1)),
        );
        for digit in self.format.lowest..=self.format.highest {
            let own_copies = copies.shared_with(self.all(|fact| fact.digit() == digit));
            counts.push(Count {
                source: Source::Digit(digit),
                added: self.places_of(digit),
                taken: own_copies,
                total: 0,
            });
        }
        counts.extend(&places);
        for (first, second) in pairs {
            let difference =
                places[first].less(places[second], Source::PlacesDiffer(first, second));
            // Nobody compares the places of clues that are not much alike.
            if difference.added.count() <= 2 {
                counts.push(difference);
            }
        }
        counts
    }

    /// With what goes without saying: a filled place holds no other digit, a placed digit is in
    /// the code, and a digit whose copies are all placed is nowhere else.
    fn tidied(&self, mut known: Knowledge) -> Knowledge {
        for place in 0..self.format.length {
            let digits = self.digits_at(place);
            if digits.shared_with(known.yes).count() > 0 {
                known.learn(digits, false);
            }
        }
        let most_copies = if self.format.repeats {
            self.format.length
        } else {
            1
        };
        for digit in self.format.lowest..=self.format.highest {
            let has = |times: usize| Fact::Has { digit, times };
            let placed = self.places_of(digit).shared_with(known.yes).count() as usize;
            let least = (1..=most_copies)
                .rfind(|&times| times <= placed || known.yes.contains(has(times)))
                .unwrap_or(0);
            let most = (1..=most_copies)
                .find(|&times| known.no.contains(has(times)))
                .map_or(most_copies, |times| times - 1);
            known.learn((1..=least).map(has).collect(), true);
            known.learn((most + 1..=most_copies).map(has).collect(), false);
            if placed >= most {
                known.learn(self.places_of(digit), false);
            }
        }
        known
    }
}

impl Deducible for CodeLogic {
    type Known = Knowledge;
    type Rule = Count;
    type Claim = Claim;

    fn rules(&self) -> &[Count] {
        &self.counts
    }

    fn apply(&self, &known: &Knowledge, count: Count) -> Option<Knowledge> {
        let new = count.conclusions(known)?;
        if new == Knowledge::default() {
            return Some(known);
        }
        Some(self.tidied(Knowledge {
            yes: known.yes.and(new.yes),
            no: known.no.and(new.no),
        }))
    }

    /// A digit is supposed in, out, or in a place. To suppose it out of a place says too little.
    fn doubts(&self, known: &Knowledge) -> Vec<Claim> {
        let mut claims = Vec::new();
        for fact in self.listed(known.in_doubt(self.all(|_| true))) {
            if let Fact::Has { .. } = fact {
                claims.push(Claim {
                    fact,
                    is_true: false,
                });
            }
            claims.push(Claim {
                fact,
                is_true: true,
            });
        }
        claims
    }

    fn settle(&self, known: &Knowledge, claim: Claim, is_true: bool) -> Knowledge {
        let mut known = *known;
        known.learn(Facts(claim.fact.bit()), claim.is_true == is_true);
        self.tidied(known)
    }

    fn is_enough(&self, known: &Knowledge) -> bool {
        (0..self.format.length)
            .all(|place| self.digits_at(place).shared_with(known.yes).count() > 0)
    }
}
