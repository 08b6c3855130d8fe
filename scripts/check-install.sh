#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL, with the Node on PATH,
# and checks that each `damas` serves the app. It needs the npm registry. The git installs take HEAD.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
export XDG_CACHE_HOME="$work/cache" XDG_DATA_HOME="$work/data" LC_ALL=C npm_config_loglevel=error

# Every install starts on the default data folder, and must find there the match that the first one made.
match=
check() {
  local damas=$1 url stylesheet
  : >"$work/log"
  "$damas" --port 0 >"$work/log" 2>&1 &
  server=$!
  until url=$(grep -m1 -o 'http://localhost:[0-9]*' "$work/log"); do
    kill -0 "$server" 2>/dev/null || { cat "$work/log"; server=; exit 1; }
    sleep 0.2
  done

  curl -fsS "$url/" >"$work/home.html"
  stylesheet=$(grep -o 'href="/[^"]*\.css[^"]*"' "$work/home.html" | head -n 1 | cut -d '"' -f 2)
  curl -fsS -o /dev/null -w '%{content_type}' "$url$stylesheet" | grep -q '^text/css'
  [ -n "$match" ] || match=$(curl -fsS "$url/api/v1/matches" -H 'Content-Type: application/json' -d '{}' |
    node -p 'JSON.parse(fs.readFileSync(0)).match.id')
  curl -fsS -o /dev/null "$url/m/$match"
  # The computer's first move needs the engine's data.
  curl -fsS "$url/api/v1/matches" -d '{"opponent":"computer","side":"black"}' | grep -q '"turn":"black"'

  kill "$server"
  wait "$server"
  server=
  echo "ok: $damas"
}

(cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)
cd "$work"

npm install --global --prefix "$work/packed" "$work"/damas-*.tgz
check "$work/packed/bin/damas"

npm install --prefix "$work/cloned" "git+file://$root"
check "$work/cloned/node_modules/.bin/damas"

# Without --install-links, npm links a global git install to a temporary clone, and then deletes the clone.
npm install --global --install-links --prefix "$work/cloned-global" "git+file://$root"
check "$work/cloned-global/bin/damas"
