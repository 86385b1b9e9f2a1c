//! `jogos arena --robos`: several bots play the same deals, and are ranked beside the coach.

use std::ffi::OsString;
use std::time::Duration;

use serde::Serialize;

use super::output::{self, Destination};
use super::simulate;
use crate::app::cli::{RankingForm, TournamentCall};
use crate::app::dealing;
use crate::app::session::Session;
use crate::engine::journal::tally::{Tally, TallyFacts};
use crate::kit::dice::Seed;
use crate::kit::picture::Ink;
use crate::kit::rules::to_json_line;
use crate::kit::text::{all_of, decimal, joined, t};
use crate::system::stop::{Result, Stop};
use crate::system::terminal::Ui;
use crate::system::terminal::meter::ProgressMeter;
use crate::teaching::arena::bot::Bot;
use crate::teaching::arena::bot_list::{self, Entrant};
use crate::teaching::arena::bout::{self, Bout, Schedule};
use crate::teaching::batch::Batch;
use crate::teaching::document::listing::Listing;
use crate::teaching::simulation::report::BatchFacts;

struct Standing {
    name: String,
    /// The coach has none. Bots that tie share one.
    rank: Option<usize>,
    tally: Tally,
    failure: Option<String>,
    is_better_than_possible: bool,
    /// Why the game refused a line of one of its worst rounds.
    refusal: Option<String>,
}

#[derive(Serialize)]
struct StandingFacts<'a> {
    #[serde(rename = "lugar")]
    rank: Option<usize>,
    #[serde(rename = "nome")]
    name: &'a str,
    #[serde(flatten)]
    tally: TallyFacts,
    /// Why it did not play every round.
    #[serde(rename = "falha")]
    failure: &'a Option<String>,
    #[serde(rename = "melhor_que_o_possivel")]
    is_better_than_possible: bool,
}

#[derive(Serialize)]
struct TournamentFacts<'a> {
    #[serde(flatten)]
    batch: BatchFacts,
    /// The best first.
    #[serde(rename = "robos")]
    bots: Vec<StandingFacts<'a>>,
    #[serde(rename = "treinador")]
    coach: TallyFacts,
}

impl Standing {
    /// Smaller is better. Between equal wins, the lower total is the lower mean.
    fn order(&self) -> impl Ord + use<> {
        (
            std::cmp::Reverse(self.tally.wins()),
            self.tally.total(),
            self.failure.is_some(),
        )
    }

    fn remark(&self) -> Option<String> {
        self.failure
            .clone()
            .or(self
                .is_better_than_possible
                .then(bout::better_than_possible))
            .or(self.refusal.clone())
    }

    fn short_remark(&self) -> String {
        if self.failure.is_some() {
            t!("falhou", "failed")
        } else if self.is_better_than_possible {
            t!("melhor que o possível", "better than possible")
        } else {
            String::new()
        }
    }

    fn facts(&self) -> StandingFacts<'_> {
        StandingFacts {
            rank: self.rank,
            name: &self.name,
            tally: self.tally.facts(),
            failure: &self.failure,
            is_better_than_possible: self.is_better_than_possible,
        }
    }
}

/// A pupil could try small seeds until one fits, but does not have the teacher's list.
fn seed_of_the_deals(seed: Seed, entrants: &[Entrant]) -> Seed {
    let lines = entrants
        .iter()
        .map(|entrant| format!("{};{}", entrant.name, entrant.call.join(" ")));
    seed.branch(&joined(lines, "\n"), 0)
}

/// The best first.
fn play_all(
    ui: &Ui,
    entrants: Vec<Entrant>,
    batch: &Batch,
    seed: Seed,
    patience: Duration,
) -> Result<Vec<Standing>> {
    let schedule = Schedule::unforeseeable(batch, seed);
    let meter = ProgressMeter::new(ui, schedule.rounds() * entrants.len());
    let mut standings = Vec::new();
    for entrant in entrants {
        let call: Vec<OsString> = entrant.call.iter().map(OsString::from).collect();
        let bout = match Bot::start(&call, Some(&entrant.name), patience) {
            Ok(bot) => bout::play(bot, batch, seed, &schedule, &|| meter.step())?,
            Err(problem) => Bout {
                failure: Some(problem.to_string()),
                ..Bout::default()
            },
        };
        standings.push(Standing {
            name: entrant.name,
            rank: None,
            is_better_than_possible: bout.is_better_than_possible(batch),
            refusal: bout.worst.into_iter().find_map(|played| played.refusal),
            tally: bout.tally,
            failure: bout.failure,
        });
    }
    standings.sort_by_key(Standing::order);
    for at in 0..standings.len() {
        let ahead = standings.partition_point(|other| other.order() < standings[at].order());
        standings[at].rank = Some(ahead + 1);
    }
    Ok(standings)
}

