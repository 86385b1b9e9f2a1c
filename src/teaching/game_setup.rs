//! A game as a call or a lesson's line sets it up.

use crate::engine::deal::setup::Setup;
use crate::kit::rules::GameEntry;
use crate::kit::text::Refusal;
use crate::teaching::word_list::{ListFile, OpenList};

pub struct GameSetup {
    pub game: &'static GameEntry,
    pub setup: Setup,
    /// A file of secrets to draw from.
    pub list: Option<ListFile>,
}

impl GameSetup {
    /// It is known to make a puzzle.
    pub fn with_words(
        &self,
        list: Option<OpenList>,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Setup, Refusal> {
        let secrets = list
            .zip(self.game.secret_maker())
            .map(|(list, make)| list.secrets(make, warn));
        self.with_secrets(secrets.transpose()?)
    }

    pub fn with_secrets(&self, secrets: Option<Vec<String>>) -> Result<Setup, Refusal> {
        let Setup::Classic(mut options) = self.setup.clone() else {
            return Ok(self.setup.clone());
        };
        if let (Some(secrets), Some(option)) = (secrets, self.game.list_option()) {
            options.set_list(option, secrets);
        }
        (self.game.info.check)(&options).map_err(|problem| problem.as_sentence())?;
        Ok(Setup::Classic(options))
    }
}
