//! Hints and prices among the words on show.

use super::{Set, Shortlist, Split};
use crate::games::forca::Move;
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{ERRORS, Hint};
use crate::kit::text::t;

impl Shortlist<'_> {
    /// The letters that tell the words apart, the commonest first, up to one that is as good as any move.
    pub(super) fn letters_up_to_a_best(&self, set: Set) -> Option<Vec<(char, Split)>> {
        let mut letters = self.telling_letters(set);
        let is_best = |(_, split): &(char, Split)| {
            split.errors(|set| self.fewest_in(set)) == self.fewest_in(set)
        };
        letters.truncate(letters.iter().position(is_best)? + 1);
        Some(letters)
    }

    fn taught_move(&self) -> Move {
        let taught = self
            .letters_up_to_a_best(self.all())
            .and_then(|mut letters| letters.pop());
        taught.map_or_else(|| self.best_move(), |(letter, _)| Move::Letter(letter))
    }

    pub fn hint(&self) -> Hint<Move> {
        let why = match self.words[..] {
            [_] => t!(
                "É a única palavra da lista que ainda cabe.",
                "It is the only word of the list that still fits."
            ),
            _ => t!(
                "Ainda cabem {} palavras. Começando assim, você chega ao fim com no máximo {}.",
                "{} words still fit. Starting this way, you can finish with no more than {}.",
                self.words.len(),
                ERRORS.count(self.fewest_errors())
            ),
        };
        Hint::play(self.taught_move(), why)
    }

    pub fn price(&self, mv: &Move) -> Price {
        let (own, fewest) = (self.errors_after(mv), self.fewest_errors());
        let why = if own == fewest {
            t!(
                "Nenhuma outra jogada garantia menos erros.",
                "No other move made sure of fewer errors."
            )
        } else {
            t!(
                "Assim, eu podia obrigar você a cometer {}, e dava para ficar em {fewest}.",
                "That way I could force you into {}, when you could have kept it to {fewest}.",
                ERRORS.count(own)
            )
        };
        let grade = if own == fewest {
            Grade::Best
        } else {
            Grade::Error
        };
        Price::new(grade, Cost::Errors(own - fewest), self.taught_move(), why)
    }
}
