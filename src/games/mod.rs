//! One folder for each game, and their list in the menu's order. `guessing` and `solvers` are what
//! several share, and `retired` only opens old files. A game does no I/O, and knows no other game.

pub mod adivinhe;
mod armadilha;
mod campo_minado;
mod corrente;
mod dragao;
mod estrelas;
mod forca;
mod guessing;
mod monty_hall;
mod primos;
pub mod retired;
mod sapos;
mod senha;
mod solvers;

use std::sync::LazyLock;

use crate::kit::rules::GameEntry;

pub static ALL: &[GameEntry] = &[
    GameEntry::of::<adivinhe::Adivinhe>(),
    GameEntry::of::<armadilha::Armadilha>(),
    GameEntry::of::<estrelas::Estrelas>(),
    GameEntry::of::<corrente::Corrente>(),
    GameEntry::of::<sapos::Sapos>(),
    GameEntry::of::<senha::Senha>(),
    GameEntry::of::<primos::Primos>(),
    GameEntry::of::<monty_hall::MontyHall>(),
    GameEntry::of::<dragao::Dragao>(),
    GameEntry::of::<forca::Forca>(),
    GameEntry::of::<campo_minado::CampoMinado>(),
];

pub fn named(name: &str) -> Option<&'static GameEntry> {
    ALL.iter().find(|game| game.info.name.matches(name))
}

/// Hoje takes one game of each kind: a secret to find, moves or odds to weigh, and a long deduction.
pub static KINDS: [&[usize]; 3] = [&[0, 1, 2, 9], &[3, 4, 7, 8], &[5, 6, 10]];

/// Its place in the menu, from 0.
pub fn place_of(game: &GameEntry) -> usize {
    ALL.iter().take_while(|&other| other != game).count()
}

/// The games that Desafio deals from.
pub fn with_puzzles() -> Vec<&'static GameEntry> {
    ALL.iter().filter(|game| game.has_puzzles()).collect()
}

/// By the name that files hold.
pub fn with_id(id: &str) -> Option<&'static GameEntry> {
    // A long history asks this for every line.
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| ALL.iter().map(GameEntry::id).collect());
    Some(&ALL[IDS.iter().position(|own| own == id)?])
}

pub fn of_luck() -> impl Iterator<Item = &'static GameEntry> {
    ALL.iter().filter(|game| game.is_of_luck())
}
