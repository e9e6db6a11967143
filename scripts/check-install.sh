#!/usr/bin/env bash
# Installs the committed game the four ways people do, outside the checkout, and plays each copy.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" || true; rm -rf "$scratch"' EXIT
export WORLDGAME_HOME="$scratch/home"
quiet=(--no-audit --no-fund --prefer-offline --loglevel=error)

git clone --quiet "$checkout" "$scratch/clone"
(cd "$scratch/clone" && npm pack "${quiet[@]}" --pack-destination "$scratch" >/dev/null)
tarball=$(echo "$scratch"/worldgame-*.tgz)
echo "The tarball is $(($(wc -c <"$tarball") / 1000)) kB."

# These need the packaged examples, and QuickJS in both the main thread and a worker.
lifeforms() {
  local game=$1 starter
  starter=$(mktemp -d "$scratch/life.XXXX")/tribble.js
  "$game" life new "$starter" >/dev/null
  "$game" life run "$starter" grazer hare --seed 1 --steps 50 --json |
    grep -E '"name":"Tribble","population":[1-9][0-9]*,"energy":[0-9]+,"faults":0' >/dev/null
  "$game" sim --lifeform grazer --seeds 1..2 --jobs 2 --rounds 10 --json |
    grep -E '"grazer":[1-9]' >/dev/null
}

arena() {
  local game=$1 data url=
  data=$(mktemp -d "$scratch/arena.XXXX")
  touch "$data/banner"
  "$game" arena serve --port 0 --data "$data" >"$data/banner" 2>"$data/errors" &
  server=$!
  for _ in {1..300}; do
    url=$(sed -n 's/^The arena is at //p' "$data/banner")
    if [ -n "$url" ] || ! kill -0 "$server" 2>/dev/null; then break; fi
    sleep 0.1
  done
  if [ -z "$url" ]; then
    echo "The arena did not start. $(cat "$data/errors")" >&2
    exit 1
  fi
  curl -fsS --noproxy '*' --max-time 30 "$url/register" -d '{"name": "Ada"}' | grep '"token"' >/dev/null
  kill "$server"
  wait "$server"
  server=
}

# A few rounds of a bot are enough to use the tables of each edition.
saga() {
  "$1" run --mode saga --seed 1 --bot careful --max-rounds 10 --json |
    grep -E '^\{"rules":3,"mode":"saga",.*"round":10,' >/dev/null
  "$1" run --mode saga --rules 2 --seed 1 --bot random --max-rounds 10 --json |
    grep -E '^\{"rules":2,"mode":"saga",.*"round":10,' >/dev/null
  echo "export default () => 'wait';" >"$scratch/bot.mjs"
  "$1" evaluate --bot "$scratch/bot.mjs" --suite quick --hero knight --against none --max-rounds 5 --json |
    grep '"forfeits":0' >/dev/null
}

# By name or by path. The mod and the script make it load the parts that it puts off.
library() {
  node -e '
    const { newGame, play, report } = require(process.argv[1]);
    for (const rules of [2, 3]) {
      const game = newGame({ seed: 1, mode: "saga", mods: [{ format: 1, rules }] });
      play(game, "wait*3");
      require("node:assert").deepEqual([report(game).rules, report(game).round], [rules, 3]);
    }
  ' "$1"
}

play() {
  local game=$1 package=$2 won
  won=$("$game" run --bot careful --seeds 1..5 --json | grep -c '"status":"won"')
  "$game" run --seed 1 --do 'travel:forest' --save trip >/dev/null
  "$game" run --load trip --do wait --json | grep '"mode":"campaign"' >/dev/null
  saga "$game"
  library "$package"
  lifeforms "$game"
  arena "$game"
  echo "ok: $3 (the bot won $won of 5 campaigns)"
}

for source in "$tarball" "git+file://$scratch/clone"; do
  project=$(mktemp -d "$scratch/project.XXXX")
  cd "$project"
  echo '{ "private": true }' >package.json
  npm install "${quiet[@]}" "$source" >/dev/null
  play "$project/node_modules/.bin/worldgame" worldgame "npm install ${source/$scratch\//}"

  prefix=$(mktemp -d "$scratch/global.XXXX")
  npm install --global --prefix "$prefix" "${quiet[@]}" "$source" >/dev/null
  play "$prefix/bin/worldgame" "$prefix/lib/node_modules/worldgame" \
    "npm install --global ${source/$scratch\//}"
done
