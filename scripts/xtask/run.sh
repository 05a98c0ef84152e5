#!/bin/sh
# Runs xtask from any folder. Cargo's progress is shown when xtask may need building, since silence
# would look like a hang: before its first run, and when its sources have changed since the last.
here=$(dirname "$0")
last_run=${CARGO_TARGET_DIR:-$here/../../target}/xtask/lock
quiet=
if [ -e "$last_run" ] && [ -z "$(find "$here" "$here/../../crates/judgeio" -newer "$last_run")" ]; then
    quiet=--quiet
fi
exec cargo run $quiet --manifest-path "$here/Cargo.toml" -- "$@"
