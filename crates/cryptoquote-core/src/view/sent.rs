//! A view as it is sent. A client that reads JSON may have no Parlor to ask, so it also gets what
//! the view's methods work out. Reading a view ignores those fields.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Legend, Notation, View};

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_for_any_client = serializer.is_human_readable();
        let mut view =
            serializer.serialize_struct("View", if is_for_any_client { 18 } else { 14 })?;
        view.serialize_field("status", &self.status)?;
        view.serialize_field("form", &self.form)?;
        view.serialize_field("alphabet", &self.alphabet)?;
        view.serialize_field("cipher_text", &self.cipher_text)?;
        view.serialize_field("guessed_text", &self.guessed_text)?;
        view.serialize_field("letters", &self.letters)?;
        view.serialize_field("unused", &self.unused)?;
        view.serialize_field("conflicts", &self.conflicts)?;
        view.serialize_field("hints", &self.hints)?;
        view.serialize_field("checks", &self.checks)?;
        view.serialize_field("answer", &self.answer)?;
        view.serialize_field("quotation", &self.quotation)?;
        view.serialize_field("notation", &self.notation)?;
        view.serialize_field("author", &self.author)?;
        if is_for_any_client {
            let legend = self.legend();
            let signs = (self.notation != Notation::Letters).then_some(Signs(&legend));
            view.serialize_field("legend", &signs)?;
            view.serialize_field("printed_text", &legend.write(&self.cipher_text))?;
            view.serialize_field("hint_sentences", &self.hint_sentences())?;
            view.serialize_field("full", &self.is_full())?;
        }
        view.end()
    }
}

struct Signs<'a>(&'a Legend);

impl Serialize for Signs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter())
    }
}
