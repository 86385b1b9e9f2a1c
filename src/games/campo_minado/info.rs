//! Campo Minado in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::board::{Board, FLAGS};
use super::describe::{CELL, COLUMN, ROW};
use super::description::FieldPuzzle;
use super::field::{Cell, Layout};
use super::generate::{self, Fairness};
use super::moves::{AROUND, FENCE, FLAG};
use super::questions::{FRONTIER, NEAR, NEIGHBOURS};
use super::setup::{self, LEVEL, fairness, size};
use super::{
    CampoMinado, Mines, best_play, description, flag_cue, flood_cue, graded, pace, stages,
};
use crate::kit::cue::Cue;
use crate::kit::dice::Dice;
use crate::kit::options::{Level, Options};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, t};

fn secret_form(_: &Options) -> String {
    t!(
        "linhas separadas por barra, com x em cada mina, ponto em cada casa segura e, se quiser, a letra o numa casa que começa aberta",
        "rows joined by slashes, with x for a mine, a dot for a safe cell and, if you wish, the letter o for a cell that starts opened"
    )
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<FieldPuzzle>,
    course: Course::new(super::course::CHAPTERS, include_str!("course.txt")),
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for CampoMinado {
    const INFO: Info = Info {
        sample_moves: &["5 5", "m 2 3"],
        pitch: Phrase::new(
            "Abra as casas sem mina. Cada número conta as minas vizinhas.",
            "Open the cells with no mine. Each number counts the mines around it.",
        ),
        options: setup::ALL,
        check: setup::check,
        puzzles: Some(PUZZLES),
        timing: Some(pace::TIMING),
        words: &[
            FLAG,
            FLAGS.name(),
            FENCE,
            AROUND,
            NEAR,
            ROW,
            COLUMN,
            CELL,
            NEIGHBOURS,
            FRONTIER,
        ],
        secret: Some(secret_form),
        ..Info::new(
            Phrase::new("Campo Minado", "Minesweeper"),
            Phrase::new("abra as casas sem mina", "open the cells with no mine"),
        )
    };
    type Secret = Layout;

    fn spoken_keys() -> Vec<String> {
        vec![
            t!(
                "As setas andam pelo campo, Espaço ou Enter abre a casa, e barra põe bandeira. A tecla ponto leva a um número por resolver.",
                "The arrows move over the field, Space or Enter opens a cell, and slash sets a flag. The full stop key takes you to an unsolved number."
            ),
            t!(
                "Ponto vai a um número por resolver, vírgula diz as vizinhas, e barra põe bandeira.",
                "Full stop goes to an unsolved number, comma says the neighbours, and slash flags."
            ),
            t!(
                "Digite ir 5 3 para levar o cursor a uma casa. Colchetes pulam até a próxima mudança. Exclamação diz onde você está, e cerquilha, as minas que faltam.",
                "Type go 5 3 to send the cursor to a cell. Square brackets jump to the next change. Exclamation mark says where you are, and hash the mines left."
            ),
        ]
    }

    fn help() -> Help {
        Help {
            story: t!(
                "Um inventor distraído enterrou minas de confete no campinho e perdeu o mapa. O jogo é hoje à tarde, e o seu detector só sabe contar.",
                "An absent-minded inventor buried confetti mines in the football pitch and lost the map. The match is this afternoon, and your detector can only count."
            ),
            rules: t!(
                "Abra todas as casas sem mina; abrir uma mina perde. Cada número conta as minas nas 8 casas vizinhas, e um zero abre as suas. A primeira casa é sempre um zero e, fora do modo clássico, nunca é preciso chutar.",
                "Open every cell that has no mine; opening a mine loses. Each number counts the mines in the 8 cells around it, and a zero opens those. The first cell is always a zero and, outside classic mode, you never need to guess."
            ),
            typing: t!(
                "Para abrir uma casa, clique nela, ou digite a linha e a coluna, como 5 3, e aperte Enter. A primeira casa que você abrir nunca tem mina. Para marcar onde você acha que há mina, use as setas e aperte f.",
                "To open a cell, click it, or type its row and column, such as 5 3, and press Enter. The first cell that you open never has a mine. To flag a cell that you think has a mine, use the arrows and press f."
            ),
            example: t!(
                "Um 1 toca uma única casa fechada: ali há mina. Outro 1 toca essa mesma mina: todas as outras vizinhas dele são seguras. Digite m 5 3 para pôr ou tirar uma bandeira. No mouse, o botão direito faz o mesmo, e o do meio marca uma dúvida. Redor 5 3 abre as vizinhas de um número que já tem as suas bandeiras, e cercar 5 3 põe bandeira em todas as fechadas em volta dele. Para consultar o campo, digite linha 5, coluna 3, casa 5 3 ou vizinhos 5 3. Fronteira lista os números junto a casas fechadas.",
                "A 1 touches just one closed cell: that is a mine. Another 1 touches the same mine: all its other neighbours are safe. Type m 5 3 to set or lift a flag. The right mouse button does the same, and the middle one marks a doubt. Around 5 3 opens the neighbours of a number that has all its flags, and fence 5 3 flags every closed cell around it. To ask about the field, type row 5, column 3, cell 5 3 or neighbours 5 3. Frontier lists the numbers next to closed cells."
            ),
            strategy: t!(
                "Quando um número sozinho não resolve, compare dois. Se todas as casas fechadas de um 1 também tocam outro 1, a mina é a mesma, e as outras vizinhas do segundo são seguras. No fim, conte as minas que faltam.",
                "When one number is not enough, compare two. If all the closed cells of a 1 also touch another 1, they share their mine, and the second's other neighbours are safe. At the end, count the mines that are left."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        description::classic_rule()
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::new(
                t!(
                    "Minas ao redor, por exemplo três",
                    "Mines around, three for instance"
                ),
                t!(
                    "uma nota ou um bipe para cada mina",
                    "one note or one beep for each mine"
                ),
                Cue::count(3),
            ),
            Sound::new(
                t!("Várias casas abertas", "Several cells opened"),
                t!("três toques bem rápidos", "three very quick taps"),
                flood_cue(),
            ),
            Sound::new(
                t!("Bandeira", "A flag"),
                t!(
                    "um toque agudo, ou dois bipes lentos",
                    "one high tap, or two slow beeps"
                ),
                flag_cue(),
            ),
        ])
    }

    /// For classic boards, the rates of David Hill's solvers, the best that are published.
    fn best_play(options: &Options, layout: Option<Layout>) -> BestPlay {
        if let Some(layout) = layout {
            return best_play::of(&layout);
        }
        if setup::is_own_size(options) && fairness(options) == Fairness::Classic {
            return BestPlay::Luck;
        }
        BestPlay::Wins(match (fairness(options), options.get(&LEVEL)) {
            (Fairness::NoGuess | Fairness::Exactly(_), _) => 1.0,
            (_, Level::Easy) => 0.972,
            (_, Level::Medium) => 0.887,
            (_, Level::Hard) => 0.543,
        })
    }

    fn draw(options: &Options, dice: &mut Dice) -> Option<Layout> {
        let size = size(options);
        let start = Cell::new(1 + dice.below(size.rows), 1 + dice.below(size.columns));
        Some(generate::lay(size, start, fairness(options), dice))
    }

    fn secret_comes_later(_: &Options) -> bool {
        true
    }

    fn start(options: &Options, layout: Option<Layout>) -> Result<Self, Refusal> {
        let Some(layout) = layout else {
            return Ok(Self {
                board: Board::new(size(options)),
                mines: Mines::NotLaid(fairness(options)),
                latest: None,
                moves: 0,
            });
        };
        let opened = layout.start.into_iter().collect();
        Ok(Self::laid(layout, opened))
    }
}
