#!/bin/sh
# Times the pastes beside textbook baselines. See --help.
exec "$(dirname "$0")/xtask/run.sh" bench "$@"
