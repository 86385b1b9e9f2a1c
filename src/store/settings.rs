//! `ajustes.txt`: one `name = value` line for each setting that the player has changed. People
//! edit it, so their comments and the lines that mean nothing to this release stay as they are.

use std::path::Path;

use super::files::{DataFile, FileContents, Format};
use super::{Store, shown};
use crate::rules::options::{OptionKind, OptionSpec};
use crate::settings;
use crate::text::decode::{UNPRINTABLE, clean, excerpt};
use crate::text::{Phrase, slug, t, typed};

fn file(folder: &Path) -> DataFile {
    DataFile::new(
        folder,
        "ajustes",
        Format {
            kind: "ajustes",
            version: 2,
            is_edited: true,
        },
    )
}

/// A line's setting, and the comment after it.
fn without_comment(line: &str) -> (&str, &str) {
    let start = [line.find(['#', ';']), line.find("//")]
        .into_iter()
        .flatten()
        .min();
    line.split_at(start.unwrap_or(line.len()))
}

fn pair(line: &str) -> Option<(String, String)> {
    let tidy = |text| clean(text).trim_matches(['"', '\'', '“', '”']).to_owned();
    let (name, value) = without_comment(line).0.split_once(['=', ':'])?;
    Some((
        tidy(name).trim_start_matches('-').replace('_', "-"),
        tidy(value),
    ))
}

fn is_readable(line: &str) -> bool {
    !clean(line).contains(UNPRINTABLE)
        && (without_comment(line).0.trim().is_empty() || pair(line).is_some())
}

fn value_of(setting: &OptionSpec, text: &str) -> Option<usize> {
    let is = |words: &[Phrase]| words.iter().any(|word| word.matches(text));
    let on = [
        Phrase::new("1", "on"),
        Phrase::new("ligado", "true"),
        Phrase::new("verdadeiro", "enabled"),
        Phrase::new("ativado", "ligada"),
    ];
    let off = [
        Phrase::new("0", "off"),
        Phrase::new("desligado", "false"),
        Phrase::new("falso", "disabled"),
        Phrase::new("desativado", "desligada"),
    ];
    match setting.kind {
        OptionKind::Switch if is(&on) => Some(1),
        OptionKind::Switch if is(&off) => Some(0),
        OptionKind::Switch => typed::yes_or_no(text).map(usize::from),
        _ => setting.read(text).ok(),
    }
}

fn setting_named(name: &str) -> Option<&'static OptionSpec> {
    settings::ALL
        .iter()
        .copied()
        .find(|setting| setting.name.matches(name))
}

/// What is wrong with a line that was clearly meant for this release.
fn problem(name: &str, value: &str) -> Option<String> {
    if let Some(setting) = setting_named(name) {
        let name = slug(setting.name.get());
        let wanted = setting.values();
        return value_of(setting, value)
            .is_none()
            .then(|| t!("{name} espera {wanted}", "{name} wants {wanted}"));
    }
    let mut names = settings::ALL
        .iter()
        .flat_map(|setting| [setting.name.pt, setting.name.en])
        .map(slug);
    let near = names
        .find(|known| known.len() > 4 && strsim::damerau_levenshtein(known, &slug(name)) == 1)?;
    Some(t!(
        "{} talvez seja {near}",
        "{} may be {near}",
        excerpt(name)
    ))
}

impl Store {
    /// Names and values. It changes nothing and says nothing, as the language is not yet known.
    pub fn settings(&self) -> Vec<(String, String)> {
        let Some(Ok(FileContents::Text { body, .. })) =
            self.folder.as_deref().map(|folder| file(folder).read())
        else {
            return Vec::new();
        };
        let understood = |(name, value): (String, String)| {
            let setting = setting_named(&name)?;
            Some((name, setting.store(value_of(setting, &value)?)))
        };
        body.lines()
            .filter_map(pair)
            .filter_map(understood)
            .collect()
    }

    /// Tells the player if the file is damaged or from a later release, or has a slip in it.
    pub fn check_settings(&mut self) {
        for (name, value) in self.lines(file, &is_readable).lines().filter_map(pair) {
            if let (Some(problem), Some(folder)) = (problem(&name, &value), &self.folder) {
                self.notices.push(t!(
                    "Ignorei um ajuste: {problem}. Ele está em {}.",
                    "I ignored a setting: {problem}. It is in {}.",
                    shown(&file(folder).path)
                ));
            }
        }
    }

    /// Tells whether it was saved.
    pub fn save_setting(&mut self, setting: &OptionSpec, value: usize) -> bool {
        let save = |store: &mut Self, folder: &Path| {
            let lock = store.lock(folder)?;
            let file = file(folder);
            let Some(text) = store.mended_lines(&lock, &file, &is_readable)? else {
                return Ok(false);
            };
            let is_this_one =
                |line: &str| pair(line).is_some_and(|(name, _)| setting.name.matches(&name));
            let own = |comment: &str| {
                format!("{} = {} {comment}", setting.name.id(), setting.store(value))
            };
            let mut lines: Vec<String> = text
                .lines()
                .map(|line| {
                    if is_this_one(line) {
                        own(without_comment(line).1)
                    } else {
                        line.into()
                    }
                })
                .collect();
            if !text.lines().any(is_this_one) {
                lines.push(own(""));
            }
            let body: String = lines
                .iter()
                .flat_map(|line| [line.trim_end(), "\n"])
                .collect();
            file.replace(&lock, &body).map(|()| true)
        };
        self.attempt(save).unwrap_or(false)
    }
}
