//! What a part of a picture means. A palette chooses its colour.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A piece that means nothing yet, such as a closed cell.
    Neutral,
    /// The cursor, headings and keys.
    Accent,
    Good,
    Bad,
    Clue,
    SideOne,
    SideTwo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ink {
    #[default]
    Plain,
    Quiet,
    Strong,
    /// Letters in the role's colour.
    Text(Role),
    /// Block characters in the role's colour. They need not be read, so the colour may be paler.
    Shape(Role),
    /// Letters on a background of the role's colour.
    On(Role),
}

impl Ink {
    pub const ACCENT: Self = Self::Text(Role::Accent);
    pub const GOOD: Self = Self::Text(Role::Good);
    pub const BAD: Self = Self::Text(Role::Bad);
    pub const CLUE: Self = Self::Text(Role::Clue);

    pub fn role(self) -> Role {
        match self {
            Self::Text(role) | Self::Shape(role) | Self::On(role) => role,
            Self::Plain | Self::Quiet | Self::Strong => Role::Neutral,
        }
    }
}
