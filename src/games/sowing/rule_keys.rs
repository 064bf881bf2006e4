//! Rules as links write them: the game's name, a named set, and whatever differs from that.

use crate::link::{LinkError, Query, Writer};
use crate::rules::sowing::{HouseRules, Preset, Ruleset, Size};
use strum::VariantArray;

pub const MANCALA: &str = "mancala";
pub const OWARE: &str = "oware";

/// What follows `#/` in the links of a game under these rules.
pub fn game_of(rules: Ruleset) -> &'static str {
    match rules {
        Ruleset::Mancala(_) => MANCALA,
        Ruleset::Oware => OWARE,
    }
}

/// The rules that the same game has unless others are asked for.
pub fn usual(rules: Ruleset) -> Ruleset {
    rules.house().map_or(rules, |_| Preset::Printed.ruleset())
}

pub fn read_house(query: &Query) -> Result<HouseRules, LinkError> {
    let named = query.named("rules")?.unwrap_or(Preset::Printed).rules();
    let switch = |key| Ok::<_, LinkError>(query.number(key, 0..=1)?.map(|value| value == 1));
    Ok(HouseRules {
        size: query.number("pits", Size::RANGE)?.and_then(Size::new).unwrap_or(named.size),
        direction: query.named("direction")?.unwrap_or(named.direction),
        lifted: query.named("lifted")?.unwrap_or(named.lifted),
        relay: switch("relay")?.unwrap_or(named.relay),
        capture: query.named("capture")?.unwrap_or(named.capture),
        evens: switch("evens")?.unwrap_or(named.evens),
        leftovers: query.named("leftovers")?.unwrap_or(named.leftovers),
    })
}

/// A game with one way to play passes over these keys like any unknown ones.
pub fn read(query: &Query) -> Result<Ruleset, LinkError> {
    match query.path.as_str() {
        MANCALA => read_house(query).map(Ruleset::Mancala),
        OWARE => Ok(Ruleset::Oware),
        _ => Err(query.unknown_game()),
    }
}

/// The rules of an address that the app has written.
pub fn of_address(address: &str) -> Option<Ruleset> {
    read(&Query::read(address).ok()?).ok()
}

/// Each choice's key and value.
fn choices(house: HouseRules) -> [(&'static str, String); 7] {
    let switch = |is_on: bool| u8::from(is_on).to_string();
    [
        ("pits", house.size.pits_a_side().to_string()),
        ("direction", house.direction.into_str().to_owned()),
        ("lifted", house.lifted.into_str().to_owned()),
        ("relay", switch(house.relay)),
        ("capture", house.capture.into_str().to_owned()),
        ("evens", switch(house.evens)),
        ("leftovers", house.leftovers.into_str().to_owned()),
    ]
}

fn differences(house: HouseRules, from: Preset) -> Vec<(&'static str, String)> {
    let named = choices(from.rules());
    choices(house).into_iter().filter(|choice| !named.contains(choice)).collect()
}

/// The first of the named sets that differ least, and the key and the value of each difference.
pub fn nearest(house: HouseRules) -> (Preset, Vec<(&'static str, String)>) {
    let all = Preset::VARIANTS.iter().map(|&preset| (preset, differences(house, preset)));
    all.min_by_key(|(_, differences)| differences.len()).expect("there are named sets")
}

pub fn write(rules: Ruleset, writer: &mut Writer) {
    let Some(house) = rules.house() else { return };
    let (preset, differences) = nearest(house);
    writer.key("rules", &preset.into_str());
    for (key, value) in differences {
        writer.key(key, &value);
    }
}

/// The link to the usual opening under these rules.
pub fn address(rules: Ruleset) -> String {
    let mut writer = Writer::new(game_of(rules));
    write(rules, &mut writer);
    writer.finish()
}

/// The same as part of a stored key, such as `kalah-pits-7`.
pub fn spell(house: HouseRules) -> String {
    let (preset, differences) = nearest(house);
    let keys = differences.into_iter().map(|(key, value)| format!("-{key}-{value}"));
    preset.into_str().to_owned() + &keys.collect::<String>()
}

/// What the record keeps results under. It is empty for a game's usual rules.
pub fn in_record(rules: Ruleset) -> String {
    let rules = rules.undirected();
    if rules == usual(rules) { String::new() } else { address(rules) }
}

/// The page that explains these rules. More keys may follow.
pub fn rules_page(rules: Ruleset) -> Writer {
    let mut writer = Writer::new(&format!("rules/{}", game_of(rules)));
    if rules != usual(rules) {
        write(rules, &mut writer);
    }
    writer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::every_house;
    use std::collections::HashSet;

    #[test]
    fn all_rules_are_read_back_and_have_names_of_their_own() {
        let mut names = HashSet::new();
        for house in every_house() {
            let rules = Ruleset::Mancala(house);
            assert_eq!(of_address(&address(rules)), Some(rules));
            assert!(names.insert(spell(house)));
        }
        assert_eq!(names.len(), 6 * 2 * 3 * 2 * 4 * 2 * 3);
    }

    #[test]
    fn keys_that_add_up_to_a_named_set_are_that_set_in_either_direction() {
        let keys = "#/mancala?rules=avalanche&relay=0&capture=both&pits=6&direction=clockwise";
        let rules = of_address(keys).unwrap();
        assert_eq!(address(rules), "#/mancala?rules=kalah&direction=clockwise");
        assert_eq!(in_record(rules), "#/mancala?rules=kalah");
        assert_eq!(in_record(of_address("#/mancala?direction=clockwise").unwrap()), "");
    }
}
