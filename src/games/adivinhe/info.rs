//! Adivinhe in the list of games: its options, its help, its sounds, and how a round is dealt.

use std::ops::RangeInclusive;

use super::coach::Halving;
use super::description::read_a_line;
use super::possible::{PossibleNumbers, Twist};
use super::worst_case::TooBigRule;
use super::{Adivinhe, RANGE, Verdict, course, graded, possible, stages};
use crate::games::guessing::history::History;
use crate::kit::dice::Dice;
use crate::kit::options::{Lookup, OptionKind, Options, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::{Between, required};
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{ATTEMPTS, BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t, typed};

const USUAL_LIMIT: usize = 7;

const LIMIT: TypedOption<usize> = TypedOption::number(
    ATTEMPTS.heading(),
    Phrase::new("Quantas tentativas você tem", "How many attempts you get"),
    1..=1000,
    USUAL_LIMIT,
)
.following(enough_attempts);

const LARGEST: usize = 1_000_000;

const MAXIMUM: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("máximo", "maximum"),
    Phrase::new(
        "Até onde vai o número, em vez de 100",
        "How high the number goes, in place of 100",
    ),
    OptionKind::Number(2..=LARGEST),
    None,
);

fn range(options: &Options) -> RangeInclusive<usize> {
    options.get(&MAXIMUM).map_or(RANGE, |maximum| 1..=maximum)
}

/// Unless it is given, the limit grows with the range, to what halving needs.
fn enough_attempts(value_of: Lookup) -> usize {
    let highest = value_of(&MAXIMUM.spec).unwrap_or(*RANGE.end());
    USUAL_LIMIT.max(highest.ilog2() as usize + 1)
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_a_line,
    course: Course::new(course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: graded::puzzle,
};

impl Game for Adivinhe {
    const INFO: Info = Info {
        sample_moves: &["50", "25", "4"],
        pitch: Phrase::new(
            "Ache o número escondido: a cada palpite, digo se foi alto ou baixo.",
            "Find the hidden number: I say whether each guess is too big or too small.",
        ),
        options: &[&LIMIT.spec, &MAXIMUM.spec],
        puzzles: Some(PUZZLES),
        secret: Some(|options| typed::a_number(range(options))),
        unit: ATTEMPTS,
        ..Info::new(
            Phrase::new("Adivinhe", "Guess"),
            Phrase::new("mais alto ou mais baixo?", "higher or lower?"),
        )
    };
    type Secret = Between<1, LARGEST>;

    fn help() -> Help {
        Help {
            story: t!(
                "Na quermesse, um papagaio que só fala inglês guarda um pote de balas. Leva o pote quem acertar quantas são, antes que ele perca a paciência.",
                "At the village fair, a parrot guards a jar of sweets. The jar goes to whoever guesses how many there are before the bird runs out of patience."
            ),
            rules: t!(
                "O número vai de 1 a 100, e você tem 7 tentativas. A cada erro, o papagaio diz Too big, se o palpite foi alto, ou Too small, se foi baixo. Um palpite negativo encerra o jogo.",
                "The number is from 1 to 100, and you have 7 attempts. After each miss the parrot says Too big or Too small. A negative guess ends the game."
            ),
            typing: t!(
                "Digite um número, como 50, e aperte Enter.",
                "Type a number, such as 50, and press Enter."
            ),
            example: t!(
                "O segredo é 58. Você tenta 70 e ouve Too big. Tenta 50 e ouve Too small. Agora sabe que o número está entre 51 e 69.",
                "The secret is 58. You try 70 and hear Too big. You try 50 and hear Too small. Now you know that the number is from 51 to 69."
            ),
            strategy: t!(
                "Chute sempre o número do meio. Cada resposta descarta metade: de 100 sobram no máximo 50, depois 25, 12, 6, 3 e 1. Por isso 7 tentativas sempre bastam.",
                "Always guess the middle number. Each answer rules out half: of 100, at most 50 are left, then 25, 12, 6, 3 and 1. So 7 attempts are always enough."
            ),
        }
    }

    fn rule(options: &Options) -> Rule {
        Rule::usual()
            .fact(possible::find_my_number(&range(options)))
            .fact(t!(
                "Você tem {}.",
                "You have {}.",
                ATTEMPTS.count(options.get(&LIMIT))
            ))
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::new(
                t!("Palpite alto demais", "A guess that is too big"),
                t!("notas que descem, ou um bipe", "falling notes, or one beep"),
                Verdict::TooBig.cue(),
            ),
            Sound::new(
                t!("Palpite baixo demais", "A guess that is too small"),
                t!(
                    "notas que sobem, ou dois bipes",
                    "rising notes, or two beeps"
                ),
                Verdict::TooSmall.cue(),
            ),
        ])
    }

    fn best_play(options: &Options, _: Option<Self::Secret>) -> BestPlay {
        let secrets = range(options).count();
        let Halving { found, total } = Halving::of(secrets, options.get(&LIMIT));
        let worst = found.ilog2() as usize + 1;
        if found == secrets {
            BestPlay::Average {
                total,
                secrets,
                worst,
            }
        } else {
            BestPlay::Limited {
                total,
                found,
                secrets,
                worst,
            }
        }
    }

    fn secrets(options: &Options) -> Vec<Self::Secret> {
        range(options).filter_map(Between::new).collect()
    }

    fn draw(options: &Options, dice: &mut Dice) -> Option<Self::Secret> {
        Between::new(1 + dice.below(range(options).count()))
    }

    fn start(options: &Options, secret: Option<Self::Secret>) -> Result<Self, Refusal> {
        let range = range(options);
        let secret = typed::number(&required(secret)?.to_string(), range.clone())?;
        Ok(Self {
            secret,
            limit: options.get(&LIMIT),
            attempts: 0,
            tried: History::default(),
            possible: PossibleNumbers::new(range, Twist::TooBig(TooBigRule::USUAL)),
            ending: None,
        })
    }
}
