//! A comparison of two sums, such as `A + B < C + 3`. Each clue is one, and so is what clues give
//! when they are put together.

use std::ops::RangeInclusive;

/// A secret, from 0 for A.
pub type Letter = usize;

pub const MOST_SECRETS: usize = 3;

pub fn name_of(letter: Letter) -> char {
    char::from(b'A' + letter as u8)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Letter(Letter),
    /// In a clue it is positive. A negative one is told as a subtraction.
    Number(i32),
}

/// Its terms keep the order in which they are shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum(pub Vec<Term>);

impl Sum {
    /// A zero is left out, unless it is all there is.
    pub fn of(letters: &[Letter], number: i32) -> Self {
        let number = (number != 0 || letters.is_empty()).then_some(Term::Number(number));
        let letters = letters.iter().map(|&letter| Term::Letter(letter));
        Self(letters.chain(number).collect())
    }

    pub fn letters(&self) -> Vec<Letter> {
        let letter = |term: &Term| match *term {
            Term::Letter(letter) => Some(letter),
            Term::Number(_) => None,
        };
        self.0.iter().filter_map(letter).collect()
    }

    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        self.0.iter().filter_map(|term| match *term {
            Term::Letter(_) => None,
            Term::Number(number) => Some(number),
        })
    }

    pub fn value(&self, secrets: &[i32]) -> i32 {
        let value = |term: &Term| match *term {
            Term::Letter(letter) => secrets[letter],
            Term::Number(number) => number,
        };
        self.0.iter().map(value).sum()
    }

    pub fn times_it_has(&self, letter: Letter) -> i32 {
        let is_it = |term: &&Term| **term == Term::Letter(letter);
        self.0.iter().filter(is_it).count() as i32
    }

    /// With `other` in place of the terms of `part`, if it has them all.
    fn replacing(&self, part: &Self, other: &Self) -> Option<Self> {
        let place_of = |term| self.0.iter().position(|own| own == term);
        let places: Vec<usize> = part.0.iter().map(place_of).collect::<Option<_>>()?;
        let first = *places.iter().min()?;
        let mut terms = Vec::new();
        for (place, &term) in self.0.iter().enumerate() {
            if place == first {
                terms.extend(&other.0);
            } else if !places.contains(&place) {
                terms.push(term);
            }
        }
        Some(Self(terms))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    More,
}

impl Relation {
    pub fn opposite(self) -> Self {
        match self {
            Self::Less => Self::More,
            Self::More => Self::Less,
        }
    }

    /// The way from the right side to the left.
    pub fn sign(self) -> i32 {
        match self {
            Self::Less => -1,
            Self::More => 1,
        }
    }
}

/// Whether a comparison holds when its sides are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    Fails,
    Holds,
}

impl Tie {
    /// By how much the bigger side has to win.
    fn least_lead(self) -> i32 {
        match self {
            Self::Fails => 1,
            Self::Holds => 0,
        }
    }
}

/// A comparison in a form that is quick to test. It holds when the letters, each times its weight,
/// add up to `least` or more.
#[derive(Clone, Copy)]
pub struct Weighed {
    pub weights: [i32; MOST_SECRETS],
    least: i32,
}

impl Weighed {
    pub fn holds(self, [a, b, c]: [i32; MOST_SECRETS]) -> bool {
        self.weights[0] * a + self.weights[1] * b + self.weights[2] * c >= self.least
    }

    /// Those values of C for which it holds, given A and B. A clue has C once at most.
    pub fn narrow_the_last(
        self,
        a: i32,
        b: i32,
        lasts: RangeInclusive<i32>,
    ) -> RangeInclusive<i32> {
        let (low, high) = lasts.into_inner();
        let lacking = self.least - self.weights[0] * a - self.weights[1] * b;
        match self.weights[2] {
            1 => low.max(lacking)..=high,
            -1 => low..=high.min(-lacking),
            _ if lacking > 0 => high + 1..=high,
            _ => low..=high,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub left: Sum,
    pub relation: Relation,
    pub tie: Tie,
    pub right: Sum,
}

impl Comparison {
    pub fn holds(&self, secrets: &[i32]) -> bool {
        self.relation.sign() * (self.left.value(secrets) - self.right.value(secrets))
            >= self.tie.least_lead()
    }

    pub fn weighed(&self) -> Weighed {
        Weighed {
            weights: std::array::from_fn(|letter| self.weight_of(letter)),
            least: self.relation.sign() * self.number_on_the_right() + self.tie.least_lead(),
        }
    }

    /// The same, read from right to left.
    pub fn turned(&self) -> Self {
        Self {
            left: self.right.clone(),
            relation: self.relation.opposite(),
            tie: self.tie,
            right: self.left.clone(),
        }
    }

    /// How many more times the bigger side has the letter than the smaller.
    pub fn weight_of(&self, letter: Letter) -> i32 {
        self.relation.sign() * (self.left.times_it_has(letter) - self.right.times_it_has(letter))
    }

    pub fn letters_on_both_sides(&self) -> Vec<Letter> {
        let mut letters = self.left.letters();
        letters.retain(|&letter| self.right.times_it_has(letter) > 0);
        letters
    }

    /// The numbers of the right side, less those of the left.
    pub fn number_on_the_right(&self) -> i32 {
        self.right.numbers().sum::<i32>() - self.left.numbers().sum::<i32>()
    }

    /// The same, with nothing but letters on the left.
    pub fn with_its_number_on_the_right(&self) -> Self {
        Self {
            left: Sum::of(&self.left.letters(), 0),
            relation: self.relation,
            tie: self.tie,
            right: Sum::of(&self.right.letters(), self.number_on_the_right()),
        }
    }

    /// The most that the left side can be if it is the smaller, and else the least.
    pub fn limit(&self) -> Sum {
        let number =
            self.right.numbers().sum::<i32>() + self.relation.sign() * self.tie.least_lead();
        Sum::of(&self.right.letters(), number)
    }

    /// With the left side of `other` replaced by its limit. That is sound only where it makes the
    /// smaller side no bigger, or the bigger side no smaller.
    pub fn swapping(&self, other: &Self) -> Option<Self> {
        let mut swapped = self.clone();
        let side = if self.relation == other.relation {
            &mut swapped.right
        } else {
            &mut swapped.left
        };
        *side = side.replacing(&other.left, &other.limit())?;
        Some(swapped)
    }

    /// Side by side with the left side of `other` and its limit, if both point the same way.
    pub fn adding(&self, other: &Self) -> Option<Self> {
        (self.relation == other.relation).then(|| Self {
            left: Sum([&self.left.0[..], &other.left.0].concat()),
            relation: self.relation,
            tie: self.tie,
            right: Sum([&self.right.0[..], &other.limit().0].concat()),
        })
    }

    /// With a number wherever it has this letter.
    pub fn with_value(&self, letter: Letter, value: i32) -> Self {
        let mut filled = self.clone();
        for term in filled.left.0.iter_mut().chain(&mut filled.right.0) {
            if *term == Term::Letter(letter) {
                *term = Term::Number(value);
            }
        }
        filled
    }
}
