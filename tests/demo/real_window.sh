#!/bin/sh
# Drives the demo's window with real mouse and key events. Run it under xvfb-run, with the program as its argument.
set -eu

# SDL would otherwise start a D-Bus session for this display, and libdbus leaks when that fails.
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

output=$(mktemp)
# Without OpenGL, whose drivers may be missing and leak under the sanitizers.
SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "$1" --scene portrait >"$output" &
demo=$!
trap 'kill "$demo" 2>/dev/null || true; rm -f "$output"' EXIT

wait_for_scene() {
	window=$(timeout 60 xdotool search --sync --onlyvisible --name "^b2cut: $1\$")
}

drag() {
	xdotool mousemove --window "$window" "$1" "$2" mousedown 1 mousemove --window "$window" "$3" "$4" mouseup 1
}

wait_for_scene portrait
xdotool windowfocus --sync "$window"
drag 300 420 900 420 # Across the picture: the first split.

xdotool mousemove --window "$window" 50 21 click 1 # The first button of the scene list.
wait_for_scene workshop

# At half the size the crate is here. At the old size these points are on the bare wall.
xdotool windowsize --sync "$window" 600 338
drag 210 150 210 280

xdotool key Escape
wait "$demo"
cat "$output"
grep -q '^scene=workshop .* bodies=5 splits=2$' "$output"
