//! The home screen's pane about the chosen entry.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::overview::Overview;
use crate::dice::Seed;
use crate::menu::entries::Choice;
use crate::picture::canvas::Canvas;
use crate::picture::scene::{Purpose, SceneRequest};
use crate::picture::{Ink, Role, lettering};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::terminal::Item;
use crate::terminal::painter::{Painter, text_area};
use crate::text::{capitalised, t};

const SAMPLE_SEED: Seed = Seed(3);

/// The game a few moves into a round.
fn sample(game: &'static GameEntry, room: Rect) -> Option<Canvas> {
    let mut round = Round::new(Deal::classic(game, game.default_options(), SAMPLE_SEED)).ok()?;
    round.let_computer_move();
    for line in game.info.sample_moves {
        round.play_moves(line);
    }
    let request = SceneRequest {
        rows: room.height.into(),
        columns: room.width.into(),
        purpose: Purpose::Preview,
        ..SceneRequest::default()
    };
    let mut canvas = Canvas::default();
    canvas.stamp(0, 0, &round.position().scene(&request).lines());
    Some(canvas)
}

fn draw_game(
    painter: &mut Painter,
    pane: Rect,
    game: &'static GameEntry,
    overview: Option<&Overview>,
) {
    const PITCH_ROWS: u16 = 3;
    let [picture, _gap, pitch, trail, record] =
        Layout::vertical([Fill(1), Length(1), Length(PITCH_ROWS), Length(1), Length(1)])
            .areas(text_area(pane));
    let picture = Rect {
        x: pane.x + 1,
        width: pane.width - 2,
        ..picture
    };
    if let Some(canvas) = sample(game, picture) {
        painter.canvas(picture, &canvas);
    }
    painter.paragraphs(pitch, &[(Ink::Strong, game.info.pitch.to_string())]);
    if let Some(overview) = overview {
        let medals = t!(
            "Nível {}. Trilha: {}.",
            "Level {}. Trail: {}.",
            overview.of(game).level,
            overview.of(game).trail.summary()
        );
        painter.paragraphs(trail, &[(Ink::CLUE, medals)]);
        painter.paragraphs(record, &[(Ink::Quiet, overview.of(game).record.clone())]);
    }
}

fn explanation(choice: Choice) -> String {
    match choice {
        Choice::Today => t!(
            "São uns dez minutos: fácil na segunda, difícil no sábado. Só a primeira tentativa conta, e no fim você recebe um resumo para compartilhar.",
            "It takes about ten minutes: easy on Monday, hard on Saturday. Only the first try counts, and at the end you get a summary to share."
        ),
        Choice::Challenge => t!(
            "Enigmas de todos os jogos, a partir do seu nível. Dá para sair no meio e voltar depois.",
            "Puzzles from all the games, starting near your level. You can leave halfway and come back."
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
        Choice::Settings => t!(
            "Os ajustes ficam guardados. Aqui também estão os perfis e o teste de som.",
            "Settings are kept for next time. Profiles and the sound test are here too."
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
    if let Choice::Game(game) = choice {
        return draw_game(painter, pane, game, overview);
    }
    let column = text_area(pane).centered(Max(48), Max(14));
    let [name, text] = Layout::vertical([Length(6), Fill(1)]).areas(column);
    let letters =
        lettering::words(&item.name, Ink::Shape(Role::Clue)).map(|letters| letters.draw(1));
    if let Some(letters) = letters.filter(|letters| letters.width() <= name.width.into()) {
        painter.canvas(name, &letters);
    }
    let mut paragraphs = Vec::new();
    if !item.note.is_empty() {
        paragraphs.extend([
            (Ink::Strong, capitalised(&item.note) + "."),
            (Ink::Plain, String::new()),
        ]);
    }
    paragraphs.push((Ink::Plain, explanation(choice)));
    painter.paragraphs(text, &paragraphs);
}
