//! Curves that turn a share of an animation's time into a share of its way.

/// Slow at both ends.
pub fn smooth(time: f32) -> f32 {
    let time = time.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}

/// Goes a little past the end, and comes back to it.
pub fn overshoot(time: f32) -> f32 {
    let left = 1.0 - time.clamp(0.0, 1.0);
    1.0 - left * left * (3.2 * left - 2.2)
}

/// Goes from 0 to 1 and back to 0.
pub fn there_and_back(time: f32) -> f32 {
    (time.clamp(0.0, 1.0) * std::f32::consts::PI).sin()
}
