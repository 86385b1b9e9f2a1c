//! Profiles. The default one is the data folder itself, and each other is a folder under `perfis`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Store, data_folder};
use crate::text::{Phrase, Refusal, decode, fold, joined, refusal, t};

pub const DEFAULT_NAME: Phrase = Phrase::new("padrão", "default");
const PROFILES: &str = "perfis";
/// It keeps a name such as `con` from being a device on Windows.
const PREFIX: &str = "p-";
const LONGEST_NAME: usize = 24;
/// Encoded, so many bytes still fit in a file's name.
const MOST_BYTES: usize = 80;

#[derive(Clone, Default, PartialEq)]
pub enum Profile {
    #[default]
    Default,
    Named(String),
}

impl Profile {
    pub fn wanted() -> String {
        t!(
            "um nome de até {LONGEST_NAME} caracteres",
            "a name of up to {LONGEST_NAME} characters"
        )
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        let name = joined(decode::clean(text).split_whitespace(), " ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count())
            || name.len() > MOST_BYTES
            || name.contains(decode::UNPRINTABLE)
        {
            return Err(refusal!("Esse nome não serve", "That name will not do"));
        }
        Ok(if DEFAULT_NAME.matches(&name) {
            Self::Default
        } else {
            Self::Named(name)
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Default => DEFAULT_NAME.get(),
            Self::Named(name) => name,
        }
    }

    pub(super) fn folder(&self, root: &Path) -> PathBuf {
        match self {
            Self::Default => root.to_owned(),
            Self::Named(name) => root.join(PROFILES).join(format!(
                "{PREFIX}{}",
                utf8_percent_encode(name, NON_ALPHANUMERIC)
            )),
        }
    }

    fn of_folder(folder: fs::DirEntry) -> Option<Self> {
        let encoded = folder.file_name().into_string().ok()?;
        let name = percent_decode_str(encoded.strip_prefix(PREFIX)?)
            .decode_utf8()
            .ok()?;
        Self::read(&name)
            .ok()
            .filter(|profile| *profile != Self::Default)
    }

    /// The default one, and then the others by name.
    pub fn all() -> Vec<Self> {
        let folders = data_folder().and_then(|root| root.join(PROFILES).read_dir().ok());
        let mut named: Vec<Self> = folders
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(Self::of_folder)
            .collect();
        named.sort_by_key(|profile| fold(profile.name()));
        [vec![Self::Default], named].concat()
    }

    /// The one that exists with this name, whatever its case or accents, or else itself.
    pub(super) fn or_the_existing_one(self) -> Self {
        if self == Self::Default {
            return self;
        }
        Self::all()
            .into_iter()
            .find(|other| fold(other.name()) == fold(self.name()))
            .unwrap_or(self)
    }
}

impl Store {
    /// Makes the profile's folder, so that it is listed.
    pub fn create(&mut self) {
        self.attempt_locked(|_, _, _| Ok(()));
    }

    /// Moves all but the settings, which a blind player cannot do without, to a folder that it gives.
    pub fn start_afresh(&mut self) -> Option<PathBuf> {
        self.attempt_locked(|_, folder, _| {
            let mut names = (1..).map(|number| folder.join(format!("antigos-{number}")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            fs::create_dir(&aside)?;
            for file in folder.read_dir()?.collect::<io::Result<Vec<_>>>()? {
                if is_progress(&file.file_name().to_string_lossy()) {
                    fs::rename(file.path(), aside.join(file.file_name()))?;
                }
            }
            Ok(aside)
        })
    }
}

/// The data folder may be one that holds the user's own files too.
fn is_progress(file_name: &str) -> bool {
    let starts = [
        "partida-",
        "ultima-",
        "resultados.",
        "diarios.",
        "treinos.",
        "tentativas.",
        "desafios.",
    ];
    file_name.ends_with(".txt") && starts.iter().any(|start| file_name.starts_with(start))
}
