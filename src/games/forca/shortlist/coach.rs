//! Hints and prices among the words on show.

use super::{Set, Shortlist, Split, size};
use crate::games::forca::Move;
use crate::games::forca::marks::letter_spot;
use crate::games::forca::techniques::{COMMONEST, FREE_LETTER, LOOK_AHEAD, SIFTING};
use crate::kit::picture::Mark;
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{ERRORS, Hint, HintStep, SEARCH};
use crate::kit::text::{all_of, t};

impl Shortlist<'_> {
    fn names(&self, set: Set) -> String {
        all_of(self.members(set).map(|at| &self.words[at].text))
    }

    pub fn hint(&self) -> Hint<Move> {
        let why = match self.words[..] {
            [_] => t!(
                "É a única palavra da lista que ainda cabe.",
                "It is the only word of the list that still fits."
            ),
            _ => t!(
                "Ainda cabem {} palavras. Assim, a pior resposta custa {} até o fim.",
                "{} words still fit. This way, the worst answer costs {} to the end.",
                self.words.len(),
                ERRORS.count(self.fewest_errors())
            ),
        };
        Hint::play(self.best_move(), why)
    }

    pub fn price(&self, mv: &Move) -> Price {
        let (own, fewest) = (self.errors_after(mv), self.fewest_errors());
        let why = t!(
            "Com a pior resposta, custava {} até o fim, e o mínimo era {fewest}.",
            "With the worst answer, it cost {} to the end, and the least was {fewest}.",
            ERRORS.count(own)
        );
        let grade = if own == fewest {
            Grade::Best
        } else {
            Grade::Error
        };
        Price::new(grade, Cost::Errors(own - fewest), self.best_move(), why)
    }

    /// What a letter's worst answer leaves, and what that costs by the commonest letters.
    fn worst_of(&self, letter: char, split: &Split) -> (String, String) {
        let count = self.words.len() - size(split.missed);
        let (set, now) = split
            .answers()
            .max_by_key(|&(set, now)| now + self.by_the_commonest(set))
            .unwrap_or_default();
        let answer = if now == 0 {
            t!("Se tiver, podem sobrar", "If it is there, that may leave")
        } else {
            t!(
                "Se não tiver, é um erro, e fica",
                "If it is not there, that is an error, and leaves"
            )
        };
        (
            t!(
                "A letra {letter} está em {count} delas. {answer}: {}.",
                "The letter {letter} is in {count} of them. {answer}: {}.",
                self.names(set)
            ),
            t!(
                "Indo até o fim, isso custa {} ao todo.",
                "Going on to the end, that is {} in all.",
                ERRORS.count(now + self.by_the_commonest(set))
            ),
        )
    }

    pub fn steps(&self) -> Vec<HintStep> {
        if let [only] = self.words[..] {
            return vec![
                HintStep::by(
                    &SIFTING,
                    t!(
                        "Da lista, só {} ainda cabe.",
                        "Of the list, only {} still fits.",
                        only.text
                    ),
                )
                .leading_to(Move::Whole(only.clone())),
            ];
        }
        let mut steps = vec![HintStep::by(
            &SIFTING,
            t!("Cabem: {}.", "These fit: {}.", self.names(self.all())),
        )];
        let Some(mut rejected) = self.letters_weighed() else {
            steps.push(HintStep::by(
                &SEARCH,
                t!(
                    "Daqui, só testando cada letra até o fim.",
                    "From here, only trying each letter to the end will do."
                ),
            ));
            return steps;
        };
        let Some((letter, split)) = rejected.pop() else {
            return steps;
        };
        if split.missed == 0 {
            let words = t!(
                "Todas têm a letra {letter}, mas não nos mesmos lugares. Ela as separa sem custar erro.",
                "They all have the letter {letter}, but not in the same places. It parts them at no cost."
            );
            steps.push(
                HintStep::by(&FREE_LETTER, words)
                    .proving(Mark::Sure, [letter_spot(letter)])
                    .leading_to(Move::Letter(letter)),
            );
            return steps;
        }
        steps.extend(self.weighing(&rejected, letter, &split));
        steps
    }

    /// Why each commoner letter will not do, and why this one does.
    fn weighing(&self, rejected: &[(char, Split)], letter: char, split: &Split) -> Vec<HintStep> {
        let mut steps = Vec::new();
        let allowed = self.fewest_errors();
        for (letter, split) in rejected {
            let (answer, cost) = self.worst_of(*letter, split);
            steps.push(
                HintStep::by(
                    &LOOK_AHEAD,
                    t!(
                        "{cost} O ouro só dá mais {allowed}.",
                        "{cost} Gold allows only {allowed} more."
                    ),
                )
                .after_saying(vec![answer]),
            );
        }
        let (answer, cost) = self.worst_of(letter, split);
        let technique = if rejected.is_empty() {
            &COMMONEST
        } else {
            &LOOK_AHEAD
        };
        steps.push(
            HintStep::by(
                technique,
                t!(
                    "{cost} Essa é a pior resposta, e cabe no ouro.",
                    "{cost} That is the worst answer, and it is within the gold."
                ),
            )
            .after_saying(vec![answer])
            .leading_to(Move::Letter(letter)),
        );
        steps
    }
}
