//! Estrelas in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::constellation::clues::Constellation;
use super::constellation::description::HIDDEN_FIELD;
use super::description::StarsPuzzle;
use super::sky::RANGE;
use super::{Estrelas, Sky, course, graded, stages};
use crate::games::guessing::history::History;
use crate::kit::cue::Cue;
use crate::kit::options::Options;
use crate::kit::rules::course::Course;
use crate::kit::rules::description::{AnyDescription, read_line};
use crate::kit::rules::fields::Fields;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::{Between, required};
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{ATTEMPTS, BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t, typed};

fn read_puzzle(line: &str) -> Result<AnyDescription, Refusal> {
    match Fields::of(line)?.optional(HIDDEN_FIELD, |_| Ok(()))? {
        Some(()) => read_line::<Constellation>(line),
        None => read_line::<StarsPuzzle>(line),
    }
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_puzzle,
    course: Course::new(course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: graded::puzzle,
};

impl Game for Estrelas {
    const INFO: Info = Info {
        sample_moves: &["120", "96", "60", "40"],
        pitch: Phrase::new(
            "Ache o número de 32 a 128: quanto mais perto, mais estrelas, até 7.",
            "Find the number from 32 to 128: the closer you are, the more stars, up to 7.",
        ),
        secret: Some(|_| typed::a_number(Self::Secret::RANGE)),
        unit: ATTEMPTS,
        puzzles: Some(PUZZLES),
        ..Info::new(
            Phrase::new("Estrelas", "Stars"),
            Phrase::new("mais perto, mais estrelas", "the closer, the more stars"),
        )
    };
    type Secret = Between<32, 128>;

    fn help() -> Help {
        Help {
            story: t!(
                "Uma astrônoma perdeu seu cometa. Ela gira o telescópio no escuro e, quanto mais perto dele aponta, mais estrelas da cauda aparecem.",
                "An astronomer has lost her comet. She turns the telescope in the dark, and the closer she aims, the more stars of its tail come into view."
            ),
            rules: t!(
                "O número vai de 32 a 128. As estrelas medem a distância, sem dizer o lado. Distância de 1 dá 7 estrelas; de 2 ou 3, dá 6; de 4 a 7, dá 5; de 8 a 15, dá 4; de 16 a 31, dá 3; de 32 a 63, dá 2; e de 64 ou mais, dá 1.",
                "The number is from 32 to 128. Stars measure the distance, but not the side. A distance of 1 gives 7 stars; 2 or 3 gives 6; 4 to 7 gives 5; 8 to 15 gives 4; 16 to 31 gives 3; 32 to 63 gives 2; and 64 or more gives 1."
            ),
            typing: t!(
                "Digite um número, como 96, e aperte Enter.",
                "Type a number, such as 96, and press Enter."
            ),
            example: t!(
                "O segredo é 73. Você tenta 80 e ganha 5 estrelas: a distância é de 4 a 7. Logo, o número vai de 73 a 76 ou de 84 a 87. Se você digitar faixas, eu faço essa conta.",
                "The secret is 73. You try 80 and get 5 stars: the distance is 4 to 7. So the number is from 73 to 76 or from 84 to 87. If you type ranges, I do that sum for you."
            ),
            strategy: t!(
                "Cada resposta deixa duas faixas, uma de cada lado do palpite. Chute perto da ponta de uma delas: a próxima resposta diz qual é a faixa e ainda a encurta. Cinco tentativas sempre bastam.",
                "Each answer leaves two stretches, one on each side of the guess. Guess near the end of one: the next answer tells which stretch it is and shortens it too. Five attempts are always enough."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        Sky::USUAL.with_how_to_play(Rule::usual()).fact(t!(
            "Tente acertar com poucos palpites.",
            "Try to find it in as few guesses as you can."
        ))
    }

    fn sounds() -> Sounds {
        let stars = Sound::new(
            t!("Estrelas, por exemplo cinco", "Stars, five for instance"),
            t!(
                "uma nota ou um bipe para cada estrela",
                "one note or one beep for each star"
            ),
            Cue::count(5),
        );
        // Any other beep could be taken for a count of stars.
        Sounds {
            own: vec![stars],
            loss: None,
            has_tones: false,
            refusal: None,
        }
    }

    fn best_play(_: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Average {
            total: 371,
            secrets: 97,
            worst: 5,
        }
    }

    fn secrets(_: &Options) -> Vec<Self::Secret> {
        Between::all()
    }

    fn start(_: &Options, secret: Option<Self::Secret>) -> Result<Self, Refusal> {
        Ok(Self {
            secret: required(secret)?.get(),
            possible: RANGE.collect(),
            tried: History::default(),
        })
    }
}
