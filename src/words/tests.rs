use super::*;
use crate::date::Date;

#[test]
fn the_catalogue_is_well_formed_and_names_no_message_twice() {
    let resource =
        FluentResource::try_new(ENGLISH.to_owned()).map_err(|(_, errors)| errors).unwrap();
    FluentBundle::new(Vec::new()).add_resource(resource).unwrap();
}

#[test]
fn a_day_is_named_and_a_count_has_its_plural() {
    assert_eq!(day(Date::new(2027, 1, 31).unwrap()), "Sunday 31 January");
    assert_eq!([1_u8, 2].map(|count| t!("stones", count = count)), ["1 stone", "2 stones"]);
}

#[test]
fn the_pseudo_language_accents_the_catalogue_and_leaves_names_alone() {
    set_language("en-XA");
    assert_eq!(t!("by-message-with", name = "Ann"), "ƀý ɱéššáĝé ŵíţĥ Ann");
}
