//! Curves that turn a share of a beat's time into a share of its way. They are polynomials, since
//! `core` has no sine.

/// The nearest number from 0 to `most`, and 0 for NaN.
pub(super) fn within(number: f32, most: f32) -> f32 {
    if number > 0.0 { number.min(most) } else { 0.0 }
}

/// Slow at both ends.
pub(super) fn smooth(time: f32) -> f32 {
    let time = within(time, 1.0);
    time * time * (3.0 - 2.0 * time)
}

/// Goes a little past the end, and comes back to it.
pub(super) fn overshoot(time: f32) -> f32 {
    let left = 1.0 - within(time, 1.0);
    (1.0 - left * left * (3.2 * left - 2.2)).max(0.0)
}

/// Goes from 0 to 1 and back to 0.
pub(super) fn arch(time: f32) -> f32 {
    let time = within(time, 1.0);
    4.0 * time * (1.0 - time)
}

/// So many arches, every other one below 0.
pub(super) fn wobble(time: f32, arches: u8) -> f32 {
    let gone = time * f32::from(arches);
    let whole = gone as u8;
    arch(gone - f32::from(whole)) * if whole.is_multiple_of(2) { 1.0 } else { -1.0 }
}

/// A square root, to 16 binary places.
pub(super) fn root(number: u16) -> f32 {
    (u64::from(number) << 32).isqrt() as f32 / 65536.0
}
