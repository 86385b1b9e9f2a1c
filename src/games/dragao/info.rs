//! Dragão in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::blow::{B, BLOWS, D, HEADS, Parts, TAILS, USUAL_BLOWS, swap_cue};
use super::description::DragonPuzzle;
use super::hand::description::HandPuzzle;
use super::solver::Solver;
use super::{Dragao, course, description, graded, split, stages};
use crate::kit::options::{Options, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::{AnyDescription, read_line};
use crate::kit::rules::fields::Fields;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::NoSecret;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, refusal, t};

const FIRST_HEADS: TypedOption<usize> = TypedOption::number(
    HEADS.heading(),
    Phrase::new(
        "Com quantas cabeças o dragão começa",
        "How many heads the dragon starts with",
    ),
    0..=30,
    3,
);

const FIRST_TAILS: TypedOption<usize> = TypedOption::number(
    TAILS.heading(),
    Phrase::new(
        "Com quantas caudas o dragão começa",
        "How many tails the dragon starts with",
    ),
    0..=30,
    3,
);

fn first_parts(options: &Options) -> Parts {
    Parts {
        heads: options.get(&FIRST_HEADS),
        tails: options.get(&FIRST_TAILS),
    }
}

fn check(options: &Options) -> Result<(), Refusal> {
    match Solver::Formula.blows_to_kill(first_parts(options)) {
        Some(0) => Err(refusal!(
            "O dragão precisa de alguma cabeça ou cauda",
            "The dragon needs some head or tail"
        )),
        Some(_) => Ok(()),
        None => Err(refusal!(
            "Esse dragão é imortal: sem caudas, o número de cabeças tem de ser par",
            "That dragon cannot die: with no tails, the number of heads must be even"
        )),
    }
}

/// Only a hand has a list of blows.
fn read_either_form(line: &str) -> Result<AnyDescription, Refusal> {
    match Fields::of(line)?.optional(BLOWS.heading(), |_| Ok(()))? {
        Some(()) => read_line::<HandPuzzle>(line),
        None => read_line::<DragonPuzzle>(line),
    }
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_either_form,
    course: Course::new(course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: graded::puzzle,
};

impl Game for Dragao {
    const INFO: Info = Info {
        pitch: Phrase::new(
            "Deixe o dragão sem cabeças e sem caudas. Quase tudo nasce de novo.",
            "Leave the dragon with no heads and no tails. Nearly all of it grows back.",
        ),
        options: &[&FIRST_HEADS.spec, &FIRST_TAILS.spec],
        puzzles: Some(PUZZLES),
        split,
        check,
        ..Info::new(
            Phrase::new("Dragão", "Dragon"),
            Phrase::new("corte cabeças e caudas", "cut off heads and tails"),
        )
    };
    type Secret = NoSecret;

    fn help() -> Help {
        Help {
            story: t!(
                "Um dragão de 3 cabeças e 3 caudas dorme em cima da única ponte do reino. Sua espada é boa, mas o bicho é teimoso: quase tudo o que se corta nasce de novo.",
                "A dragon with 3 heads and 3 tails sleeps on the kingdom's only bridge. Your sword is sharp, but the beast is stubborn: nearly all that you cut grows back."
            ),
            rules: t!(
                "O golpe A corta 1 cabeça, e nasce outra. O golpe B corta 2 cabeças, e nada nasce. O golpe C corta 1 cauda, e nascem 2. O golpe D corta 2 caudas, e nasce 1 cabeça. O dragão só morre sem cabeças e sem caudas.",
                "Blow A cuts 1 head, and another grows. Blow B cuts 2 heads, and nothing grows. Blow C cuts 1 tail, and 2 grow. Blow D cuts 2 tails, and 1 head grows. The dragon dies only with no heads and no tails."
            ),
            typing: t!(
                "Digite a letra de um golpe, e aperte Enter.",
                "Type the letter of a blow, and press Enter."
            ),
            example: t!(
                "Com 3 cabeças e 3 caudas, o golpe C deixa 3 cabeças e 4 caudas. Em seguida, o golpe D deixa 4 cabeças e 2 caudas.",
                "With 3 heads and 3 tails, blow C leaves 3 heads and 4 tails. Then blow D leaves 4 heads and 2 tails."
            ),
            strategy: t!(
                "Pense de trás para a frente: as cabeças só somem aos pares, e cada par de caudas vira uma cabeça. Faça 6 caudas com C, troque-as por 3 cabeças com D e corte as 6 cabeças com B. São 9 golpes.",
                "Think backwards: heads only go in pairs, and each pair of tails becomes a head. Make 6 tails with C, turn them into 3 heads with D, and cut the 6 heads with B. That is 9 blows."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        description::with_how_to_play(Rule::usual()).with_the_picture(t!(
            "A tabela mostra o que cada golpe corta, e o que nasce depois.",
            "The table shows what each blow cuts, and what grows afterwards."
        ))
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::new(
                t!("Golpe nas cabeças", "A blow to the heads"),
                t!("uma nota aguda, ou um bipe", "one high note, or one beep"),
                B.cue(),
            ),
            Sound::new(
                t!("Golpe nas caudas", "A blow to the tails"),
                t!(
                    "duas notas graves, ou dois bipes",
                    "two low notes, or two beeps"
                ),
                D.cue(),
            ),
            Sound::new(
                t!(
                    "Cabeças e caudas trocam de lugar",
                    "Heads and tails change places"
                ),
                t!(
                    "três notas rápidas, ou três bipes",
                    "three quick notes, or three beeps"
                ),
                swap_cue(),
            ),
        ])
    }

    fn best_play(options: &Options, _: Option<NoSecret>) -> BestPlay {
        match Solver::Formula.blows_to_kill(first_parts(options)) {
            Some(blows) => BestPlay::Least(blows),
            None => BestPlay::Wins(0.0),
        }
    }

    fn start(options: &Options, _: Option<NoSecret>) -> Result<Self, Refusal> {
        Ok(Self::new(
            first_parts(options),
            USUAL_BLOWS,
            Solver::Formula,
        ))
    }
}
