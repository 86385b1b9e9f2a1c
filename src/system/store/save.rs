//! A round as the text of its file: its deal, then its log, then a mark of the end.

use std::time::Duration;

use super::files::{are_options, is_name};
use super::migrate;
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::{PUZZLE, Setup};
use crate::engine::deal::{Deal, Dealt};
use crate::engine::round::Round;
use crate::engine::round::log::{Action, Save};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::text::decode;

/// The last line of a whole file.
pub const END: &str = "fim\n";

/// Comes before the end of a round that is over, which is then known without replaying it.
const OVER: &str = "terminada";

/// Names a puzzle's line, in a save and in a result.
pub const DESCRIPTION: &str = "descricao";

/// The options of a given puzzle hold its line already.
pub fn description_beside<'a>(setup: &Setup, line: Option<&'a PuzzleLine>) -> Option<&'a str> {
    line.filter(|_| setup.flag().is_some())
        .map(PuzzleLine::text)
}

pub enum ParsedSave {
    Whole(WholeSave),
    /// With its moves up to the damage, if its deal can be read.
    Damaged(Option<Save>),
    /// Its options, its origin or its puzzle are those of a later release.
    Foreign,
}

pub struct WholeSave {
    pub save: Save,
    /// As they were read, with those that only a later release understands.
    lines: Vec<String>,
    pub is_over: bool,
}

impl WholeSave {
    pub fn of(round: &Round) -> Self {
        Self {
            save: round.save.clone(),
            lines: lines(&round.save).lines().map(str::to_owned).collect(),
            is_over: round.outcome().is_some(),
        }
    }

    /// All but the end. A save of an earlier format gains its description.
    pub fn lines(&self) -> String {
        let mut text = self.lines.join("\n") + "\n";
        if !self
            .lines
            .iter()
            .any(|line| value_if_named(line, DESCRIPTION).is_some())
        {
            text += &description_line(&self.save.deal);
        }
        text
    }
}

fn description_line(deal: &Deal) -> String {
    let description = description_beside(&deal.setup(), deal.line());
    description
        .map(|text| line(DESCRIPTION, text))
        .unwrap_or_default()
}

fn line(name: &str, value: &str) -> String {
    format!("{name} {value}").trim_end().to_owned() + "\n"
}

fn action_line(action: &Action) -> String {
    match action {
        Action::Move(mv) => line("jogada", mv),
        Action::Mark(mark) => line("marca", mark),
        Action::Note(text) => line("nota", text),
        Action::ClearMarks => line("limpar", ""),
        Action::UndoMark => line("desmarcar", ""),
        Action::Hint => line("dica", ""),
        Action::Undo => line("desfazer", ""),
        Action::Redo => line("refazer", ""),
        Action::Restart => line("recomecar", ""),
        Action::GiveUp => line("desistir", ""),
    }
}

/// What a round has gained since it was `before`.
pub fn lines_since(before: &Save, now: &Save) -> String {
    let mut lines = String::new();
    for day in &now.days[before.days.len()..] {
        lines += &line("inicio", &day.to_string());
    }
    if let (None, Some(begun)) = (before.begun, now.begun) {
        lines += &line("comeco", &format!("{begun:.3}"));
    }
    lines.extend(now.log[before.log.len()..].iter().map(action_line));
    if let Some(time) = now.time.filter(|_| now.time != before.time) {
        lines += &time_line(time);
    }
    lines
}

pub fn time_line(time: Duration) -> String {
    line("tempo", &time.as_millis().to_string())
}

pub fn over_line() -> String {
    line(OVER, "")
}

