//! `jogos placar --csv`: one row a round, for a spreadsheet.

use crate::games;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::store::results::Record;
use crate::terminal;
use crate::text::{Phrase, decode, joined, t};

/// A spreadsheet would run text that starts with one of these.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

fn cell(text: &str) -> String {
    let mut text = decode::clean(text);
    if text.starts_with(FORMULA_STARTS) {
        text.insert(0, '\'');
    }
    if text.contains([';', ',', '"']) {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn row(record: &Record) -> String {
    let game = games::named(record.game).map_or(record.game, |game| game.info.name.get());
    let result = if record.won {
        t!("vitória", "win")
    } else {
        t!("derrota", "loss")
    };
    let cells = [
        &record.date.to_string(),
        game,
        record.options,
        &result,
        &record.count.to_string(),
        record.apart,
        &or_empty(record.medal.map(|medal| medal.name().id())),
        &or_empty(record.precision),
        &or_empty(record.time.map(|time| time.as_millis())),
    ];
    // Excel takes its separator from the country.
    joined(cells.map(cell), Phrase::new(";", ",").get()) + "\r\n"
}

pub fn run(session: &mut Session, game: Option<&GameEntry>) -> Result {
    // Excel reads UTF-8 only after the mark at the start.
    let mut text = t!(
        "\u{FEFF}data;jogo;opções;resultado;contagem;à parte;medalha;precisão;milissegundos\r\n",
        "\u{FEFF}date,game,options,result,count,apart,medal,precision,milliseconds\r\n"
    );
    for record in session.store.results().iter() {
        if game.is_none_or(|game| game.id() == record.game) {
            text += &row(&record);
        }
    }
    terminal::write(&text)?;
    session.tell_notices();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_never_a_formula_and_never_two_cells() {
        assert_eq!(cell("=1+1"), "'=1+1");
        assert_eq!(cell("@a;\"b\""), "\"'@a;\"\"b\"\"\"");
        assert_eq!(cell("Senha"), "Senha");
    }
}
