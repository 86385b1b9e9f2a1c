//! The list of games, in the menu's order.

pub mod adivinhe;
mod armadilha;
mod campo_minado;
mod corrente;
mod dragao;
mod estrelas;
mod forca;
mod monty_hall;
mod primos;
mod sapos;
mod senha;

use crate::rules::GameEntry;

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

/// The menu's numbers for these, and for the entries after them, are a promise to scripts.
pub const ORIGINALS: usize = 11;

pub fn is_original(game: &GameEntry) -> bool {
    ALL[..ORIGINALS]
        .iter()
        .any(|original| original.info.name == game.info.name)
}

pub fn named(name: &str) -> Option<&'static GameEntry> {
    ALL.iter().find(|game| game.info.name.matches(name))
}

/// Hoje takes one game of each kind: a secret to find, moves to plan, and odds or words.
pub static KINDS: [&[usize]; 3] = [&[0, 1, 2, 5], &[3, 4, 6, 8], &[7, 9, 10]];
