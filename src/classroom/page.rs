//! A page to print on A4, which needs no other file.

use html_escape::encode_text;

use super::listing::Listing;
use crate::text::Phrase;

const STYLE: &str = "@page{size:A4;margin:15mm}body{font:12pt/1.35 sans-serif;max-width:180mm;margin:0 auto}\
    h1{font-size:16pt;margin:2mm 0}h2{font-size:12pt;margin:0}p{margin:1.5mm 0}section{break-inside:avoid}";

pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", encode_text(text))
}

/// A report: tables under their titles, after a note on how to read them.
pub fn of_listings(title: &str, note: &str, parts: Vec<(String, Listing)>) -> String {
    const TABLES: &str = "body{font-size:10pt}table{border-collapse:collapse;margin:2mm 0 4mm}h2{break-after:avoid}\
th,td{border:.2mm solid #888;padding:.6mm 2mm;text-align:center}th{background:#eee}tr{break-inside:avoid}\
td:first-child,th:first-child{text-align:left}";
    let mut body = format!("<h1>{}</h1>{}\n", encode_text(title), paragraph(note));
    for (title, listing) in parts {
        body += &format!("<section><h2>{title}</h2>{}</section>", listing.html());
    }
    html(title, TABLES, &body)
}

pub fn html(title: &str, own_style: &str, body: &str) -> String {
    let title = encode_text(title);
    let lang = Phrase::new("pt-BR", "en");
    format!(
        "<!DOCTYPE html>\n<html lang=\"{lang}\"><meta charset=\"utf-8\"><title>{title}</title>\
         <style>{STYLE}{own_style}</style>\n{body}</html>\n"
    )
}
