use crate::DropRule;
use crate::kernel::drops::Progress;

/// How far a [`DropRule`] has got in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DropProgress<'a> {
    pub(crate) rule: &'a DropRule,
    pub(crate) progress: Progress,
}

impl<'a> DropProgress<'a> {
    /// The rule.
    pub fn rule(&self) -> &'a DropRule {
        self.rule
    }

    /// How many it has dropped.
    pub fn dropped(&self) -> u32 {
        self.progress.dropped
    }

    /// The moves until its next turn: at 1 or 0, the next move can drop one. It drops sooner if
    /// a goal needs one and the board has none.
    pub fn wait(&self) -> u32 {
        self.progress.wait
    }
}
