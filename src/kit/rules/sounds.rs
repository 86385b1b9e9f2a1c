//! A game's sounds with their meanings, for help screens and `jogos som`.

use super::goal::Medal;
use crate::kit::cue::{Cue, Pan};
use crate::kit::picture::Tone;
use crate::kit::text::t;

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
    /// Whether the cursor and the medals sound too.
    pub has_tones: bool,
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
            has_tones: true,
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

/// The tones of the board and of the medals, which all games share. The bell has no form of them.
pub fn shared_tones() -> Vec<Sound> {
    let tone = |meaning, manner, tone: Tone| Sound::new(meaning, manner, tone.cue(Pan::CENTRE));
    let mut sounds = vec![
        Sound::new(
            t!("Os números 1, 2 e 3", "The numbers 1, 2 and 3"),
            t!(
                "uma escala, da esquerda para a direita",
                "a scale, from left to right"
            ),
            Tone::sweep(&[1, 2, 3].map(Tone::of_number)),
        ),
        tone(
            t!("Fechado ou por achar", "Closed or still to find"),
            t!("uma batida seca", "a dry knock"),
            Tone::CLOSED,
        ),
        tone(
            t!("Vazio", "Empty"),
            t!("um sino grave", "a low bell"),
            Tone::EMPTY,
        ),
        tone(
            t!("Marcado como perigo", "Marked as a danger"),
            t!("um zumbido", "a buzz"),
            Tone::DANGER,
        ),
        tone(
            t!("Achado ou completo", "Found or complete"),
            t!("um sino agudo", "a high bell"),
            Tone::FOUND,
        ),
        tone(
            t!("A borda", "The edge"),
            t!("um baque", "a thud"),
            Tone::EDGE,
        ),
    ];
    for medal in Medal::ALL {
        let manner = t!(
            "{} toques de sino",
            "{} strokes of a bell",
            medal.cue().notes.len()
        );
        sounds.push(Sound::new(
            t!("Medalha de {}", "A {} medal", medal.name()),
            manner,
            medal.cue(),
        ));
    }
    sounds
}
