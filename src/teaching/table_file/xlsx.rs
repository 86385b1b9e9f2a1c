//! The cells of an `.xlsx` file, as the sheet shows them.
//!
//! The file does not say how its author's computer writes a month or a decimal, so the program's language does.

use std::io::Cursor;

use calamine::{CellErrorType, Data, NumberFormat, Reader, Xlsx};
use ssfmt::{DateSystem, FormatOptions, Locale};

use super::rows::not_text;
use super::sheets::{Sheets, names_to_read};
use crate::kit::text::{Lang, Phrase, Refusal, t};

/// The day after 9999-12-31, which no spreadsheet shows.
const LAST_DAY: f64 = 2_958_466.0;

fn locale() -> Locale {
    match Lang::current() {
        Lang::En => Locale::en_us(),
        Lang::Pt => Locale {
            decimal_separator: ',',
            thousands_separator: '.',
            month_names_short: [
                "jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez",
            ],
            month_names_full: [
                "janeiro",
                "fevereiro",
                "março",
                "abril",
                "maio",
                "junho",
                "julho",
                "agosto",
                "setembro",
                "outubro",
                "novembro",
                "dezembro",
            ],
            day_names_short: ["dom", "seg", "ter", "qua", "qui", "sex", "sáb"],
            day_names_full: [
                "domingo",
                "segunda-feira",
                "terça-feira",
                "quarta-feira",
                "quinta-feira",
                "sexta-feira",
                "sábado",
            ],
            ..Locale::en_us()
        },
    }
}

/// Two of Excel's own formats stand for the country's way of writing a date.
fn code_of(format: &NumberFormat) -> &str {
    match format.format_id {
        Some(14) => Phrase::new("dd/mm/yyyy", "m/d/yyyy").get(),
        Some(22) => Phrase::new("dd/mm/yyyy hh:mm", "m/d/yyyy h:mm").get(),
        _ => &format.format_code,
    }
}

/// LibreOffice has such dates, and Excel and ssfmt have not. The calendar is the same 2,000 years later.
fn before_1900(days: f64, code: &str, options: &FormatOptions) -> Option<String> {
    const DAYS_IN_2000_YEARS: f64 = 730_485.0;
    let later = Some(days + DAYS_IN_2000_YEARS).filter(|&later| later > 0.0)?;
    let year: i32 = ssfmt::format(later, "yyyy", options).ok()?.parse().ok()?;
    let text = ssfmt::format(later, code, options).ok()?;
    Some(text.replace(&year.to_string(), &(year - 2000).to_string()))
}

fn shown(value: Data, code: &str, options: &FormatOptions) -> Result<String, CellErrorType> {
    let number = match value {
        Data::Error(error) => return Err(error),
        Data::Bool(true) => return Ok(t!("VERDADEIRO", "TRUE")),
        Data::Bool(false) => return Ok(t!("FALSO", "FALSE")),
        Data::DateTime(date) if date.is_datetime() && date.as_f64() < 0.0 => {
            return Ok(
                before_1900(date.as_f64(), code, options).unwrap_or_else(|| date.to_string())
            );
        }
        Data::DateTime(date) => date.as_f64(),
        Data::Float(number) if code.contains(['0', '#']) => number,
        Data::Int(number) if code.contains(['0', '#']) => number as f64,
        other => return Ok(other.to_string()),
    };
    let formatted = (number.abs() < LAST_DAY || code.contains(['0', '#']))
        .then(|| ssfmt::format(number, code, options).ok());
    Ok(formatted.flatten().unwrap_or_else(|| number.to_string()))
}

pub fn read(bytes: &[u8], sheets: &mut Sheets) -> Result<(), Refusal> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| not_text())?;
    let date_system = if book.has_1904_epoch() {
        DateSystem::Date1904
    } else {
        DateSystem::Date1900
    };
    let options = FormatOptions {
        date_system,
        locale: locale(),
    };
    for name in names_to_read(book.sheets_metadata()) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(|_| not_text())?;
        sheets.begin(name.clone());
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| not_text())? {
            let format = cells
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let text = shown(
                cell.get_value().clone().into(),
                format.map_or("", code_of),
                &options,
            );
            sheets.add(cell.get_position(), text)?;
        }
    }
    Ok(())
}
