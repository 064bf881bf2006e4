//! All that the app says, from a [Fluent](https://projectfluent.org) catalogue for each language.
//!
//! Code names a message with [`t!`], and a test checks every such name and its arguments.

mod errors;
mod names;
mod phrases;
#[cfg(test)]
mod tests;

pub use errors::WordedGame;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use names::{PlayerNames, Who, isolated};
pub use phrases::{day, day_and_month, game_title, list, month, opponent, sentences, tags};
use std::cell::RefCell;

thread_local! {
    /// The command line speaks English. The page is handed its catalogue when it starts.
    static CATALOGUE: RefCell<FluentBundle<FluentResource>> = RefCell::new(
        catalogue("en", if cfg!(target_arch = "wasm32") { "" } else { include_str!("languages/en.ftl") }.to_owned()),
    );
}

fn catalogue(tag: &str, text: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
    // Only names need isolating, and `PlayerNames` does that.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(text);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
    bundle
}

/// Takes the words from this text from now on. The language's tag chooses the plural rules.
pub fn set_language(tag: &str, text: String) {
    CATALOGUE.set(catalogue(tag, text));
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
