//! Senha in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::code::{self, Code};
use super::description::CodePuzzle;
use super::known::{Known, PERFECT_TOTAL};
use super::score::Score;
use super::{CodeFormat, FORM, Senha, graded, stages};
use crate::games::guessing::history::History;
use crate::kit::options::{Options, PLAYERS};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::required;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{ATTEMPTS, BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t};

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<CodePuzzle>,
    course: Course::new(super::course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for Senha {
    const INFO: Info = Info {
        sample_moves: &["1234", "5678", "9013"],
        pitch: Phrase::new(
            "Descubra a senha de 4 algarismos. A cada palpite, eu conto quantos você acertou.",
            "Crack the 4-digit code. After each guess, I count how many digits you got.",
        ),
        options: &[&PLAYERS.spec],
        puzzles: Some(PUZZLES),
        secret: Some(|_| FORM.to_string()),
        unit: ATTEMPTS,
        ..Info::new(
            Phrase::new("Senha", "Code"),
            Phrase::new("descubra os 4 algarismos", "crack the 4 digits"),
        )
    };
    type Secret = Code;

    fn help() -> Help {
        Help {
            story: t!(
                "A receita do bolo da vovó está num cofre, e ela esqueceu a senha. Por sorte o cofre é velho e estala quando algum algarismo está certo.",
                "Grandma's cake recipe is in a safe, and she has forgotten the code. Luckily the safe is old, and it clicks when a digit is right."
            ),
            rules: t!(
                "A senha tem 4 algarismos diferentes, de 0 a 9, e pode começar com zero. A cada palpite, você fica sabendo quantos estão no lugar certo e quantos existem na senha, mas em outro lugar. Não há limite de tentativas. Com dois jogadores, vence quem acertar primeiro.",
                "The code has 4 different digits, from 0 to 9, and may start with zero. After each guess you learn how many are in the right place, and how many are in the code but in another place. There is no limit on attempts. With two players, the first to find it wins."
            ),
            typing: t!(
                "Digite 4 algarismos, como 1234, e aperte Enter.",
                "Type 4 digits, such as 1234, and press Enter."
            ),
            example: t!(
                "A senha é 0 4 2 9, e você tenta 0 2 4 7. O 0 está no lugar certo. O 2 e o 4 estão no lugar errado. O 7 não faz parte da senha.",
                "The code is 0 4 2 9, and you try 0 2 4 7. The 0 is in the right place. The 2 and the 4 are in wrong places. The 7 is not in the code."
            ),
            strategy: t!(
                "Antes de jogar um palpite, finja que ele é a senha e confira se daria todas as respostas que você já ouviu. Isso quase sempre resolve em 5 ou 6 tentativas; o jogo perfeito nunca passa de 7.",
                "Before you play a guess, pretend that it is the code and check that it would give every answer you have heard. That nearly always takes 5 or 6 attempts; perfect play never takes more than 7."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        let format = CodeFormat::USUAL.in_words();
        Rule::usual()
            .fact(t!(
                "Descubra a minha senha: {format}.",
                "Crack my code: {format}."
            ))
            .fact(t!(
                "A cada palpite, eu digo quantos algarismos estão certos e no lugar certo, e quantos estão certos, mas no lugar errado. Não digo quais.",
                "After each guess, I tell you how many digits are correct and in the right place, and how many are correct but in the wrong place. I don't say which digits."
            ))
            .fact(t!(
                "Tente quantas vezes quiser.",
                "Guess as often as you like."
            ))
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::hit(t!(
                "Cada algarismo no lugar certo",
                "Each digit in the right place"
            )),
            Sound::miss(t!(
                "Cada algarismo no lugar errado",
                "Each digit in a wrong place"
            )),
            Sound::new(
                t!("Nenhum algarismo na senha", "No digit in the code"),
                t!(
                    "três notas graves, ou três bipes seguidos",
                    "three low notes, or three beeps in a row"
                ),
                Score {
                    right_place: 0,
                    wrong_place: 0,
                }
                .cue(),
            ),
        ])
    }

    fn best_play(_: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Average {
            total: PERFECT_TOTAL,
            secrets: 5040,
            worst: 7,
        }
    }

    fn secrets(_: &Options) -> Vec<Code> {
        code::ALL.clone()
    }

    fn start(options: &Options, secret: Option<Code>) -> Result<Self, Refusal> {
        Ok(Self {
            secret: required(secret)?,
            players: options.get(&PLAYERS),
            tried: History::default(),
            known: Known::default(),
        })
    }
}
