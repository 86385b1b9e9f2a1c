//! What earlier releases dealt from a seed, since their files hold no description. Only the
//! readers of those files call it, and tests/pinned/retired.txt pins it.
//!
//! Before a live generator changes, move a copy of it here.

mod adivinhe;
mod armadilha;
mod campo_minado;
mod corrente;
mod dragao;
mod effort;
mod estrelas;
mod forca;
mod graded_0_2;
mod monty_hall;
mod primos;
mod sapos;
mod senha;
#[cfg(test)]
mod tests;

use crate::kit::dice::{Dice, Seed};
use crate::kit::rules::GameEntry;
use crate::kit::rules::description::{AnyDescription, stored_line};
use crate::kit::rules::difficulty::Difficulty;

/// The releases whose graded puzzles differ.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Release {
    V0_1,
    V0_2,
}

/// All that an old file tells of its puzzle, with its game, its seed and its language.
#[derive(Clone, Copy)]
pub enum OldPuzzle {
    Stage(usize),
    Graded(Difficulty, Release),
}

/// Its line, with its words in the current language. A game with no puzzles has none.
pub fn line(game: &GameEntry, puzzle: OldPuzzle, seed: Seed) -> Option<String> {
    let description = match puzzle {
        OldPuzzle::Stage(number) => game.generate_stage(number, seed)?,
        OldPuzzle::Graded(difficulty, Release::V0_2) => graded_0_2::puzzle(game, difficulty, seed)?,
        OldPuzzle::Graded(difficulty, Release::V0_1) => {
            graded_in_0_1(game, &mut game.dice_for(difficulty, seed), difficulty)?
        }
    };
    Some(stored_line(&*description))
}

fn graded_in_0_1(
    game: &GameEntry,
    dice: &mut Dice,
    difficulty: Difficulty,
) -> Option<AnyDescription> {
    Some(match game.id().as_str() {
        "adivinhe" => Box::new(adivinhe::puzzle(dice, difficulty)),
        "armadilha" => Box::new(armadilha::puzzle(dice, difficulty)),
        "estrelas" => Box::new(estrelas::puzzle(dice, difficulty)),
        "corrente" => Box::new(corrente::puzzle(dice, difficulty)),
        "sapos" => Box::new(sapos::puzzle(dice, difficulty)),
        "senha" => Box::new(senha::puzzle(dice, difficulty)),
        "primos" => Box::new(primos::puzzle(dice, difficulty)),
        "monty-hall" => Box::new(monty_hall::puzzle(dice, difficulty)),
        "dragao" => Box::new(dragao::puzzle(dice, difficulty)),
        "forca" => Box::new(forca::puzzle(dice, difficulty)),
        "campo-minado" => Box::new(campo_minado::puzzle(dice, difficulty)),
        _ => return None,
    })
}
