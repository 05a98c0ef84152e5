#!/bin/sh
# Starts a crate for a new problem. See --help.
exec "$(dirname "$0")/xtask/run.sh" new "$@"
