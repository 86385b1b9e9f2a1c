//! The results of many rounds, summed up for simulations and statistics alike.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::picture::{Ink, Line, bar};
use crate::text::{Noun, Phrase, joined, percent, t};

pub const ROUNDS: Noun = Noun::new(
    Phrase::new("partida", "round"),
    Phrase::new("partidas", "rounds"),
);
pub const WINS: Noun = Noun::new(
    Phrase::new("vitória", "win"),
    Phrase::new("vitórias", "wins"),
);

#[derive(Clone, Default)]
pub struct Tally {
    pub rounds: usize,
    /// How many rounds were won with each count.
    wins_by_count: BTreeMap<usize, usize>,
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
        other
            .wins_by_count
            .into_iter()
            .for_each(|(count, wins)| *self.wins_by_count.entry(count).or_default() += wins);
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

    /// The counts in at most `most` bands of equal width, each as its label and its wins.
    fn bands(&self, most: usize) -> Vec<(String, usize)> {
        let (Some(best), Some(worst)) = (self.best(), self.worst()) else {
            return Vec::new();
        };
        let width = (worst - best + 1).div_ceil(most);
        let band = |low: usize| {
            let high = low.saturating_add(width - 1).min(worst);
            let label = if low == high {
                low.to_string()
            } else {
                t!("{low} a {high}", "{low} to {high}")
            };
            (
                label,
                self.wins_by_count
                    .range(low..=high)
                    .map(|(_, wins)| wins)
                    .sum(),
            )
        };
        (best..=worst).step_by(width).map(band).collect()
    }

    pub fn chart(&self, most_rows: usize) -> Vec<Line> {
        let bands = self.bands(most_rows);
        let most = bands.iter().map(|&(_, wins)| wins).max().unwrap_or(0);
        let width = bands
            .iter()
            .map(|(label, _)| label.len())
            .max()
            .unwrap_or(0);
        let row = |(label, wins): (String, usize)| {
            Line::plain(format!("  {label:>width$} "))
                .with(Ink::Dim, "│")
                .with(Ink::Blue, bar(wins, most, most.min(40)))
                .with(Ink::Plain, format!(" {wins}"))
        };
        bands.into_iter().map(row).collect()
    }

    /// The chart, for the ear.
    pub fn chart_in_words(&self, most_rows: usize, unit: Noun) -> String {
        let bands = self
            .bands(most_rows)
            .into_iter()
            .filter(|&(_, wins)| wins > 0);
        let sentence = |(label, wins): (String, usize)| {
            let unit = if label == "1" {
                unit.singular
            } else {
                unit.plural
            };
            t!(
                "Com {label} {unit}: {}.",
                "With {label} {unit}: {}.",
                WINS.count(wins)
            )
        };
        joined(bands.map(sentence), " ")
    }

    pub fn json(&self) -> Map<String, Value> {
        let histogram: Map<_, _> = self
            .wins_by_count
            .iter()
            .map(|(count, &wins)| (count.to_string(), wins.into()))
            .collect();
        object(json!({
            "partidas": self.rounds,
            "vitorias": self.wins(),
            "total": self.total(),
            "media": self.mean(),
            "melhor": self.best(),
            "pior": self.worst(),
            "histograma": histogram,
        }))
    }
}

pub fn object(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value {
        fields
    } else {
        Map::new()
    }
}
