//! The results of many rounds, summed up for simulations and statistics alike.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::kit::picture::{Ink, Line, Role, bar};
use crate::kit::text::{Noun, percent, t};

pub const ROUNDS: Noun = Noun::feminine(["partida", "partidas"], ["round", "rounds"]);
pub const WINS: Noun = Noun::feminine(["vitória", "vitórias"], ["win", "wins"]);

#[derive(Clone, Default)]
pub struct Tally {
    pub rounds: usize,
    /// How many rounds were won with each count.
    wins_by_count: BTreeMap<usize, usize>,
}

/// A tally, for programs. The figures are of the rounds that were won.
#[derive(Serialize)]
pub struct TallyFacts {
    #[serde(rename = "partidas")]
    rounds: usize,
    #[serde(rename = "vitorias")]
    wins: usize,
    total: u64,
    #[serde(rename = "media")]
    mean: Option<f64>,
    #[serde(rename = "melhor")]
    best: Option<usize>,
    #[serde(rename = "pior")]
    worst: Option<usize>,
    #[serde(rename = "histograma")]
    wins_by_count: BTreeMap<usize, usize>,
}

/// One bar of a chart: the wins whose count is in a range.
struct Band {
    label: String,
    wins: usize,
}

impl Tally {
    pub fn add(&mut self, won: bool, count: usize) {
        self.rounds += 1;
        if won {
            *self.wins_by_count.entry(count).or_default() += 1;
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.rounds += other.rounds;
        for (count, wins) in other.wins_by_count {
            *self.wins_by_count.entry(count).or_default() += wins;
        }
        self
    }

    pub fn wins(&self) -> usize {
        self.wins_by_count.values().sum()
    }

    pub fn total(&self) -> u64 {
        self.wins_by_count
            .iter()
            .map(|(&count, &wins)| count as u64 * wins as u64)
            .sum()
    }

    pub fn mean(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.total() as f64 / self.wins() as f64)
    }

    pub fn best(&self) -> Option<usize> {
        self.wins_by_count.keys().next().copied()
    }

    pub fn worst(&self) -> Option<usize> {
        self.wins_by_count.keys().next_back().copied()
    }

    /// `3 vitórias em 4 partidas, ou 75%`
    pub fn record(&self) -> String {
        let share = percent(self.wins() as f64 / self.rounds.max(1) as f64);
        t!(
            "{} em {}, ou {share}",
            "{} in {}, or {share}",
            WINS.count(self.wins()),
            ROUNDS.count(self.rounds)
        )
    }

    /// The counts, in at most `most` bands of equal width.
    fn bands(&self, most: usize) -> Vec<Band> {
        let (Some(best), Some(worst)) = (self.best(), self.worst()) else {
            return Vec::new();
        };
        let width = (worst - best + 1).div_ceil(most);
        let mut bands = Vec::new();
        for low in (best..=worst).step_by(width) {
            let high = low.saturating_add(width - 1).min(worst);
            let label = if low == high {
                low.to_string()
            } else {
                t!("{low} a {high}", "{low} to {high}")
            };
            let wins = self.wins_by_count.range(low..=high).map(|(_, wins)| wins);
            bands.push(Band {
                label,
                wins: wins.sum(),
            });
        }
        bands
    }

    /// Under a heading that says what its numbers are.
    pub fn chart(&self, most_rows: usize, unit: Noun) -> Vec<Line> {
        const LONGEST_BAR: usize = 40;
        let bands = self.bands(most_rows);
        let most = bands.iter().map(|band| band.wins).max().unwrap_or(0);
        let counts = unit.heading().get();
        let width = bands
            .iter()
            .map(|band| band.label.len())
            .max()
            .unwrap_or(0)
            .max(counts.chars().count());
        let mut rows = Vec::new();
        if !bands.is_empty() {
            rows.push(Line::new(
                Ink::Quiet,
                format!("  {counts:>width$} │{}", WINS.heading()),
            ));
        }
        for Band { label, wins } in bands {
            rows.push(
                Line::plain(format!("  {label:>width$} "))
                    .with(Ink::Quiet, "│")
                    .with(
                        Ink::Shape(Role::Accent),
                        bar(wins, most, most.min(LONGEST_BAR)),
                    )
                    .with(Ink::Plain, format!(" {wins}")),
            );
        }
        rows
    }

    /// The chart, for the ear.
    pub fn chart_in_words(&self, most_rows: usize, unit: Noun) -> String {
        let mut sentences = Vec::new();
        for Band { label, wins } in self.bands(most_rows) {
            let count = match label.parse() {
                Ok(count) => unit.count(count),
                Err(_) => format!("{label} {}", unit.heading()),
            };
            if wins > 0 {
                sentences.push(t!(
                    "Com {count}: {}.",
                    "With {count}: {}.",
                    WINS.count(wins)
                ));
            }
        }
        sentences.join(" ")
    }

    pub fn facts(&self) -> TallyFacts {
        TallyFacts {
            rounds: self.rounds,
            wins: self.wins(),
            total: self.total(),
            mean: self.mean(),
            best: self.best(),
            worst: self.worst(),
            wins_by_count: self.wins_by_count.clone(),
        }
    }
}
