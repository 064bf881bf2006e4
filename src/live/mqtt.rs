//! The few packets of MQTT 5 that a room needs. All of them are at QoS 0: whatever a broken
//! connection loses is said again whole.

use super::MAX_BYTES;
use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{
    PacketBuildResult, PacketBuilder, PacketData, RawPacket,
};
use mqtt_protocol_core::mqtt::packet::v5_0::{
    Connack, Connect, Pingreq, Publish, Suback, Subscribe,
};
use mqtt_protocol_core::mqtt::packet::{
    MaximumPacketSize, MessageExpiryInterval, PacketType, Qos, SubEntry, SubOpts,
};
use mqtt_protocol_core::mqtt::result_code::ConnectReasonCode;

/// The broker keeps anything larger from us.
const MAX_PACKET: u32 = MAX_BYTES as u32 + 512;
/// Longer than a hidden tab's timers are held up for.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// How long the broker keeps a room that was left unfinished.
const EXPIRY_SECONDS: u32 = 14 * 24 * 3600;

/// A message on a topic. One that is retained and empty clears the topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub topic: String,
    pub payload: Vec<u8>,
    pub is_retained: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    Connected,
    Subscribed,
    /// It counts as retained if it was on the topic before we came.
    Posted(Post),
    Pong,
}

/// The user's name is the room's, so that a broker can keep each client to its own room.
pub fn connect(client: &str, room: &str, will: Option<Post>) -> Option<Vec<u8>> {
    let mut packet = (Connect::builder().client_id(client).ok()?.user_name(room).ok()?)
        .clean_start(true)
        .keep_alive(KEEP_ALIVE_SECONDS)
        .props(vec![MaximumPacketSize::new(MAX_PACKET).ok()?.into()]);
    if let Some(Post { topic, payload, .. }) = will {
        packet = packet.will_message(&*topic, payload, Qos::AtMostOnce, false).ok()?;
    }
    Some(packet.build().ok()?.to_continuous_buffer())
}

pub fn subscribe(filter: &str) -> Option<Vec<u8>> {
    let entries = vec![SubEntry::new(filter, SubOpts::new()).ok()?];
    Some(Subscribe::builder().packet_id(1).entries(entries).build().ok()?.to_continuous_buffer())
}

pub fn publish(Post { topic, payload, is_retained }: Post) -> Option<Vec<u8>> {
    let packet = (Publish::builder().topic_name(&*topic).ok()?)
        .retain(is_retained)
        .payload(payload)
        .props(vec![MessageExpiryInterval::new(EXPIRY_SECONDS).ok()?.into()]);
    Some(packet.build().ok()?.to_continuous_buffer())
}

pub fn ping() -> Vec<u8> {
    Pingreq::new().to_continuous_buffer()
}

/// Cuts a connection's bytes into packets, however its frames divide them.
pub struct Reader(PacketBuilder);

impl Default for Reader {
    fn default() -> Self {
        Self(PacketBuilder::with_maximum_packet_size(MAX_PACKET))
    }
}

impl Reader {
    /// None if the broker has refused us, or makes no sense.
    pub fn read(&mut self, bytes: &[u8]) -> Option<Vec<Incoming>> {
        let (mut cursor, mut packets) = (Cursor::new(bytes), Vec::new());
        while cursor.position() < bytes.len() as u64 {
            match self.0.feed(&mut cursor) {
                PacketBuildResult::Complete(packet) => packets.push(incoming(&packet)?),
                PacketBuildResult::Incomplete => break,
                PacketBuildResult::Error(_) => return None,
            }
        }
        Some(packets)
    }
}

fn incoming(packet: &RawPacket) -> Option<Incoming> {
    match (PacketType::try_from(packet.packet_type()).ok()?, &packet.data) {
        (PacketType::Connack, _) => {
            let is_in = packet.parse_exact(Connack::parse).ok()?.reason_code()
                == ConnectReasonCode::Success;
            is_in.then_some(Incoming::Connected)
        }
        (PacketType::Suback, _) => {
            let codes = packet.parse_exact(Suback::parse).ok()?.reason_codes();
            codes.first()?.is_success().then_some(Incoming::Subscribed)
        }
        (PacketType::Publish, PacketData::Publish(data)) => {
            let (post, _) = Publish::parse(packet.flags(), data.clone()).ok()?;
            let (topic, payload) =
                (post.topic_name().to_owned(), post.payload().as_slice().to_vec());
            Some(Incoming::Posted(Post { topic, payload, is_retained: post.retain() }))
        }
        (PacketType::Pingresp, _) => Some(Incoming::Pong),
        _ => None,
    }
}
