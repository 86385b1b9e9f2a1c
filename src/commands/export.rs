//! `jogos placar --csv`: one row a round, for a spreadsheet.

use crate::rules::GameEntry;
use crate::stop::Result;
use crate::store::Store;
use crate::text::{Phrase, decode, joined, t};
use crate::{games, ui};

fn cell(text: &str) -> String {
    let text = decode::clean(text);
    let guard = if text.starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    if text.contains([';', ',', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

pub fn run(store: &mut Store, game: Option<&GameEntry>) -> Result {
    // Excel takes its separator from the country, and UTF-8 only from the mark at the start.
    let separator = Phrase::new(";", ",").get();
    let mut text = t!(
        "\u{FEFF}data;jogo;opções;resultado;contagem;à parte;medalha;precisão;milissegundos\r\n",
        "\u{FEFF}date,game,options,result,count,apart,medal,precision,milliseconds\r\n"
    );
    store.results(|record| {
        if game.is_none_or(|game| game.id() == record.game) {
            let name = games::named(record.game).map_or(record.game, |game| game.info.name.get());
            let result = if record.won {
                Phrase::new("vitória", "win")
            } else {
                Phrase::new("derrota", "loss")
            };
            let date = record.date.to_string();
            let count = record.count.to_string();
            let more =
                ["medalha", "precisao", "tempo"].map(|name| record.field(name).unwrap_or_default());
            let cells = [
                &date,
                name,
                record.options,
                result.get(),
                &count,
                record.apart,
            ]
            .into_iter()
            .chain(more);
            text += &(joined(cells.map(cell), separator) + "\r\n");
        }
    });
    ui::print(&text.trim_end_matches('\n'))
}