/// The coach's row comes first, with no rank.
fn listing(coach: &Standing, bots: &[Standing], remark: fn(&Standing) -> String) -> Listing {
    let or_empty =
        |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let row = |standing: &Standing| {
        let tally = &standing.tally;
        vec![
            standing.name.clone(),
            or_empty(standing.rank),
            tally.rounds.to_string(),
            tally.wins().to_string(),
            // A mean over a few lucky wins would look better than one over all the rounds.
            tally
                .mean()
                .filter(|_| 2 * tally.wins() >= tally.rounds)
                .map(|mean| decimal(mean, 2))
                .unwrap_or_default(),
            or_empty(tally.worst()),
            tally.total().to_string(),
            remark(standing),
        ]
    };
    Listing {
        header: vec![
            t!("nome", "name"),
            t!("lugar", "rank"),
            t!("partidas", "rounds"),
            t!("vitórias", "wins"),
            t!("média", "mean"),
            t!("pior", "worst"),
            "total".into(),
            t!("observação", "remark"),
        ],
        rows: [coach].into_iter().chain(bots).map(row).collect(),
    }
}

fn show(ui: &mut Ui, batch: &Batch, coach: &Standing, bots: &[Standing]) -> Result {
    let title = batch.setup.title(batch.game);
    let unit = batch.game.info.unit.heading();
    ui.say(
        Ink::Strong,
        &t!(
            "{title}: torneio, por vitórias e pela média de {unit}.",
            "{title}: a tournament, by wins and by mean {unit}."
        ),
    )?;
    ui.tell(listing(coach, bots, Standing::short_remark).passage())?;
    ui.say(Ink::Plain, &batch.best_play().sentence())?;
    for bot in bots {
        if let Some(remark) = bot.remark() {
            ui.say(
                Ink::Plain,
                &format!("{}: {}", bot.name, remark.replace('\n', " ")),
            )?;
        }
    }
    Ok(())
}

pub fn run(session: &mut Session, call: TournamentCall) -> Result {
    let given_seed = session.seed();
    let lists = call
        .setup
        .list
        .iter()
        .map(|list| &list.path)
        .chain([&call.bots]);
    for input in lists {
        output::refuse_to_replace(input, call.output.as_ref())?;
    }
    let entrants = bot_list::read(&call.bots)?;
    // Before the bots play, which may take long.
    let destination = Destination::of(session, call.output.as_ref())?;
    let batch = &dealing::batch(call.setup, call.amount, session)?;
    let seed = seed_of_the_deals(given_seed, &entrants);
    let bots = play_all(&session.ui, entrants, batch, seed, call.time_for_a_move)?;
    let ui = &mut session.ui;
    let coach = Standing {
        name: t!("(treinador)", "(coach)"),
        rank: None,
        tally: simulate::of_the_coach(ui, batch, seed)?,
        failure: None,
        is_better_than_possible: false,
        refusal: None,
    };
    match call.form {
        RankingForm::Table => show(ui, batch, &coach, &bots)?,
        RankingForm::Csv => {
            let csv = listing(&coach, &bots, |standing| {
                standing.remark().unwrap_or_default()
            })
            .csv();
            destination.write(&csv)?;
        }
        RankingForm::Json => {
            let facts = TournamentFacts {
                batch: BatchFacts::of(batch, given_seed),
                bots: bots.iter().map(Standing::facts).collect(),
                coach: coach.tally.facts(),
            };
            destination.write(&(to_json_line(facts) + "\n"))?;
        }
    }
    let failed: Vec<&String> = bots
        .iter()
        .filter(|bot| bot.failure.is_some())
        .map(|bot| &bot.name)
        .collect();
    if failed.is_empty() {
        return Ok(());
    }
    Err(Stop::System(t!(
        "Não jogou até o fim: {}.",
        "Did not play to the end: {}.",
        all_of(failed)
    )))
}
