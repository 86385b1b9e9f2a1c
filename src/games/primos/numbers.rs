//! Sets of small numbers, and which numbers may stand side by side.

pub const HIGHEST: usize = 30;

/// Numbers from 1 to [`HIGHEST`], with one bit for each, since the search makes millions of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberSet(u32);

impl NumberSet {
    pub fn only(number: usize) -> Self {
        Self(1 << number)
    }

    pub fn contains(self, number: usize) -> bool {
        self.0 >> number & 1 == 1
    }

    pub fn with(self, number: usize) -> Self {
        Self(self.0 | 1 << number)
    }

    pub fn without(self, number: usize) -> Self {
        Self(self.0 & !(1 << number))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let lowest = (!rest.is_empty()).then(|| rest.0.trailing_zeros() as usize)?;
            rest = rest.without(lowest);
            Some(lowest)
        })
    }

    /// The others in the set that make a prime with `number`.
    pub fn partners_of(self, number: usize) -> Self {
        Self(self.0 & (PRIMES >> number) as u32).without(number)
    }
}

impl FromIterator<usize> for NumberSet {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::default(), Self::with)
    }
}

/// One bit for each prime below 64, by the sieve of Eratosthenes.
const PRIMES: u64 = {
    let mut primes = u64::MAX << 2;
    let mut factor = 2;
    while factor * factor < 64 {
        let mut multiple = 2 * factor;
        while multiple < 64 {
            primes &= !(1 << multiple);
            multiple += factor;
        }
        factor += 1;
    }
    primes
};

/// A prime has none.
pub fn smallest_factor(number: usize) -> Option<usize> {
    (2..number).find(|&factor| number.is_multiple_of(factor))
}
