#!/bin/sh
# Prints a solution as one file for its judge. See --help.
exec "$(dirname "$0")/xtask/run.sh" paste "$@"
