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

use crate::rules::Entry;

pub static ALL: &[Entry] = &[
    Entry::of::<adivinhe::Adivinhe>(),
    Entry::of::<armadilha::Armadilha>(),
    Entry::of::<estrelas::Estrelas>(),
    Entry::of::<corrente::Corrente>(),
    Entry::of::<sapos::Sapos>(),
    Entry::of::<senha::Senha>(),
    Entry::of::<primos::Primos>(),
    Entry::of::<monty_hall::MontyHall>(),
    Entry::of::<dragao::Dragao>(),
    Entry::of::<forca::Forca>(),
    Entry::of::<campo_minado::CampoMinado>(),
];

/// The menu's numbers for these, and for the entries after them, are a promise to scripts.
pub const ORIGINALS: usize = 11;

pub fn is_original(game: &Entry) -> bool {
    ALL[..ORIGINALS]
        .iter()
        .any(|original| original.info.name == game.info.name)
}

pub fn named(name: &str) -> Option<&'static Entry> {
    ALL.iter().find(|game| game.info.name.matches(name))
}
