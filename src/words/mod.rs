//! All that the app says, from a [Fluent](https://projectfluent.org) catalogue.
//!
//! Code names a message with [`t!`], and a test checks every such name and its arguments.

mod errors;
mod names;
mod phrases;
#[cfg(test)]
mod tests;

pub use errors::WordedGame;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use names::{PlayerNames, Who};
pub use phrases::{day, day_and_month, list, month, opponent, sentences, tags, weekday};
use std::borrow::Cow;
use std::cell::RefCell;

const ENGLISH: &str = include_str!("en.ftl");

thread_local! {
    static CATALOGUE: RefCell<FluentBundle<FluentResource>> = RefCell::new(english());
}

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    // Only names need isolating, and `PlayerNames` does that.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
    bundle
}

/// Chooses the language by its tag. `en-XA` is English with every letter accented, so that a word
/// which did not come from the catalogue stands out.
pub fn set_language(tag: &str) {
    fn accented(text: &str) -> Cow<'_, str> {
        const LETTERS: &str = "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýž";
        let accent = |letter: char| match letter.to_ascii_lowercase() {
            plain @ 'a'..='z' => {
                LETTERS.chars().nth(plain as usize - 'a' as usize).unwrap_or(letter)
            }
            _ => letter,
        };
        text.chars().map(accent).collect()
    }
    CATALOGUE.with_borrow_mut(|bundle| bundle.set_transform((tag == "en-XA").then_some(accented)));
}

/// A value that can stand in a message, or choose between its variants.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                FluentValue::from(*self)
            }
        }
    )*};
}
number_arguments!(u8, u32, i32, usize);

impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for &str {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(*self)
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

/// The message `id`, or its attribute `id.name`. One that is missing shows as its id.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, it.value())).collect();
    CATALOGUE
        .with_borrow(|bundle| {
            let pattern = match id.split_once('.') {
                Some((id, name)) => bundle.get_message(id)?.get_attribute(name)?.value(),
                None => bundle.get_message(id)?.value()?,
            };
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
        })
        .unwrap_or_else(|| id.to_owned())
}

/// A message by its id: `t!("stones", count = 3)`.
///
/// A message about a player starts with their [`Who`], which gives it `$name` and `$you`:
/// `t!(who => "whose-turn")`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), &$value)),*])
    };
    ($who:expr => $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let who: &$crate::words::Who = &$who;
        $crate::words::message($id, &[("name", &who.name), ("you", &who.is_you), $((stringify!($name), &$value)),*])
    }};
}
pub(crate) use t;

/// Something that can be put into the player's words, such as an error.
pub trait Worded {
    fn words(&self) -> String;
}