/// All but the end.
pub fn lines(save: &Save) -> String {
    let deal = &save.deal;
    let lines = [
        line("id", &save.id.to_string()),
        line("opcoes", &deal.setup().text(deal.game)),
        line("segredo", deal.secret().unwrap_or_default()),
        description_line(deal),
        line("origem", &deal.occasion.to_string()),
        line("semente", &deal.seed.0.to_string()),
        lines_since(&Save::new(deal.clone()), save),
    ];
    lines.concat()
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

    fn is_whole(&self) -> bool {
        self.has_end && self.trusted_lines() == self.lines
    }

    /// The values on the trusted lines with this name.
    fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.trusted_lines()
            .iter()
            .filter_map(move |line| value_if_named(line, name))
    }

    fn log(&self) -> Vec<Action> {
        let mut log = migrate::crossed_digits(self.trusted_lines());
        log.extend(
            self.trusted_lines()
                .iter()
                .filter_map(|line| read_action(line)),
        );
        log
    }

    fn time(&self) -> Option<Duration> {
        let ms: u32 = self.all("tempo").last()?.parse().ok()?;
        Some(Duration::from_millis(ms.into()))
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
        ("limpar", _) => Some(Action::ClearMarks),
        ("desmarcar", _) => Some(Action::UndoMark),
        ("dica", _) => Some(Action::Hint),
        ("desfazer", _) => Some(Action::Undo),
        ("refazer", _) => Some(Action::Redo),
        ("recomecar", _) => Some(Action::Restart),
        ("desistir", _) => Some(Action::GiveUp),
        _ => None,
    }
}

fn readable_line(game: &GameEntry, text: &str) -> Option<PuzzleLine> {
    game.description(text)
        .ok()
        .map(|_| PuzzleLine::new(text.to_owned()))
}

/// There is none for a puzzle that this release can neither read nor deal.
fn read_deal(
    game: &'static GameEntry,
    setup: Setup,
    secret: &str,
    seed: Seed,
    body: &Body,
) -> Option<Deal> {
    let line = match (&setup, body.field(DESCRIPTION)) {
        (Setup::Classic(options), _) => {
            let secret = (!secret.is_empty()).then(|| secret.to_owned());
            let dealt = Dealt::Classic {
                options: options.clone(),
                secret,
            };
            return Some(Deal {
                game,
                dealt,
                seed,
                occasion: Occasion::Casual,
            });
        }
        (Setup::Given(line), _) => readable_line(game, line.text())?,
        (_, Some(text)) => readable_line(game, text)?,
        (_, None) => {
            migrate::line_of_a_save(game, &setup, seed, secret, body.field(migrate::GENERATOR))?
        }
    };
    Some(Deal::written(game, setup.source()?, line, seed))
}

pub fn read(game: &'static GameEntry, text: &str) -> ParsedSave {
    let body = Body::of(text);
    let (Some(options), Some(secret)) = (body.field("opcoes"), body.field("segredo")) else {
        return ParsedSave::Damaged(None);
    };
    let setup = match Setup::read(game, options) {
        Some(setup) => setup,
        None if body.has_end && are_options(options) => return ParsedSave::Foreign,
        None => return ParsedSave::Damaged(None),
    };
    let occasion = body.field("origem").and_then(Occasion::read);
    if occasion.is_none() && body.has_end && body.field("origem").is_some_and(starts_with_a_name) {
        return ParsedSave::Foreign;
    }
    let id = body.field("id").and_then(Id::read);
    let seed = body
        .field("semente")
        .and_then(|seed| seed.parse().ok())
        .map(Seed);
    let Some(deal) = read_deal(
        game,
        setup,
        secret,
        seed.unwrap_or_else(Seed::random),
        &body,
    ) else {
        let names_a_puzzle = body
            .field(DESCRIPTION)
            .or(body.field(migrate::GENERATOR))
            .is_some()
            || options.contains(PUZZLE.pt);
        return if body.is_whole() && names_a_puzzle {
            ParsedSave::Foreign
        } else {
            ParsedSave::Damaged(None)
        };
    };
    let save = Save {
        id: id.unwrap_or_else(Id::random),
        deal: deal.on(occasion.unwrap_or(Occasion::OwnSecret)),
        log: body.log(),
        time: body.time(),
        begun: body.field("comeco").and_then(|time| time.parse().ok()),
        days: body
            .all("inicio")
            .filter_map(|day| day.parse().ok())
            .collect(),
    };
    let has_every_field = id.is_some() && occasion.is_some() && seed.is_some();
    if !body.is_whole() || !has_every_field {
        return ParsedSave::Damaged(Some(save));
    }
    ParsedSave::Whole(WholeSave {
        save,
        is_over: body.field(OVER).is_some(),
        lines: body.lines,
    })
}
