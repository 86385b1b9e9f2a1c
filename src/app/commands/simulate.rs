//! `jogos simular`: the coach plays many rounds, through the same rules as a player.

use crate::app::cli::{Format, SimulateCall};
use crate::app::dealing;
use crate::app::session::Session;
use crate::engine::journal::tally::Tally;
use crate::kit::dice::Seed;
use crate::kit::rules::{Strategy, to_json_line};
use crate::kit::text::Phrase;
use crate::system::stop::Result;
use crate::system::terminal::meter::ProgressMeter;
use crate::system::terminal::{self, Ui};
use crate::teaching::batch::Batch;
use crate::teaching::simulation;
use crate::teaching::simulation::report::{Report, StrategyResults};

const COACH: Phrase = Phrase::new("o treinador", "the coach");

fn tally(ui: &Ui, batch: &Batch, seed: Seed, strategy: Strategy) -> Result<Tally> {
    let meter = ProgressMeter::new(ui, batch.rounds()).only_on_a_terminal();
    simulation::play_all(batch, seed, strategy, &|| meter.step())
        .map_err(|problem| problem.as_sentence().into())
}

pub fn of_the_coach(ui: &Ui, batch: &Batch, seed: Seed) -> Result<Tally> {
    tally(ui, batch, seed, Strategy::Coach(COACH))
}

/// Plays the batch with the coach, and with each strategy that the game names.
fn simulate<'a>(ui: &Ui, batch: &'a Batch, seed: Seed) -> Result<Report<'a>> {
    let coached = of_the_coach(ui, batch, seed)?;
    let mut compared = Vec::new();
    if batch.setup.is_classic() {
        for &strategy in batch.game.info.strategies {
            let tally = match strategy {
                Strategy::Coach(_) => coached.clone(),
                Strategy::Always(_) => tally(ui, batch, seed, strategy)?,
            };
            compared.push(StrategyResults {
                name: strategy.name(),
                tally,
            });
        }
    }
    Ok(Report {
        batch,
        seed,
        tally: coached,
        compared,
    })
}

pub fn show(ui: &mut Ui, batch: &Batch, seed: Seed) -> Result {
    simulate(ui, batch, seed)?.show(ui, COACH.get())
}

pub fn run(session: &mut Session, call: SimulateCall) -> Result {
    let seed = session.seed();
    let batch = dealing::batch(call.setup, call.amount, session)?;
    let ui = &mut session.ui;
    match call.format {
        Format::Text => show(ui, &batch, seed),
        Format::Json => terminal::print(&to_json_line(simulate(ui, &batch, seed)?.facts())),
    }
}
