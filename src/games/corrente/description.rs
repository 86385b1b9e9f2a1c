//! A puzzle of Corrente as data, such as `elos=5.9/marcar=1.3.4/ultimo-perde`.

use super::chains::{Chains, LastLink, Rules};
use super::link::LINKS;
use super::{Corrente, Opponent};
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, Fields, LineWriter};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, all_of, refusal, t};

const MOST_CHAINS: usize = 4;
const LONGEST_CHAIN: usize = 60;
const LARGEST_TAKE: usize = 9;
/// The computer keeps a table of them all.
const MOST_POSITIONS: usize = 100_000;

const TAKES: Phrase = Phrase::new("marcar", "mark");
const LAST_LOSES: Phrase = Phrase::new("último perde", "last loses");

impl Rules {
    fn in_words(&self) -> String {
        let sizes = all_of(&self.sizes);
        let takes = self.takes_in_words();
        let rule = match self.sizes.len() {
            1 => t!(
                "A corrente tem {sizes} elos. Marque {takes} por vez.",
                "The chain has {sizes} links. Mark {takes} at a time."
            ),
            _ => t!(
                "As correntes têm {sizes} elos. Marque {takes} de uma só.",
                "The chains have {sizes} links. Mark {takes} of just one."
            ),
        };
        let end = match self.last_link {
            LastLink::Wins => t!("vence", "wins"),
            LastLink::Loses => t!("perde", "loses"),
        };
        t!(
            "{rule} Quem marca o último {end}.",
            "{rule} Whoever marks the last {end}."
        )
    }

    fn check(&self) -> Result<(), Refusal> {
        if !self.takes.contains(&1) {
            return Err(refusal!(
                "Tem de valer marcar 1 elo, para o jogo sempre acabar",
                "Marking 1 link must be allowed, so that the game always ends"
            ));
        }
        if self.last_link == LastLink::Loses && self.sizes.len() > 2 {
            return Err(refusal!(
                "Quando o último elo perde, valem até 2 correntes",
                "Where the last link loses, there may be up to 2 chains"
            ));
        }
        if self.positions() > MOST_POSITIONS {
            return Err(refusal!(
                "São correntes longas demais: passam de {MOST_POSITIONS} posições",
                "Those chains are too long: they have over {MOST_POSITIONS} positions"
            ));
        }
        Ok(())
    }
}

/// The rules are the whole of a puzzle.
impl Description for Rules {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let sizes = fields.list(LINKS.heading(), 1..=MOST_CHAINS, |text| {
            fields::number(text, 1..=LONGEST_CHAIN)
        })?;
        let mut takes = fields.list(TAKES, 2..=LARGEST_TAKE, |text| {
            fields::number(text, 1..=LARGEST_TAKE)
        })?;
        takes.sort_unstable();
        takes.dedup();
        let last_link = if fields.flag(LAST_LOSES)? {
            LastLink::Loses
        } else {
            LastLink::Wins
        };
        Ok(Self {
            sizes,
            takes,
            last_link,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.list(LINKS.heading(), &self.sizes);
        line.list(TAKES, &self.takes);
        line.flag(LAST_LOSES, self.last_link == LastLink::Loses);
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        self.check()?;
        let chains = Chains::new(self.clone());
        if chains.winning_takes().next().is_none() {
            return Err(refusal!(
                "Esse enigma não tem solução: quem começa perde",
                "That puzzle has no solution: whoever begins loses"
            ));
        }
        let aim = t!(
            "vencer o computador, que não erra",
            "beating the computer, which never slips"
        );
        let question = t!("Qual primeira jogada vence?", "Which first move wins?");
        Ok(Puzzle::new(
            Corrente::new(chains, Opponent::Flawless),
            self.in_words(),
            Goal::Flawless,
            aim,
        )
        .on_paper(WorksheetTask::NextMove, question))
    }
}
