//! Text mended for a voice, which is espeak-ng for most players and for Orca.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{Lang, Medium, Phrase, capitalised, t};

/// The feminine nouns that the games count, in the singular. A voice reads any digit as masculine.
const FEMININE: &str = "aberta bandeira cabeça casa cauda chance coluna corrente estrela fase fechada jogada letra linha \
    medalha mina nota palavra partida pedra pista porta possibilidade resposta senha tentativa vez vida vitória vizinha";

fn is_feminine(word: &str) -> bool {
    let word: String = word.chars().take_while(|c| c.is_alphabetic()).collect();
    let singular = if word == "vezes" {
        "vez"
    } else {
        word.strip_suffix('s').unwrap_or(&word)
    };
    FEMININE.split_whitespace().any(|noun| noun == singular)
}

/// The number in words as far as gender shows, or `None` where its digits are read rightly.
fn in_the_feminine(n: usize) -> Option<String> {
    let LeadingPart {
        words,
        shows_gender,
        rest,
    } = match n {
        1 => return Some("uma".into()),
        2 => return Some("duas".into()),
        0..=20 | 1_000_000.. => return None,
        _ => leading_part(n),
    };
    match in_the_feminine(rest) {
        Some(rest) => Some(format!("{words} e {rest}")),
        None if !shows_gender => None,
        None if rest == 0 => Some(words),
        None => Some(format!("{words} e {rest}")),
    }
}

/// In Portuguese a capital before a full stop is read as a Roman numeral: `letra D.` is 500. And a
/// vowel before another word is read as the article or the conjunction that is spelt like it.
fn mend_letter(before: &str, word: &str, after: &str) -> Option<String> {
    let follows_a_label = ["letra", "letter", "golpe", "blow"].contains(&&*before.to_lowercase());
    match (Lang::current(), word) {
        (Lang::Pt, "C." | "D." | "I." | "L." | "M." | "V." | "X.") => Some(word.to_lowercase()),
        (Lang::Pt, "E" | "O") | (Lang::En, "A") if follows_a_label && !after.is_empty() => {
            Some(format!("{word},"))
        }
        _ => None,
    }
}

/// The text with no letter that is heard as a number, and with `duas estrelas` for `2 estrelas`.
pub fn mended(text: &str) -> String {
    mend_words(&mend_words(text, mend_letter), mend_count)
}

/// `mend` sees each word between its neighbours.
fn mend_words(text: &str, mend: fn(&str, &str, &str) -> Option<String>) -> String {
    let mut mended = Vec::new();
    let mut words = text.split(' ').peekable();
    let mut before = "";
    while let Some(word) = words.next() {
        let after = words.peek().copied().unwrap_or_default();
        mended.push(mend(before, word, after).unwrap_or_else(|| word.to_owned()));
        before = word;
    }
    mended.join(" ")
}

/// A character as a voice should say it. Alone, `É` and `E` sound the same.
pub fn name_of(c: char) -> String {
    let letter: String = c.to_uppercase().collect();
    let mut parts = letter.nfd();
    let base = parts.next().unwrap_or(c);
    let mark = parts.next();
    match (c, mark) {
        (_, Some('\u{301}')) => t!("{base}, com acento agudo", "{base}, with an acute accent"),
        (_, Some('\u{300}')) => t!("{base}, com crase", "{base}, with a grave accent"),
        (_, Some('\u{302}')) => t!("{base}, com circunflexo", "{base}, with a circumflex"),
        (_, Some('\u{303}')) => t!("{base}, com til", "{base}, with a tilde"),
        (_, Some('\u{327}')) => t!("{base} cedilha", "{base} cedilla"),
        (' ', _) => t!("espaço", "space"),
        ('_', _) => t!("em branco", "blank"),
        ('-' | '–' | '—', _) => t!("hífen", "hyphen"),
        ('\'' | '’', _) => t!("apóstrofo", "apostrophe"),
        _ if c.is_alphanumeric() => letter.clone(),
        _ => t!("pontuação", "punctuation"),
    }
}

/// A capital from A to Z. For a voice it comes with a word, since many letters sound alike.
pub fn letter(letter: char) -> String {
    const WORDS: Phrase = Phrase::new(
        "amor bola casa dado escola faca gato hotel igreja janela kiwi lua macaco navio ovo pato queijo rato sapo tatu uva vaca Wilson xícara yoga zebra",
        "apple ball cat dog egg fish goat house ink jam king lion moon nest orange pig queen rabbit sun tiger umbrella violin water xylophone yellow zebra",
    );
    match WORDS
        .get()
        .split(' ')
        .nth((letter as usize).wrapping_sub('A' as usize))
    {
        Some(word) if Medium::current() == Medium::Heard => {
            t!("{letter} de {word}", "{letter} for {word}")
        }
        _ => letter.to_string(),
    }
}

