//! The few packets of MQTT 5 that a room needs. Nothing is sent twice: whatever a broken
//! connection loses is said again whole.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{
    PacketBuildResult, PacketBuilder, PacketData, RawPacket,
};
use mqtt_protocol_core::mqtt::packet::v5_0::{
    Connack, Connect, Disconnect, Pingreq, Puback, Publish, Suback, Subscribe,
};
use mqtt_protocol_core::mqtt::packet::{
    MaximumPacketSize, MessageExpiryInterval, PacketType, Property, Qos, SubEntry, SubOpts,
};

/// The broker keeps anything larger from us.
pub const MAX_PACKET: u32 = 16 * 1024;
/// Longer than a hidden tab's timers are held up for.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// How long the broker keeps a statement.
const EXPIRY_SECONDS: u32 = 14 * 24 * 3600;

/// A message on a topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub topic: String,
    pub payload: Vec<u8>,
    /// One that comes in counts as retained if it was on the topic before we came.
    pub is_retained: bool,
    /// Asks the broker to say, under this number, whether it has taken the message.
    pub receipt: Option<u16>,
}

/// Why a broker has said no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Password,
    Forbidden,
    Full,
    TooLong,
    /// With MQTT's reason code.
    Other(u8),
}

impl Refusal {
    /// None for a reason code that is no failure.
    fn of(code: u8) -> Option<Self> {
        match code {
            ..0x80 => None,
            0x86 => Some(Self::Password),
            0x87 | 0x8a => Some(Self::Forbidden),
            0x89 | 0x96 | 0x97 | 0x9f => Some(Self::Full),
            0x95 => Some(Self::TooLong),
            _ => Some(Self::Other(code)),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    /// With the largest packet that the broker takes.
    Connected(u32),
    Subscribed,
    Posted(Post),
    Answered(u16, Option<Refusal>),
    Pong,
    /// The connection is over, and the broker may have said why.
    Ended(Option<Refusal>),
}

/// Who a client says that it is.
pub struct Login<'a> {
    pub client: &'a str,
    pub user: &'a str,
    /// It may be empty.
    pub password: &'a str,
}

pub fn connect(login: &Login, will: Option<Post>) -> Option<Vec<u8>> {
    let mut packet =
        (Connect::builder().client_id(login.client).ok()?.user_name(login.user).ok()?)
            .clean_start(true)
            .keep_alive(KEEP_ALIVE_SECONDS)
            .props(vec![MaximumPacketSize::new(MAX_PACKET).ok()?.into()]);
    if !login.password.is_empty() {
        packet = packet.password(login.password.as_bytes().to_vec()).ok()?;
    }
    if let Some(Post { topic, payload, .. }) = will {
        packet = packet.will_message(&*topic, payload, Qos::AtMostOnce, false).ok()?;
    }
    Some(packet.build().ok()?.to_continuous_buffer())
}

pub fn subscribe(filter: &str) -> Option<Vec<u8>> {
    let entries = vec![SubEntry::new(filter, SubOpts::new()).ok()?];
    Some(Subscribe::builder().packet_id(1).entries(entries).build().ok()?.to_continuous_buffer())
}

pub fn publish(Post { topic, payload, is_retained, receipt }: Post) -> Option<Vec<u8>> {
    let mut packet = (Publish::builder().topic_name(&*topic).ok()?)
        .retain(is_retained)
        .payload(payload)
        .props(vec![MessageExpiryInterval::new(EXPIRY_SECONDS).ok()?.into()]);
    if let Some(receipt) = receipt {
        packet = packet.qos(Qos::AtLeastOnce).packet_id(receipt);
    }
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
    /// None if the broker makes no sense.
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

fn unless_refused(code: u8, success: Incoming) -> Incoming {
    Refusal::of(code).map_or(success, |refusal| Incoming::Ended(Some(refusal)))
}

fn incoming(packet: &RawPacket) -> Option<Incoming> {
    match (PacketType::try_from(packet.packet_type()).ok()?, &packet.data) {
        (PacketType::Connack, _) => {
            let answer = packet.parse_exact(Connack::parse).ok()?;
            let largest = answer.props().iter().find_map(|property| match property {
                Property::MaximumPacketSize(size) => Some(size.val()),
                _ => None,
            });
            let connected = Incoming::Connected(largest.unwrap_or(MAX_PACKET));
            Some(unless_refused(answer.reason_code() as u8, connected))
        }
        (PacketType::Suback, _) => {
            let codes = packet.parse_exact(Suback::parse).ok()?.reason_codes();
            Some(unless_refused(*codes.first()? as u8, Incoming::Subscribed))
        }
        (PacketType::Puback, _) => {
            let answer = packet.parse_exact(Puback::parse).ok()?;
            let refusal = answer.reason_code().and_then(|code| Refusal::of(code as u8));
            Some(Incoming::Answered(answer.packet_id(), refusal))
        }
        (PacketType::Disconnect, _) => {
            let code = packet.parse_exact(Disconnect::parse).ok()?.reason_code();
            let refusal = code.and_then(|code| Refusal::of(code as u8));
            // A broker that is shutting down, or has lost patience, refuses nothing.
            Some(Incoming::Ended(refusal.filter(|it| !matches!(it, Refusal::Other(_)))))
        }
        (PacketType::Publish, PacketData::Publish(data)) => {
            let (post, _) = Publish::parse(packet.flags(), data.clone()).ok()?;
            let (topic, payload) =
                (post.topic_name().to_owned(), post.payload().as_slice().to_vec());
            Some(Incoming::Posted(Post {
                topic,
                payload,
                is_retained: post.retain(),
                receipt: None,
            }))
        }
        (PacketType::Pingresp, _) => Some(Incoming::Pong),
        _ => None,
    }
}
