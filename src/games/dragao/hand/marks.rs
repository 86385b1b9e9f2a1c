//! Pencil marks on a hand. A spot is a blow and the number of a move.

use super::card::Card;
use crate::kit::pencil::Markable;
use crate::kit::picture::mark_sheet::{MarkSheet, SheetRow};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{Refusal, joined, ordinal, refusal, t, typed};

pub struct BlowsInMoves {
    pub cards: Vec<Card>,
    pub struck: Vec<Card>,
}

/// The move comes first, so that marks are listed in the order of play.
pub fn spot(card: Card, number: usize) -> Spot {
    Spot::of([number, card.index])
}

/// Of a move's target in the picture.
pub fn key_of_move(number: usize) -> String {
    format!("move {number}")
}

impl BlowsInMoves {
    /// For each move, the blow that was struck or is pinned there. No blow comes twice.
    pub fn order(&self, marks: &Marks) -> Vec<Option<Card>> {
        let mut order = Vec::from_iter(self.struck.iter().copied().map(Some));
        for number in order.len() + 1..=self.cards.len() {
            let is_pinned = |&card: &Card| {
                marks.get(&spot(card, number)) == Some(&Mark::Sure) && !order.contains(&Some(card))
            };
            order.push(self.cards.iter().copied().find(is_pinned));
        }
        order
    }

    fn card_of(&self, spot: &Spot) -> Card {
        self.cards[spot.0[1]]
    }
}

impl Markable for BlowsInMoves {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        let text = pieces.join(" ");
        let (letter, number) = typed::verb_and_rest(&text);
        let card = Card::named(&self.cards, letter)?;
        if number.is_empty() {
            return Err(refusal!(
                "Faltou o número da jogada",
                "The move's number is missing"
            ));
        }
        Ok(vec![spot(
            card,
            typed::number(number, 1..=self.cards.len())?,
        )])
    }

    fn wanted(&self) -> String {
        t!(
            "a letra do golpe e o número da jogada, como B {}",
            "the blow's letter and the move's number, such as B {}",
            self.cards.len()
        )
    }

    fn spell(&self, spot: &Spot) -> String {
        format!("{} {}", self.card_of(spot), spot.0[0])
    }

    fn name(&self, spot: &Spot) -> String {
        t!(
            "{:#} na {} jogada",
            "{:#} as the {} move",
            self.card_of(spot),
            ordinal(spot.0[0])
        )
    }

    fn are_rivals(&self, one: &Spot, other: &Spot) -> bool {
        one.0.iter().zip(&other.0).any(|(one, other)| one == other)
    }

    fn pinned_line(&self, marks: &Marks) -> Option<String> {
        let to_come = self.order(marks).into_iter().skip(self.struck.len());
        let cards: Vec<Card> = to_come.collect::<Option<_>>()?;
        (!cards.is_empty()).then(|| joined(cards, " "))
    }

    fn sheet(&self, _: &Marks) -> Option<MarkSheet> {
        let numbers = || 1..=self.cards.len();
        let row = |&card: &Card| SheetRow {
            heading: card.name().to_string(),
            cells: numbers()
                .map(|number| self.cell(spot(card, number)))
                .collect(),
        };
        Some(MarkSheet {
            title: t!("↓ golpe  → jogada", "↓ blow  → move"),
            column_headings: numbers().map(|number| number.to_string()).collect(),
            rows: self.cards.iter().map(row).collect(),
        })
    }
}
