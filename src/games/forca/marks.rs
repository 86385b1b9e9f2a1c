//! Pencil marks on letters.

use crate::kit::pencil::Markable;
use crate::kit::picture::Spot;
use crate::kit::text::{Refusal, fold, refusal, t};

pub struct Letters;

/// For a plain capital.
pub fn letter_spot(letter: char) -> Spot {
    Spot::of([letter as usize])
}

impl Markable for Letters {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        let letters = fold(&pieces.concat()).to_uppercase();
        if !letters.chars().all(|letter| letter.is_ascii_uppercase()) {
            return Err(refusal!("Isso não é uma letra", "That is not a letter"));
        }
        Ok(letters.chars().map(letter_spot).collect())
    }

    fn wanted(&self) -> String {
        t!("uma ou mais letras", "one or more letters")
    }

    fn spell(&self, spot: &Spot) -> String {
        char::from(spot.0[0] as u8).to_string()
    }

    fn name(&self, spot: &Spot) -> String {
        t!("letra {}", "letter {}", self.spell(spot))
    }
}
