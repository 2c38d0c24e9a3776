//! A playtest for a browser.

use anyhow::Result;
use match3_core::{GoalKind, GoalReport, Match3, Setup, WinRate};
use maud::{Markup, html};
use parlor_files::{Kind, Target};

use super::{Tested, board, chart, heat};
use crate::match3::figures::{causes, counted, grouped, interval, or_dash, percent};
use crate::match3::tester::Tester;
use crate::page;

const TITLE: &str = "Match-3 playtest";

pub const KIND: Kind = Kind::new("playtest report", |bytes| {
    page::is_of_kind(bytes, KIND.name()) || page::holds(bytes, r#"<section class="difficulty">"#)
});

pub fn write(target: &Target, tester: &Tester, levels: &[Tested]) -> Result<()> {
    let all: WinRate = levels.iter().map(|level| level.report().win_rate()).sum();
    let body = html! {
        (board::shapes())
        header {
            h1 { (TITLE) }
            p {
                (counted(levels.len() as u64, "level")) ", each played by the " (tester) ". "
                "It won " (percent(all.share())) " of all games (" (interval(all)) "). "
                "Ranges and shaded bands are 95% intervals."
            }
            p {
                "A board is the first game's. Pink cells hold jelly, the paler the thicker; "
                "numbered boxes are crates, barred gems are locked, and stars are items to "
                "bring down to an arrow. A key names all else that a board has. In the map beside it, "
                "each cell shows the per cent of the lost games that left it unfinished."
            }
        }
        section .difficulty {
            h2 { "Difficulty curve" }
            p { "The win rate of each level: lower is harder. A dot leads to its level." }
            div { (chart::difficulty(levels)) }
        }
        main {
            @for (number, level) in (1..).zip(levels) { (card(number, tester, level)) }
        }
    };
    page::write(target, TITLE, include_str!("page.css"), &body)
}

fn card(number: u32, tester: &Tester, tested: &Tested) -> Markup {
    let (Tested { source, diagnosis, .. }, report) = (tested, tested.report());
    let seed = report.seeds().first().map_or(0, |seeds| seeds.start);
    let game = Match3::new(Setup::puzzle(source.level.clone()), seed);
    let rate = report.win_rate();
    let stars =
        report.stars().map(|wins| format!("{:.0}", 100.0 * wins as f64 / rate.wins() as f64));
    html! {
        section id={ "level-" (number) } {
            .heading {
                div {
                    h2 { span { (number) } " " (source.title) }
                    p { (source.file) }
                }
                .rate { strong { (percent(rate.share())) } p { (interval(rate)) } }
            }
            .pictures {
                (board::draw(game.view()))
                @if !diagnosis.worst_cells().is_empty() { (heat::picture(diagnosis)) }
                (board::key(game.view()))
                (chart::limits(tested))
            }
            dl {
                @if let Some(seconds) = source.level.seconds() {
                    (fact("Clock", Some(counted(seconds.into(), "second"))))
                } @else {
                    (fact("Move limit", Some(source.level.moves().to_string())))
                }
                (fact("Median win", report.winning_moves().percentile(50).map(|moves| counted(moves, "move"))))
                (fact("Median score", report.scores().percentile(50).map(grouped)))
                (fact("1 / 2 / 3 stars", (rate.wins() > 0).then(|| stars.join(" / ") + "%")))
                (fact("Shuffles a game", Some(format!("{:.2}", report.shuffles_per_game()))))
                @if report.stuck() > 0 { (fact("Stuck games", Some(grouped(report.stuck())))) }
            }
            table { @for goal in report.goals() { (goal_row(goal)) } }
            @if let Some(causes) = causes(diagnosis) { p .remark { "Lost by: " (causes) "." } }
            @if let Some(&cell) = diagnosis.worst_cells().first() {
                p .remark { (heat::describe(diagnosis, cell)) "." }
            }
            @if tester.ignores_boosters(&source.level) {
                p .remark { "Its boosters were ignored, as --boosters was not given." }
            }
            @if source.level.seed().is_some() {
                p .remark { "Its fixed seed gave every game the same gems." }
            }
        }
    }
}

fn fact(name: &str, value: Option<String>) -> Markup {
    html! { div { dt { (name) } dd { (or_dash(value)) } } }
}

fn goal_row(goal: &GoalReport) -> Markup {
    html! {
        tr {
            th scope="row" {
                (goal.kind())
                @if let GoalKind::Collect(colour) = goal.kind() { (board::gem(colour)) }
                " × " (grouped(goal.target().into()))
            }
            @if let Some(share) = goal.share_done() {
                td .meter { div { div style={ "width:" (percent(share)) } {} } }
                td { "losses reached " (percent(share)) }
            } @else {
                td { "met in every game" }
            }
        }
    }
}
