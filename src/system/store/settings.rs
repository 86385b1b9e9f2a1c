//! `ajustes.txt`: one `name = value` line for each setting that the player has changed. People
//! edit it, so their comments and the lines that mean nothing to this release stay as they are.

use super::files::FileContents;
use super::folder::Folder;
use super::line_file::{LineFile, Parsed};
use crate::kit::options::{Choice, OptionKind, OptionSpec};
use crate::kit::text::decode::{UNPRINTABLE, clean, excerpt, shown};
use crate::kit::text::{slug, t, typed};
use crate::system::settings;

const FILE: LineFile<SettingLine> = LineFile {
    name: "ajustes",
    version: 2,
    is_edited: true,
    parse,
};

/// What people write for a switch, beside yes and no.
const ON: [&str; 8] = [
    "1",
    "on",
    "ligado",
    "ligada",
    "true",
    "verdadeiro",
    "enabled",
    "ativado",
];
const OFF: [&str; 8] = [
    "0",
    "off",
    "desligado",
    "desligada",
    "false",
    "falso",
    "disabled",
    "desativado",
];

/// A line as people write it.
struct SettingLine {
    name: String,
    value: String,
}

/// A line's setting, and the comment after it.
fn split_comment(line: &str) -> (&str, &str) {
    let starts = ["#", ";", "//"].iter().filter_map(|mark| line.find(mark));
    line.split_at(starts.min().unwrap_or(line.len()))
}

fn unquoted(text: &str) -> String {
    clean(text).trim_matches(['"', '\'', '“', '”']).to_owned()
}

fn parse(line: &str) -> Parsed<SettingLine> {
    let setting = clean(split_comment(line).0);
    if setting.is_empty() {
        return Parsed::Unknown;
    }
    Parsed::or_damaged(SettingLine::read(line).filter(|_| !setting.contains(UNPRINTABLE)))
}

fn value_of(setting: &OptionSpec, text: &str) -> Option<usize> {
    let word = slug(text);
    match setting.kind {
        OptionKind::Switch if ON.contains(&word.as_str()) => Some(1),
        OptionKind::Switch if OFF.contains(&word.as_str()) => Some(0),
        OptionKind::Switch => typed::yes_or_no(text).map(usize::from),
        _ => setting.read(text).ok(),
    }
}

impl SettingLine {
    fn read(line: &str) -> Option<Self> {
        let (setting, _) = split_comment(line);
        let (name, value) = setting.split_once(['=', ':'])?;
        Some(Self {
            name: unquoted(name).trim_start_matches('-').replace('_', "-"),
            value: unquoted(value),
        })
    }

    fn choice(&self) -> Option<Choice> {
        let setting = settings::named(&self.name)?;
        Some(Choice {
            option: setting,
            value: value_of(setting, &self.value)?,
        })
    }

    /// What is wrong with it, if it was clearly meant for this release.
    fn problem(&self) -> Option<String> {
        if self.choice().is_some() {
            return None;
        }
        if let Some(setting) = settings::named(&self.name) {
            let name = slug(setting.name.get());
            let wanted = setting.values();
            return Some(t!("{name} espera {wanted}", "{name} wants {wanted}"));
        }
        let typed = slug(&self.name);
        let mut names = settings::ALL
            .iter()
            .flat_map(|setting| [setting.name.pt, setting.name.en])
            .map(slug);
        let near =
            names.find(|name| name.len() > 4 && strsim::damerau_levenshtein(name, &typed) == 1)?;
        Some(t!(
            "{} talvez seja {near}",
            "{} may be {near}",
            excerpt(&self.name)
        ))
    }
}

/// The file's text with one setting changed, and the comment beside it kept.
fn with_setting(text: &str, setting: &OptionSpec, value: usize) -> String {
    let assignment = format!("{} = {}", setting.name.id(), setting.store(value));
    let mut lines = Vec::new();
    let mut was_there = false;
    for line in text.lines() {
        if SettingLine::read(line).is_some_and(|line| setting.name.matches(&line.name)) {
            let (_, comment) = split_comment(line);
            lines.push(format!("{assignment} {comment}").trim_end().to_owned());
            was_there = true;
        } else {
            lines.push(line.to_owned());
        }
    }
    if !was_there {
        lines.push(assignment);
    }
    lines.join("\n") + "\n"
}

pub fn read(folder: &Folder) -> Vec<Choice> {
    let file = folder.path.as_ref().map(|path| FILE.in_folder(path).read());
    let Some(Ok(FileContents::Text { body, .. })) = file else {
        return Vec::new();
    };
    FILE.parse_lines(body)
        .values
        .iter()
        .filter_map(SettingLine::choice)
        .collect()
}

pub fn check(folder: &mut Folder) {
    let lines = FILE.read(folder);
    let Some(path) = &folder.path else { return };
    for problem in lines.iter().filter_map(SettingLine::problem) {
        folder.notices.push(t!(
            "Ignorei um ajuste: {problem}. Ele está em {}.",
            "I ignored a setting: {problem}. It is in {}.",
            shown(&FILE.in_folder(path).path)
        ));
    }
}

/// Tells whether it was saved.
pub fn save(folder: &mut Folder, Choice { option, value }: Choice) -> bool {
    let saved = folder.attempt_locked(|folder, path| {
        let Some(readable) = FILE.read_mended(folder, path)? else {
            return Ok(false);
        };
        FILE.in_folder(path)
            .replace(&with_setting(&readable.text(), option, value))?;
        Ok(true)
    });
    saved.unwrap_or(false)
}
