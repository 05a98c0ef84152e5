#!/bin/sh
# Judges the solutions on their cases. See --help.
exec "$(dirname "$0")/xtask/run.sh" test "$@"
