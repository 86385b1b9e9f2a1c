//! `jogos arena`: a student's program plays many rounds, and is set beside the best possible.

use std::cmp::Reverse;

use serde::Serialize;

use crate::classroom::arena::{BotRound, call, play_round};
use crate::classroom::bot::Bot;
use crate::classroom::report::{Report, ReportFacts};
use crate::cli::{ArenaCall, Format};
use crate::dealing::{Batch, Secrets};
use crate::dice::Seed;
use crate::picture::Ink;
use crate::progress::tally::Tally;
use crate::rules::to_json_line;
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::terminal::meter::ProgressMeter;
use crate::terminal::{self, Ui};
use crate::text::{Noun, t};

const WORST_SHOWN: usize = 3;

#[derive(Serialize)]
struct ArenaFacts<'a> {
    #[serde(flatten)]
    report: ReportFacts<'a>,
    #[serde(rename = "piores")]
    worst: &'a [BotRound],
}

/// Every secret comes in a shuffled order, so that a bot cannot count on the next one.
fn shuffled_order(batch: &Batch, seed: Seed) -> Option<Vec<usize>> {
    let Secrets::Every(secrets) = &batch.secrets else {
        return None;
    };
    let mut order: Vec<usize> = (0..secrets.len()).collect();
    seed.branch("order", 0)
        .dice()
        .choose(&mut order, secrets.len());
    Some(order)
}

/// Gives the tally of all the rounds, and the worst few.
fn play_all(ui: &Ui, batch: &Batch, bot: &mut Bot, seed: Seed) -> Result<(Tally, Vec<BotRound>)> {
    let order = shuffled_order(batch, seed);
    let meter = ProgressMeter::new(ui, batch.rounds());
    let mut tally = Tally::default();
    let mut worst = Vec::new();
    for index in 0..batch.rounds() {
        let dealt = order.as_ref().map_or(index, |order| order[index]);
        let mut round = batch
            .round(dealt, seed)
            .map_err(|problem| problem.as_sentence())?;
        let played = play_round(bot, &mut round).map_err(|fault| {
            let fault = bot.explain(fault);
            Stop::System(t!(
                "{fault}\nFoi na partida {}: {}",
                "{fault}\nIt was in round {}: {}",
                index + 1,
                call(&round)
            ))
        })?;
        tally.add(played.won, played.count);
        worst.push(played);
        worst.sort_by_key(|played| (played.won, Reverse(played.count)));
        worst.truncate(WORST_SHOWN);
        meter.step();
    }
    Ok((tally, worst))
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
    // Never wrapped, so that it can be pasted.
    terminal::print(&played.replay_command())
}

pub fn run(session: &mut Session, call: ArenaCall) -> Result {
    let seed = session.seed();
    let ui = &mut session.ui;
    let batch = &Batch::new(call.setup, call.amount, ui)?;
    let mut bot = Bot::start(&call.bot, call.time_for_a_move)?;
    let (tally, worst) = play_all(ui, batch, &mut bot, seed)?;
    bot.dismiss();

    let report = Report {
        batch,
        seed,
        tally,
        compared: Vec::new(),
    };
    if call.format == Format::Json {
        return terminal::print(&to_json_line(ArenaFacts {
            report: report.facts(),
            worst: &worst,
        }));
    }
    report.show(ui, &t!("o robô", "the bot"))?;
    ui.say(
        Ink::Strong,
        &t!(
            "As piores partidas, e como revê-las",
            "The worst rounds, and how to replay them"
        ),
    )?;
    for played in &worst {
        show_round(ui, played, batch.game.info.unit)?;
    }
    Ok(())
}
