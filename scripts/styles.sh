#!/bin/sh
# Joins the style sheets, without comments and indents, so that a first visit fetches one small
# file. Each folder may override those before it; within a folder, the order never matters.
set -eu
mkdir -p target
cd style
cat base/*.css pieces/*.css controls/*.css ui/*.css games/*/*.css app/*.css |
  tr -d '\r' | tr '\n' ' ' |
  sed -E 's:/\*([^*]|\*[^/])*\*/::g; s/ +/ /g; s/ ?([{};]) ?/\1/g; s/([:,]) /\1/g' >../target/site.css
