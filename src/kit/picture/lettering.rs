//! Large digits and capitals, five pixels high.

use unicode_normalization::UnicodeNormalization;

use super::Ink;
use super::sprite::Sprite;

const HEIGHT: usize = 5;

/// A character's rows, parted by spaces.
fn shape(character: char) -> Option<&'static str> {
    Some(match character {
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# ..# ..#",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        'A' => ".##. #..# #### #..# #..#",
        'B' => "###. #..# ###. #..# ###.",
        'C' => ".### #... #... #... .###",
        'D' => "###. #..# #..# #..# ###.",
        'E' => "#### #... ###. #... ####",
        'F' => "#### #... ###. #... #...",
        'G' => ".### #... #.## #..# .###",
        'H' => "#..# #..# #### #..# #..#",
        'I' => "### .#. .#. .#. ###",
        'J' => "...# ...# ...# #..# .##.",
        'K' => "#..# #.#. ##.. #.#. #..#",
        'L' => "#... #... #... #... ####",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'P' => "###. #..# ###. #... #...",
        'Q' => ".##. #..# #..# #.#. .#.#",
        'R' => "###. #..# ###. #.#. #..#",
        'S' => ".### #... .##. ...# ###.",
        'T' => "##### ..#.. ..#.. ..#.. ..#..",
        'U' => "#..# #..# #..# #..# .##.",
        'V' => "#...# #...# #...# .#.#. ..#..",
        'W' => "#...# #...# #.#.# ##.## #...#",
        'X' => "#...# .#.#. ..#.. .#.#. #...#",
        'Y' => "#...# .#.#. ..#.. ..#.. ..#..",
        'Z' => "#### ...# .##. #... ####",
        '_' => ".... .... .... .... ####",
        '-' | '–' => ".. .. ## .. ..",
        '+' => "... .#. ### .#. ...",
        '!' => "# # # . #",
        '?' => "### ..# .## ... .#.",
        '◄' => "..# .## ### .## ..#",
        '►' => "#.. ##. ### ##. #..",
        ' ' => ".. .. .. .. ..",
        _ => return None,
    })
}

/// A character's rows, with two above it for an accent and one below for a cedilla.
fn shape_with_accent(character: char) -> Option<Vec<&'static str>> {
    let mut parts = [character].into_iter().nfd();
    let letter = shape(parts.next()?)?;
    let (above, below) = match parts.next() {
        None => (["", ""], ""),
        Some('\u{300}') => (["##", ""], ""),
        Some('\u{301}') => (["..##", ""], ""),
        Some('\u{302}') => ([".##", ""], ""),
        Some('\u{303}') => (["####", ""], ""),
        Some('\u{327}') => (["", ""], "..#"),
        Some(_) => return None,
    };
    Some(
        above
            .into_iter()
            .chain(letter.split(' '))
            .chain([below])
            .collect(),
    )
}

/// Sets shapes of one height side by side, a pixel apart.
fn side_by_side(shapes: &[Vec<&str>], ink: Ink) -> Sprite {
    let mut rows = vec![String::new(); shapes.first().map_or(HEIGHT, Vec::len)];
    for (at, shape) in shapes.iter().enumerate() {
        let width = shape.iter().map(|part| part.len()).max().unwrap_or(0);
        let gap = if at == 0 { "" } else { "." };
        for (row, part) in rows.iter_mut().zip(shape) {
            *row += &format!("{gap}{part:.<width$}");
        }
    }
    Sprite::new(&rows, &[('#', ink)])
}

/// Three rows high, for digits and plain capitals. Any other character is left out.
pub fn label(text: &str, ink: Ink) -> Sprite {
    let shapes: Vec<Vec<&str>> = text
        .chars()
        .filter_map(shape)
        .map(|rows| rows.split(' ').collect())
        .collect();
    side_by_side(&shapes, ink)
}

/// Four rows high, with accents. It gives `None` if a character has no large form.
pub fn words(text: &str, ink: Ink) -> Option<Sprite> {
    let shapes: Option<Vec<_>> = text.to_uppercase().chars().map(shape_with_accent).collect();
    Some(side_by_side(&shapes?, ink))
}
