//! A study on the table. The address bar has all its moves, and the page's history the rest.

use crate::browser::time;
use crate::rules::Line;
use crate::rules::sowing::{Move, SowingGame};
use crate::session::Command;
use crate::session::study::{Place, SavedStudy, Source, Study};
use crate::ui::context::{Device, Navigator};
use crate::ui::keys::Leap;
use crate::ui::table::Table;
use crate::words::t;
use leptos::prelude::*;

/// A step changes only the place, and whatever takes long to work out follows only the study.
#[derive(Clone, Copy)]
pub struct Desk {
    pub table: Table<SowingGame>,
    pub study: RwSignal<Study<SowingGame>>,
    pub place: RwSignal<Place>,
    pub address: Memo<String>,
    device: Device,
    /// The key of the saved study that a save replaces.
    saved_as: RwSignal<Option<String>>,
}

impl Desk {
    pub fn new(table: Table<SowingGame>, study: Study<SowingGame>, place: Place) -> Self {
        let (navigator, device) = (expect_context::<Navigator>(), expect_context::<Device>());
        // A bare link to a saved study shows its comments, but only one from the list replaces it.
        let Source { remarks, key } = navigator.draft(Source::DRAFT).unwrap_or_else(|| {
            let (saved, address) = (device.with(|store| store.studies()), study.address());
            let same = saved.into_iter().find(|it| it.address == address);
            Source { remarks: same.map(|it| it.remarks).unwrap_or_default(), key: None }
        });
        let (study, place) = (RwSignal::new(study.with_remarks(remarks)), RwSignal::new(place));
        let whole = Memo::new(move |_| (study.read().address(), study.read().tips()));
        let address = Memo::new(move |_| {
            let (address, tips) = &*whole.read();
            format!("{address}{}", study.read().at_key(place.get(), tips))
        });
        let desk = Self { table, study, place, address, device, saved_as: RwSignal::new(key) };
        table.listen(move |session, _| desk.follow(&session.shown().line));
        Effect::new(move || navigator.set_address(address.get()));
        navigator.keep_draft(Source::DRAFT, move || {
            Some(Source { remarks: study.read().remarks(), key: desk.saved_as.get() })
        });
        desk
    }

    fn follow(self, path: &Line<SowingGame>) {
        let known = self.study.read().find(path);
        let Some(node) = known.or_else(|| self.study.write().add(path).ok()) else {
            self.go(self.place.get());
            return self.table.voice.refuse(t!("study-full"));
        };
        let place = self.study.read().moved(self.place.get(), node);
        self.place.set(place);
    }

    fn go(self, place: Place) {
        let link = self.study.read().link(place.node);
        self.place.set(place);
        self.table.send(Command::Load(Box::new(link)));
    }

    /// Past the end of a line, Forward plays the `best` move.
    pub fn leap(self, leap: Leap, best: Option<Move>) {
        let place = self.place.get();
        let count = self.study.read().node(place.node).count;
        let to = self.study.read().along(
            place,
            match leap {
                Leap::First => 0,
                Leap::Back => count.saturating_sub(1),
                Leap::Forward => count + 1,
                Leap::Latest => usize::MAX,
            },
        );
        if leap != Leap::Forward {
            return self.go(to);
        }
        let next = self.study.read().node(to.node).step.as_ref().map(|step| step.choice);
        if let Some(choice) = if to == place { best } else { next } {
            self.table.play(choice);
        }
    }

    pub fn pick(self, node: usize) {
        let place = self.study.read().place(node);
        self.go(place);
    }

    /// Whether the device keeps the study as it is now.
    pub fn is_saved(self) -> bool {
        let key = SavedStudy::new(&self.study.read(), 0).key;
        self.device.watch(|store| store.has_study(&key))
    }

    pub fn save(self) {
        let saved = SavedStudy::new(&self.study.read(), time());
        self.device.change(|store| store.save_study(&saved, self.saved_as.get().as_deref()));
        self.saved_as.set(Some(saved.key));
        self.table.voice.say(t!("study-saved", kept = self.device.is_saving.get()));
    }
}
