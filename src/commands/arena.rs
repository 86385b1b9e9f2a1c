//! `jogos arena`: a student's program plays many rounds, and is set beside the best possible.

use std::ffi::OsString;
use std::time::Duration;

use serde_json::{Value, json};

use super::simulate;
use crate::classroom::bot::Bot;
use crate::dealing::{Batch, Secrets, start};
use crate::dice::Seed;
use crate::picture::Ink;
use crate::progress::tally::Tally;
use crate::round::deal::Origin;
use crate::round::log::Action;
use crate::round::{Keyword, Round};
use crate::rules::options::OptionKind;
use crate::rules::{Event, Turn, to_json_line};
use crate::stop::{Result, Stop};
use crate::text::{Lang, Refusal, decode, joined, refusal, t};
use crate::ui::meter::ProgressMeter;
use crate::ui::{self, Ui};

const MOST_LINES: usize = 1000;
const MOST_REFUSALS: usize = 3;
const WORST_SHOWN: usize = 3;

/// What the line's last move did, and why the rest was refused.
fn play_line(round: &mut Round, line: &str) -> (Vec<Event>, Option<Refusal>) {
    let refused = |why: Refusal| (Vec::new(), Some(why));
    match Keyword::read(line) {
        Some(Keyword::GiveUp) => round
            .act(&Action::GiveUp)
            .map_or_else(refused, |event| (vec![event], None)),
        Some(_) => refused(refusal!(
            "Na arena só valem jogadas e desistir.",
            "In the arena there are only moves and resign."
        )),
        None if line.is_empty() => refused(refusal!("A linha veio vazia.", "The line was empty.")),
        None => {
            let mut played = round.play_moves(line);
            (played.moves.pop().unwrap_or_default(), played.refusal)
        }
    }
}

/// Plays the round out. Gives the bot's lines, and why it was stopped, if it was.
fn play_round(bot: &mut Bot, round: &mut Round) -> Result<(Vec<String>, Option<String>)> {
    let mut events = round.let_computer_move();
    let mut refusal = None;
    let mut refusals = 0;
    let mut lines = Vec::new();
    loop {
        let stopped = match round.turn() {
            Turn::Over(_) => None,
            Turn::Stuck(_) => Some(t!("beco sem saída", "a dead end")),
            _ if refusals == MOST_REFUSALS => {
                Some(t!("três linhas recusadas", "three lines refused"))
            }
            _ => (lines.len() == MOST_LINES).then(|| {
                t!(
                    "{MOST_LINES} linhas sem terminar",
                    "{MOST_LINES} lines with no end"
                )
            }),
        };
        if stopped.is_some() {
            round.act(&Action::GiveUp)?;
        }
        bot.tell(to_json_line(
            round.uncoached_facts(&events, refusal.as_ref()),
        ))?;
        if round.outcome().is_some() {
            return Ok((lines, stopped));
        }
        let line = bot.hear()?;
        (events, refusal) = play_line(round, &line);
        refusals = if refusal.is_some() { refusals + 1 } else { 0 };
        lines.push(line);
    }
}

fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "=/.-".contains(c));
    if is_plain {
        word.to_owned()
    } else {
        format!("'{}'", decode::clean(word).replace('\'', "'\\''"))
    }
}

/// The call that deals this round again.
fn call(round: &Round) -> String {
    let deal = &round.save.deal;
    let unusual = deal
        .options
        .changed()
        .filter(|(option, _)| !matches!(option.kind, OptionKind::List(_)));
    let mut words = vec![format!("jogos {}", deal.game.id())];
    words.extend(
        unusual.map(|(option, value)| format!("--{}={}", option.name.id(), option.store(value))),
    );
    let is_given = deal.origin == Origin::Given || deal.options.list().is_some();
    words.extend(
        deal.secret
            .iter()
            .filter(|_| is_given)
            .map(|secret| format!("--segredo={}", quoted(secret))),
    );
    words.extend(round.stage.is_none().then(|| {
        format!(
            "--semente={} --idioma={}",
            deal.seed.0,
            Lang::current().code()
        )
    }));
    words.join(" ")
}

struct BotRound {
    won: bool,
    count: usize,
    stopped: Option<String>,
    call: String,
    lines: Vec<String>,
}

impl BotRound {
    fn json(&self) -> Value {
        json!({ "vitoria": self.won, "contagem": self.count, "interrupcao": self.stopped, "chamada": self.call, "linhas": self.lines })
    }

    fn show(&self, ui: &mut Ui, batch: &Batch) -> Result {
        let result = if self.won {
            t!("Venceu", "Won")
        } else {
            t!("Perdeu", "Lost")
        };
        let stopped = self
            .stopped
            .as_ref()
            .map(|why| format!(" ({why})"))
            .unwrap_or_default();
        ui.say(
            Ink::Plain,
            &format!(
                "{result}, {}{stopped}:",
                batch.game.info.unit.count(self.count)
            ),
        )?;
        // Never wrapped, so that it can be pasted.
        ui::print(&format!(
            "printf '%s\\n' {} | {}",
            joined(self.lines.iter().map(|line| quoted(line)), " "),
            self.call
        ))
    }
}

pub fn run(
    ui: &mut Ui,
    batch: &Batch,
    command: &[OsString],
    patience: Duration,
    json: bool,
    seed: Seed,
) -> Result {
    let mut order: Vec<usize> = if let Secrets::Every(secrets) = &batch.secrets {
        (0..secrets.len()).collect()
    } else {
        Vec::new()
    };
    let all = order.len();
    seed.branch("order", 0).dice().choose(&mut order, all);
    let mut bot = Bot::start(command, patience)?;
    let meter = ProgressMeter::new(ui, batch.rounds());
    let mut tally = Tally::default();
    let mut worst = Vec::<BotRound>::new();
    for n in 0..batch.rounds() {
        let mut round = start(batch.deal(order.get(n).copied().unwrap_or(n), seed))?;
        let (lines, stopped) = play_round(&mut bot, &mut round).map_err(|stop| match stop {
            Stop::System(fault) => Stop::System(t!(
                "{fault}\nFoi na partida {}: {}",
                "{fault}\nIt was in round {}: {}",
                n + 1,
                call(&round)
            )),
            other => other,
        })?;
        let won = round.is_won();
        let count = round.position().count();
        tally.add(won, count);
        worst.push(BotRound {
            won,
            count,
            stopped,
            call: call(&round),
            lines,
        });
        worst.sort_by_key(|played| (played.won, std::cmp::Reverse(played.count)));
        worst.truncate(WORST_SHOWN);
        meter.step();
    }
    bot.dismiss();
    drop(meter);
    if json {
        let mut report = simulate::report_json(batch, seed, &tally, &[]);
        report["piores"] = worst.iter().map(BotRound::json).collect();
        return ui::print(&report);
    }
    simulate::report(ui, batch, &t!("o robô", "the bot"), &tally, &[])?;
    ui.say(
        Ink::Bold,
        &t!(
            "As piores partidas, e como revê-las",
            "The worst rounds, and how to replay them"
        ),
    )?;
    worst.iter().try_for_each(|played| played.show(ui, batch))
}
