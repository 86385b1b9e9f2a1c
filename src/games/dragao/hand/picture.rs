//! The dragon, its table of blows, and under them the moves with the dragon between each two.
//!
//! Picking a blow pins it to a move, which is a pencil mark. Nothing is struck until the button is.

use super::card::Card;
use super::marks::{key_of_move, spot};
use super::plan::Plan;
use super::{Hand, words};
use crate::games::dragao::art::{self, Style};
use crate::games::dragao::blow::Kind;
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest, Size};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Mark, Role};
use crate::kit::text::{capitalised, ordinal, t};

/// For the button, and the names of the two rows of counts.
const MARGIN: usize = 8;
/// Of the table's last column.
const GROWTH_WIDTH: usize = 9;
/// Nine heads, a body and nine tails, lying down.
const NARROWEST: usize = 38;

pub struct HandPicture<'a> {
    hand: &'a Hand,
    request: &'a SceneRequest,
    plan: Plan,
    size: Size,
}

fn misfit() -> String {
    t!("não encaixa", "does not fit")
}

impl<'a> HandPicture<'a> {
    pub fn new(hand: &'a Hand, request: &'a SceneRequest, size: Size) -> Self {
        let plan = Plan::new(hand, hand.spots().order(&request.marks));
        Self {
            hand,
            request,
            plan,
            size,
        }
    }

    fn tile(&self, width: usize) -> Tile {
        let size = if self.size == Size::Large {
            Size::Medium
        } else {
            Size::Small
        };
        Tile { size, width }
    }

    /// The open move that the player has picked, from 0.
    fn selected(&self) -> Option<usize> {
        (0..self.plan.order.len()).find(|at| self.request.draft == key_of_move(at + 1))
    }

    fn aimed_at(&self) -> Option<usize> {
        self.selected().or(self.plan.next_open())
    }

    /// Pinning it again lifts the pin.
    fn pin(&self, card: Card, at: usize) -> TargetAction {
        let spot = self.hand.spots().spell(&spot(card, at + 1));
        TargetAction::Line(format!("{} {spot}", Mark::Sure.word()))
    }

    fn taking_out(&self, key: String, card: Card, at: usize) -> Target {
        let words = t!(
            "Tirar o golpe {card:#} da {} jogada",
            "Take blow {card:#} off the {} move",
            ordinal(at + 1)
        );
        Target {
            action: self.pin(card, at),
            ..Target::previewed(key, words)
        }
    }

    fn card_target(&self, card: Card) -> Target {
        let plain = Target::new(card, words::sentence(card));
        let pinned_at = self.plan.order.iter().position(|&own| own == Some(card));
        if self.hand.is_struck(card) {
            return Target {
                is_playable: false,
                ..plain
            };
        }
        match (
            self.request.purpose,
            self.selected().or(pinned_at).or(self.aimed_at()),
        ) {
            (Purpose::Table, Some(at)) if pinned_at == Some(at) => {
                self.taking_out(plain.key, card, at)
            }
            (Purpose::Table, Some(at)) => Target {
                action: self.pin(card, at),
                preview: t!(
                    "Pôr o golpe {card:#} na {} jogada",
                    "Make blow {card:#} the {} move",
                    ordinal(at + 1)
                ),
                ..plain.marking(spot(card, at + 1))
            },
            _ => plain,
        }
    }

    fn table(&self) -> Scene {
        let cards = &self.hand.cards;
        let cuts = cards
            .iter()
            .flat_map(|card| words::cut_and_growth(card.effect));
        let swap = t!("cabeças e caudas se trocam", "heads and tails swap");
        let cut_width = cuts
            .map(|(cut, _)| cut.chars().count())
            .fold(15, usize::max)
            + 2;
        let width = cut_width + GROWTH_WIDTH;
        let tile = self.tile(width + 5);
        let mut scene = Scene::default();
        let heading = format!("{:cut_width$}{}", t!("Corta", "Cuts"), t!("Nasce", "Grows"));
        scene.canvas.put(0, 4, Ink::Quiet, &heading);
        for (top, &card) in (1..).step_by(tile.height()).zip(cards) {
            let effect = words::cut_and_growth(card.effect).map_or(swap.clone(), |(cut, grows)| {
                format!("{cut:cut_width$}{}", grows.words())
            });
            let label = format!("{card:#}  {effect:width$}");
            if self.plan.order.contains(&Some(card)) {
                tile.draw_label(&mut scene.canvas, top, 0, Ink::Quiet, &label);
            } else {
                tile.draw(&mut scene.canvas, top, 0, Role::Neutral, &label);
            }
            scene.canvas.reserve(top + tile.height(), tile.width);
            tile.declare(&mut scene, top, 0, self.card_target(card));
        }
        scene
    }

    /// With the dragons beside it, as far as they are known.
    fn move_in_words(&self, at: usize) -> String {
        let place = capitalised(ordinal(at + 1));
        let mut words = match self.plan.order[at] {
            Some(card) => t!(
                "{place} jogada: golpe {card:#}",
                "{place} move: blow {card:#}"
            ),
            None => t!("{place} jogada: vazia", "{place} move: empty"),
        };
        if self.plan.misfits(at) {
            words += &format!(", {}", misfit());
        }
        if let Some(dragon) = self.plan.dragons[at] {
            words += &t!(". Antes, {}", ". Before it, {}", dragon.both());
        }
        if let Some(dragon) = self.plan.dragons[at + 1] {
            words += &t!(". Depois, {}", ". After it, {}", dragon.both());
        }
        words
    }

