//! The keys that a recipe allows.

use alloc::vec::Vec;

use super::{Recipe, RecipeError};
use crate::{Key, KeyKind};

/// A key, and the numbers that it is built from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Built {
    pub key: Key,
    pub multiplier: Option<u32>,
    pub shift: Option<u32>,
}

impl Recipe {
    /// Every different key that the recipe allows, in the order of their shifts. There are too many
    /// random keys to list, so that kind has none.
    pub(crate) fn keys(&self) -> Result<Vec<Built>, RecipeError> {
        let alphabet = &self.alphabet();
        let size = alphabet.letters().len() as u32;
        let atbash = Key::atbash(alphabet)?;
        let shifts = |first| self.shift.map_or(first..size, |it| it % size..it % size + 1);
        let mut keys = Vec::new();
        match self.kind() {
            KeyKind::Random => {}
            KeyKind::Atbash => keys.push(Built { key: atbash, multiplier: None, shift: None }),
            KeyKind::Caesar => {
                for shift in shifts(1) {
                    let key = Key::caesar(alphabet, shift)?;
                    keys.push(Built { key, multiplier: None, shift: Some(shift) });
                }
            }
            KeyKind::Affine => {
                // 1 makes a Caesar, which is all that an alphabet of two letters has.
                let open =
                    (2.min(size - 1)..size).filter(|&it| Key::affine(alphabet, it, 0).is_ok());
                for multiplier in
                    self.multiplier.map_or_else(|| open.collect(), |it| Vec::from([it]))
                {
                    for shift in shifts(0) {
                        let key = Key::affine(alphabet, multiplier, shift)?;
                        keys.push(Built { key, multiplier: Some(multiplier), shift: Some(shift) });
                    }
                }
                if keys.len() > 1 {
                    keys.retain(|it| it.key != atbash);
                }
            }
            KeyKind::K1 | KeyKind::K2 | KeyKind::K3 | KeyKind::K4 => {
                keys = self.keyed_keys(size)?;
            }
        }
        Ok(keys)
    }

    /// A shift at which a letter stands for itself gives the key of the next one that will do.
    fn keyed_keys(&self, size: u32) -> Result<Vec<Built>, RecipeError> {
        let (alphabet, [plain, cipher]) = (&self.alphabet(), self.keywords()?);
        let at = |shift| match (plain, cipher) {
            (Some(plain), Some(cipher)) => Key::k4(alphabet, plain, cipher, shift),
            (Some(plain), None) => Key::k1(alphabet, plain, shift),
            (None, cipher) => Key::k2(alphabet, cipher.unwrap_or_default(), shift),
        };
        let by_shift = (0..=size).map(at).collect::<Result<Vec<_>, _>>()?;
        let mut keys: Vec<_> = ((0..).zip(by_shift.windows(2)))
            .filter(|(_, pair)| pair[0] != pair[1])
            .map(|(shift, pair)| Built {
                key: pair[0].clone(),
                multiplier: None,
                shift: Some(shift),
            })
            .collect();
        if keys.is_empty() {
            // Every shift leads to the same key.
            keys.push(Built { key: at(0)?, multiplier: None, shift: self.shift });
        }
        if let Some(shift) = self.shift {
            keys.retain(|it| it.key == by_shift[(shift % size) as usize]);
        }
        Ok(keys)
    }

    /// The keywords of the plain alphabet and of the cipher alphabet, for each that is keyed.
    pub(crate) fn keywords(&self) -> Result<[Option<&str>; 2], RecipeError> {
        let kind = self.kind();
        let keyword = || self.keyword().ok_or(RecipeError::NoKeyword { kind });
        Ok(match kind {
            KeyKind::Random | KeyKind::Caesar | KeyKind::Atbash | KeyKind::Affine => [None, None],
            KeyKind::K1 => [Some(keyword()?), None],
            KeyKind::K2 => [None, Some(keyword()?)],
            KeyKind::K3 => [Some(keyword()?); 2],
            KeyKind::K4 => {
                let both = keyword()?;
                let parted = both.split_once([',', ';', '/']).or_else(|| both.split_once(' '));
                let (plain, cipher) = parted.ok_or(RecipeError::NoKeyword { kind })?;
                [Some(plain.trim()), Some(cipher.trim())]
            }
        })
    }

    /// Narrows the recipe to one of its keys.
    #[cfg(feature = "sheets")]
    pub(crate) fn fix(&mut self, built: &Built) {
        self.kind = Some(self.kind());
        self.multiplier = built.multiplier.or(self.multiplier);
        self.shift = built.shift.or(self.shift);
    }

    /// What the recipe says that its kind of key has no use for.
    #[cfg(feature = "sheets")]
    pub(crate) fn unused_parts(&self) -> impl Iterator<Item = &'static str> + use<> {
        let kind = self.kind();
        let has_shift = !matches!(kind, KeyKind::Random | KeyKind::Atbash);
        let parts = [
            ("keyword", self.keyword.is_some() && kind.keywords() == 0),
            ("multiplier", self.multiplier.is_some() && kind != KeyKind::Affine),
            ("shift", self.shift.is_some() && !has_shift),
        ];
        parts.into_iter().filter(|&(_, is_unused)| is_unused).map(|(part, _)| part)
    }
}
