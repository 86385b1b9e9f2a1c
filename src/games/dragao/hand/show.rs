//! How a hand is told, drawn and given to programs.

use serde::Serialize;

use super::card::{Card, LIMIT};
use super::facts::{CardFacts, PositionFacts};
use super::picture::HandPicture;
use super::{Hand, words};
use crate::games::dragao::blow::BLOWS;
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{NamedPart, Show, View, moves_made};
use crate::kit::text::t;

impl Show for Hand {
    fn view(&self) -> View {
        let (both, unused, struck) = (self.parts.both(), self.unused(), self.spots().struck);
        let mut summary = vec![t!("O dragão tem {both}.", "The dragon has {both}.")];
        if !unused.is_empty() {
            summary.push(t!(
                "Falta usar {}.",
                "You still have {}.",
                words::the_blows(&unused)
            ));
        }
        let blows = Vec::from_iter(self.cards.iter().map(|&card| words::sentence(card)));
        let mut details = blows.clone();
        if !struck.is_empty() {
            details.push(t!(
                "Você já usou: {}.",
                "You have used: {}.",
                words::letters(&struck)
            ));
        }
        let part = |&card: &Card| NamedPart::new(BLOWS, card.name(), words::sentence(card));
        View {
            parts: self.cards.iter().map(part).collect(),
            opening: blows,
            summary,
            details,
            brief: format!("{both}."),
            progress: Some(both),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: moves_made(self.struck.len()),
            ..request.largest_that_fits(|size| HandPicture::new(self, request, size).scene())
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            form: "mao-de-golpes",
            parts: self.parts,
            limit: LIMIT,
            cards: self.cards.iter().copied().map(CardFacts::of).collect(),
            struck: self.spots().struck.iter().map(Card::to_string).collect(),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        self.spots()
    }
}
