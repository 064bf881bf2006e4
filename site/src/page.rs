//! `index.html`, from the templates in `page/`. A place in them that is not filled is an error.

use crate::files::project;
use crate::parts::Parts;
use crate::words::Words;
use eyre::{Result, eyre};
use fluent_bundle::FluentArgs;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, State, UndefinedBehavior, path_loader};
use regex::Regex;
use serde::Serialize;

/// What the templates are told.
#[derive(Serialize)]
pub struct Page {
    /// The name of the folder of code.
    pub code: String,
    pub parts: Parts,
    pub release: String,
    pub relay: Option<Relay>,
    /// The site's own address, if it is known.
    pub site_url: Option<String>,
}

#[derive(Serialize)]
pub struct Relay {
    url: String,
    /// What the content security policy admits.
    origin: String,
}

impl Relay {
    pub fn new(url: String) -> Result<Self> {
        let login = r"(?:[A-Za-z0-9._~%-]*:[A-Za-z0-9._~%-]+@)?";
        let host = r"([A-Za-z0-9.-]+(?::[0-9]+)?)";
        let form = Regex::new(&format!(r"^(wss?://){login}{host}(?:/[A-Za-z0-9._~/-]*)?$"))?;
        let Some(parts) = form.captures(&url) else {
            return Err(eyre!(
                "RELAY_URL must be like wss://relay.example.org/mqtt or \
                 wss://USER:PASSWORD@relay.example.org/mqtt, with those two percent-encoded"
            ));
        };
        Ok(Self { origin: format!("{}{}", &parts[1], &parts[2]), url })
    }
}

/// `t("play-game", game=…)` in a template: a message in the language of its variable `language`.
fn translate(words: &Words, state: &State, id: &str, given: &Kwargs) -> Result<String, Error> {
    let language = state.lookup("language").unwrap_or_default().to_string();
    let mut arguments = FluentArgs::new();
    for name in given.args() {
        arguments.set(name, given.get::<String>(name)?);
    }
    words.message(&language, id, &arguments).map_err(|why| {
        Error::new(ErrorKind::InvalidOperation, format!("{id} in {language:?}: {why}"))
    })
}

fn templates() -> Result<Environment<'static>> {
    let words = Words::read()?;
    let mut templates = Environment::new();
    templates.set_loader(path_loader(project("page")));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.add_function("t", move |state: &State, id: &str, given: Kwargs| {
        translate(&words, state, id, &given)
    });
    Ok(templates)
}

impl Page {
    pub fn html(&self) -> Result<String> {
        Ok(templates()?.get_template("index.html")?.render(self)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minijinja::context;

    #[test]
    fn a_relay_is_admitted_by_its_origin_and_nothing_else_is_an_address() {
        let origin = |url: &str| Relay::new(url.to_owned()).ok().map(|relay| relay.origin);
        assert_eq!(origin("wss://relay.example.org/mqtt").unwrap(), "wss://relay.example.org");
        assert_eq!(origin("ws://ann:p%40ss@10.0.0.2:8081").unwrap(), "ws://10.0.0.2:8081");
        for wrong in ["https://example.org", "wss://a b", "wss://a; script-src *", "wss://a\n"] {
            assert_eq!(origin(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_place_that_is_not_filled_fails_the_build() {
        let templates = templates().unwrap();
        let render = |text| templates.render_str(text, context! { language => "de" }).ok();
        assert_eq!(render(r#"{{ t("play-game", game="Oware") }}"#).unwrap(), "Oware spielen");
        for gap in ["{{ code }}", r#"{{ t("play-gaem") }}"#, r#"{{ t("play-game") }}"#] {
            assert_eq!(render(gap), None, "{gap}");
        }
    }
}
