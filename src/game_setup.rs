//! A game as a call or a lesson's line sets it up.

use crate::deal::setup::Setup;
use crate::options::OptionKind;
use crate::rules::GameEntry;
use crate::text::Refusal;
use crate::word_list::{ListFile, OpenList};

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
        let Setup::Classic(mut options) = self.setup.clone() else {
            return Ok(self.setup.clone());
        };
        if let (Some(list), Some(option)) = (list, self.game.list_option())
            && let OptionKind::List(make) = option.kind
        {
            options.set_list(option, list.secrets(make, warn)?);
        }
        (self.game.info.check)(&options).map_err(|problem| problem.as_sentence())?;
        Ok(Setup::Classic(options))
    }
}
