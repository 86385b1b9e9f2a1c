//! Corrente in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::chains::{Chains, LastLink, Rules};
use super::{Corrente, Opponent, Side, graded, stages};
use crate::kit::cue::Cue;
use crate::kit::options::{Level, Options, PLAYERS, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::secret::NoSecret;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, refusal, t};

const SIZE: TypedOption<usize> = TypedOption::size(
    Phrase::new(
        "Quantos elos tem a corrente",
        "How many links the chain has",
    ),
    5..=60,
    20,
);

const LEVEL: TypedOption<Level> = Level::option(
    Phrase::new("Nível do computador", "The computer's level"),
    Level::Medium,
);

const COMPUTER_BEGINS: TypedOption<bool> = TypedOption::switch(
    Phrase::new("computador começa", "computer begins"),
    Phrase::new(
        "O computador faz a primeira jogada",
        "The computer moves first",
    ),
);

fn check(options: &Options) -> Result<(), Refusal> {
    if options.get(&PLAYERS) == 2 && options.get(&COMPUTER_BEGINS) {
        return Err(refusal!(
            "Com 2 jogadores, o computador não joga",
            "With 2 players, the computer does not play"
        ));
    }
    Ok(())
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<Rules>,
    course: Course::new(super::course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for Corrente {
    const INFO: Info = Info {
        sample_moves: &["1", "2"],
        pitch: Phrase::new(
            "Na sua vez, marque 1 ou 2 elos. Vence quem marcar o último.",
            "On your turn, mark 1 or 2 links. Whoever marks the last one wins.",
        ),
        options: &[
            &PLAYERS.spec,
            &LEVEL.spec,
            &SIZE.spec,
            &COMPUTER_BEGINS.spec,
        ],
        puzzles: Some(PUZZLES),
        // The values take a theory and a table.
        hardest_unasked: Difficulty::nearest_to(8),
        check,
        ..Info::new(
            Phrase::new("Corrente", "Chain"),
            Phrase::new("marque o último elo", "take the last link"),
        )
    };
    type Secret = NoSecret;

    fn help() -> Help {
        Help {
            story: t!(
                "Dois marujos içam a âncora, puxando a corrente por turnos. Quem puxar o último elo fica com o tesouro que veio enganchado nela.",
                "Two sailors haul up the anchor, taking turns at the chain. Whoever pulls in the last link keeps the treasure that is hooked on it."
            ),
            rules: t!(
                "A corrente tem 20 elos. Na sua vez, marque os próximos 1 ou 2 elos; não vale passar. Quem começa marca com X, e o outro com O. Vence quem marcar o último elo.",
                "The chain has 20 links. On your turn, mark the next 1 or 2 links; you may not pass. The first player marks X and the other marks O. Whoever marks the last link wins."
            ),
            typing: t!(
                "Digite 1 ou 2 e aperte Enter.",
                "Type 1 or 2 and press Enter."
            ),
            example: t!(
                "Restam 4 elos, e você marca 1. Sobram 3. Se o adversário marcar 1, você marca 2; se ele marcar 2, você marca 1. O último é seu.",
                "4 links are left, and you mark 1. That leaves 3. If your opponent marks 1, you mark 2; if they mark 2, you mark 1. The last one is yours."
            ),
            strategy: t!(
                "Deixe sempre um múltiplo de 3. Faça o adversário o que fizer, você completa 3 e deixa outro múltiplo, até chegar a zero. Com 20 elos, comece marcando 2.",
                "Always leave a multiple of 3. Whatever your opponent does, you make it up to 3 and leave another multiple, down to zero. With 20 links, open with 2."
            ),
        }
    }

    fn rule(options: &Options) -> Rule {
        let marks = match (options.get(&PLAYERS), options.get(&COMPUTER_BEGINS)) {
            (2, _) => t!(
                "Quem começa marca com X, e o outro com O.",
                "Whoever goes first marks with X, and the other with O."
            ),
            (_, false) => t!(
                "Você e o computador se revezam. Você marca com X, e ele com O.",
                "You and the computer take turns. You mark with X, and it marks with O."
            ),
            (_, true) => t!(
                "Você e o computador se revezam. Ele marca com X, e você com O.",
                "You and the computer take turns. It marks with X, and you with O."
            ),
        };
        usual_rules(options)
            .as_facts(Rule::usual())
            .with_the_picture(marks)
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![Sound::new(
            t!(
                "Jogada do adversário, por exemplo dois elos",
                "The opponent's move, two links for instance"
            ),
            t!(
                "uma nota ou um bipe para cada elo",
                "one note or one beep for each link"
            ),
            Cue::count(2),
        )])
    }

    fn best_play(options: &Options, _: Option<NoSecret>) -> BestPlay {
        let size = options.get(&SIZE);
        let level = options.get(&LEVEL);
        let computer_begins = options.get(&COMPUTER_BEGINS);
        if size.is_multiple_of(3) == computer_begins {
            return BestPlay::Wins(1.0);
        }
        if options.get(&PLAYERS) == 2 {
            return BestPlay::Behind(0.0);
        }
        // The computer has a choice to get right for each multiple of 3 that it can leave.
        let choices = size / 3 - usize::from(!computer_begins);

        match level {
            Level::Hard => BestPlay::Wins(0.0),
            Level::Medium => BestPlay::Behind(1.0 - (5.0f64 / 6.0).powi(choices as i32)),
            // Left with 2 links, it may even miss the win.
            Level::Easy => BestPlay::Behind(1.0 - 0.5f64.powi(choices as i32 + 1)),
        }
    }

    fn start(options: &Options, _: Option<NoSecret>) -> Result<Self, Refusal> {
        let side = if options.get(&COMPUTER_BEGINS) {
            Side::First
        } else {
            Side::Second
        };
        let opponent = match options.get(&PLAYERS) {
            2 => Opponent::Person,
            _ => Opponent::Computer(side, options.get(&LEVEL)),
        };
        Ok(Self::new(Chains::new(usual_rules(options)), opponent))
    }
}

fn usual_rules(options: &Options) -> Rules {
    Rules {
        sizes: vec![options.get(&SIZE)],
        takes: vec![1, 2],
        last_link: LastLink::Wins,
    }
}
