//! The frogs on their stones, drawn.

use super::pond::Pond;
use crate::picture::{Ink, Line};

impl Pond {
    pub fn draw(self) -> Vec<Line> {
        let band = |right: &str, left: &str| -> Line {
            let frog = |place| match self.faces_right(place) {
                _ if self.is_empty(place) => (Ink::Plain, "     ".to_owned()),
                true => (Ink::Blue, right.to_owned()),
                false => (Ink::Magenta, left.to_owned()),
            };
            self.spread(frog)
        };
        vec![
            band("  oo ", " oo  "),
            band("(__)>", "<(__)"),
            band(" / / ", " \\ \\ "),
            self.spread(|_| (Ink::Dim, "▗▄▄▄▖".into())),
            self.spread(|place| {
                (
                    if self.can_move(place) {
                        Ink::Bold
                    } else {
                        Ink::Dim
                    },
                    format!("{place:^5}"),
                )
            }),
        ]
    }

    /// Five columns a place, with room between them where 80 columns allow it.
    fn spread(self, piece: impl Fn(usize) -> (Ink, String)) -> Line {
        let between = " ".repeat((79 / self.places().count() - 5).min(2));
        self.places()
            .flat_map(|place| [(Ink::Plain, between.clone()), piece(place)])
            .collect()
    }
}
