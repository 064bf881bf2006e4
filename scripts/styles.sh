#!/bin/sh
# Joins the style sheets, so that a first visit fetches one file. Each folder may override those
# before it; within a folder, the order never matters.
set -eu
mkdir -p target
cd style
cat base/*.css pieces/*.css controls/*.css ui/*.css games/*/*.css app/*.css >../target/site.css
