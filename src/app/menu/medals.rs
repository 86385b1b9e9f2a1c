//! Medals, as signs on a page.

use crate::kit::picture::{Ink, Line};
use crate::kit::rules::goal::Medal;

pub fn sign(medal: Option<Medal>) -> (Ink, char) {
    medal.map_or((Ink::Quiet, '·'), |medal| {
        (Ink::Text(medal.role()), medal.sign())
    })
}

pub fn legend() -> Line {
    let mut line = Line::default();
    for medal in Medal::ALL {
        let (ink, glyph) = sign(Some(medal));
        line = line
            .with(ink, glyph)
            .with(Ink::Quiet, format!(" {}   ", medal.name()));
    }
    line
}
