//! Why a voice could not speak.

#[derive(Clone, Copy)]
pub enum Trouble {
    NoDevice,
    NoLanguage,
    Other,
}
