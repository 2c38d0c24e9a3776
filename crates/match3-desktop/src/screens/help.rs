//! How to play: four pages of four illustrated cards.

use eframe::egui::{Rect, vec2};
use match3_core::{Board, Mode};
use match3_ui::{Grid, Sprite};

use super::{Go, emblem, page};
use crate::ui::{Stage, Type, cells, take_left, take_top, theme};
use crate::words::Words;

enum Picture {
    /// A board as text, the cells to light, and a swap to point out.
    Board(&'static str, &'static str, &'static str),
    Mode(Mode),
    Lives,
}

struct Card(Picture, &'static str, &'static str);

fn cards(words: &Words, tab: usize) -> [Card; 4] {
    let board = Picture::Board;
    let mode = |mode| Card(Picture::Mode(mode), words.mode(mode), words.about_mode(mode));
    match tab {
        0 => [
            Card(board("BCD/CDA/AAB", "a3 b3 c2", "c2 c3"), words.swap, words.about_swap),
            Card(
                board("CEDB/DDBD/ACEA", "a2 b2 c1 d2", "c1 c2"),
                words.long_runs,
                words.about_long_runs,
            ),
            Card(
                board("DCB/AAA/ECD/BCE", "b1 b3 b4", "b1 b2"),
                words.cascades,
                words.about_cascades,
            ),
            Card(board("EBC/AEB/EDA", "a1 b2 a3", "b2 a2"), words.hint, words.about_hint),
        ],
        1 => [
            mode(Mode::Normal),
            mode(Mode::TimeTrial),
            mode(Mode::Puzzle),
            Card(Picture::Lives, words.lives, words.about_lives),
        ],
        2 => [
            Card(board("CEB/AD-C/BAE", "a2 b2 c2", ""), words.line_gem, words.about_line_gem),
            Card(
                board("CEB/DA*C/BDE", "a1 b1 c1 a2 b2 c2 a3 b3 c3", ""),
                words.bomb,
                words.about_bomb,
            ),
            Card(
                board("BEA/D@B/CBE", "a1 c2 b3", "b2 c2"),
                words.colour_bomb,
                words.about_colour_bomb,
            ),
            Card(board("CDB/AE|B*/DCA", "b2 c2", ""), words.pairs, words.about_pairs),
        ],
        _ => [
            Card(board("EBC/DDD/123", "a2 b2 c2", ""), words.crates, words.about_crates),
            Card(board("EBD/CC!A/BDC", "a2 b2 c3", "c3 c2"), words.locks, words.about_locks),
            Card(board("ADE/C~B~~D~/B~~C~B~~", "", ""), words.jelly, words.about_jelly),
            Card(board("D$B/EAC/CvBvDv", "", ""), words.crowns, words.about_crowns),
        ],
    }
}

pub fn show(stage: &Stage, tab: &mut usize) -> Option<Go> {
    let words = stage.words;
    let (mut rest, go) = page(stage, words.how_to_play, vec2(1040.0, 590.0), 640.0);
    let tabs = [words.basics, words.modes, words.special_gems, words.obstacles];
    let row = take_top(&mut rest, stage.either(50.0, 46.0), stage.either(18.0, 6.0));
    *tab = stage.tabs(row, &tabs, *tab).unwrap_or(*tab);

    let places = stage.either(cells(rest, [2, 2], 16.0), cells(rest, [1, 4], 5.0));
    for (Card(picture, heading, text), card) in cards(words, *tab).into_iter().zip(places) {
        stage.well(card, 16.0);
        let mut card = card.shrink2(stage.either(vec2(22.0, 22.0), vec2(9.0, 3.0)));
        let left = take_left(&mut card, stage.either(176.0, 74.0), stage.either(24.0, 11.0));
        draw(stage, left, &picture);
        // What a tall phone has to spare goes above the heading as well as under the text.
        card.min.y += stage.either(0.0, (card.height() - 100.0).max(0.0) / 4.0);
        let top = take_top(&mut card, stage.either(40.0, 24.0), stage.either(4.0, 0.0));
        stage.label(top, heading, Type::new(stage.either(24.0, 18.0)).gold().left());
        stage.label(card, text, Type::new(stage.either(18.0, 15.0)).left().top());
    }
    go
}

fn draw(stage: &Stage, room: Rect, picture: &Picture) {
    let scale = room.width() / 176.0;
    match *picture {
        Picture::Mode(mode) => emblem(stage, mode, room.center(), 170.0 * scale),
        Picture::Lives => {
            for (x, y, size) in [(-48.0, 14.0, 76.0), (48.0, 14.0, 76.0), (0.0, 0.0, 116.0)] {
                stage.sprite(Sprite::HEART, room.center() + vec2(x, y) * scale, size * scale);
            }
        }
        Picture::Board(rows, lit, swap) => {
            let board: Board = rows.parse().expect("the tests draw every page");
            let grid = Grid::fit(
                &board,
                room.shrink2(vec2(0.0, stage.either(0.0, 5.0))),
                stage.ui.pixels_per_point(),
            );
            stage.floor(grid, &board);
            for cell in lit.split(' ').flat_map(str::parse) {
                stage.highlight(grid, cell, theme::GOLD);
            }
            stage.contents(grid, &board);
            if !board.items().is_empty() {
                stage.exits(grid, &board);
            }
            if let Ok(swap) = swap.parse() {
                stage.swap_arrow(grid, swap);
            }
        }
    }
}