    fn move_target(&self, at: usize) -> Target {
        let (key, card) = (key_of_move(at + 1), self.plan.order[at]);
        let is_on_a_table = self.request.purpose == Purpose::Table;
        let target = match card {
            // By ear a move is only heard, and the draft is made on the sheet of marks.
            _ if !is_on_a_table || at < self.hand.struck.len() => Target {
                action: TargetAction::Look,
                is_playable: !is_on_a_table,
                ..Target::new(key, self.move_in_words(at))
            },
            Some(card) => self.taking_out(key, card, at),
            None => {
                let words = t!(
                    "Escolher a {} jogada",
                    "Choose the {} move",
                    ordinal(at + 1)
                );
                Target {
                    action: TargetAction::Select(key.clone()),
                    ..Target::previewed(key, words)
                }
            }
        };
        Target {
            spot: card.map(|card| spot(card, at + 1)),
            ..target
        }
    }

    fn draw_move(&self, scene: &mut Scene, tile: Tile, left: usize, at: usize) {
        let canvas = &mut scene.canvas;
        let is_aimed_at = self.request.purpose == Purpose::Table && self.aimed_at() == Some(at);
        let ink = if is_aimed_at { Ink::ACCENT } else { Ink::Quiet };
        canvas.centre(0, left, tile.width + 1, ink, &t!("{}ª", "#{}", at + 1));
        match self.plan.order[at] {
            Some(card) if self.plan.misfits(at) => {
                tile.draw(canvas, 1, left, Role::Bad, &format!("{card:#}"));
                canvas.centre(1 + tile.height(), left, tile.width, Ink::BAD, "×");
            }
            Some(card) => {
                let role = if self.hand.is_struck(card) {
                    Role::Good
                } else {
                    Role::SideOne
                };
                tile.draw(canvas, 1, left, role, &format!("{card:#}"));
            }
            None if is_aimed_at => tile.draw(canvas, 1, left, Role::Neutral, "?"),
            None => tile.draw(canvas, 1, left, Role::Neutral, "_"),
        }
        tile.declare(scene, 1, left, self.move_target(at));
    }

    fn draw_button(&self, scene: &mut Scene) {
        let (tile, label) = (self.tile(MARGIN), t!("Atacar", "Strike"));
        let Some(line) = self.hand.spots().pinned_line(&self.request.marks) else {
            return tile.draw_label(&mut scene.canvas, 1, 0, Ink::Quiet, &label);
        };
        tile.draw(&mut scene.canvas, 1, 0, Role::Clue, &label);
        let words = t!(
            "Dar os golpes nesta ordem",
            "Strike the blows in this order"
        );
        let target = Target {
            action: TargetAction::Line(line),
            ..Target::previewed("strike", words)
        };
        tile.declare(scene, 1, 0, target);
    }

    fn moves(&self) -> Scene {
        let tile = self.tile(if self.size == Size::Large { 7 } else { 3 });
        let column = |at: usize| MARGIN + at * (tile.width + 1);
        let mut scene = Scene::default();
        if self.request.purpose == Purpose::Table {
            self.draw_button(&mut scene);
        }
        for at in 0..self.plan.order.len() {
            self.draw_move(&mut scene, tile, column(at) + 1, at);
        }
        for (row, kind) in (1 + tile.height()..).zip(Kind::BOTH) {
            scene
                .canvas
                .put(row, 0, Ink::Quiet, kind.noun().heading().get());
            for (at, dragon) in self.plan.dragons.iter().enumerate() {
                let (ink, count) = match dragon {
                    Some(dragon) => (Ink::Strong, dragon.of(kind).to_string()),
                    None => (Ink::Quiet, "·".to_owned()),
                };
                scene.canvas.put(row, column(at), ink, &count);
            }
        }
        scene
    }

    /// The dragon over the table, or beside it in the largest size.
    fn dragon_and_table(&self) -> Scene {
        let table = self.table();
        let (width, height) = (table.canvas.width(), table.canvas.height());
        let mut scene = Scene::default();
        let (top, left) = match self.size {
            Size::Large => {
                let dragon = art::draw(self.hand.parts, Style::Solid(Size::Medium));
                scene
                    .canvas
                    .overlay(height.saturating_sub(dragon.height()) / 2, 0, &dragon);
                scene.canvas.reserve(dragon.height(), dragon.width());
                (0, dragon.width() + 2)
            }
            Size::Medium => {
                scene.canvas = art::draw(self.hand.parts, Style::Solid(Size::Small));
                (
                    scene.canvas.height() + 1,
                    scene.canvas.width().saturating_sub(width) / 2,
                )
            }
            Size::Small if self.request.may_grow() => {
                scene
                    .canvas
                    .overlay_centred(0, 0, NARROWEST, &art::draw_lying(self.hand.parts));
                scene.canvas.reserve(2, NARROWEST);
                (2, NARROWEST.saturating_sub(width) / 2)
            }
            Size::Small => (0, 0),
        };
        scene.canvas.reserve(top + height, left + width);
        scene.attach(top, left, table);
        scene
    }

    pub fn scene(&self) -> Scene {
        let moves = self.moves();
        let mut scene = self.dragon_and_table();
        let left = scene.canvas.width().saturating_sub(moves.canvas.width()) / 2;
        let top = scene.canvas.height() + 1;
        if (0..self.plan.order.len()).any(|at| self.plan.misfits(at)) {
            scene
                .canvas
                .put(top - 1, left, Ink::BAD, &format!("× {}", misfit()));
        }
        scene.attach(top, left, moves);
        // Picking a move leads the cursor back to the blows.
        let is_free = |card: &&Card| !self.plan.order.contains(&Some(**card));
        let free = self.hand.cards.iter().find(is_free);
        scene.focus = self.selected().and(free).map(Card::to_string);
        scene
    }
}
