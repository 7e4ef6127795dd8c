#!/bin/sh
# Starts Parlor for the local network. This file belongs beside the binary.
exec "$(dirname "$0")/parlor" --lan
