//! A page to print on A4, which needs no other file.

use html_escape::encode_text;

use crate::kit::text::Phrase;

const STYLE: &str = "@page{size:A4;margin:15mm}body{font:12pt/1.35 sans-serif;max-width:180mm;margin:0 auto}\
    h1{font-size:16pt;margin:2mm 0}h2{font-size:12pt;margin:0}p{margin:1.5mm 0}section{break-inside:avoid}";

pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", encode_text(text))
}

pub fn html(title: &str, own_style: &str, body: &str) -> String {
    let title = encode_text(title);
    let lang = Phrase::new("pt-BR", "en");
    format!(
        "<!DOCTYPE html>\n<html lang=\"{lang}\"><meta charset=\"utf-8\"><title>{title}</title>\
         <style>{STYLE}{own_style}</style>\n{body}</html>\n"
    )
}
