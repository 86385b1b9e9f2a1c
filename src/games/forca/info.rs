//! Forca in the list of games: its options, its help, its sounds, and how a round is dealt.

use super::description::WordPuzzle;
use super::word::{self, LETTERS, Word};
use super::{Forca, PARTS, WORD, description, graded, stages};
use crate::kit::dice::Dice;
use crate::kit::options::{OptionKind, Options, PLAYERS, TypedOption};
use crate::kit::rules::course::Course;
use crate::kit::rules::description::read_line;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::rules::stage::idea_of_stage;
use crate::kit::rules::{BestPlay, ERRORS, Game, Help, Info, Rule, Sound, Sounds};
use crate::kit::text::{Phrase, Refusal, refusal, t};

const WORDS: TypedOption<bool> = TypedOption::new(
    Phrase::new("palavras", "words"),
    Phrase::new(
        "Sorteia a palavra de um arquivo seu, com uma por linha",
        "Draws the word from your own file, with one a line",
    ),
    OptionKind::List(|word, clue| Ok(Word::new(word, clue)?.to_string())),
    Some(0),
);

const THEME: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("tema", "theme"),
    Phrase::new(
        "Sorteia só palavras de um tema",
        "Draws only words of one theme",
    ),
    OptionKind::Choice(word::THEMES),
    None,
);

/// The words to draw from.
fn words(options: &Options) -> Vec<&'static Word> {
    match options.get(&THEME) {
        Some(theme) => word::of_theme(word::THEMES[theme].get()),
        None => word::all().iter().collect(),
    }
}

fn check(options: &Options) -> Result<(), Refusal> {
    let has_other_words = options.get(&WORDS) || options.get(&PLAYERS) == 2;
    if options.get(&THEME).is_some() && has_other_words {
        return Err(refusal!(
            "O tema só vale para as palavras do jogo, com 1 jogador",
            "A theme is only for the game's own words, with 1 player"
        ));
    }
    Ok(())
}

const PUZZLES: PuzzleMaker = PuzzleMaker {
    read: read_line::<WordPuzzle>,
    course: Course {
        chapters: super::course::CHAPTERS,
        file: Phrase::new(include_str!("course.pt.txt"), include_str!("course.en.txt")),
    },
    stage: |request| Box::new(stages::stage(request)),
    stage_idea: idea_of_stage::<stages::Variant>,
    graded: |dice, difficulty| Box::new(graded::puzzle(dice, difficulty)),
};

impl Game for Forca {
    const INFO: Info = Info {
        sample_moves: &["a", "e", "z", "x", "k"],
        pitch: Phrase::new(
            "Ache a palavra, letra por letra, antes do sétimo erro.",
            "Find the word, letter by letter, before your seventh error.",
        ),
        options: &[&PLAYERS.spec, &WORDS.spec, &THEME.spec],
        puzzles: Some(PUZZLES),
        check,
        secret: Some(|_| t!("uma palavra ou frase", "a word or phrase")),
        unit: ERRORS,
        words: &[WORD, LETTERS.heading()],
        ..Info::new(
            Phrase::new("Forca", "Hangman"),
            Phrase::new("ache a palavra escondida", "find the hidden word"),
        )
    };
    type Secret = Word;

    fn help() -> Help {
        Help {
            story: t!(
                "No fundo do caderno, alguém rabiscou uma forca e uma fileira de tracinhos. O boneco ainda nem foi desenhado, e prefere continuar assim.",
                "At the back of a notebook, someone has doodled a gallows and a row of dashes. The stick figure has not been drawn yet, and would rather stay that way."
            ),
            rules: t!(
                "Descubra a palavra, uma letra por vez. Cada erro desenha uma parte do boneco, e o sétimo perde o jogo. Acentos e cedilha não importam, e letra repetida não custa nada. Com dois jogadores, um digita a palavra, que não aparece, e o outro adivinha.",
                "Find the word, one letter at a time. Each error draws a part of the figure, and the seventh loses. Accents do not matter, and a repeated letter costs nothing. With two players, one types the word, which is not shown, and the other guesses."
            ),
            typing: t!(
                "Digite uma letra, e aperte Enter. Os acentos não importam.",
                "Type a letter, and press Enter."
            ),
            example: t!(
                "A palavra é maçã. A letra A aparece nas posições 2 e 4, e a letra C, na posição 3. A letra E seria um erro. Para arriscar a palavra, digite chute maçã. Para ouvir como ela está, digite palavra, ou letras para as que você já tentou.",
                "The word is apple. The letter P shows in positions 2 and 3, and the letter E in position 5. The letter T would be an error. To try the whole word, type guess apple. To hear how it stands, type word, or letters for those you have tried."
            ),
            strategy: t!(
                "Comece pelas vogais. Depois, pense em palavras do tema que cabem no que já apareceu, e tente a letra que mais delas têm. Um erro também informa: descarta todas as palavras com aquela letra.",
                "Start with the vowels. Then think of words in the theme that fit what has shown, and try the letter that most of them have. An error tells you something too: it rules out every word with that letter."
            ),
        }
    }

    fn rule(_: &Options) -> Rule {
        let task = t!(
            "Descubra a palavra escondida. Cada traço é uma letra.",
            "Find the hidden word. Each dash is one letter."
        );
        description::with_a_limit(
            description::with_how_to_play(Rule::usual().fact(task)),
            PARTS.len(),
        )
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::new(
                t!("Letra certa", "A right letter"),
                t!(
                    "uma batida por posição, com um sino onde ela cai; ou dois bipes",
                    "a knock for each position, with a bell where it falls; or two beeps"
                ),
                super::hit_cue(5, &[2, 4]),
            ),
            Sound::miss(t!("Letra errada", "A wrong letter")),
        ])
    }

    fn best_play(_: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Least(0)
    }

    fn secrets(options: &Options) -> Vec<Word> {
        words(options).into_iter().cloned().collect()
    }

    fn draw(options: &Options, dice: &mut Dice) -> Option<Word> {
        Some(dice.pick(&words(options)).clone())
    }

    fn secret_comes_later(options: &Options) -> bool {
        options.get(&PLAYERS) == 2
    }

    fn start(_: &Options, word: Option<Word>) -> Result<Self, Refusal> {
        Ok(Self::new(word))
    }
}
