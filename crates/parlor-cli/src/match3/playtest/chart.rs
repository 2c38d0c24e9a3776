//! Charts of win rates, as SVG.

use match3_core::WinRate;
use maud::{Markup, html};

use super::Tested;
use crate::match3::figures::{in_units, interval, limit, percent};

/// A chart's size, and the value at its right edge. Up is always the win rate.
struct Frame {
    width: f64,
    height: f64,
    last: f64,
}

impl Frame {
    fn x(&self, value: f64) -> String {
        format!("{:.1}", value / self.last * self.width)
    }

    fn y(&self, share: f64) -> String {
        format!("{:.1}", (1.0 - share) * self.height)
    }

    fn points(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        points.map(|(x, y)| format!("{},{}", self.x(x), self.y(y))).collect::<Vec<_>>().join(" ")
    }

    /// The axes with at most so many ticks across, the line with its interval, and then `marks`.
    fn draw(&self, across: &str, ticks: u32, rates: &[(u32, WinRate)], marks: Markup) -> Markup {
        let at =
            |end: fn(WinRate) -> f64| rates.iter().map(move |&(x, rate)| (x.into(), end(rate)));
        let band = at(|rate| rate.interval().1).chain(at(|rate| rate.interval().0).rev());
        let last = rates.last().map_or(0, |&(x, _)| x);
        let step = round_step(last.div_ceil(ticks));
        html! {
            svg .chart role="group" aria-label={ "Win rate against " (across) }
                viewBox={ "-42 -12 " (self.width + 56.0) " " (self.height + 50.0) } {
                @for quarter in 0..=4 {
                    @let y = self.y(f64::from(quarter) / 4.0);
                    line .grid x2=(self.width) y1=(y) y2=(y) {}
                    text .up x="-7" y=(y) dy="4" { (quarter * 25) "%" }
                }
                @for tick in (step..=last).step_by(step as usize) {
                    text x=(self.x(tick.into())) y=(self.height + 17.0) { (tick) }
                }
                text x=(self.width / 2.0) y=(self.height + 34.0) { (across) }
                polygon .band points=(self.points(band)) {}
                polyline .line points=(self.points(at(WinRate::share))) {}
                (marks)
            }
        }
    }

    fn dot(&self, value: u32, rate: WinRate, class: &str, label: &str) -> Markup {
        html! {
            circle class=(class) cx=(self.x(value.into())) cy=(self.y(rate.share())) r="4.5" {
                title { (label) ": " (percent(rate.share())) " (" (interval(rate)) ")" }
            }
        }
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least this.
fn round_step(least: u32) -> u32 {
    let unit = 10u32.pow(least.max(1).ilog10());
    [unit, 2 * unit, 5 * unit].into_iter().find(|&step| step >= least).unwrap_or(10 * unit)
}

/// The win rate of each level in turn. A dot leads to its level.
pub fn difficulty(levels: &[Tested]) -> Markup {
    let frame = Frame { width: 1000.0, height: 220.0, last: levels.len() as f64 + 1.0 };
    let rates: Vec<_> = (1..).zip(levels.iter().map(|level| level.report().win_rate())).collect();
    let dots = html! {
        @for (&(number, rate), level) in rates.iter().zip(levels) {
            a href={ "#level-" (number) } { (frame.dot(number, rate, "dot", &level.source.title)) }
        }
    };
    frame.draw("level", 30, &rates, dots)
}

/// One level's win rate against its move limit or its clock, with its own limit marked.
pub fn limits(Tested { source, diagnosis, curve }: &Tested) -> Markup {
    let (level, own) = (&source.level, source.level.moves());
    let across = |moves| in_units(level, moves);
    let last = curve.last().map_or(own, |&(moves, _)| moves);
    let frame = Frame { width: 280.0, height: 160.0, last: across(last).into() };
    let dot = |moves, rate, class| frame.dot(across(moves), rate, class, &limit(level, moves));
    let marks = html! {
        @let x = frame.x(across(own).into());
        line .limit x1=(x) x2=(x) y2=(frame.height) {}
        @for &(moves, rate) in curve { (dot(moves, rate, "probe")) }
        (dot(own, diagnosis.report().win_rate(), "dot"))
    };
    let rates: Vec<_> = curve.iter().map(|&(moves, rate)| (across(moves), rate)).collect();
    frame.draw(if level.seconds().is_some() { "seconds" } else { "move limit" }, 8, &rates, marks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_numbers() {
        assert_eq!([0, 1, 2, 3, 6, 10, 11, 125].map(round_step), [1, 1, 2, 5, 10, 10, 20, 200]);
    }
}
