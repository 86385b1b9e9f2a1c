//! Pencil marks on cells, which can only be in doubt, since flags say the rest.

use super::field::Size;
use crate::kit::pencil::{Markable, read_spot};
use crate::kit::picture::{Ink, Mark, Role, Spot};
use crate::kit::text::{Refusal, refusal, t};

impl Markable for Size {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        Ok(vec![read_spot(pieces, &[1..=self.rows, 1..=self.columns])?])
    }

    fn wanted(&self) -> String {
        t!("a linha e a coluna", "the row and the column")
    }

    fn check(&self, mark: Mark) -> Result<(), Refusal> {
        if mark != Mark::Maybe {
            return Err(refusal!(
                "Aqui a única marca é talvez: para uma mina, ponha uma bandeira.",
                "The only mark here is maybe: for a mine, set a flag."
            ));
        }
        Ok(())
    }

    /// A red cross would say that a safe cell is dangerous.
    fn look(&self, mark: Mark) -> (Ink, char) {
        match mark {
            Mark::Out => (Ink::On(Role::Good), '+'),
            Mark::Maybe => (mark.ink(), mark.sign()),
            Mark::Sure => (Ink::On(Role::Bad), mark.sign()),
        }
    }

    fn meaning(&self, mark: Mark) -> String {
        match mark {
            Mark::Out => t!("segura", "safe"),
            Mark::Maybe => t!("talvez", "maybe"),
            Mark::Sure => t!("mina", "mine"),
        }
    }

    fn name(&self, spot: &Spot) -> String {
        t!(
            "linha {}, coluna {}",
            "row {}, column {}",
            spot.0[0],
            spot.0[1]
        )
    }
}
