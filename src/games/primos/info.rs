//! Primos in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::description::RowPuzzle;
use super::{Primos, description, graded, stages};
use crate::kit::options::{Options, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::NoSecret;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t, typed};

const SIZE: TypedOption<usize> = TypedOption::size(
    Phrase::new("Até que número vai a fila", "The highest number in the row"),
    4..=20,
    10,
);

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<RowPuzzle>,
    course: Course::new(super::course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for Primos {
    const INFO: Info = Info {
        sample_moves: &["3", "8", "5"],
        pitch: Phrase::new(
            "Enfileire os números de modo que dois vizinhos sempre somem um primo.",
            "Line the numbers up so that every two neighbours sum to a prime.",
        ),
        options: &[&SIZE.spec],
        puzzles: Some(PUZZLES),
        split: typed::pieces,
        ..Info::new(
            Phrase::new("Primos", "Primes"),
            Phrase::new("vizinhos somam um primo", "neighbours sum to a prime"),
        )
    };
    type Secret = NoSecret;

    fn help() -> Help {
        Help {
            story: t!(
                "Os números de 1 a 10 vão posar para a foto da família. Mas são cheios de manias: só aceitam ficar lado a lado se a soma dos dois for um número primo.",
                "The numbers from 1 to 10 are posing for a family photo. But they are fussy: two will only stand side by side if their sum is a prime."
            ),
            rules: t!(
                "Ponha todos em fila, cada um uma vez, de modo que dois vizinhos sempre somem um primo. Primo é o número que só se divide por 1 e por ele mesmo, como 3, 5, 7, 11, 13, 17 e 19. As pontas da fila não são vizinhas.",
                "Put them all in a row, each once, so that every two neighbours sum to a prime. A prime divides only by 1 and by itself, like 3, 5, 7, 11, 13, 17 and 19. The two ends are not neighbours."
            ),
            typing: t!(
                "Digite um número para o primeiro lugar vazio, e aperte Enter. Para ver quem pode ficar ao lado do 7, digite: vizinhos 7.",
                "Type a number for the first empty seat, and press Enter. To see what can sit next to 7, type: neighbours 7."
            ),
            example: t!(
                "Depois do 10, o 9 serve, pois a soma é 19. Depois do 9, o 6 não serve, pois a soma é 15, que é 3 vezes 5.",
                "After 10, 9 fits, as their sum is 19. After 9, 6 does not, as their sum is 15, which is 3 times 5."
            ),
            strategy: t!(
                "Dois pares, ou dois ímpares, têm soma par, que não é prima. Então alterne pares e ímpares, e use cedo os números que têm poucos vizinhos possíveis.",
                "Two even or two odd numbers have an even sum, which is no prime. So alternate odd and even, and place the numbers that have few possible neighbours early."
            ),
        }
    }

    fn rule(options: &Options) -> Rule {
        let last = options.get(&SIZE);
        let rule = Rule::usual().fact(t!(
            "Você tem os números de 1 a {last}.",
            "You have the numbers 1 to {last}."
        ));
        description::with_how_to_play(rule, (1..=last).collect())
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![Sound::hit(t!(
            "Número aceito na fila",
            "A number joins the row"
        ))])
    }

    fn best_play(options: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Least(options.get(&SIZE))
    }

    fn start(options: &Options, _: Option<NoSecret>) -> Result<Self, Refusal> {
        Ok(Self::up_to(options.get(&SIZE)))
    }
}
