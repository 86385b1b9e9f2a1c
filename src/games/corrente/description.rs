//! A puzzle of Corrente as data, such as `elos=5.9/marcar=1.3.4/ultimo-perde`.

use super::chains::{Chains, LastLink, Rules};
use super::link::LINKS;
use super::{Corrente, Opponent};
use crate::kit::rules::Rule;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, Fields, LineWriter};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, refusal, t};

const MOST_CHAINS: usize = 4;
const LONGEST_CHAIN: usize = 60;
const LARGEST_TAKE: usize = 9;
/// The computer keeps a table of them all.
const MOST_POSITIONS: usize = 100_000;

const TAKES: Phrase = Phrase::new("marcar", "mark");
const LAST_LOSES: Phrase = Phrase::new("último perde", "last loses");

impl Rules {
    pub fn as_facts(&self, rule: Rule) -> Rule {
        let takes = self.takes_in_words();
        let rule = match self.sizes.len() {
            1 => rule.fact(t!(
                "É uma corrente só. Na sua vez, escolha quantos elos você marca: {takes}. Eles são marcados em ordem.",
 "There is one chain. On your turn, choose how many links you mark: {takes}. They are marked in order."
            )),
            _ => rule.in_play(t!(
                "Digite o número da corrente, um espaço, e quantos elos você marca.",
                "Type the chain's number, a space, and how many links you mark."
            )),
        };
        let winner = match self.sizes.len() {
            1 => t!(
                "Vence quem marcar o último elo.",
                "Whoever marks the last link wins."
            ),
            _ => t!(
                "O jogo só acaba quando todos os elos estão marcados. Vence quem marcar o último elo.",
                "The game goes on until every chain is fully marked. Whoever marks the last link wins."
            ),
        };
        rule.fact((self.last_link == LastLink::Wins).then_some(winner))
    }

    fn rule(&self) -> Rule {
        let takes = self.takes_in_words();
        let poison = (self.last_link == LastLink::Loses).then(|| {
            t!(
                "Quem marcar o último elo perde.",
                "Whoever marks the last link loses."
            )
        });
        let rule = if self.sizes.len() > 1 {
            let name = if self.takes_are_a_run() {
                Phrase::new("Várias correntes", "Several chains")
            } else {
                Phrase::new("Correntes e saltos", "Chains and leaps")
            };
            let twist = t!(
                "Na sua vez, escolha uma corrente só, e marque {takes} elos dela.",
                "On your turn, choose just one chain, and mark {takes} of its links."
            );
            Rule::named(name).twist(twist).twist(poison)
        } else if poison.is_some() {
            Rule::named(Phrase::new("O elo envenenado", "The poisoned link")).twist(poison)
        } else if self.takes_are_a_run() {
            Rule::named(Phrase::new("O último elo", "The last link"))
        } else {
            Rule::named(Phrase::new("Aos saltos", "By leaps")).twist(t!(
                "Só vale marcar {takes} elos. Nenhuma outra quantidade serve.",
                "You may mark only {takes} links. No other amount will do."
            ))
        };
        self.as_facts(rule).fact(t!(
            "Você começa. O seu adversário é o computador, que nunca erra.",
            "You go first. Your opponent is the computer, which never slips."
        ))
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
        let aim = t!("vencer sem desfazer jogadas", "win without undoing a move");
        let question = t!(
            "Qual deve ser a sua primeira jogada, para vencer com certeza?",
            "What should your first move be, to be sure of winning?"
        );
        Ok(Puzzle::new(
            Corrente::new(chains, Opponent::Flawless),
            self.rule(),
            Goal::Flawless,
            aim,
        )
        .on_paper(WorksheetTask::NextMove, question))
    }
}
