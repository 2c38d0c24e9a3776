//! An alphabet as text in a model's file.
//!
//! A built-in alphabet is its language's code. Any other is its letters, the letters that have a
//! capital of their own (each before that capital), and each fold (a character and its letters),
//! with a space between them.

use alloc::string::String;

use parlor_text::Alphabet;

#[inline]
pub fn write(alphabet: &Alphabet) -> String {
    if let Some(code) = alphabet.language() {
        return code.into();
    }
    let mut text = String::from_iter(alphabet.letters());
    text.push(' ');
    text.extend(alphabet.capitals().flat_map(<[char; 2]>::from));
    for (character, letters) in alphabet.folds() {
        text.extend([' ', character].iter().chain(letters.iter()));
    }
    text
}

pub fn read(bytes: &[u8]) -> Option<Alphabet> {
    // No alphabet comes near this, and the limit keeps a refusal quick.
    const MAX_BYTES: usize = 1 << 16;
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= MAX_BYTES)?;
    let mut fields = text.split(' ');
    let first = fields.next()?;
    let Some(capitals) = fields.next() else { return Alphabet::for_language(first).ok() };
    let mut alphabet = Alphabet::new(first).ok()?;
    let mut capitals = capitals.chars();
    while let Some(letter) = capitals.next() {
        alphabet = alphabet.with_capital(letter, capitals.next()?).ok()?;
    }
    fields.try_fold(alphabet, |alphabet, fold| {
        let mut characters = fold.chars();
        alphabet.with_fold(characters.next()?, characters.as_str()).ok()
    })
}
