//! `ajustes.txt`: one `name = value` line for each setting that the player has changed.

use std::path::Path;

use super::Store;
use super::files::{DataFile, Found, Lock, readable_lines};
use crate::rules::options::{Options, Spec};
use crate::settings;

fn file(folder: &Path) -> DataFile {
    DataFile::new(folder, "ajustes", "ajustes")
}

fn pair(line: &str) -> Option<(&str, &str)> {
    line.split_once('=').filter(|_| !line.starts_with('#')).map(|(name, value)| (name.trim(), value.trim()))
}

fn is_readable(line: &str) -> bool {
    line.starts_with('#')
        || pair(line).is_some_and(|(name, value)| Options::defaults(settings::ALL).assign(name, value).is_some())
}

impl Store {
    /// Names and values. It changes nothing and says nothing, as the language is not yet known.
    pub fn settings(&self) -> Vec<(String, String)> {
        let Some(Ok(Found::Text { body, .. })) = self.folder.as_deref().map(|folder| file(folder).read()) else {
            return Vec::new();
        };
        readable_lines(&body, &is_readable)
            .0
            .lines()
            .filter_map(pair)
            .map(|(name, value)| (name.into(), value.into()))
            .collect()
    }

    /// Tells the player if the file is damaged or from a later release.
    pub fn check_settings(&mut self) {
        self.lines(file, &is_readable);
    }

    /// Tells whether it was saved.
    pub fn save_setting(&mut self, opt: &Spec, value: usize) -> bool {
        let save = |store: &mut Self, folder: &Path| {
            let (lock, file) = (Lock::take(folder)?, file(folder));
            let Some(lines) = store.mended_lines(&lock, &file, &is_readable)? else { return Ok(false) };
            let others =
                lines.split_inclusive('\n').filter(|line| pair(line).is_none_or(|(name, _)| !opt.name.matches(name)));
            file.replace(&lock, &format!("{}{} = {}\n", others.collect::<String>(), opt.name.id(), opt.store(value)))
                .map(|()| true)
        };
        self.attempt(save).unwrap_or(false)
    }
}
