//! The embedded broker, rmqtt. It can only listen for itself, so it has a port on loopback, to
//! which `relay` carries each WebSocket.

use crate::access::Access;
use crate::options::MAX_PACKET;
use crate::rooms::Rooms;
use anyhow::Result;
use rmqtt::context::ServerContext;
use rmqtt::net::Builder;
use rmqtt::server::MqttServer;
use rmqtt::types::QoS;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

/// The messages that wait for a slow reader. Any more are dropped.
const QUEUE: usize = 256;
/// In seconds. The broker allows a connection half as much again of silence.
const KEEP_ALIVE: u16 = 120;
/// As many as come back at once when the server has been restarted.
const BACKLOG: i32 = 4096;

/// Returns where it listens.
pub async fn start(rooms: Rooms) -> Result<SocketAddr> {
    let context = ServerContext::new().busy_check_enable(false).build().await;
    let hooks = context.extends.hook_mgr().register();
    let access = Access::new(rooms.clone());
    for hook in Access::HOOKS {
        hooks.add(hook, Box::new(access.clone())).await;
    }
    hooks.start().await;
    *context.extends.retain_mut().await = Box::new(rooms);

    let listener = Builder::new()
        .laddr((Ipv4Addr::LOCALHOST, 0).into())
        .backlog(BACKLOG)
        .nodelay(true)
        .allow_anonymous(false)
        .max_packet_size(MAX_PACKET)
        .max_mqueue_len(QUEUE)
        .max_qos_allowed(QoS::AtLeastOnce)
        .max_keepalive(KEEP_ALIVE)
        .allow_zero_keepalive(false)
        // A session ends with its connection. To the broker, a limit of zero is no limit.
        .session_expiry_interval(Duration::ZERO)
        .max_session_expiry_interval(Duration::from_millis(1))
        .bind()?;
    let address = listener.local_addr()?;
    MqttServer::new(context).listener_by_id(listener, address.port()).build().start();
    Ok(address)
}
