//! A view as it is sent. A client that reads JSON may have no Parlor to ask, so it also gets what
//! the view's methods work out. Reading a view ignores those fields.

use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::View;

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_for_any_client = serializer.is_human_readable();
        let mut view =
            serializer.serialize_struct("View", if is_for_any_client { 19 } else { 16 })?;
        view.serialize_field("board", &self.board)?;
        view.serialize_field("hidden", &self.hidden)?;
        view.serialize_field("alphabet", &self.alphabet)?;
        view.serialize_field("category", &self.category)?;
        view.serialize_field("has_clue", &self.has_clue)?;
        view.serialize_field("clue", &self.clue)?;
        view.serialize_field("evil", &self.evil)?;
        view.serialize_field("lives", &self.lives)?;
        view.serialize_field("lives_left", &self.lives_left)?;
        view.serialize_field("hint_cost", &self.hint_cost)?;
        view.serialize_field("hints_used", &self.hints_used)?;
        view.serialize_field("hits", &self.hits)?;
        view.serialize_field("misses", &self.misses)?;
        view.serialize_field("wrong_guesses", &self.wrong_guesses)?;
        view.serialize_field("status", &self.status)?;
        view.serialize_field("answer", &self.answer)?;
        if is_for_any_client {
            view.serialize_field("tiles", &self.tiles().collect::<Vec<_>>())?;
            view.serialize_field("can_hint", &self.can_hint())?;
            view.serialize_field("can_show_clue", &self.can_show_clue())?;
        }
        view.end()
    }
}
