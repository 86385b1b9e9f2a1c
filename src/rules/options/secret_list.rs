//! The secrets that were read from a user's file.

use std::fmt::Display;

use crate::text::Refusal;

#[derive(Debug, Default, PartialEq)]
pub struct SecretList {
    pub secrets: Vec<String>,
    /// The line of each of the first unusable rows, and what is wrong with it.
    pub skipped: Vec<(usize, Refusal)>,
    pub more_skipped: usize,
    /// How it was read, where there was another way.
    pub notes: Vec<String>,
}

impl SecretList {
    /// Past this many, skipped rows are only counted, as the file is then likely the wrong one.
    const MOST_NAMED: usize = 100;

    pub fn add<Secret: Display>(&mut self, line: usize, secret: Result<Secret, Refusal>) {
        match secret {
            Ok(secret) => self.secrets.push(secret.to_string()),
            Err(problem) if self.skipped.len() < Self::MOST_NAMED => {
                self.skipped.push((line, problem))
            }
            Err(_) => self.more_skipped += 1,
        }
    }
}
