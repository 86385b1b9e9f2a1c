//! What a teacher uses: lessons, worksheets, the arena, a class's results, and the word lists and
//! tables that they come in. Nothing here asks a question; `app` does.

pub mod arena;
pub mod batch;
pub mod class;
pub mod document;
pub mod game_setup;
pub mod inbox;
pub mod lesson;
pub mod simulation;
pub mod table_file;
pub mod word_list;
pub mod worksheet;
