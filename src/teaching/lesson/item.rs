//! One round of a lesson, and the puzzle that it is for each pupil.

use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::deal::{Deal, Dealt};
use crate::engine::round::Round;
use crate::engine::round::log::Save;
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::text::Lang;

pub struct Item {
    pub game: &'static GameEntry,
    pub setup: Setup,
    pub secret: Option<String>,
    /// With one, every pupil gets the same puzzle.
    pub seed: Option<Seed>,
    /// These three name the item, so that it stays the same when other lines are added.
    pub lesson: String,
    pub kind: String,
    /// Among the items of its kind, from 0.
    pub place: usize,
}

impl Item {
    fn name_for(&self, pupil: &str) -> String {
        format!("{}\n{}\n{}", self.lesson, pupil.to_lowercase(), self.kind)
    }

    pub fn occasion(&self, pupil: &str) -> Occasion {
        Occasion::Lesson(Id::made_from(&format!(
            "{}\n{}",
            self.name_for(pupil),
            self.place
        )))
    }

    pub fn deal(&self, pupil: &str) -> Deal {
        let of_its_kind = self
            .seed
            .unwrap_or_else(|| Seed::from_name(&self.name_for(pupil)));
        let is_as_called = self.seed.is_some() && self.place == 0;
        let seed = if is_as_called {
            of_its_kind
        } else {
            of_its_kind.branch("item", self.place).short()
        };
        let mut deal = match self.setup {
            Setup::Stage(number) if !is_as_called => Deal::stage_from(self.game, number, seed),
            _ => Deal::drawn(self.game, self.setup.clone(), seed),
        };
        match &mut deal.dealt {
            Dealt::Classic { secret, .. } if self.secret.is_some() => {
                secret.clone_from(&self.secret)
            }
            // No word comes twice.
            Dealt::Classic {
                secret, options, ..
            } if self.game.list_option().is_some() => {
                let mut words = self.game.secrets(options);
                let count = words.len().min(self.place + 1);
                let mut dice = of_its_kind.dice();
                for at in 0..count {
                    let other = at + dice.below(words.len() - at);
                    words.swap(at, other);
                }
                *secret = words.get(self.place % count).cloned();
            }
            _ => {}
        }
        deal.on(self.occasion(pupil))
    }

    /// The round, if these moves really finish this pupil's puzzle. They may have played in either language.
    pub fn replay(&self, pupil: &str, save: &Save) -> Option<Round> {
        let is_the_same =
            |deal: &Deal| deal.secret() == save.deal.secret() && deal.line() == save.deal.line();
        let mut deals = [Lang::Pt, Lang::En]
            .into_iter()
            .map(|lang| lang.speaking(|| self.deal(pupil)));
        Round::proved(deals.find(is_the_same)?, &save.log)
    }

    pub fn title(&self) -> String {
        self.setup.title(self.game)
    }
}
