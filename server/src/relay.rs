//! The way from a WebSocket to the broker.

use crate::crowd::Crowd;
use crate::options::MAX_PACKET;
use anyhow::Result;
use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use rmqtt::codec::v5::ConnectAckReason;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

/// The relay's address, beside the site's page.
pub const PATH: &str = "mqtt";
/// Bytes read at a time. Most messages fit, and each connection has two such buffers.
const BUFFER: usize = 2048;
/// For a client to introduce itself, or to take what is sent to it.
const PATIENCE: Duration = Duration::from_secs(10);
/// A CONNACK packet of MQTT 5.
const TOO_MANY: [u8; 5] = [0x20, 3, 0, ConnectAckReason::ServerBusy as u8, 0];

/// The address that a request's connection came from.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

#[derive(Clone)]
pub struct Relay {
    pub broker: SocketAddr,
    pub crowd: Arc<Crowd>,
}

/// Only a proxy on this machine is believed about whom it speaks for, and it names them last.
fn client_address(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
    };
    forwarded().filter(|_| peer.is_loopback()).unwrap_or(peer).to_canonical()
}

async fn carry(mut client: WebSocket, broker: SocketAddr) -> Result<()> {
    let mut broker = TcpStream::connect(broker).await?;
    broker.set_nodelay(true)?;
    let mut buffer = vec![0; BUFFER];
    let mut is_answered = false;
    let deadline = tokio::time::sleep(PATIENCE);
    tokio::pin!(deadline);
    loop {
        tokio::select! {
            message = client.recv() => match message.transpose()? {
                Some(Message::Binary(bytes)) => timeout(PATIENCE, broker.write_all(&bytes)).await??,
                Some(Message::Ping(_) | Message::Pong(_)) => {}
                _ => return Ok(()),
            },
            count = broker.read(&mut buffer) => {
                let bytes = &buffer[..count?];
                if bytes.is_empty() {
                    return Ok(client.send(Message::Close(None)).await?);
                }
                is_answered = true;
                timeout(PATIENCE, client.send(Message::binary(bytes.to_vec()))).await??;
            }
            () = &mut deadline, if !is_answered => return Ok(()),
        }
    }
}

/// A page cannot read why a WebSocket was refused, so it is told in MQTT.
async fn turn_away(mut client: WebSocket) -> Result<()> {
    client.recv().await;
    client.send(Message::binary(&TOO_MANY[..])).await?;
    client.send(Message::Close(None)).await?;
    // Hanging up on unread bytes would reset the connection, and could lose the answer.
    while let Some(Ok(_)) = client.recv().await {}
    Ok(())
}

pub async fn enter(
    State(relay): State<Relay>,
    Extension(Peer(peer)): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let place = relay.crowd.admit(client_address(peer, &headers));
    upgrade
        .protocols(["mqtt"])
        .read_buffer_size(BUFFER)
        .max_frame_size(MAX_PACKET as usize)
        .max_message_size(MAX_PACKET as usize)
        .on_upgrade(async move |client| {
            // A connection that breaks is the client's affair: it comes back by itself.
            let _ = match place {
                Some(_place) => carry(client, relay.broker).await,
                None => timeout(PATIENCE, turn_away(client)).await.unwrap_or(Ok(())),
            };
        })
}

pub async fn health(State(relay): State<Relay>) -> (StatusCode, &'static str) {
    match TcpStream::connect(relay.broker).await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the relay does not answer\n"),
    }
}
