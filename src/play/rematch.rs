//! In a game played for speed, another round at once.

use crate::round::Round;
use crate::round::deal::{Deal, Origin};
use crate::rules::Ranking;
use crate::session::Session;
use crate::text::Phrase;

#[derive(Clone, Copy)]
pub enum Rematch {
    NewPuzzle,
    /// It has been seen, so it counts apart.
    SamePuzzle,
}

impl Rematch {
    pub const ALL: [Self; 2] = [Self::NewPuzzle, Self::SamePuzzle];

    pub fn word(self) -> Phrase {
        match self {
            Self::NewPuzzle => Phrase::new("novo", "new"),
            Self::SamePuzzle => Phrase::new("mesmo", "same"),
        }
    }

    /// The number of its function key.
    pub fn key(self) -> u8 {
        match self {
            Self::NewPuzzle => 2,
            Self::SamePuzzle => 3,
        }
    }

    pub fn for_key(number: u8) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rematch| rematch.key() == number)
    }

    /// A stage and a daily puzzle are one of a kind.
    pub fn is_offered(deal: &Deal) -> bool {
        deal.game.info.ranking == Ranking::ByTime
            && !deal.options.is_staged()
            && !matches!(deal.origin, Origin::Daily(_))
    }

    pub fn asked_by(line: &str, round: &Round) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rematch| rematch.word().matches(line) && Self::is_offered(&round.save.deal))
    }

    /// A puzzle that has not been laid yet is dealt anew.
    pub fn deal(self, session: &mut Session, round: &Round) -> Deal {
        let Deal { game, options, .. } = round.save.deal.clone();
        match (self, round.position().reveal().secret) {
            (Self::SamePuzzle, Some(secret)) => {
                Deal::given(game, options, secret, session.next_seed())
            }
            _ => Deal::drawn(game, options, session.next_seed()),
        }
    }
}
