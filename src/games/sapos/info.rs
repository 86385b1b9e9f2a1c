//! Sapos in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::description::PondPuzzle;
use super::pond::{Hop, Pond, Stone};
use super::{Sapos, cue, description, graded, stages};
use crate::kit::options::{Options, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::NoSecret;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t, typed};

const SIZE: TypedOption<usize> = TypedOption::size(
    Phrase::new("Quantos sapos de cada lado", "How many frogs on each side"),
    2..=7,
    3,
);

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<PondPuzzle>,
    course: Course::new(super::course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for Sapos {
    const INFO: Info = Info {
        pitch: Phrase::new(
            "Troque os sapos de lado. Eles só vão para a frente, num passo ou num salto.",
            "Make the frogs change ends. They only go forward, by a step or a jump.",
        ),
        options: &[&SIZE.spec],
        puzzles: Some(PUZZLES),
        split: typed::pieces,
        ..Info::new(
            Phrase::new("Sapos", "Frogs"),
            Phrase::new("troque os sapos de lado", "swap the frogs over"),
        )
    };
    type Secret = NoSecret;

    fn help() -> Help {
        Help {
            story: t!(
                "Duas famílias de sapos se encontram no meio do riacho, numa fila de pedras. Todos querem atravessar, e sapo que se preza não anda para trás.",
                "Two families of frogs meet in the middle of a stream, on a row of stones. They all want to cross, and no self-respecting frog goes backwards."
            ),
            rules: t!(
                "São 7 pedras: 3 sapos que vão para a direita, uma pedra vazia e 3 sapos que vão para a esquerda. Um sapo só vai para a frente, até a pedra vazia: com um passo, ou saltando um único sapo. Troque as famílias de lado.",
                "There are 7 stones: 3 frogs going right, an empty stone and 3 frogs going left. A frog only goes forward, to the empty stone: by one step, or by jumping over a single frog. Make the families change ends."
            ),
            typing: t!(
                "Digite o número da pedra em que o sapo está, e aperte Enter.",
                "Type the number of the stone that the frog is on, and press Enter."
            ),
            example: t!(
                "No início, a pedra vazia é a 4. Você digita 3, e o sapo da pedra 3 passa para a 4. Digita 5, e o sapo da pedra 5 salta para a 3.",
                "At first, stone 4 is empty. You type 3, and the frog on stone 3 steps to 4. You type 5, and the frog on stone 5 jumps to 3."
            ),
            strategy: t!(
                "Mantenha as famílias alternadas: dois sapos iguais lado a lado, no meio do caminho, formam um muro. Salte um sapo da outra família sempre que puder; ao dar um passo, escolha o que não forma muro. São 15 jogadas.",
                "Keep the families alternating: two of a kind side by side, in mid-stream, make a wall. Jump over a frog of the other family whenever you can; when you step, pick the step that makes no wall. It takes 15 moves."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        description::with_how_to_play(Rule::usual())
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::new(
                t!("Um passo para a direita", "A step to the right"),
                t!("um coaxo ou um bipe", "one croak or one beep"),
                cue(Hop::Step, Stone::GoingRight),
            ),
            Sound::new(
                t!("Um salto para a esquerda", "A jump to the left"),
                t!("dois assobios ou dois bipes", "two whistles or two beeps"),
                cue(Hop::Jump, Stone::GoingLeft),
            ),
        ])
    }

    fn best_play(options: &Options, _: Option<Self::Secret>) -> BestPlay {
        let side = options.get(&SIZE);
        BestPlay::Least(side * (side + 2))
    }

    fn start(options: &Options, _: Option<NoSecret>) -> Result<Self, Refusal> {
        Ok(Self::new(Pond::new(options.get(&SIZE))))
    }
}
