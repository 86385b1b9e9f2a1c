//! A round as the text of its file: its deal, then its log, then a mark of the end.

use std::time::Duration;

use super::files::{are_options, is_name};
use super::migrate;
use crate::dice::Seed;
use crate::round::deal::{Deal, Dealt};
use crate::round::id::Id;
use crate::round::log::{Action, Save};
use crate::round::occasion::Occasion;
use crate::round::setup::Setup;
use crate::rules::GameEntry;
use crate::rules::former::Generator;
use crate::text::{Lang, decode};

/// The last line of a whole file.
pub const END: &str = "fim\n";

/// Comes before the end of a round that is over, which is then known without replaying it.
const OVER: &str = "terminada";

/// A graded puzzle with no such line was dealt by the former generator.
const GENERATOR: &str = "gerador";

pub enum ParsedSave {
    Whole(WholeSave),
    /// With its moves up to the damage, if its deal can be read.
    Damaged(Option<Save>),
    /// Its options or its origin are those of a later release.
    Foreign,
}

pub struct WholeSave {
    pub save: Save,
    /// All but the end, with the lines that only a later release understands.
    pub lines: String,
    pub is_over: bool,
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
    // A stage has no secret, so the format keeps its language on that line.
    let secret = match &deal.dealt {
        Dealt::Classic { secret, .. } => secret.as_deref().unwrap_or_default(),
        Dealt::Stage { lang, .. } | Dealt::Graded { lang, .. } => lang.code(),
    };
    let lines = [
        line("id", &save.id.to_string()),
        line("opcoes", &deal.setup().text(deal.game)),
        line("segredo", secret),
        line("origem", &deal.occasion.to_string()),
        line("semente", &deal.seed().0.to_string()),
        match deal.dealt {
            Dealt::Graded {
                generator: Generator::Current,
                ..
            } => line(GENERATOR, "2"),
            _ => String::new(),
        },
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
        ("dica", _) => Some(Action::Hint),
        ("desfazer", _) => Some(Action::Undo),
        ("refazer", _) => Some(Action::Redo),
        ("recomecar", _) => Some(Action::Restart),
        ("desistir", _) => Some(Action::GiveUp),
        _ => None,
    }
}

fn dealt(
    game: &GameEntry,
    setup: Setup,
    secret: &str,
    seed: Option<Seed>,
    generator: Generator,
) -> Dealt {
    let lang = if secret == Lang::En.code() {
        Lang::En
    } else {
        Lang::Pt
    };
    match setup {
        Setup::Classic(options) => Dealt::Classic {
            options,
            secret: (!secret.is_empty()).then(|| secret.to_owned()),
            seed: seed.unwrap_or_else(Seed::random),
        },
        Setup::Stage(number) => Dealt::Stage {
            number,
            twin: seed.filter(|&seed| seed != game.stage_seed(number)),
            lang,
        },
        Setup::Graded(difficulty) => Dealt::Graded {
            generator,
            difficulty,
            seed: seed.unwrap_or_else(Seed::random),
            lang,
        },
    }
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
    let generator = body
        .field(GENERATOR)
        .map_or(Generator::Former, |_| Generator::Current);
    let save = Save {
        id: id.unwrap_or_else(Id::random),
        deal: Deal {
            game,
            dealt: dealt(game, setup, secret, seed, generator),
            occasion: occasion.unwrap_or(Occasion::OwnSecret),
        },
        log: body.log(),
        time: body.time(),
        days: body
            .all("inicio")
            .filter_map(|day| day.parse().ok())
            .collect(),
    };
    let has_every_field = id.is_some() && occasion.is_some() && seed.is_some();
    if !body.has_end || !has_every_field || body.trusted_lines() != body.lines {
        return ParsedSave::Damaged(Some(save));
    }
    ParsedSave::Whole(WholeSave {
        save,
        lines: body.lines.join("\n") + "\n",
        is_over: body.field(OVER).is_some(),
    })
}
