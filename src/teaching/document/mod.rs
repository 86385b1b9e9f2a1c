//! Tables of results, for a terminal, a spreadsheet or a page to print.

pub mod listing;
pub mod summary;
pub mod web_page;
