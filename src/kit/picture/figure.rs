//! A position as a worksheet prints it, where its squares have to be written in.

#[derive(Clone)]
pub enum Square {
    /// Text with no box around it, such as a row's number.
    Label(String),
    Given(String),
    Blank,
}

pub enum Shape {
    Rows(Vec<Vec<Square>>),
    /// Clockwise from the top.
    Ring(Vec<Square>),
}

pub struct Figure {
    pub shape: Shape,
    pub caption: String,
    /// Its blanks are the place for the answer.
    pub takes_the_answer: bool,
}

impl Square {
    pub fn label(text: impl ToString) -> Self {
        Self::Label(text.to_string())
    }

    pub fn given(text: impl ToString) -> Self {
        Self::Given(text.to_string())
    }
}
