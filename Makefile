SHELL := bash
.SHELLFLAGS := -eo pipefail -c
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/node_modules/.bin:$(CURDIR)/.tools/rust/bin:$(PATH)
# Cargo shares out the cores by itself.
unexport MAKEFLAGS

# `make serve ADDRESS=0.0.0.0` lets a phone on the same network in.
ADDRESS ?= 127.0.0.1
PORT ?= 8080
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
SERVER := --package pegs-and-pits-server
SERVE := target/server/pegs-and-pits-server --site dist --address $(ADDRESS) --port $(PORT)
WASM := --target wasm32-unknown-unknown
TOOL := --package site --profile tool
PLAYWRIGHT := npm exec --prefix tests -- playwright test --config tests
# An earlier release, built outside the tree: the page is timed against it, and updated from it.
EARLIER := 234471f
EARLIER_TREE := $(or $(TMPDIR),/tmp)/pegs-and-pits-$(EARLIER)
BASELINE := $(EARLIER_TREE)/dist

.PHONY: serve dev dist server package test check lint test-native test-browser test-upgrade
.PHONY: bench bench-page pictures fuzz tools browsers

## Builds the site and the server side by side, and serves the site with live play.
serve:
	$(MAKE) --jobs=2 dist server
	@exec $(SERVE)

## The same with a quick build, made again whenever a file is saved.
dev: server
	trunk build
	trunk watch & trap 'kill $$!' EXIT; $(SERVE)

## Leaves the finished site in dist/.
dist: tools
	trunk build --release

server: tools
	cargo build --locked $(SERVER) --profile server

package: dist server
	sh scripts/package.sh pegs-and-pits-$(VERSION).tar.gz

## The builds and the downloads overlap. The browser tests then have the machine to themselves.
test:
	$(MAKE) --jobs=3 dist browsers check server
	$(PLAYWRIGHT)

## All that needs no browser.
check: lint test-native

lint: tools tests/node_modules
	cargo fmt --all --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked $(TOOL) --all-targets -- -D warnings
	cargo clippy --locked $(SERVER) -- -D warnings
	cargo clippy --locked $(WASM) --profile web -- -D warnings
	rustfmt --check --edition 2024 tests/fuzz/*.rs
	npm run --prefix tests --silent lint

test-native: tools
	cargo test --locked --all-features
	cargo test --locked $(TOOL)

test-browser: dist server browsers
	cargo build --locked --all-features --profile test
	$(PLAYWRIGHT)

## Updates from the earlier release in the middle of a game.
test-upgrade: dist server $(BASELINE) browsers
	BASELINE=$(BASELINE) $(PLAYWRIGHT) --grep @upgrade

$(BASELINE): | tools
	mkdir -p $(EARLIER_TREE)
	git archive $(EARLIER) | tar -x -C $(EARLIER_TREE)
	$(MAKE) -C $(EARLIER_TREE) dist

bench: tools bench-page
	cargo run --release --features tools -- bench

bench-page: dist server $(BASELINE) browsers
	cargo build --release
	cargo build --locked --all-features --profile test
	BASELINE=$(BASELINE) node tests/bench/run.js

## Redraws the textures, the home page's pictures, the icons and the screenshots.
pictures: dist tests/node_modules browsers
	node tests/pictures/run.js

## Fuzzes the readers of links, backups and records, for FUZZ_SECONDS each.
fuzz: tools
	sh tests/fuzz/run.sh

tools:
	@sh scripts/tools.sh

browsers: tests/node_modules
	@sh scripts/browsers.sh

tests/node_modules: tests/package-lock.json
	@command -v npm >/dev/null || { echo "The tests need Node.js 20 or later, with npm." >&2; exit 1; }
	npm ci --prefix tests
	@touch $@
