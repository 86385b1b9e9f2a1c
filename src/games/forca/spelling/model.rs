//! The chance of each letter in a word with blanks, over every spelling that fits.
//!
//! The next letter is foretold from the longest run before it that has counts, leaning on shorter runs (Kneser and
//! Ney's smoothing).

use rustc_hash::FxHashMap;

use super::counts::{Counts, EDGE, ROOT, SYMBOLS};

/// How many sightings the shorter run is worth, beyond what the discounts leave it.
const TRUST_IN_SHORTER: f32 = 2.0;
/// A spelling that is less likely than this share of the likeliest is dropped.
const LEAST_SHARE: f32 = 0.03;

/// What a count gives up to the letters that were never seen after its run.
fn discount(count: f32) -> f32 {
    // One common word makes a large count, so even that gives up a share to the words that are new.
    (0.75 * count.min(4.0).sqrt()).max(0.3 * count)
}

/// For each letter, the weight of the spellings that lack it. At `EDGE`, the weight of them all.
type Weights = [f32; SYMBOLS];

/// What follows a run of letters.
#[derive(Clone, Copy)]
struct Forecast {
    chance: [f32; SYMBOLS],
    /// The run that is left after each symbol.
    run: [u32; SYMBOLS],
}

pub struct Model<'a> {
    counts: &'a Counts<'a>,
    forecasts: Vec<Forecast>,
    /// The place in `forecasts` of each run that has been met.
    places: FxHashMap<u32, usize>,
    /// Each run without its first letter.
    shorter: FxHashMap<u32, u32>,
}

impl<'a> Model<'a> {
    pub fn new(counts: &'a Counts) -> Self {
        Self {
            counts,
            forecasts: Vec::new(),
            places: FxHashMap::default(),
            shorter: FxHashMap::default(),
        }
    }

    fn forecast(&mut self, run: u32) -> &Forecast {
        let place = self
            .places
            .get(&run)
            .copied()
            .unwrap_or_else(|| self.work_out(run));
        &self.forecasts[place]
    }

    fn work_out(&mut self, run: u32) -> usize {
        let mut forecast = match self.shorter.get(&run) {
            Some(&shorter) => *self.forecast(shorter),
            None => Forecast {
                chance: [1.0 / SYMBOLS as f32; SYMBOLS],
                run: [ROOT as u32; SYMBOLS],
            },
        };
        let counts = self.counts;
        let mut total = TRUST_IN_SHORTER;
        let mut left_to_shorter = total;
        for child in counts.children(run as usize) {
            total += child.count;
            left_to_shorter += discount(child.count);
        }
        forecast
            .chance
            .iter_mut()
            .for_each(|chance| *chance *= left_to_shorter / total);
        for child in counts.children(run as usize) {
            forecast.chance[child.symbol] += (child.count - discount(child.count)) / total;
            if counts.has_children(child.node) {
                self.shorter
                    .insert(child.node as u32, forecast.run[child.symbol]);
                forecast.run[child.symbol] = child.node as u32;
            }
        }
        self.places.insert(run, self.forecasts.len());
        self.forecasts.push(forecast);
        self.forecasts.len() - 1
    }

    /// The spellings after one more slot, by their last run. The likeliest way to it weighs 1, so that a long word
    /// does not fade to nothing.
    fn extended(&mut self, spellings: &[(u32, Weights)], symbols: &[usize]) -> Vec<(u32, Weights)> {
        let mut heaviest: f32 = 0.0;
        for (run, weights) in spellings {
            let forecast = self.forecast(*run);
            let likeliest = symbols
                .iter()
                .map(|&symbol| forecast.chance[symbol])
                .fold(0.0, f32::max);
            heaviest = heaviest.max(weights[EDGE] * likeliest);
        }
        let mut longer: Vec<(u32, Weights)> = Vec::new();
        let mut places: FxHashMap<u32, usize> = FxHashMap::default();
        for (run, weights) in spellings {
            let forecast = self.forecast(*run);
            for &symbol in symbols {
                let chance = forecast.chance[symbol] / heaviest;
                if weights[EDGE] * chance < LEAST_SHARE {
                    continue;
                }
                let place = *places.entry(forecast.run[symbol]).or_insert(longer.len());
                if place == longer.len() {
                    longer.push((forecast.run[symbol], [0.0; SYMBOLS]));
                }
                let sums = &mut longer[place].1;
                let lacking_this = sums[symbol];
                sums.iter_mut()
                    .zip(weights)
                    .for_each(|(sum, weight)| *sum += weight * chance);
                if symbol != EDGE {
                    sums[symbol] = lacking_this;
                }
            }
        }
        longer
    }

    /// The chance that each letter is not in one word, where `None` is one of `untried`.
    pub fn absences(&mut self, word: &[Option<usize>], untried: &[usize]) -> [f32; SYMBOLS] {
        let mut spellings = vec![(self.forecast(ROOT as u32).run[EDGE], [1.0; SYMBOLS])];
        for slot in word.iter().chain(&[Some(EDGE)]) {
            let symbols = slot.as_ref().map_or(untried, std::slice::from_ref);
            spellings = self.extended(&spellings, symbols);
        }
        let sum = |symbol: usize| {
            spellings
                .iter()
                .map(|(_, weights)| weights[symbol])
                .sum::<f32>()
        };
        std::array::from_fn(|symbol| sum(symbol) / sum(EDGE))
    }
}
