//! What a game implements: four small traits, and the types that they speak in.

mod best_play;
mod coach;
pub mod difficulty;
mod entry;
mod event;
mod facts;
pub mod former;
mod game;
mod hint;
mod info;
mod play;
mod position;
pub mod price;
pub mod secret;
mod show;
mod sounds;
pub mod stage;
pub mod timing;
mod turn;
mod view;

pub use best_play::{BestPlay, BestPlayFacts};
pub use coach::Coach;
pub use entry::GameEntry;
pub use event::Event;
pub use facts::{to_json, to_json_line};
pub use game::Game;
pub use hint::{Hint, HintStep, Reasoning};
pub use info::{ATTEMPTS, Help, Info, MOVES, NUMBERS, Strategy};
pub use play::{Play, Reveal};
pub use position::{MoveResult, Position};
pub use show::Show;
pub use sounds::{Sound, Sounds, shared_tones};
pub use turn::{Outcome, Prompt, Turn, out_of_turn};
pub use view::View;
