//! One round between a student's program and a game, and the call that plays it again.

use serde::Serialize;

use super::bot::BotFault;
use crate::classroom::bot::Bot;
use crate::options::OptionKind;
use crate::round::deal::Origin;
use crate::round::log::Action;
use crate::round::{Keyword, Round};
use crate::rules::{Event, Turn, to_json_line};
use crate::text::{Lang, Refusal, decode, joined, refusal, t};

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

/// What the bot is told of its last line.
struct Reply {
    /// Of the line's last move.
    events: Vec<Event>,
    refusal: Option<Refusal>,
}

fn play_line(round: &mut Round, line: &str) -> Result<Reply, Refusal> {
    match Keyword::read(line) {
        Some(Keyword::GiveUp) => Ok(Reply {
            events: vec![round.act(&Action::GiveUp)?],
            refusal: None,
        }),
        Some(_) => Err(refusal!(
            "Na arena só valem jogadas e desistir.",
            "In the arena there are only moves and resign."
        )),
        None if line.is_empty() => Err(refusal!("A linha veio vazia.", "The line was empty.")),
        None => {
            let mut played = round.play_moves(line);
            Ok(Reply {
                events: played.moves.pop().unwrap_or_default(),
                refusal: played.refusal,
            })
        }
    }
}

fn interruption(round: &Round, refusals: usize, lines: usize) -> Option<Interruption> {
    match round.turn() {
        Turn::Over(_) => None,
        Turn::Stuck(_) => Some(Interruption::DeadEnd),
        _ if refusals == MOST_REFUSALS => Some(Interruption::TooManyRefusals),
        _ if lines == MOST_LINES => Some(Interruption::TooManyLines),
        _ => None,
    }
}

pub fn play_round(bot: &mut Bot, round: &mut Round) -> Result<BotRound, BotFault> {
    let mut reply = Reply {
        events: round.let_computer_move(),
        refusal: None,
    };
    bot.begin_round();
    let mut refusals_in_a_row = 0;
    let mut lines = Vec::new();
    loop {
        let interruption = interruption(round, refusals_in_a_row, lines.len());
        if interruption.is_some() {
            round
                .act(&Action::GiveUp)
                .expect("a round that is not over can be given up");
        }
        bot.tell(to_json_line(
            round.uncoached_facts(&reply.events, reply.refusal.as_ref()),
        ))?;
        if round.outcome().is_some() {
            return Ok(BotRound {
                won: round.is_won(),
                count: round.position().count(),
                interruption: interruption.map(Interruption::words),
                call: call(round),
                lines,
            });
        }
        let line = bot.hear()?;
        reply = play_line(round, &line).unwrap_or_else(|refusal| Reply {
            events: Vec::new(),
            refusal: Some(refusal),
        });
        if reply.refusal.is_some() {
            refusals_in_a_row += 1;
            bot.note_refusal(&line);
        } else {
            refusals_in_a_row = 0;
        }
        lines.push(line);
    }
}

fn in_quotes(word: &str) -> String {
    let word = decode::clean(word);
    if cfg!(windows) {
        // PowerShell takes curly quotes for straight ones.
        format!("'{}'", word.replace(['\'', '‘', '’', '‚', '‛'], "''"))
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}

/// One word for a shell.
fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "=/.-".contains(c));
    if is_plain {
        word.to_owned()
    } else {
        in_quotes(word)
    }
}

/// The call that deals this round again.
pub fn call(round: &Round) -> String {
    let deal = &round.save.deal;
    let mut words = vec![format!("jogos {}", deal.game.id())];
    for (option, value) in deal.options.changed() {
        if !matches!(option.kind, OptionKind::List(_)) {
            words.push(format!("--{}={}", option.name.id(), option.store(value)));
        }
    }
    let seed_cannot_draw_it = deal.origin == Origin::Given || deal.options.list().is_some();
    if seed_cannot_draw_it && let Some(secret) = &deal.secret {
        words.push(format!("--segredo={}", quoted(secret)));
    }
    if deal.options.stage().is_none() {
        words.push(format!("--semente={}", deal.seed.0));
    }
    words.push(format!("--idioma={}", Lang::current().code()));
    words.join(" ")
}
