//! A round as the text of its file: its deal, then its log, then a mark of the end.

use std::time::Duration;

use super::files::{are_options, is_name};
use crate::dice::Seed;
use crate::round::log::{Action, Deal, Notes, Origin, RoundId, Save};
use crate::rules::GameEntry;
use crate::rules::options::Options;
use crate::text::decode;

const WORDS: [(Action, &str); 4] = [
    (Action::Hint, "dica"),
    (Action::Undo, "desfazer"),
    (Action::Restart, "recomecar"),
    (Action::GiveUp, "desistir"),
];
pub const END: &str = "fim\n";

pub enum ParsedSave {
    /// `lines` are all but the end, with those that only a later release understands.
    Whole { save: Save, lines: String },
    /// With its moves up to the damage, if its deal can be read.
    Damaged(Option<Save>),
    /// Its options or its origin are those of a later release.
    Foreign,
}

fn line(name: &str, value: &str) -> String {
    format!("{name} {value}").trim_end().to_owned() + "\n"
}

/// The log from one of its actions on, and then the notes, which replace any earlier ones.
pub fn lines_from(Save { log, notes, .. }: &Save, start: usize) -> String {
    let action_line = |action: &Action| match action {
        Action::Move(mv) => line("jogada", mv),
        _ => WORDS
            .iter()
            .filter(|(known, _)| known == action)
            .map(|(_, word)| line(word, ""))
            .collect(),
    };
    let time = notes
        .time
        .map(|time| line("tempo", &time.as_millis().to_string()));
    let crossed = notes.marked.as_ref().map(|marks| line("riscados", marks));
    log[start..]
        .iter()
        .map(action_line)
        .chain(time)
        .chain(crossed)
        .collect()
}

pub fn text(save @ Save { id, deal, .. }: &Save) -> String {
    let origin = match deal.origin {
        Origin::Drawn => "sorteio".to_owned(),
        Origin::Given => "segredo".to_owned(),
        Origin::Daily(date) => date.to_string(),
    };
    let fields = [
        line("id", &id.to_string()),
        line("opcoes", &deal.options.to_string()),
        line("segredo", deal.secret.as_deref().unwrap_or_default()),
        line("origem", &origin),
        line("semente", &deal.seed.0.to_string()),
    ];
    fields.concat() + &lines_from(save, 0) + END
}

/// The lines that can be trusted, and whether the mark of the end came after them.
fn whole_lines(body: &str) -> (Vec<String>, bool) {
    let mut lines: Vec<String> = body
        .lines()
        .map(decode::clean)
        .filter(|line| !line.is_empty())
        .collect();
    let has_end = lines.last().is_some_and(|line| line == END.trim_end());
    // A last line that was cut short could read as another move.
    if has_end || !body.ends_with('\n') {
        lines.pop();
    }
    (lines, has_end)
}

fn name_and_value(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn read_action(line: &str) -> Option<Action> {
    match name_and_value(line) {
        ("jogada", mv) => Some(Action::Move(mv.to_owned())),
        (name, _) => WORDS
            .iter()
            .find(|(_, word)| *word == name)
            .map(|(action, _)| action.clone()),
    }
}

fn read_origin(text: &str) -> Option<Origin> {
    match text {
        "sorteio" => Some(Origin::Drawn),
        "segredo" => Some(Origin::Given),
        date => date.parse().ok().map(Origin::Daily),
    }
}

pub fn read(game: &'static GameEntry, body: &str) -> ParsedSave {
    let (lines, has_end) = whole_lines(body);
    let field = |name| {
        lines
            .iter()
            .map(|line| name_and_value(line))
            .find(|pair| pair.0 == name)
            .map(|pair| pair.1)
    };
    let (Some(options), Some(secret)) = (field("opcoes"), field("segredo")) else {
        return ParsedSave::Damaged(None);
    };
    let Some(options) = Options::parse(game.info.options, options) else {
        return if are_options(options) && has_end {
            ParsedSave::Foreign
        } else {
            ParsedSave::Damaged(None)
        };
    };
    let id = field("id").and_then(RoundId::read);
    let origin = field("origem").and_then(read_origin);
    let seed = field("semente")
        .and_then(|seed| seed.parse().ok())
        .map(Seed);
    if origin.is_none()
        && has_end
        && field("origem").is_some_and(|origin| is_name(name_and_value(origin).0))
    {
        return ParsedSave::Foreign;
    }

    // A garbled line may have been a move, so the log ends there.
    let is_sound =
        |line: &&String| is_name(name_and_value(line).0) && !line.contains(decode::UNPRINTABLE);
    let sound: Vec<&String> = lines.iter().take_while(is_sound).collect();
    let is_whole =
        has_end && sound.len() == lines.len() && id.is_some() && origin.is_some() && seed.is_some();
    let deal = Deal {
        game,
        options,
        secret: Some(secret.to_owned()).filter(|secret| !secret.is_empty()),
        origin: origin.unwrap_or(Origin::Given),
        seed: seed.unwrap_or_else(Seed::random),
    };
    let log = sound.iter().filter_map(|line| read_action(line)).collect();
    let latest = |name| {
        sound
            .iter()
            .map(|line| name_and_value(line))
            .rfind(|pair| pair.0 == name)
            .map(|pair| pair.1)
    };
    let time = latest("tempo")
        .and_then(|ms| ms.parse::<u32>().ok())
        .map(|ms| Duration::from_millis(ms.into()));
    let notes = Notes {
        time,
        marked: latest("riscados").map(str::to_owned),
    };
    let save = Save {
        id: id.unwrap_or_else(RoundId::random),
        deal,
        log,
        notes,
    };
    if is_whole {
        ParsedSave::Whole {
            save,
            lines: lines.join("\n") + "\n",
        }
    } else {
        ParsedSave::Damaged(Some(save))
    }
}
