//! The app's catalogues, from which the page's own words come too.

use crate::files::{files_in, has_extension, project, read_text};
use eyre::{OptionExt, Result, ensure, eyre};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::collections::BTreeMap;

/// The text of each catalogue, by its language's tag.
pub fn catalogues() -> Result<BTreeMap<String, String>> {
    let mut catalogues = BTreeMap::new();
    let files = files_in(&project("src").join("words/languages"))?;
    for file in files.iter().filter(|file| has_extension(file, "ftl")) {
        let tag = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        catalogues.insert(tag, read_text(file)?);
    }
    Ok(catalogues)
}

pub struct Words(BTreeMap<String, FluentBundle<FluentResource>>);

impl Words {
    pub fn read() -> Result<Self> {
        let mut bundles = BTreeMap::new();
        for (tag, text) in catalogues()? {
            let resource = FluentResource::try_new(text)
                .map_err(|(_, errors)| eyre!("{tag}.ftl cannot be read: {errors:?}"))?;
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse()?]);
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).map_err(|errors| eyre!("in {tag}.ftl: {errors:?}"))?;
            bundles.insert(tag, bundle);
        }
        Ok(Self(bundles))
    }

    /// The message `id`, or its attribute `id.name`.
    pub fn message(&self, tag: &str, id: &str, arguments: &FluentArgs) -> Result<String> {
        let bundle = self.0.get(tag).ok_or_eyre("there is no such language")?;
        let pattern = match id.split_once('.') {
            Some((id, name)) => {
                bundle.get_message(id).and_then(|it| Some(it.get_attribute(name)?.value()))
            }
            None => bundle.get_message(id).and_then(|it| it.value()),
        };
        let pattern = pattern.ok_or_eyre("there is no such message")?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        ensure!(errors.is_empty(), "{errors:?}");
        Ok(text.into_owned())
    }
}
