//! A game's sounds with their meanings, for help screens and `jogos som`.

use crate::cue::Cue;
use crate::text::t;

/// A cue, with what it means and how it sounds.
pub struct Sound {
    pub meaning: String,
    /// How it sounds, as tones and as beeps.
    pub manner: String,
    pub cue: Cue,
}

/// Every sound that a game makes. A win always gets the carnival.
pub struct Sounds {
    /// The answers to its moves.
    pub own: Vec<Sound>,
    pub loss: Option<Sound>,
    pub refusal: Option<Sound>,
}

impl Sound {
    pub fn new(meaning: String, manner: String, cue: Cue) -> Self {
        Self {
            meaning,
            manner,
            cue,
        }
    }

    pub fn hit(meaning: String) -> Self {
        Self::new(
            meaning,
            t!(
                "duas notas agudas, ou dois bipes",
                "two high notes, or two beeps"
            ),
            Cue::hit(),
        )
    }

    pub fn miss(meaning: String) -> Self {
        Self::new(
            meaning,
            t!("uma nota grave, ou um bipe", "one low note, or one beep"),
            Cue::miss(),
        )
    }

    pub fn sentence(&self) -> String {
        format!("{}: {}.", self.meaning, self.manner)
    }
}

impl Sounds {
    /// A game's own sounds, with the usual ones for a loss and for a refused move.
    pub fn with_usual(own: Vec<Sound>) -> Self {
        let loss = Sound::new(
            t!("Ao perder", "On a loss"),
            t!(
                "notas que descem, ou três bipes lentos",
                "falling notes, or three slow beeps"
            ),
            Cue::loss(),
        );
        let refusal = Sound::new(
            t!("Jogada recusada", "A refused move"),
            t!("dois toques bem rápidos", "two very quick taps"),
            Cue::refusal(),
        );
        Self {
            own,
            loss: Some(loss),
            refusal: Some(refusal),
        }
    }

    /// In the order in which a help screen tells them.
    pub fn all(self) -> Vec<Sound> {
        let mut all = self.own;
        all.push(Sound::new(
            t!("Ao vencer", "On a win"),
            t!(
                "um carnaval em ritmo de samba",
                "a carnival in samba rhythm"
            ),
            Cue::carnival(),
        ));
        all.extend(self.loss);
        all.extend(self.refusal);
        all
    }
}
