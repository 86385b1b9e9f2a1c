//! What programs are told of Forca.

use serde::Serialize;

#[derive(Serialize)]
pub struct PositionFacts<'a> {
    /// Each character, or null where it is still hidden.
    #[serde(rename = "palavra")]
    pub word: Vec<Option<char>>,
    #[serde(rename = "pista")]
    pub clue: Option<String>,
    #[serde(rename = "tentadas")]
    pub letters_tried: Vec<char>,
    #[serde(rename = "chutes")]
    pub wrong_words: Vec<String>,
    #[serde(rename = "erros")]
    pub errors: usize,
    /// The words that it is among, where they are on show.
    #[serde(rename = "palavras", skip_serializing_if = "Vec::is_empty")]
    pub words_on_show: Vec<&'a str>,
    /// The error that loses.
    #[serde(rename = "limite")]
    pub limit: usize,
}

#[derive(Serialize)]
pub struct MoveFacts {
    #[serde(rename = "acertou")]
    pub is_right: bool,
    /// Where a right letter stands, from 1.
    #[serde(rename = "posicoes")]
    pub positions: Vec<usize>,
}
