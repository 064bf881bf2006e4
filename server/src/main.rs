//! Serves the site, and a relay for live play, on one port.

mod access;
mod broker;
mod crowd;
mod options;
mod relay;
mod rooms;
mod site;
mod topic;
mod welcome;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::routing::get;
use clap::Parser;
use crowd::Crowd;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use options::Options;
use relay::{Peer, Relay};
use rooms::Rooms;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

/// A connection that asks for nothing in this time is closed.
const IDLE: Duration = Duration::from_secs(20);
/// The wait after the system has refused us a connection, as when it is out of files.
const PAUSE: Duration = Duration::from_millis(100);

async fn serve(listener: TcpListener, routes: Router) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = hyper::service::service_fn(move |mut request| {
            request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
            hyper::service::Service::call(&routes, request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection.with_upgrades());
    }
}

/// One thread relays for less CPU time than several, and is ample for the limits.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Options { site, address, port, data, limits } = Options::parse();
    let site = site::Site::open(&site)?;
    let listener = TcpListener::bind((address, port))
        .await
        .with_context(|| format!("cannot listen on port {port} of {address}"))?;
    ensure!(!site.holds(&data)?, "the data's folder must be outside the site's");
    let rooms = Rooms::open(&data, limits)
        .with_context(|| format!("cannot keep rooms in {}", data.display()))?;

    let crowd = Arc::new(Crowd::new(limits)?);
    let relay = Relay { broker: broker::start(rooms).await?, crowd };
    let routes = Router::new()
        .route("/health", get(relay::health))
        .route(&format!("/{}", relay::PATH), get(relay::enter))
        .with_state(relay)
        .fallback_service(site.routes());

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    welcome::print(listener.local_addr()?)?;
    // Every message is written before it is passed on, so there is nothing to finish.
    tokio::select! {
        () = serve(listener, routes) => {}
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    Ok(())
}
