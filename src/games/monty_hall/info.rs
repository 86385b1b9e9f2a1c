//! Monty Hall in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::description::DoorsPuzzle;
use super::offer::{STAY, SWAP};
use super::signs::description::has_signs;
use super::signs::riddle::Riddle;
use super::{MontyHall, Phase, USUAL_DOORS, course, graded, stages};
use crate::kit::cue::Cue;
use crate::kit::options::{OptionKind, Options, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::{AnyDescription, read_line};
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::{Between, required};
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, Game, Help, Info, Rule, Sound, Sounds, Strategy};
use crate::kit::text::{Phrase, Refusal, t, typed};

const DOORS: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("portas", "doors"),
    Phrase::new(
        "Quantas portas; ele abre as outras, menos uma",
        "How many doors; he opens the others but one",
    ),
    OptionKind::Number(USUAL_DOORS..=100),
    None,
);

fn doors(options: &Options) -> usize {
    options.get(&DOORS).unwrap_or(USUAL_DOORS)
}

fn secret_form(options: &Options) -> String {
    let last = doors(options);
    t!(
        "a porta do carro, de 1 a {last}",
        "the car's door, from 1 to {last}"
    )
}

fn read(line: &str) -> Result<AnyDescription, Refusal> {
    if has_signs(line) {
        read_line::<Riddle>(line)
    } else {
        read_line::<DoorsPuzzle>(line)
    }
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read,
    course: Course::new(course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: graded::puzzle,
};

impl Game for MontyHall {
    const INFO: Info = Info {
        sample_moves: &["1"],
        pitch: Phrase::new(
            "Escolha uma porta, veja um bode em outra e decida se troca.",
            "Pick a door, see a goat behind another, and decide whether to swap.",
        ),
        secret: Some(secret_form),
        strategies: &[Strategy::Coach(SWAP), Strategy::Always(STAY)],
        options: &[&DOORS.spec],
        puzzles: Some(PUZZLES),
        ..Info::new(
            Phrase::new("Monty Hall", "Monty Hall"),
            Phrase::new("trocar de porta ou não?", "swap doors or stay?"),
        )
    };
    type Secret = Door;

    fn help() -> Help {
        Help {
            story: t!(
                "É domingo, e você está na final do programa de auditório. Atrás de uma das três portas há um carro. Atrás das outras, dois bodes mastigam o cenário.",
                "It is Sunday, and you are in the final of a game show. Behind one of three doors is a car. Behind the others, two goats are chewing the scenery."
            ),
            rules: t!(
                "Você escolhe uma porta. O apresentador, que sabe onde está o carro, sempre abre outra, com um bode. Então você decide se troca para a porta que sobrou ou se mantém a sua.",
                "You pick a door. The host, who knows where the car is, always opens another, with a goat. Then you decide whether to swap to the door that is left or stay with yours."
            ),
            typing: t!(
                "Digite o número de uma porta, e aperte Enter. Depois, digite trocar ou manter.",
                "Type a door's number, and press Enter. Then type swap or stay."
            ),
            example: t!(
                "Você escolhe a porta 1, e ele mostra um bode na 3. Você digita trocar e fica com a porta 2. Trocar vence 2 vezes em 3: é essa a chance de a primeira porta ter um bode, e então a porta que sobra tem o carro.",
                "You pick door 1, and he shows a goat behind 3. You type swap and get door 2. Swapping wins 2 times in 3: that is the chance that your first door has a goat, and then the door that is left has the car."
            ),
            strategy: t!(
                "Troque. Em 2 de cada 3 vezes, sua primeira porta tem um bode. Nesses casos o apresentador é obrigado a mostrar o outro bode, e a porta que sobra tem o carro. Manter só ganha se você acertou de primeira: 1 vez em 3.",
                "Swap. 2 times in 3, your first door has a goat. Then the host has to show the other goat, and the door that is left has the car. Staying wins only if your first pick was right: 1 time in 3."
            ),
        }
    }

    fn rule(options: &Options) -> Rule {
        let opening = match doors(options) {
            USUAL_DOORS => t!(
                "O apresentador, que sabe onde está o carro, abre outra porta e mostra um bode.",
                "The host, who knows where the car is, opens another door and shows you a goat."
            ),
            _ => t!(
                "O apresentador, que sabe onde está o carro, abre as outras portas, menos uma, e só mostra bodes.",
                "The host, who knows where the car is, opens all the other doors but one, and shows you only goats."
            ),
        };
        Rule::usual()
            .fact(t!(
                "Uma porta esconde um carro, e as outras escondem bodes. Você quer o carro. Escolha uma porta.",
                "One door hides a car, and the others hide goats. You want the car. Pick a door."
            ))
            .fact(opening)
            .fact(t!(
                "Aí você decide: manter a sua porta, ou trocar pela que sobrou.",
                "Then you decide: stay with your door, or swap to the one that is left."
            ))
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![Sound::new(
            t!(
                "O apresentador abre uma porta, por exemplo a 3",
                "The host opens a door, 3 for instance"
            ),
            t!(
                "o número dela, em notas ou bipes",
                "its number, in notes or beeps"
            ),
            Cue::count(3),
        )])
    }

    fn best_play(options: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Wins((doors(options) - 1) as f64 / doors(options) as f64)
    }

    fn secrets(options: &Options) -> Vec<Door> {
        Door::all().into_iter().take(doors(options)).collect()
    }

    fn start(options: &Options, car: Option<Door>) -> Result<Self, Refusal> {
        let doors = doors(options);
        let car = typed::number(&required(car)?.to_string(), 1..=doors)?;
        Ok(Self {
            doors,
            car,
            phase: Phase::Picking,
        })
    }
}

type Door = Between<1, 100>;
