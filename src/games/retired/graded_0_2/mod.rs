//! The graded puzzles of 0.2.0. The games that are not here still deal what they did.

mod adivinhe;
mod armadilha;
mod dragao;
mod estrelas;
mod monty_hall;

use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Difficulty;

pub fn puzzle(game: &GameEntry, difficulty: Difficulty, seed: Seed) -> Option<AnyDescription> {
    let dice = &mut game.dice_for(difficulty, seed);
    Some(match game.id().as_str() {
        "adivinhe" => Box::new(adivinhe::puzzle(dice, difficulty)),
        "armadilha" => Box::new(armadilha::puzzle(dice, difficulty)),
        "estrelas" => Box::new(estrelas::puzzle(dice, difficulty)),
        "monty-hall" => Box::new(monty_hall::puzzle(dice, difficulty)),
        "dragao" => Box::new(dragao::puzzle(dice, difficulty)),
        _ => return game.draw_graded(difficulty, seed),
    })
}
