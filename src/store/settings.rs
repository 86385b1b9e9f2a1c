//! `ajustes.txt`: one `name = value` line for each setting that the player has changed. People
//! edit it, so their comments and the lines that mean nothing to this release stay as they are.

use super::files::FileContents;
use super::line_files::LineFile;
use super::{Store, shown};
use crate::options::{OptionKind, OptionSpec};
use crate::settings::{self, Choice};
use crate::text::decode::{UNPRINTABLE, clean, excerpt};
use crate::text::{slug, t, typed};

const FILE: LineFile = LineFile {
    name: "ajustes",
    version: 2,
    is_edited: true,
    is_readable,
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

fn is_readable(line: &str) -> bool {
    let (setting, _) = split_comment(line);
    !clean(setting).contains(UNPRINTABLE)
        && (setting.trim().is_empty() || SettingLine::read(line).is_some())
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
            setting,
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

impl Store {
    /// It changes nothing and says nothing, as the language is not yet known.
    pub fn settings(&self) -> Vec<Choice> {
        let Some(folder) = &self.folder else {
            return Vec::new();
        };
        let Ok(FileContents::Text { body, .. }) = FILE.in_folder(folder).read() else {
            return Vec::new();
        };
        body.lines()
            .filter_map(|line| SettingLine::read(line)?.choice())
            .collect()
    }

    /// Tells the player if the file is damaged or from a later release, or has a slip in it.
    pub fn check_settings(&mut self) {
        let text = self.lines(FILE);
        let Some(folder) = &self.folder else { return };
        for problem in text
            .lines()
            .filter_map(|line| SettingLine::read(line)?.problem())
        {
            self.notices.push(t!(
                "Ignorei um ajuste: {problem}. Ele está em {}.",
                "I ignored a setting: {problem}. It is in {}.",
                shown(&FILE.in_folder(folder).path)
            ));
        }
    }

    /// Tells whether it was saved.
    pub fn save_setting(&mut self, setting: &OptionSpec, value: usize) -> bool {
        let saved = self.attempt_locked(|store, folder, lock| {
            let Some(text) = store.mended_lines(folder, lock, FILE)? else {
                return Ok(false);
            };
            FILE.in_folder(folder)
                .replace(lock, &with_setting(&text, setting, value))?;
            Ok(true)
        });
        saved.unwrap_or(false)
    }
}
