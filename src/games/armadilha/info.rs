//! Armadilha in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::description::TrapPuzzle;
use super::possible::PossibleNumbers;
use super::{Armadilha, RANGE, course, graded, possible, stages};
use crate::games::guessing::history::History;
use crate::kit::options::Options;
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::{Between, required};
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{ATTEMPTS, BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t, typed};

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<TrapPuzzle>,
    course: Course::new(course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for Armadilha {
    const INFO: Info = Info {
        sample_moves: &["10 40", "55 90", "60 70"],
        pitch: Phrase::new(
            "Cerque o número escondido: você escolhe dois limites, e eu digo se ele está entre os dois.",
            "Corner the hidden number: you pick two limits, and I say if it lies between them.",
        ),
        secret: Some(|_| typed::a_number(1..=100)),
        unit: ATTEMPTS,
        puzzles: Some(PUZZLES),
        ..Info::new(
            Phrase::new("Armadilha", "Trap"),
            Phrase::new("cerque o número", "close in on the number"),
        )
    };
    type Secret = Between<1, 100>;

    fn help() -> Help {
        Help {
            story: t!(
                "Um tatu se escondeu em uma das cem tocas da estrada. Você estende uma rede sobre um trecho e só descobre se ele está debaixo dela ou não.",
                "An armadillo is hiding in one of a hundred burrows along the road. You spread a net over a stretch, and learn only whether it is under the net or not."
            ),
            rules: t!(
                "O número vai de 1 a 100. A cada tentativa você dá dois limites, e eu digo se ele está entre os dois, contando os próprios limites. Você vence quando os dois limites são o número.",
                "The number is from 1 to 100. On each attempt you give two limits, and I say whether it lies between them, limits included. You win when both limits are the number."
            ),
            typing: t!(
                "Digite o limite inferior, que é o menor, como 20, e aperte Enter. Depois, o limite superior, como 40.",
                "Type the lower limit, such as 20, and press Enter. Then type the upper limit, such as 40."
            ),
            example: t!(
                "O segredo é 42. De 1 a 50, ele está dentro. De 12 a 36, está fora. Sobram os números de 1 a 11 e de 37 a 50. Para vencer, digite 42 42.",
                "The secret is 42. From 1 to 50, it is inside. From 12 to 36, it is outside. That leaves 1 to 11 and 37 to 50. To win, type 42 42."
            ),
            strategy: t!(
                "Ouvir que está fora ensina tanto quanto ouvir que está dentro. Cerque perto de metade dos números que restam e, quando forem três ou menos, tente um por um. Oito tentativas sempre bastam.",
                "Outside teaches as much as inside. Trap about half of the numbers that are left, and when there are three or fewer, try them one by one. Eight attempts are always enough."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        possible::classic_rule(&RANGE)
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::hit(t!("Dentro da armadilha", "Inside the trap")),
            Sound::miss(t!("Fora da armadilha", "Outside the trap")),
        ])
    }

    fn best_play(_: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Average {
            total: 708,
            secrets: 100,
            worst: 8,
        }
    }

    fn secrets(_: &Options) -> Vec<Self::Secret> {
        Between::all()
    }

    fn start(_: &Options, secret: Option<Self::Secret>) -> Result<Self, Refusal> {
        Ok(Self {
            secret: required(secret)?.get(),
            possible: PossibleNumbers::all(RANGE),
            tried: History::default(),
            first_limit: None,
        })
    }
}
