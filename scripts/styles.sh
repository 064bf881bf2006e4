#!/bin/sh
# Joins the style sheets, so that a first visit fetches one file. Later ones override earlier ones.
set -eu
mkdir -p target
cd style
cat tokens.css base.css controls.css dialog.css game.css moves.css confetti.css \
  board.css stones.css labels.css players.css cuant.css drawing.css study.css \
  pages.css home.css games.css rules.css daily.css preferences.css >../target/site.css
