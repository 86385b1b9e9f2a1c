//! What a teacher uses: simulations, the arena for students' bots, worksheets and a class's results.

pub mod arena;
mod blanks;
pub mod bot;
pub mod bot_list;
pub mod bout;
pub mod class;
pub mod class_report;
pub mod inbox;
pub mod listing;
mod page;
pub mod report;
pub mod results_file;
pub mod simulation;
pub mod summary;
pub mod worksheet;
pub mod worksheet_page;
