//! Where the player is in the menu, so that it opens there again.

use std::collections::BTreeMap;

use super::game_page::Action;

#[derive(Default)]
pub struct Place {
    /// Of the chosen entry. There is none until the menu has been shown.
    pub entry: Option<usize>,
    /// The page of that entry's game is open.
    pub is_in_a_game: bool,
    /// In this sitting, by the game's place in the list.
    pub last_chosen: BTreeMap<usize, Action>,
}
