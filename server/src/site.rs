//! The site's files: compressed, cached for as long as is safe, and none from outside its folder.

use crate::relay;
use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use std::io;
use std::path::{self, Path};
use std::sync::Arc;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

const PAGE: &str = "index.html";
/// The build names this folder after what is in it, so nothing there ever changes.
const CODE: &str = "/code-";
/// Higher levels gain little until they are too slow for each request.
const COMPRESSION: CompressionLevel = CompressionLevel::Precise(6);

#[derive(Clone)]
pub struct Site {
    folder: Arc<Path>,
}

/// The page, told of our relay. One that was built for another relay names that one first.
async fn page(State(site): State<Site>) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(site.folder.join(PAGE)).await;
    let page = page.map_err(|_| StatusCode::NOT_FOUND)?;
    let relay = format!(r#"<meta name="relay" content="{}" /></head>"#, relay::PATH);
    Ok(Html(page.replacen("</head>", &relay, 1)))
}

async fn guard(State(site): State<Site>, request: Request, next: Next) -> Response {
    let address = request.uri().path();
    if !site.shows(address) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let caching =
        if address.starts_with(CODE) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

impl Site {
    pub fn open(folder: &Path) -> Result<Self> {
        let shown = folder.display();
        let folder = folder.canonicalize().with_context(|| format!("cannot read {shown}"))?;
        ensure!(folder.join(PAGE).is_file(), "{shown} is not a built site: it has no {PAGE}");
        Ok(Self { folder: folder.into() })
    }

    /// Whether this path, which need not exist yet, is within the site.
    pub fn holds(&self, path: &Path) -> io::Result<bool> {
        let path = path::absolute(path)?;
        let nearest = path.ancestors().find_map(|folder| folder.canonicalize().ok());
        Ok(nearest.is_some_and(|folder| folder.starts_with(&self.folder)))
    }

    /// Not a hidden file, nor what a symbolic link leads to elsewhere.
    fn shows(&self, address: &str) -> bool {
        let name = percent_decode_str(address).decode_utf8_lossy();
        let file = self.folder.join(name.trim_start_matches('/')).canonicalize();
        !name.contains("/.") && file.is_ok_and(|file| file.starts_with(&self.folder))
    }

    pub fn routes(self) -> Router {
        Router::new()
            .route("/", get(page))
            .route(&format!("/{PAGE}"), get(page))
            .fallback_service(ServeDir::new(&self.folder).append_index_html_on_directories(false))
            .layer(from_fn_with_state(self.clone(), guard))
            .layer(CompressionLayer::new().quality(COMPRESSION))
            .with_state(self)
    }
}
