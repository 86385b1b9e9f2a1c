//! What a coach advises.

pub enum Hint<Move> {
    Play {
        mv: Move,
        why: String,
        /// The keys of the targets that the reason speaks of.
        marks: Vec<String>,
        /// Where to look or what to ask oneself, without the move. Each says more than the last.
        nudges: Vec<String>,
    },
    /// No move wins any more, for this reason.
    Lost(String),
}

impl<Move> Hint<Move> {
    pub fn play(mv: Move, why: String, nudges: impl Into<Vec<String>>) -> Self {
        Self::Play {
            mv,
            why,
            marks: Vec::new(),
            nudges: nudges.into(),
        }
    }

    /// The same advice, with its move in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Move) -> Other) -> Hint<Other> {
        match self {
            Self::Play {
                mv,
                why,
                marks,
                nudges,
            } => Hint::Play {
                mv: convert(mv),
                why,
                marks,
                nudges,
            },
            Self::Lost(why) => Hint::Lost(why),
        }
    }
}
