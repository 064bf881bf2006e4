//! House rules that a family has named, and keeps.

use super::rule_keys;
use crate::link::{LinkError, MAX_NAME, NewGameKey, Query, Writer, read_name};
use crate::rules::sowing::{HouseRules, Ruleset, USUAL_STONES};
use crate::session::store::Store;

const NOTE: &str = "house:";

/// One set of rules has one name on a device.
#[derive(Clone, Debug, PartialEq)]
pub struct House {
    /// Empty until it is given one.
    pub name: String,
    pub rules: HouseRules,
    /// In each pit, at the start.
    pub stones: u8,
}

impl House {
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        let rules = rule_keys::read_house(query)?;
        let stones = query.number("stones", Ruleset::Mancala(rules).stones_a_pit())?;
        let name = query.text("name", MAX_NAME)?.unwrap_or_default();
        let name = read_name(&name).map_err(|_| LinkError::LongName("name"))?;
        Ok(Self { name, rules, stones: stones.unwrap_or(USUAL_STONES) })
    }

    pub fn ruleset(&self) -> Ruleset {
        Ruleset::Mancala(self.rules)
    }

    fn finish(&self, mut writer: Writer) -> String {
        writer.name("name", &self.name);
        // A name at the end of a link would take in any words that follow it.
        writer.key("stones", &self.stones);
        writer.finish()
    }

    /// The page that explains these rules, and from which a friend can play by them.
    pub fn address(&self) -> String {
        self.finish(rule_keys::rules_page(self.ruleset()))
    }

    /// The choices for a new game, with these rules chosen and kept.
    pub fn new_game(&self) -> String {
        let mut writer = Writer::new(rule_keys::MANCALA);
        writer.key("new", &NewGameKey::Options.into_str());
        rule_keys::write(self.ruleset(), &mut writer);
        self.finish(writer)
    }

    /// Those on this device, the latest to be kept first.
    pub fn all(store: &Store) -> Vec<Self> {
        let notes = store.timed_notes(NOTE).into_iter().rev();
        notes.filter_map(|note| Self::read(&Query::read(&note.value).ok()?).ok()).collect()
    }

    /// What this device calls these rules, if it has a name for them.
    pub fn name_of(rules: Ruleset, store: &Store) -> Option<String> {
        let kept = Self::all(store).into_iter().find(|house| house.ruleset() == rules)?;
        Some(kept.name)
    }

    fn note(&self) -> String {
        format!("{NOTE}{}", rule_keys::spell(self.rules))
    }

    pub fn keep(&self, store: &Store, time: u64) {
        store.set_note(&self.note(), &format!("{time} {}", self.address()));
    }

    pub fn forget(&self, store: &Store) {
        store.remove_note(&self.note());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::memory::MemoryStorage;

    fn house(keys: &str) -> House {
        House::read(&Query::read(&format!("#/rules/mancala?{keys}")).unwrap()).unwrap()
    }

    #[test]
    fn named_rules_are_found_latest_first_and_travel_in_a_link_and_a_backup() {
        let store = MemoryStorage::default().tab(crate::games::outline);
        let gran = house("pits=8&name=Gran%20%26%20%3Cb%3E&stones=7&direction=clockwise");
        let park = house("rules=mangala&relay=1&name=Park");
        gran.keep(&store, 1);
        park.keep(&store, 2);
        assert_eq!(House::all(&store), [park.clone(), gran.clone()]);
        assert_eq!(House::name_of(gran.ruleset(), &store).unwrap(), "Gran & <b>");
        let sent = format!("{} Our rules!", gran.address());
        assert_eq!(House::read(&Query::read(&sent).unwrap()), Ok(gran.clone()));

        park.forget(&store);
        let other = MemoryStorage::default().tab(crate::games::outline);
        other.import(store.export().as_bytes()).unwrap();
        assert_eq!(House::all(&other), [gran]);
    }
}
