//! Seeded randomness that gives the same draws on every platform and in every release.

use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Of 53 bits, which any reader of JSON holds exactly.
    pub fn random() -> Self {
        let bits = SysRng.try_next_u64().unwrap_or_else(|_| {
            let since_1970 = SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            since_1970.as_nanos() as u64
        });
        Self(bits & ((1 << 53) - 1))
    }

    /// With at most seven digits, so that a player can pass it on.
    pub fn short(self) -> Self {
        Self(self.0 % 10_000_000)
    }

    /// FNV-1a, since the standard hasher may change between Rust versions.
    pub fn from_name(name: &str) -> Self {
        let mut hash: u64 = 0xCBF2_9CE4_8422_2325;
        for byte in name.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
        Self(hash)
    }

    /// The seed of the nth round of a series. The first round has the series' own.
    pub fn nth(self, n: usize) -> Self {
        if n == 0 {
            self
        } else {
            self.branch("round", n)
        }
    }

    /// An independent seed, which does not depend on how many draws came before it.
    pub fn branch(self, purpose: &str, n: usize) -> Self {
        Self::from_name(&format!("{} {purpose} {n}", self.0))
    }

    pub fn dice(self) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// From 0 to `n - 1`. Scaled here, because rand's ranges have changed between its releases.
    pub fn below(&mut self, n: usize) -> usize {
        ((u128::from(self.0.next_u64()) * n as u128) >> 64) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        self.between(*range.start(), *range.end())
    }

    /// Tries until something turns up.
    pub fn find<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(found) = attempt(self) {
                return found;
            }
        }
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Each item is as likely as the share beside it.
    pub fn pick_by_share<'a, T>(&mut self, items: &'a [(usize, T)]) -> &'a T {
        let tickets = items.iter().flat_map(|(share, item)| vec![item; *share]);
        self.pick(&Vec::from_iter(tickets))
    }

    /// Moves a random choice of `count` items to the front, and returns it.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for i in 0..count {
            items.swap(i, i + self.below(items.len() - i));
        }
        &items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose(items, items.len());
    }
}
