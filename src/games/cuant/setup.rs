//! The choices for a new game. Every way of starting one uses the same, as they were last made.

use super::link::Layout;
use crate::link::{Link, Seating};
use crate::random::Random;
use crate::rules::cuant::{CuAnt, Preset, Rules};
use crate::session::store::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub layout: Layout,
    /// Whether to deal only bags that can be won.
    pub is_winnable: bool,
}

fn layout_under(store: &Store, name: &str) -> Option<Layout> {
    Layout::from_link(&store.setting(name)?)
}

impl Setup {
    pub fn remembered(store: &Store) -> Self {
        Self {
            layout: layout_under(store, "cuant").unwrap_or(Layout::solo(Preset::Classic.rules())),
            is_winnable: store.setting("cuant-winnable").is_some_and(|value| value == "on"),
        }
    }

    /// The house rules that were played last, whatever has been played since.
    pub fn house_rules(store: &Store) -> Option<Rules> {
        let layouts =
            ["cuant-house", "cuant"].into_iter().filter_map(|name| layout_under(store, name));
        layouts.map(|layout| layout.rules).find(|rules| rules.preset().is_none())
    }

    /// How many played the latest random walk.
    pub fn walkers(store: &Store) -> u8 {
        let layouts =
            ["cuant-walk", "cuant"].into_iter().filter_map(|name| layout_under(store, name));
        layouts.map(|layout| layout.players).next().unwrap_or(1)
    }

    pub fn remember(&self, store: &Store) {
        if self.layout.rules.preset() == Some(Preset::Walk) {
            store.set_setting("cuant-walk", &self.layout.link());
        }
        let house = Some(self.layout.rules).filter(|rules| rules.preset().is_none());
        if let Some(rules) = house.or_else(|| Self::house_rules(store)) {
            store.set_setting("cuant-house", &Layout::solo(rules).link());
        }
        store.set_setting("cuant", &self.layout.link());
        store.set_setting("cuant-winnable", if self.is_winnable { "on" } else { "off" });
    }

    /// Whether the bag must be searched for. A game of pure luck is never fixed.
    pub fn needs_search(&self) -> bool {
        self.is_winnable && !self.layout.rules.is_pure_luck()
    }
}

impl Layout {
    pub fn shuffled(&self, random: &mut impl Random) -> Link<CuAnt> {
        Link::new(
            CuAnt::shuffled(self.rules, self.start, random).for_players(self.players),
            Seating::default(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::memory::MemoryStorage;

    #[test]
    fn choices_are_remembered_and_house_rules_outlast_other_rules() {
        let store = MemoryStorage::default().tab(crate::games::outline);
        let house = Layout::from_link("#/cuant?red=lr&hand=3&start=U1L1").unwrap();
        let walk = Layout::from_link("#/cuant?rules=walk&players=3").unwrap();
        for setup in
            [Setup { layout: house, is_winnable: true }, Setup { layout: walk, is_winnable: false }]
        {
            setup.remember(&store);
            assert_eq!(
                (Setup::remembered(&store), Setup::house_rules(&store)),
                (setup, Some(house.rules))
            );
        }
        Setup { layout: house, is_winnable: false }.remember(&store);
        assert_eq!(Setup::walkers(&store), 3);
    }
}
