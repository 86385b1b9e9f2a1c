//! How Rich mode shows what is offered: on pages of the full screen.

mod list_page;
mod question_page;
mod text_page;

pub use list_page::ListPage;
pub use question_page::QuestionPage;
pub use text_page::TextPage;
