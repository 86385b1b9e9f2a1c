//! The dragon and its table of blows, drawn.

use super::{Blow, HEADS, Parts, TAILS};
use crate::picture::{Ink, Line};
use crate::text::t;

impl Parts {
    pub fn draw(self, width: usize) -> Vec<Line> {
        let most_drawn = (width - 4) / 5;
        let row = |count: usize, ink, piece: &str| {
            let drawn = piece.repeat(count.min(most_drawn));
            Line::new(ink, format!("{drawn:^width$}"))
        };
        let caption = |count: usize, words: String| match count.saturating_sub(most_drawn) {
            0 => row(1, Ink::Bold, &words),
            more => row(
                1,
                Ink::Bold,
                &t!(
                    "{words} ({more} fora do quadro)",
                    "{words} ({more} out of sight)"
                ),
            ),
        };
        // The body is as wide as the necks or the tails that it carries.
        let inner = (5 * self.heads.max(self.tails).min(most_drawn)).max(15) - 2;
        let body = |left, fill: &str, right| {
            row(
                1,
                Ink::Blue,
                &format!("{left}{}{right}", fill.repeat(inner)),
            )
        };
        let mut picture = vec![caption(self.heads, HEADS.count(self.heads))];
        if self.heads > 0 {
            picture.extend(
                [" ^ ^ ", "(o.o)", " \\V/ ", " ) ( "].map(|piece| row(self.heads, Ink::Red, piece)),
            );
        }
        picture.extend([
            body("/\\.", "-", "./\\"),
            body("\\_(", "^", ")_/"),
            body("  '", "-", "'  "),
        ]);
        if self.tails > 0 {
            picture.extend(
                [" \\ \\ ", " / / ", " \\/  "].map(|piece| row(self.tails, Ink::Magenta, piece)),
            );
        }
        picture.push(caption(self.tails, TAILS.count(self.tails)));
        picture
    }

    pub fn table(self, blows: [Blow; 4]) -> Vec<Line> {
        let rule = |text: &str| Line::new(Ink::Dim, text);
        let row = |ink, blow: &str, cuts: &str, grows: &str| {
            let cell = |line: Line, (text, width): (&str, usize)| {
                line.with(ink, format!(" {text:width$} "))
                    .with(Ink::Dim, "│")
            };
            [(blow, 1), (cuts, 9), (grows, 10)]
                .into_iter()
                .fold(rule("│"), cell)
        };
        let mut table = vec![
            Line::default(),
            rule("┌───┬───────────┬────────────┐"),
            row(
                Ink::Bold,
                "",
                &t!("Corta", "Cuts"),
                &t!("Nasce", "Grows back"),
            ),
            rule("├───┼───────────┼────────────┤"),
        ];
        for blow in blows {
            let ink = if self.after(blow).is_some() {
                Ink::Plain
            } else {
                Ink::Dim
            };
            table.push(row(
                ink,
                &blow.to_string(),
                &blow.cuts.words(),
                &blow.grows.words(),
            ));
        }
        table.push(rule("└───┴───────────┴────────────┘"));
        table
    }
}
