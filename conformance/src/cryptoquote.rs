use cryptoquote_core::{
    Action, Alphabet, Cryptoquote, Form, Key, Notation, Quotation, Setup, View,
};
use parlor_core::Generator;

use crate::Subject;

const KITCHEN: &str = "If you can’t stand the heat, get out of the kitchen. -- A Proverb";

/// The source that marks a game in which hints are asked for. The golden games have none, as which
/// hint comes next is free to improve.
const WITH_HINTS: &str = "with hints";

fn sample(number: u64) -> Result<Setup, Box<dyn std::error::Error>> {
    let source = if number < Cryptoquote::GOLDEN_GAMES { "" } else { WITH_HINTS };
    let quotation = |text: &str| text.parse::<Quotation>()?.with_source(source);
    let english = Alphabet::english();
    let kitchen = Setup::new(quotation(KITCHEN)?)?;
    let setup = match number % 6 {
        0 => kitchen,
        1 => kitchen.with_key(Key::from_letters(&english, "PADYGJOQRBZCFSMILNHWKTUVEX")?)?,
        2 => kitchen.with_form(Form::Patristocrat).with_random_givens(3),
        3 => Setup::new(quotation("A naïve café,\nI see! -- Nobody")?)?.with_given_letters("e")?,
        4 => Setup::new(quotation("Look, a noon moon.")?)?
            .with_key(Key::k4(&english, "apple", "pear", 2)?)?,
        _ => Setup::in_alphabet(quotation("¡Año nuevo, vida nueva! -- Refrán")?, &"es".parse()?)?,
    };
    Ok(match number / 6 % 4 {
        1 => setup.with_notation(Notation::Numbers),
        2 => setup.with_notation(Notation::Symbols),
        _ => setup,
    })
}

impl Subject for Cryptoquote {
    const GOLDEN_GAMES: u64 = 6;

    fn sample_setup(number: u64) -> Setup {
        sample(number).expect("the samples are valid")
    }

    fn sample_action(&self, generator: &mut Generator) -> Action {
        let view = self.view();
        let cipher = generator.choose(view.letters()).map_or('?', |letter| letter.cipher);
        let any = generator.choose(view.alphabet()).copied().unwrap_or('?');
        let right = self.key().plain_letter(cipher).unwrap_or('?');
        match generator.below(100) {
            0..35 => Action::Guess { cipher, plain: right },
            35..55 => Action::Guess { cipher, plain: any.to_ascii_lowercase() },
            55..62 => Action::Guess { cipher: any, plain: 'e' },
            62..66 => Action::Guess { cipher, plain: '7' },
            66..78 => Action::Erase { cipher },
            78..93 if self.quotation().source() == Some(WITH_HINTS) => Action::Hint,
            78..93 => Action::Guess { cipher, plain: right },
            93..99 => Action::Check,
            _ => Action::GiveUp,
        }
    }

    fn secrets(&self, setup: &Setup) -> Vec<Vec<String>> {
        let (quotation, key) = (setup.quotation(), self.key());
        let alphabet: String = self.view().alphabet().iter().collect();
        let mut secrets = vec![
            vec![quotation.text().to_owned(), key.decode(&key.encode(quotation.text()))],
            vec![key.to_string(), key.decode(&alphabet)],
        ];
        secrets.extend(quotation.author().map(|author| vec![author.to_owned()]));
        secrets
    }

    fn draw(view: &View) -> String {
        let rows =
            view.rows(60).into_iter().map(|row| format!("{}\n{}\n", row.cipher, row.guessed));
        format!("{}{:?}", rows.collect::<String>(), view.status())
    }
}
