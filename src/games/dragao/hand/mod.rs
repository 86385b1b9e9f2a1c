//! A hand of blows: each is used once, and just one order brings the dragon down.

mod card;
mod coach;
pub mod description;
mod facts;
mod gap;
mod lazy_play;
mod logic;
mod marks;
mod picture;
mod plan;
pub mod recipe;
mod rule;
mod show;
mod steps;
mod words;

use super::blow::{B, BLOWS, D, Kind, Parts, swap_cue};
use crate::kit::cue::Cue;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Refusal, one_of, refusal, t};
use card::{Card, Effect};
use facts::MoveFacts;
use gap::{End, Gap, Obstacle};
use marks::BlowsInMoves;

#[derive(Clone, Debug)]
pub struct Hand {
    cards: Vec<Card>,
    /// In order, each with the dragon that it met.
    struck: Vec<(Card, Parts)>,
    parts: Parts,
}

fn cue(effect: Effect) -> Cue {
    match effect {
        Effect::Swap => swap_cue(),
        Effect::Cut { cuts, .. } if cuts.heads > 0 => B.cue(),
        Effect::Clear(Kind::Heads, _) | Effect::Halve(Kind::Heads) => B.cue(),
        _ => D.cue(),
    }
}

impl Hand {
    fn new(parts: Parts, cards: Vec<Card>) -> Self {
        Self {
            cards,
            struck: Vec::new(),
            parts,
        }
    }

    fn is_struck(&self, card: Card) -> bool {
        self.struck.iter().any(|&(struck, _)| struck == card)
    }

    fn unused(&self) -> Vec<Card> {
        let cards = self.cards.iter().copied();
        cards.filter(|&card| !self.is_struck(card)).collect()
    }

    fn spots(&self) -> BlowsInMoves {
        BlowsInMoves {
            cards: self.cards.clone(),
            struck: self.struck.iter().map(|&(card, _)| card).collect(),
        }
    }

    /// The moves that are still to come.
    fn gap(&self) -> Gap {
        Gap {
            first_move: self.struck.len() + 1,
            ..Gap::new(self.parts, self.unused())
        }
    }

    fn solution(&self) -> Option<Vec<Card>> {
        self.gap().orders().pop()
    }

    fn strike(&self, card: Card) -> Result<Self, Obstacle> {
        let is_last = self.struck.len() + 1 == self.cards.len();
        let after = card.effect.after(self.parts, is_last);
        let mut next = self.clone();
        next.parts = after.map_err(Obstacle::Forwards)?;
        next.struck.push((card, self.parts));
        Ok(next)
    }

    fn playable(&self) -> Vec<Card> {
        let unused = self.unused().into_iter();
        unused.filter(|&card| self.strike(card).is_ok()).collect()
    }

    /// Only a word of different blows is taken apart, so that a mistyped word strikes none.
    fn letters_of<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let letters = Vec::from_iter(word.split_inclusive(|_| true));
        let is_in_it = |card: &&Card| letters.iter().any(|letter| card.is_named(letter));
        if self.cards.iter().filter(is_in_it).count() == letters.len() {
            letters
        } else {
            vec![word]
        }
    }
}

impl Play for Hand {
    type Move = Card;

    fn turn(&self) -> Turn {
        if self.parts.total() == 0 {
            return Turn::won(t!(
                "O dragão caiu após {}.",
                "The dragon fell after {}.",
                BLOWS.count(self.cards.len())
            ));
        }
        let last = self.cards[self.cards.len() - 1].name();
        let wanted = t!("uma letra de A a {last}", "a letter from A to {last}");
        let text = match &self.unused()[..] {
            [] => t!("Sem golpes", "No blows left"),
            unused => t!(
                "Golpe {}",
                "Blow {}",
                one_of(unused.iter().map(|card| card.name()))
            ),
        };
        let prompt = Prompt::new(text, wanted).with_short(t!("Golpe", "Blow"));
        if self.playable().is_empty() {
            Turn::Stuck(prompt)
        } else {
            Turn::Player(prompt)
        }
    }

    fn read(&self, text: &str) -> Result<Card, Refusal> {
        Card::named(&self.cards, text)
    }

    fn play(&self, &card: &Card) -> Result<(Self, Event), Refusal> {
        if self.is_struck(card) {
            return Err(refusal!(
                "O golpe {card:#} já foi usado: cada um vale uma só vez.",
                "Blow {card:#} has been used: each works only once."
            ));
        }
        let next = self.strike(card).map_err(|obstacle| {
            let reasons = words::ruling_out(&self.gap(), End::First, &[(card, obstacle)]);
            Refusal::new(reasons.into_iter().map(|(sentence, _)| sentence).collect())
        })?;
        let facts = MoveFacts {
            letter: card.to_string(),
            parts: next.parts,
        };
        let words = t!(
            "O golpe {card:#} deixou {}.",
            "Blow {card:#} left {}.",
            next.parts.both()
        );
        let event = Event::new(words, cue(card.effect));
        Ok((next, event.with_brief(String::new()).with_facts(facts)))
    }

    /// The whole order may be typed as one word, and with the blows that are struck already.
    fn moves_among<'a>(&self, pieces: Vec<&'a str>) -> Vec<&'a str> {
        let mut moves = Vec::from_iter(pieces.into_iter().flat_map(|word| self.letters_of(word)));
        let mut repeated = self.struck.iter().zip(&moves);
        if moves.len() > self.struck.len() && repeated.all(|((card, _), mv)| card.is_named(mv)) {
            moves.drain(..self.struck.len());
        }
        moves
    }

    fn moves(&self) -> Option<Vec<Card>> {
        Some(self.playable())
    }

    fn count(&self) -> usize {
        self.struck.len()
    }

    fn reveal(&self) -> Reveal {
        let first = self.struck.first().map_or(self.parts, |&(_, met)| met);
        let order = Self::new(first, self.cards.clone()).solution();
        Reveal::solution(t!(
            "A ordem era: {}.",
            "The order was: {}.",
            words::letters(&order.unwrap_or_default())
        ))
    }
}