/// The answer to `soletrar`.
pub fn spelt_out(word: Option<&str>) -> String {
    match word {
        Some(word) => spelt(word),
        None => t!(
            "Ainda não há o que soletrar.",
            "There is nothing to spell yet."
        ),
    }
}

/// One character at a time, with a run of blanks counted.
pub fn spelt(word: &str) -> String {
    let characters: Vec<char> = word.chars().collect();
    let mut names = Vec::new();
    for run in characters.chunk_by(|&a, &b| a == '_' && b == '_') {
        names.push(match run {
            [single] => name_of(*single),
            blanks => format!("{} {}", blanks.len(), name_of('_')),
        });
    }
    names.join("; ") + "."
}

/// Enough for a screen reader to say an answer and the prompt after it, at so many words a minute.
/// It errs long, since beeps that start under the voice can't be counted. `.ci/orca` checks it.
pub fn speaking_time(answer: &str, prompt: Option<&str>, rate: usize) -> Duration {
    const ECHO_OF_ENTER: u64 = 600;
    // Orca names it, as in "dois pontos".
    const COLON: u64 = 800;
    let ms_of_a_sign = |c: char| match c {
        '0'..='9' => 400,
        '.' | ',' | '!' | '?' | '\n' => 350,
        ':' => COLON,
        _ => 75,
    };
    let ms = |text: &str| text.chars().map(ms_of_a_sign).sum::<u64>();
    let at_175 = ECHO_OF_ENTER + ms(answer) + prompt.map_or(0, |prompt| ms(prompt) + COLON);
    Duration::from_millis(at_175 * 175 / rate as u64)
}

const TENS: [&str; 8] = [
    "vinte",
    "trinta",
    "quarenta",
    "cinquenta",
    "sessenta",
    "setenta",
    "oitenta",
    "noventa",
];

const HUNDREDS: [&str; 9] = [
    "cento",
    "duzentas",
    "trezentas",
    "quatrocentas",
    "quinhentas",
    "seiscentas",
    "setecentas",
    "oitocentas",
    "novecentas",
];

/// The largest part of a number in words, such as the `duzentas` of 231.
struct LeadingPart {
    words: String,
    /// The words differ from the masculine ones.
    shows_gender: bool,
    /// The number that follows them.
    rest: usize,
}

/// For a number above 20.
fn leading_part(n: usize) -> LeadingPart {
    match n {
        ..100 => LeadingPart {
            words: TENS[n / 10 - 2].to_owned(),
            shows_gender: false,
            rest: n % 10,
        },
        100..1000 => LeadingPart {
            words: HUNDREDS[n / 100 - 1].to_owned(),
            shows_gender: n >= 200,
            rest: n % 100,
        },
        1000..2000 => LeadingPart {
            words: "mil".to_owned(),
            shows_gender: false,
            rest: n % 1000,
        },
        2000.. => {
            let thousands = in_the_feminine(n / 1000);
            LeadingPart {
                shows_gender: thousands.is_some(),
                words: thousands.unwrap_or((n / 1000).to_string()) + " mil",
                rest: n % 1000,
            }
        }
    }
}

/// A count of a feminine noun, in words.
fn mend_count(before: &str, word: &str, after: &str) -> Option<String> {
    let count = word.parse().ok()?;
    if Lang::current() != Lang::Pt || !is_feminine(after) {
        return None;
    }
    let spelt = in_the_feminine(count)?;
    let starts_a_sentence = before.is_empty() || before.ends_with(['.', '!', '?']);
    Some(if starts_a_sentence {
        capitalised(&spelt)
    } else {
        spelt
    })
}

/// A line's sentences, each with its own stop.
pub fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (space, _) in line.match_indices(' ') {
        if line[..space].ends_with(['.', '!', '?']) {
            sentences.push(line[start..space].trim());
            start = space;
        }
    }
    sentences.push(line[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As `.ci/orca` recorded it, from the key to the end of "Valor dois pontos".
    #[test]
    fn a_count_waits_longer_than_orca_takes() {
        let recorded = Duration::from_millis(2_750);
        assert!(speaking_time("Duas estrelas\n", Some("Valor"), 175) > recorded);
    }

    #[test]
    fn counts_agree_with_feminine_nouns() {
        assert_eq!(
            mended("2 estrelas. 1 mina, 12 casas e 2 elos"),
            "Duas estrelas. Uma mina, 12 casas e 2 elos"
        );
        assert_eq!(
            mended("em 21 jogadas, 100 casas, 480 casas"),
            "em vinte e uma jogadas, 100 casas, quatrocentas e 80 casas"
        );
        assert_eq!(
            mended("há 1260 senhas, 5040 senhas, 2000 vezes"),
            "há mil e duzentas e 60 senhas, 5040 senhas, duas mil vezes"
        );
        assert_eq!(mended("linha 2, coluna 1"), "linha 2, coluna 1");
    }
}
