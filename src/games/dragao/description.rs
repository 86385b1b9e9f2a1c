//! A puzzle of Dragão as data, such as `cabecas=3/caudas=4/a=1:1cabecas/b=2/c=1:2caudas/d=2:1cabecas`.
//! Blows A and B cut so many heads, and C and D so many tails. After the colon is what grows.

use std::rc::Rc;

use super::Dragao;
use super::blow::{BLOWS, Blow, HEADS, NOTHING, Parts, TAILS, USUAL_BLOWS, heads, tails};
use super::solver::{LIMIT, Solver, distances};
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{self, Fields, LineWriter};
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::rules::{MOVES, Rule};
use crate::kit::text::{Phrase, Refusal, fold, joined, refusal, t};

const BLOW_NAMES: [Phrase; 4] = [
    Phrase::new("a", "a"),
    Phrase::new("b", "b"),
    Phrase::new("c", "c"),
    Phrase::new("d", "d"),
];

#[derive(Clone, Copy, Debug)]
pub struct DragonPuzzle {
    pub parts: Parts,
    pub blows: [Blow; 4],
}

impl DragonPuzzle {
    pub fn start(self) -> Dragao {
        let solver = Solver::Table(Rc::new(distances(&self.blows)));
        Dragao::new(self.parts, self.blows, solver)
    }
}

/// `2caudas`
pub fn read_count(text: &str) -> Result<Parts, Refusal> {
    let noun = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let count = fields::number(&text[..text.len() - noun.len()], 1..=9)?;
    if HEADS.matches(noun) {
        Ok(heads(count))
    } else if TAILS.matches(noun) {
        Ok(tails(count))
    } else {
        Err(refusal!(
            "o que corta e o que nasce, como 1:2caudas",
            "what it cuts and what grows, such as 1:2tails"
        ))
    }
}

/// It cuts the same kind of part as the usual blow of its letter.
fn read_blow(usual: Blow, text: &str) -> Result<Blow, Refusal> {
    let (cuts, grows) = match text.split_once(':') {
        Some((cuts, growth)) => (cuts, read_count(growth)?),
        None => (text, NOTHING),
    };
    let kind_cut = if usual.cuts.heads > 0 { heads } else { tails };
    Ok(Blow {
        letter: usual.letter,
        cuts: kind_cut(fields::number(cuts, 1..=9)?),
        grows,
    })
}

/// `1cabeca-2caudas`
pub fn parts_text(parts: Parts) -> String {
    let counts = parts.kinds().map(|kind| kind.noun().count(parts.of(kind)));
    fold(&joined(counts, "-")).replace(' ', "")
}

fn blow_text(blow: Blow) -> String {
    let cuts = blow.cuts.total();
    match blow.grows {
        NOTHING => cuts.to_string(),
        grows => format!("{cuts}:{}", parts_text(grows)),
    }
}

impl Description for DragonPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let count = |text: &str| fields::number(text, 0..=LIMIT);
        let parts = Parts {
            heads: fields.required(HEADS.heading(), count)?,
            tails: fields.required(TAILS.heading(), count)?,
        };
        let mut blows = USUAL_BLOWS;
        for (blow, name) in blows.iter_mut().zip(BLOW_NAMES) {
            *blow = fields.required(name, |text| read_blow(*blow, text))?;
        }
        Ok(Self { parts, blows })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(HEADS.heading(), self.parts.heads);
        line.value(TAILS.heading(), self.parts.tails);
        for (blow, name) in self.blows.into_iter().zip(BLOW_NAMES) {
            line.value(name, blow_text(blow));
        }
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let dragon = self.start();
        let least = dragon
            .solver
            .blows_to_kill(self.parts)
            .ok_or_else(no_solution)?;
        if least == 0 {
            return Err(refusal!(
                "Esse dragão já caiu",
                "That dragon has fallen already"
            ));
        }
        let rule = Rule::named(Phrase::new("O dragão teimoso", "The stubborn dragon")).twist(t!(
            "Você ataca o dragão com os golpes A, B, C e D. Cada um corta cabeças ou caudas, mas pode fazer nascer outras.",
            "You strike the dragon with blows A, B, C and D. Each cuts off heads or tails, but may make new ones grow."
        ));
        let rule = with_how_to_play(rule).fact(t!(
            "Ele não pode passar de {LIMIT} cabeças, nem de {LIMIT} caudas.",
            "It may never have over {LIMIT} heads, or over {LIMIT} tails."
        ));
        let question = t!(
            "Escreva, em ordem, {} para derrubá-lo.",
            "Write down, in order, {} that will bring it down.",
            BLOWS.count(least)
        );
        Ok(Puzzle::within(dragon, rule, least, MOVES).on_paper(WorksheetTask::Solution, question))
    }
}

pub fn with_how_to_play(rule: Rule) -> Rule {
    rule.fact(t!(
        "Deixe o dragão sem nenhuma cabeça e sem nenhuma cauda.",
        "To win, cut off all the dragon's heads and tails."
    ))
    .fact(t!(
        "Escolha um golpe de espada por vez. Pode repetir. Só dá para cortar o que o dragão tem.",
        "Pick one sword blow at a time. You may repeat it. You can't cut more than the dragon has."
    ))
}
