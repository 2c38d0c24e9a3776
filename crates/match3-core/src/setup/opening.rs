//! The first board of a game that is no puzzle, and its definitions.

use alloc::boxed::Box;
use alloc::string::ToString;

use crate::definition::kit::Kit;
use crate::{Board, Element, SetupError, SpecialSet};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Opening {
    Dealt { width: u8, height: u8, kit: Kit },
    Given(Box<Board>),
}

impl Default for Opening {
    fn default() -> Self {
        Self::Dealt { width: 8, height: 8, kit: Kit::default() }
    }
}

impl Opening {
    pub fn kit(&self) -> &Kit {
        match self {
            Self::Dealt { kit, .. } => kit,
            Self::Given(board) => board.kit(),
        }
    }

    /// With these elements in place of any of their names, and with this set if there is one.
    pub(super) fn defining(
        &self,
        added: &[Element],
        set: Option<&SpecialSet>,
    ) -> Result<Self, SetupError> {
        let is_kept = |own: &&Element| added.iter().all(|element| element.name != own.name);
        let elements = self.kit().elements().iter().filter(is_kept).chain(added).cloned().collect();
        let kit = Kit::checked(elements, set.unwrap_or(self.kit().specials()).clone())?;
        let misfit = |reason| SetupError::BoardDoesNotFit { reason };
        Ok(match *self {
            Self::Dealt { width, height, .. } => Self::Dealt { width, height, kit },
            Self::Given(ref board) => {
                let board = board.with_kit(kit).map_err(|error| misfit(error.to_string()))?;
                board.check_still()?;
                if board.countdown_has_ended() {
                    return Err(misfit("a countdown is at zero".into()));
                }
                Self::Given(board.into())
            }
        })
    }
}
