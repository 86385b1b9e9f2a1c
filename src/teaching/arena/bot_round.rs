//! One round between a student's program and a game, and the call that plays it again.

use serde::Serialize;

use super::bot::Bot;
use crate::engine::round::response::{Answer, Response};
use crate::engine::round::{Keyword, Round};
use crate::kit::rules::{Event, Turn, to_json_line};
use crate::kit::text::decode::excerpt;
use crate::kit::text::shell::{in_quotes, quoted};
use crate::kit::text::{Lang, Refusal, joined, t};
use crate::system::stop::{Result, Stop};

const MOST_LINES: usize = 1000;
const MOST_REFUSALS: usize = 3;

/// Why the arena gave a round up on the bot's behalf.
#[derive(Clone, Copy)]
enum Interruption {
    DeadEnd,
    TooManyRefusals,
    TooManyLines,
}

impl Interruption {
    fn words(self) -> String {
        match self {
            Self::DeadEnd => t!("beco sem saída", "a dead end"),
            Self::TooManyRefusals => t!("três linhas recusadas", "three lines refused"),
            Self::TooManyLines => t!(
                "{MOST_LINES} linhas sem terminar",
                "{MOST_LINES} lines with no end"
            ),
        }
    }
}

/// A round as the bot played it.
#[derive(Serialize)]
pub struct BotRound {
    #[serde(rename = "vitoria")]
    pub won: bool,
    #[serde(rename = "contagem")]
    pub count: usize,
    /// Why the arena ended it, if it did.
    #[serde(rename = "interrupcao")]
    pub interruption: Option<String>,
    /// The last of its lines that was refused, and why.
    #[serde(rename = "recusa")]
    pub refusal: Option<String>,
    /// The command line that deals it again.
    #[serde(rename = "chamada")]
    call: String,
    /// What the bot wrote.
    #[serde(rename = "linhas")]
    lines: Vec<String>,
}

impl BotRound {
    /// A command that replays the round, for PowerShell on Windows and for a POSIX shell elsewhere.
    pub fn replay_command(&self) -> String {
        let lines = self.lines.iter().map(|line| {
            if cfg!(windows) {
                in_quotes(line)
            } else {
                quoted(line)
            }
        });
        if cfg!(windows) {
            format!("{} | {}", joined(lines, ", "), self.call)
        } else {
            format!("printf '%s\\n' {} | {}", joined(lines, " "), self.call)
        }
    }
}

/// A bot's side of a round. A fault of the bot's is a failure of the system, which explains it.
struct Seat<'a> {
    bot: &'a mut Bot,
    lines: Vec<String>,
    /// Of the last line's last move.
    events: Vec<Event>,
    refusal: Option<Refusal>,
    last_refused: Option<String>,
    refusals_in_a_row: usize,
    interruption: Option<Interruption>,
}

impl Seat<'_> {
    fn take(&mut self, answer: &Answer) {
        (self.events, self.refusal) = match answer {
            Answer::Opened(events) => (events.clone(), None),
            Answer::Played(played) => (
                played.moves.last().cloned().unwrap_or_default(),
                played.refusal.clone(),
            ),
            Answer::Refused(refusal) => (Vec::new(), Some(refusal.clone())),
            _ => (Vec::new(), None),
        };
        if let (Some(refusal), Some(line)) = (&self.refusal, self.lines.last()) {
            self.last_refused = Some(t!(
                "A linha \"{}\" foi recusada. {refusal}",
                "The line \"{}\" was refused. {refusal}",
                excerpt(line)
            ));
            self.refusals_in_a_row += 1;
            self.bot.note_refusal(line);
        } else {
            self.refusals_in_a_row = 0;
        }
    }

    fn reason_to_interrupt(&self, round: &Round) -> Option<Interruption> {
        match round.turn() {
            Turn::Over(_) => None,
            Turn::Stuck(_) => Some(Interruption::DeadEnd),
            _ if self.refusals_in_a_row == MOST_REFUSALS => Some(Interruption::TooManyRefusals),
            _ if self.lines.len() == MOST_LINES => Some(Interruption::TooManyLines),
            _ => None,
        }
    }
    fn show(&mut self, round: &Round, response: &Response) -> Result {
        if self.interruption.is_none() {
            self.take(&response.answer);
            self.interruption = self.reason_to_interrupt(round);
            // The answer to its line then comes with the end of the round.
            if self.interruption.is_some() {
                return Ok(());
            }
        }
        let facts = round.uncoached_facts(&self.events, self.refusal.as_ref());
        self.bot
            .tell(to_json_line(facts))
            .map_err(|fault| Stop::System(self.bot.explain(fault)))
    }

    fn ask(&mut self) -> Result<String> {
        if self.interruption.is_some() {
            return Ok(Keyword::GiveUp.spelt());
        }
        let line = self
            .bot
            .hear()
            .map_err(|fault| Stop::System(self.bot.explain(fault)))?;
        self.lines.push(line.clone());
        Ok(line)
    }
}

pub fn play_round(bot: &mut Bot, round: &mut Round) -> Result<BotRound> {
    bot.begin_round();
    let mut seat = Seat {
        bot,
        lines: Vec::new(),
        events: Vec::new(),
        refusal: None,
        last_refused: None,
        refusals_in_a_row: 0,
        interruption: None,
    };
    let opening = round.open();
    seat.show(round, &opening)?;
    while round.outcome().is_none() {
        let response = round.respond(&Ok(seat.ask()?));
        seat.show(round, &response)?;
    }
    Ok(BotRound {
        won: round.is_won(),
        count: round.position().count(),
        interruption: seat.interruption.map(Interruption::words),
        refusal: seat.last_refused,
        call: call(round),
        lines: seat.lines,
    })
}

/// The call that deals this round again, in the language of its words.
pub fn call(round: &Round) -> String {
    let call = round
        .save
        .deal
        .call()
        .expect("a batch has no twins and no second player");
    match round.game().list_option() {
        Some(_) => call,
        None => format!("{call} --{} {}", Lang::NAME, Lang::current().code()),
    }
}
