#!/bin/sh
# Runs xtask from any folder. Its first build is shown, since silence would look like a hang.
here=$(dirname "$0")
quiet=--quiet
[ -e "${CARGO_TARGET_DIR:-$here/../../target}/debug/xtask" ] || quiet=
exec cargo run $quiet --manifest-path "$here/Cargo.toml" -- "$@"
