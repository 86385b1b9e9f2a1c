//! `jogos arena`: a student's program plays many rounds, and is set beside the best possible.

use serde::Serialize;

use crate::app::cli::{ArenaCall, Format};
use crate::app::dealing;
use crate::app::session::Session;
use crate::kit::picture::Ink;
use crate::kit::rules::to_json_line;
use crate::kit::text::{Noun, t};
use crate::system::stop::{Result, Stop};
use crate::system::terminal::meter::ProgressMeter;
use crate::system::terminal::{self, Ui};
use crate::teaching::arena::bot::Bot;
use crate::teaching::arena::bot_round::BotRound;
use crate::teaching::arena::bout::{self, Bout, Schedule};
use crate::teaching::simulation::report::{Report, ReportFacts};

#[derive(Serialize)]
struct ArenaFacts<'a> {
    #[serde(flatten)]
    report: ReportFacts,
    #[serde(rename = "piores")]
    worst: &'a [BotRound],
    /// Why the bot did not play every round.
    #[serde(rename = "falha")]
    failure: &'a Option<String>,
    #[serde(rename = "melhor_que_o_possivel")]
    is_better_than_possible: bool,
}

fn show_round(ui: &mut Ui, played: &BotRound, unit: Noun) -> Result {
    let result = if played.won {
        t!("Venceu", "Won")
    } else {
        t!("Perdeu", "Lost")
    };
    let count = unit.count(played.count);
    let heading = match &played.interruption {
        Some(why) => format!("{result}, {count} ({why}):"),
        None => format!("{result}, {count}:"),
    };
    ui.say(Ink::Plain, &heading)?;
    if let Some(refusal) = &played.refusal {
        ui.say(Ink::BAD, refusal)?;
    }
    // Never wrapped, so that it can be pasted.
    terminal::print(&played.replay_command())
}

fn show(ui: &mut Ui, report: &Report, bout: &Bout) -> Result {
    report.show(ui, &t!("o robô", "the bot"))?;
    if bout.is_better_than_possible(report.batch) {
        ui.say(Ink::BAD, &bout::better_than_possible())?;
    }
    ui.say(
        Ink::Strong,
        &t!(
            "As piores partidas, e como revê-las",
            "The worst rounds, and how to replay them"
        ),
    )?;
    for played in &bout.worst {
        show_round(ui, played, report.batch.game.info.unit)?;
    }
    Ok(())
}

pub fn run(session: &mut Session, call: ArenaCall) -> Result {
    let seed = session.seed();
    let batch = &dealing::batch(call.setup, call.amount, session)?;
    let ui = &mut session.ui;
    let bot = Bot::start(&call.bot, None, call.time_for_a_move)?;
    let meter = ProgressMeter::new(ui, batch.rounds());
    let bout = bout::play(bot, batch, seed, &Schedule::shuffled(batch, seed), &|| {
        meter.step()
    })?;
    drop(meter);
    let report = Report {
        batch,
        seed,
        tally: bout.tally.clone(),
        compared: Vec::new(),
    };
    if call.format == Format::Json {
        terminal::print(&to_json_line(ArenaFacts {
            report: report.facts(),
            worst: &bout.worst,
            failure: &bout.failure,
            is_better_than_possible: bout.is_better_than_possible(batch),
        }))?;
    } else if bout.tally.rounds > 0 {
        show(&mut session.ui, &report, &bout)?;
    }
    bout.failure
        .map_or(Ok(()), |failure| Err(Stop::System(failure)))
}
