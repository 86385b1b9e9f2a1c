//! One round of a lesson, and the puzzle that it is for each pupil.

use std::fmt::{self, Display};

use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::deal::{Deal, Dealt};
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::secret::split_clue;
use crate::kit::text::fold;

pub struct Item {
    pub game: &'static GameEntry,
    pub setup: Setup,
    pub secret: Option<String>,
    /// With one, every pupil gets the same puzzle.
    pub seed: Option<Seed>,
    /// Empty if it has no list of words.
    pub list_name: String,
    pub key: ItemKey,
}

/// Names an item by its line, so that it stays the same when other lines come and go.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ItemKey {
    /// The game and its options.
    pub kind: String,
    /// Of the line's seed, its secret and the name of its list.
    pub variant: Fingerprint,
    /// Among the items of that kind and variant, from 0.
    pub place: usize,
}

pub fn kind_of(game: &GameEntry, setup: &Setup) -> String {
    format!("{} {}", game.id(), setup.text(game))
        .trim_end()
        .to_owned()
}

/// A kind as this release writes it, if it knows that one.
pub fn read_kind(text: &str) -> String {
    let (game, options) = text.split_once(' ').unwrap_or((text, ""));
    let known =
        games::with_id(game).and_then(|game| Some(kind_of(game, &Setup::read(game, options)?)));
    known.unwrap_or_else(|| text.to_owned())
}

impl Display for ItemKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.variant, self.place, self.kind)
    }
}

impl ItemKey {
    /// Reads what `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, ' ');
        Some(Self {
            variant: Fingerprint::read(parts.next()?)?,
            place: parts.next()?.parse().ok()?,
            kind: read_kind(parts.next()?),
        })
    }
}

impl Item {
    /// `occasion` is drawn when the pupil begins the lesson, so a rehearsal gives no puzzle away.
    /// `secrets_met` are those of their other rounds.
    pub fn deal(&self, occasion: Id, pupil: &str, secrets_met: &[&str]) -> Deal {
        let place = self.key.place;
        let seed = match self.seed {
            Some(seed) if place == 0 => seed,
            Some(seed) => seed.branch("item", place).short(),
            None => Seed::from_name(&format!("{occasion} {}", pupil.to_lowercase())).short(),
        };
        let mut deal = match self.setup {
            Setup::Stage(number) if self.seed != Some(seed) => {
                Deal::stage_from(self.game, number, seed)
            }
            _ => Deal::drawn(self.game, self.setup.clone(), seed),
        };
        if let Dealt::Classic { secret, options } = &mut deal.dealt {
            if self.secret.is_some() {
                secret.clone_from(&self.secret);
            } else if self.game.list_option().is_some() {
                *secret = self.word(self.game.secrets(options), seed, secrets_met);
            }
        }
        deal.on(Occasion::Lesson(occasion))
    }

    /// No word comes twice.
    fn word(&self, mut words: Vec<String>, own_seed: Seed, secrets_met: &[&str]) -> Option<String> {
        let Some(seed) = self.seed else {
            let word_of = |secret: &str| fold(split_clue(secret).0);
            let met: Vec<String> = secrets_met.iter().map(|secret| word_of(secret)).collect();
            own_seed.dice().shuffle(&mut words);
            return words
                .iter()
                .find(|word| !met.contains(&word_of(word)))
                .or(words.first())
                .cloned();
        };
        let count = words.len().min(self.key.place + 1);
        let mut dice = seed.dice();
        for at in 0..count {
            let other = at + dice.below(words.len() - at);
            words.swap(at, other);
        }
        words.get(self.key.place.checked_rem(count)?).cloned()
    }

    pub fn title(&self) -> String {
        self.setup.title(self.game)
    }
}
