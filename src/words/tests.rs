use super::*;
use crate::date::Date;

/// Each language's tag and catalogue.
fn languages() -> Vec<(String, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/words/languages");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |file: std::path::PathBuf| {
        let tag = file.file_stem().unwrap().to_str().unwrap().to_owned();
        (tag, std::fs::read_to_string(file).unwrap())
    };
    files.map(read).collect()
}

#[test]
fn every_catalogue_is_well_formed_and_names_no_message_twice() {
    assert!(languages().len() >= 5);
    for (tag, text) in languages() {
        let resource = FluentResource::try_new(text.clone()).map_err(|(_, errors)| (&tag, errors));
        FluentBundle::new(Vec::new()).add_resource(resource.unwrap()).unwrap();
        set_language(&tag, text);
        assert_eq!(t!("weekdays-short").split(' ').count(), 7, "{tag}");
    }
}

#[test]
fn a_day_is_named_and_a_count_has_its_plural() {
    let languages = languages();
    for (tag, sunday, stones) in [
        ("en", "Sunday 31 January", "0 stones, 1 stone, 2 stones"),
        ("de", "Sonntag, 31. Januar", "0 Steine, 1 Stein, 2 Steine"),
        ("es", "domingo 31 de enero", "0 piedras, 1 piedra, 2 piedras"),
        ("fr", "dimanche 31 janvier", "0 bille, 1 bille, 2 billes"),
        ("pt", "domingo, 31 de janeiro", "0 pedras, 1 pedra, 2 pedras"),
    ] {
        set_language(tag, languages.iter().find(|it| it.0 == tag).unwrap().1.clone());
        assert_eq!(day(Date::new(2027, 1, 31).unwrap()), sunday);
        let counts = [0_u8, 1, 2].map(|count| t!("stones", count = count));
        assert_eq!(counts.join(", ").replace('\u{a0}', " "), stones);
    }
}
