//! The home screen's pane for an entry that is not a game.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::overview::Overview;
use crate::app::menu::entries::Choice;
use crate::engine::modes::today::DaysPuzzle;
use crate::kit::picture::{Ink, Role, lettering};
use crate::kit::text::{capitalised, t};
use crate::system::terminal::Item;
use crate::system::terminal::painter::{Painter, text_area};

fn explanation(choice: Choice) -> String {
    match choice {
        Choice::Today => t!(
            "São uns dez minutos: fácil na segunda, difícil no sábado. Só a primeira tentativa conta, e no fim você recebe um resumo para compartilhar.",
            "It takes about ten minutes: easy on Monday, hard on Saturday. Only the first try counts, and at the end you get a summary to share."
        ),
        Choice::Challenge => t!(
            "Enigmas de todos os jogos, a partir da sua dificuldade em cada um. Dá para sair no meio e voltar depois.",
            "Puzzles from all the games, starting near your difficulty in each. You can leave halfway and come back."
        ),
        Choice::Trail => t!(
            "Cada fase muda uma regra do jogo, e o truque de sempre deixa de servir. Jogue bem para ganhar bronze, prata ou ouro.",
            "Each stage changes a rule of the game, so that the usual trick fails. Play well to earn bronze, silver or gold."
        ),
        Choice::Resume => t!(
            "Toda jogada é guardada. Aqui ficam as partidas que você deixou, para continuar ou desistir.",
            "Every move is saved. Here are the rounds that you left, to go on with or to give up."
        ),
        Choice::Stats => t!(
            "Veja, jogo a jogo, quanto você vence e se as suas escolhas estão melhorando.",
            "See, game by game, how often you win and whether your choices are getting better."
        ),
        Choice::Lessons => t!(
            "Quem ensina cria um arquivo de aula. Cada aluno o abre aqui, joga, e entrega outro arquivo, de que saem as notas.",
            "A teacher makes a lesson file. Each pupil opens it here, plays, and hands in another file, from which the marks come."
        ),
        Choice::Settings => t!(
            "Os ajustes ficam guardados. For English, type english.",
            "Settings are kept for next time. Para português, digite portugues."
        ),
        _ => t!(
            "Suas partidas ficam guardadas para a próxima vez.",
            "Your rounds are kept for next time."
        ),
    }
}

pub fn draw(
    painter: &mut Painter,
    pane: Rect,
    item: &Item,
    choice: Choice,
    overview: Option<&Overview>,
) {
    painter.pane(pane, &item.name);
    let column = text_area(pane).centered(Max(48), Max(18));
    let [name, text] = Layout::vertical([Length(6), Fill(1)]).areas(column);
    let letters =
        lettering::words(&item.name, Ink::Shape(Role::Clue)).map(|letters| letters.draw(1));
    if let Some(letters) = letters.filter(|letters| letters.width() <= name.width.into()) {
        painter.canvas(name, &letters);
    }
    let blank = (Ink::Plain, String::new());
    let mut paragraphs = Vec::new();
    if !item.note.is_empty() {
        paragraphs.extend([(Ink::Strong, capitalised(&item.note) + "."), blank.clone()]);
    }
    paragraphs.extend([(Ink::Plain, explanation(choice)), blank]);
    if let (Choice::Today, Some(overview)) = (choice, overview) {
        for DaysPuzzle { deal, state, .. } in &overview.day.puzzles {
            paragraphs.push((
                Ink::CLUE,
                format!("{}: {}", deal.game.info.name, state.words()),
            ));
        }
    }
    painter.paragraphs(text, &paragraphs);
}
