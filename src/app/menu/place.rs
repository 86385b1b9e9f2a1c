//! Where the player is in the menu, so that it opens there again.

use std::collections::BTreeMap;

use super::entries::Choice;
use super::game_page::Action;
use super::pasted;
use crate::games;

#[derive(Default)]
pub struct Menu {
    /// Of the chosen entry. There is none until the menu has been shown.
    pub entry: Option<usize>,
    pub depth: Depth,
    /// The arguments of the last call that was pasted.
    pub pasted: String,
    /// In this sitting, by the game's place in the list.
    pub last_chosen: BTreeMap<usize, Action>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    #[default]
    List,
    /// The page of the entry's game is open.
    Game,
    /// A round of that game has just been played. A full screen shows its page beside the list, and
    /// running text gives the list.
    AfterARound,
}

impl Menu {
    pub fn is_in_a_game(&self) -> bool {
        self.depth != Depth::List
    }

    pub fn note_a_call(&mut self, line: &str) {
        self.pasted = pasted::arguments_in(line).unwrap_or_default().to_owned();
    }

    pub fn follow(&mut self, choice: Choice) {
        match choice {
            Choice::Game(game) => {
                self.entry = Some(games::place_of(game));
                self.depth = Depth::Game;
            }
            Choice::InGame(game, action) => {
                self.last_chosen.insert(games::place_of(game), action);
                self.depth = if action == Action::Help {
                    Depth::Game
                } else {
                    Depth::AfterARound
                };
            }
            Choice::Help(_) => {}
            _ => self.depth = Depth::List,
        }
    }
}
