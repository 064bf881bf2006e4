//! The broker's retained messages, as files: a folder a room, and a file a speaker.
//!
//! The broker's own store writes some time after it has answered, and says nothing when it is
//! full. A player who is told that their move is kept must be able to leave at once.

use crate::options::{KEPT_A_ROOM, Limits};
use crate::topic::{Topic, is_name, room_of_filter};
use async_trait::async_trait;
use rmqtt::retain::RetainStorage;
use rmqtt::types::{CodecPublish, From, Id, QoS, Retain, TopicFilter, TopicName};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{fs, io};

/// A room is deleted when nothing has been kept in it for this long.
const LIFETIME: Duration = Duration::from_secs(14 * 24 * 3600);
const BETWEEN_SWEEPS: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Rooms {
    folder: Arc<Path>,
    count: Arc<AtomicUsize>,
    most: usize,
}

/// The names in a folder that can be ours. A folder that is not there has none.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| is_name(name)).collect()
}

impl Rooms {
    /// Deletes the rooms that have expired, now and from time to time.
    pub fn open(data: &Path, limits: Limits) -> io::Result<Self> {
        let folder = data.join("rooms");
        fs::create_dir_all(&folder)?;
        // A folder that cannot be written is found out now, and not at the first move.
        fs::write(folder.join(".new"), [])?;
        let count = names_in(&folder).iter().map(|room| names_in(&folder.join(room)).len()).sum();
        let count = Arc::new(AtomicUsize::new(count));
        let rooms = Self { folder: folder.into(), count, most: limits.max_kept };
        tokio::spawn(rooms.clone().sweep());
        Ok(rooms)
    }

    async fn sweep(self) {
        loop {
            for room in names_in(&self.folder) {
                if let Err(why) = self.expire(&self.folder.join(room)) {
                    eprintln!("An old room could not be deleted: {why}");
                }
                tokio::task::yield_now().await;
            }
            tokio::time::sleep(BETWEEN_SWEEPS).await;
        }
    }

    fn expire(&self, room: &Path) -> io::Result<()> {
        if fs::metadata(room)?.modified()?.elapsed().is_ok_and(|age| age > LIFETIME) {
            let count = names_in(room).len();
            fs::remove_dir_all(room)?;
            self.count.fetch_sub(count, Relaxed);
        }
        Ok(())
    }

    fn file(&self, topic: Topic) -> PathBuf {
        self.folder.join(topic.room).join(topic.speaker)
    }

    /// A speaker who has a message kept can always replace it.
    pub fn has_space_for(&self, topic: Topic) -> bool {
        let in_room = || names_in(&self.folder.join(topic.room)).len();
        self.file(topic).exists() || self.count.load(Relaxed) < self.most && in_room() < KEPT_A_ROOM
    }

    fn write(&self, topic: Topic, payload: &[u8]) -> io::Result<()> {
        let file = self.file(topic);
        let is_new = !file.exists();
        if is_new {
            fs::create_dir_all(self.folder.join(topic.room))?;
        }
        // Renaming never leaves half a message, and it marks the room's folder as changed.
        let draft = self.folder.join(".new");
        fs::write(&draft, payload)?;
        fs::rename(draft, file)?;
        self.count.fetch_add(usize::from(is_new), Relaxed);
        Ok(())
    }

    fn read(&self, topic: Topic) -> Option<(TopicName, Retain)> {
        let payload = fs::read(self.file(topic)).ok().filter(|payload| !payload.is_empty())?;
        let name = TopicName::from(topic.name());
        let publish = CodecPublish {
            dup: false,
            retain: true,
            qos: QoS::AtMostOnce,
            topic: name.clone(),
            packet_id: None,
            payload: payload.into(),
            properties: None,
        };
        let from = From::from_system(Id::new(0, 0, None, None, "kept".into(), None));
        Some((name, Retain { msg_id: None, from, publish: publish.into() }))
    }
}

#[async_trait]
impl RetainStorage for Rooms {
    fn enable(&self) -> bool {
        true
    }

    async fn set(&self, topic: &TopicName, kept: Retain, _: Option<Duration>) -> rmqtt::Result<()> {
        let Some(topic) = Topic::read(topic) else { return Ok(()) };
        let written = self.write(topic, &kept.publish.payload);
        Ok(written.inspect_err(|why| eprintln!("A move could not be kept: {why}"))?)
    }

    async fn get(&self, filter: &TopicFilter) -> rmqtt::Result<Vec<(TopicName, Retain)>> {
        let Some(room) = room_of_filter(filter) else { return Ok(Vec::new()) };
        let speakers = names_in(&self.folder.join(room));
        Ok(speakers.iter().filter_map(|speaker| self.read(Topic { room, speaker })).collect())
    }

    async fn count(&self) -> isize {
        self.count.load(Relaxed) as isize
    }

    async fn max(&self) -> isize {
        self.most as isize
    }
}
