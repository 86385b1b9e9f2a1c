//! The results of a batch of rounds, set beside the best possible.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::engine::journal::tally::{ROUNDS, Tally, TallyFacts};
use crate::kit::dice::Seed;
use crate::kit::picture::{Ink, Line, Passage, bar};
use crate::kit::rules::{BestPlayFacts, to_json};
use crate::kit::text::{Phrase, capitalised, decimal, t};
use crate::system::stop::Result;
use crate::system::terminal::Ui;
use crate::teaching::batch::Batch;

const CHART_ROWS: usize = 12;
const LONGEST_BAR: usize = 60;

pub struct Report<'a> {
    pub batch: &'a Batch,
    pub seed: Seed,
    pub tally: Tally,
    /// The same rounds, under each of the game's named strategies.
    pub compared: Vec<StrategyResults>,
}

pub struct StrategyResults {
    pub name: Phrase,
    pub tally: Tally,
}

/// What every report in JSON starts with.
#[derive(Serialize)]
pub struct BatchFacts {
    #[serde(rename = "jogo")]
    game: String,
    #[serde(rename = "opcoes")]
    options: Map<String, Value>,
    #[serde(rename = "semente")]
    seed: u64,
    /// What the counts are of.
    #[serde(rename = "unidade")]
    unit: String,
}

impl BatchFacts {
    pub fn of(batch: &Batch, seed: Seed) -> Self {
        Self {
            game: batch.game.id(),
            options: batch.setup.facts(batch.game),
            seed: seed.0,
            unit: batch.game.info.unit.heading().id(),
        }
    }
}

#[derive(Serialize)]
pub struct ReportFacts {
    #[serde(flatten)]
    batch: BatchFacts,
    #[serde(flatten)]
    tally: TallyFacts,
    #[serde(rename = "melhor_possivel")]
    best_play: BestPlayFacts,
    /// A tally for each strategy, by its name.
    #[serde(rename = "estrategias", skip_serializing_if = "Map::is_empty")]
    strategies: Map<String, Value>,
}

impl Report<'_> {
    pub fn facts(&self) -> ReportFacts {
        ReportFacts {
            batch: BatchFacts::of(self.batch, self.seed),
            tally: self.tally.facts(),
            best_play: self.batch.best_play().into(),
            strategies: self
                .compared
                .iter()
                .map(|results| (results.name.id(), to_json(results.tally.facts())))
                .collect(),
        }
    }

    /// `who` is the player, as the subject of a sentence.
    pub fn show(&self, ui: &mut Ui, who: &str) -> Result {
        let title = self.batch.setup.title(self.batch.game);
        let rounds = ROUNDS.count(self.tally.rounds);
        ui.say(
            Ink::Strong,
            &t!(
                "{title}: {who} jogou {rounds}.",
                "{title}: {who} played {rounds}."
            ),
        )?;
        if self.compared.is_empty() {
            self.show_counts(ui)?;
        } else {
            self.show_strategies(ui)?;
        }
        ui.say(Ink::Plain, &self.batch.best_play().sentence())
    }

    fn show_strategies(&self, ui: &mut Ui) -> Result {
        for StrategyResults { name, tally } in &self.compared {
            ui.say(
                Ink::Plain,
                &format!("{}: {}.", capitalised(name.get()), tally.record()),
            )?;
            let share = bar(tally.wins(), tally.rounds, LONGEST_BAR);
            ui.draw(&[Line::new(Ink::Quiet, "  │").with(Ink::ACCENT, share)])?;
        }
        Ok(())
    }

    fn show_counts(&self, ui: &mut Ui) -> Result {
        let tally = &self.tally;
        ui.say(Ink::Plain, &format!("{}.", tally.record()))?;
        let (Some(mean), Some(worst)) = (tally.mean(), tally.worst()) else {
            return Ok(());
        };
        if 2 * tally.wins() < tally.rounds {
            return ui.say(
                Ink::Plain,
                &t!(
                    "Com tão poucas vitórias, a média delas só mediria a sorte.",
                    "With so few wins, their mean would only measure luck."
                ),
            );
        }
        let unit = self.batch.game.info.unit;
        let mean = decimal(mean, 2);
        let total = tally.total();
        ui.say(
            Ink::Plain,
            &t!(
                "{} nas vitórias: média {mean}, pior caso {worst}, total {total}.",
                "{} in the wins: mean {mean}, worst case {worst}, total {total}.",
                capitalised(unit.heading().get())
            ),
        )?;
        ui.tell(Passage::Drawing {
            lines: tally.chart(CHART_ROWS, unit),
            words: vec![tally.chart_in_words(CHART_ROWS, unit)],
        })
    }
}
