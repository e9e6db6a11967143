#!/usr/bin/env bash
# Installs the committed game the four ways people do, outside the checkout, and plays each copy.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export WORLDGAME_HOME="$scratch/home"
quiet=(--no-audit --no-fund --prefer-offline --loglevel=error)

git clone --quiet "$checkout" "$scratch/clone"
(cd "$scratch/clone" && npm pack "${quiet[@]}" --pack-destination "$scratch" >/dev/null)
tarball=$(echo "$scratch"/worldgame-*.tgz)

play() {
  local game=$1 won
  won=$("$game" run --bot careful --seeds 1..5 --json | grep -c '"status":"won"')
  "$game" run --seed 1 --do 'travel:forest' --save trip >/dev/null
  "$game" run --load trip --do wait --json | grep '"mode":"campaign"' >/dev/null
  echo "ok: $2 (the bot won $won of 5 campaigns)"
}

for source in "$tarball" "git+file://$scratch/clone"; do
  project=$(mktemp -d "$scratch/project.XXXX")
  cd "$project"
  echo '{ "private": true }' >package.json
  npm install "${quiet[@]}" "$source" >/dev/null
  play "$project/node_modules/.bin/worldgame" "npm install ${source/$scratch\//}"

  prefix=$(mktemp -d "$scratch/global.XXXX")
  npm install --global --prefix "$prefix" "${quiet[@]}" "$source" >/dev/null
  play "$prefix/bin/worldgame" "npm install --global ${source/$scratch\//}"
done
