//! A round as the text of its file: its deal, then its log, then a mark of the end.

use std::time::Duration;

use super::files::{are_options, is_name};
use crate::dice::Seed;
use crate::options::Options;
use crate::round::deal::{Deal, Origin};
use crate::round::log::{Action, Notes, RoundId, Save};
use crate::rules::GameEntry;
use crate::text::{Lang, decode};

/// The last line of a whole file.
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

fn action_line(action: &Action) -> String {
    match action {
        Action::Move(mv) => line("jogada", mv),
        Action::Mark(mark) => line("marca", mark),
        Action::Note(text) => line("nota", text),
        Action::Hint => line("dica", ""),
        Action::Undo => line("desfazer", ""),
        Action::Redo => line("refazer", ""),
        Action::Restart => line("recomecar", ""),
        Action::GiveUp => line("desistir", ""),
    }
}

/// The log from one of its actions on, and then the notes, which replace any earlier ones.
pub fn lines_from(save: &Save, start: usize) -> String {
    let mut lines: String = save.log[start..].iter().map(action_line).collect();
    if let Some(time) = save.notes.time {
        lines += &line("tempo", &time.as_millis().to_string());
    }
    if let Some(digits) = &save.notes.crossed_digits {
        lines += &line("riscados", digits);
    }
    lines
}

pub fn text(save: &Save) -> String {
    let deal = &save.deal;

    // A stage has no secret, so the format keeps its language on that line.
    let secret = match deal.stage_language {
        Some(lang) => lang.code(),
        None => deal.secret.as_deref().unwrap_or_default(),
    };
    let fields = [
        line("id", &save.id.to_string()),
        line("opcoes", &deal.options.to_string()),
        line("segredo", secret),
        line("origem", &deal.origin.to_string()),
        line("semente", &deal.seed.0.to_string()),
    ];
    let begun = save
        .notes
        .begun
        .map(|date| line("inicio", &date.to_string()));
    fields.concat() + &begun.unwrap_or_default() + &lines_from(save, 0) + END
}

/// The lines of a file that were written in full.
struct Body {
    lines: Vec<String>,
    /// The mark of the end came after them.
    has_end: bool,
}

impl Body {
    fn of(text: &str) -> Self {
        let mut lines: Vec<String> = text.lines().map(decode::clean).collect();
        lines.retain(|line| !line.is_empty());
        let has_end = lines.last().is_some_and(|line| line == END.trim_end());
        // A last line that was cut short could read as another move.
        if has_end || !text.ends_with('\n') {
            lines.pop();
        }
        Self { lines, has_end }
    }

    /// The value on the first line with this name.
    fn field(&self, name: &str) -> Option<&str> {
        self.lines
            .iter()
            .find_map(|line| value_if_named(line, name))
    }

    /// The lines before the first garbled one, which may have been a move.
    fn trusted_lines(&self) -> &[String] {
        let garbled = self.lines.iter().position(|line| is_garbled(line));
        &self.lines[..garbled.unwrap_or(self.lines.len())]
    }

    /// The value on the last trusted line with this name.
    fn latest(&self, name: &str) -> Option<&str> {
        let mut latest_first = self.trusted_lines().iter().rev();
        latest_first.find_map(|line| value_if_named(line, name))
    }

    fn log(&self) -> Vec<Action> {
        self.trusted_lines()
            .iter()
            .filter_map(|line| read_action(line))
            .collect()
    }

    fn notes(&self) -> Notes {
        let ms = self.latest("tempo").and_then(|ms| ms.parse::<u32>().ok());
        Notes {
            time: ms.map(|ms| Duration::from_millis(ms.into())),
            begun: self.field("inicio").and_then(|date| date.parse().ok()),
            crossed_digits: self.latest("riscados").map(str::to_owned),
        }
    }
}

fn name_and_value(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn value_if_named<'a>(line: &'a str, wanted: &str) -> Option<&'a str> {
    let (name, value) = name_and_value(line);
    (name == wanted).then_some(value)
}

fn starts_with_a_name(text: &str) -> bool {
    is_name(name_and_value(text).0)
}

fn is_garbled(line: &str) -> bool {
    !starts_with_a_name(line) || line.contains(decode::UNPRINTABLE)
}

fn read_action(line: &str) -> Option<Action> {
    match name_and_value(line) {
        ("jogada", mv) => Some(Action::Move(mv.to_owned())),
        ("marca", mark) => Some(Action::Mark(mark.to_owned())),
        ("nota", text) => Some(Action::Note(text.to_owned())),
        ("dica", _) => Some(Action::Hint),
        ("desfazer", _) => Some(Action::Undo),
        ("refazer", _) => Some(Action::Redo),
        ("recomecar", _) => Some(Action::Restart),
        ("desistir", _) => Some(Action::GiveUp),
        _ => None,
    }
}

fn read_secret(deal: &mut Deal, text: &str) {
    if deal.options.is_staged() {
        let is_english = text == Lang::En.code();
        deal.stage_language = Some(if is_english { Lang::En } else { Lang::Pt });
    } else if !text.is_empty() {
        deal.secret = Some(text.to_owned());
    }
}

pub fn read(game: &'static GameEntry, text: &str) -> ParsedSave {
    let body = Body::of(text);
    let (Some(options), Some(secret)) = (body.field("opcoes"), body.field("segredo")) else {
        return ParsedSave::Damaged(None);
    };
    let options = match Options::parse(game.info.options, options) {
        Some(options) => options,
        None if body.has_end && are_options(options) => return ParsedSave::Foreign,
        None => return ParsedSave::Damaged(None),
    };
    let origin = body.field("origem").and_then(Origin::read);
    if origin.is_none() && body.has_end && body.field("origem").is_some_and(starts_with_a_name) {
        return ParsedSave::Foreign;
    }
    let id = body.field("id").and_then(RoundId::read);
    let seed = body.field("semente").and_then(|seed| seed.parse().ok());

    let stage_seed = options.stage().map(|number| game.stage_seed(number));
    let mut deal = Deal {
        game,
        options,
        secret: None,
        stage_language: None,
        origin: origin.unwrap_or(Origin::Given),
        seed: seed.map(Seed).or(stage_seed).unwrap_or_else(Seed::random),
    };
    read_secret(&mut deal, secret);
    let save = Save {
        id: id.unwrap_or_else(RoundId::random),
        deal,
        log: body.log(),
        notes: body.notes(),
    };

    let has_every_field = id.is_some() && origin.is_some() && seed.is_some();
    if body.has_end && has_every_field && body.trusted_lines() == body.lines {
        let lines = body.lines.join("\n") + "\n";
        ParsedSave::Whole { save, lines }
    } else {
        ParsedSave::Damaged(Some(save))
    }
}
