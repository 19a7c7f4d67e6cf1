#!/bin/sh
# Installs a build, moves it, and plays the demo from there. Arguments: cmake, the build folder and its configuration.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" --install "$2" --config "$3" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/moved here"
cd "$scratch"
SDL_VIDEODRIVER=dummy "moved here/bin/b2cut-demo" --autoplay --frames 60 --screenshot shot.png | grep ' splits=1$'
test -s shot.png
grep -q "SIL OPEN FONT LICENSE" "moved here/share/doc/b2cut/Quicksand-OFL.txt"
