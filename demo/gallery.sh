#!/bin/sh
# Takes the manual's pictures: gallery.sh PROGRAM FOLDER. Needs xvfb, Mesa, ImageMagick and pngquant.
set -eu

program=$1
folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$folder"

# Scene, seed, frame and number of colours. Each is drawn at twice its final size, which smooths the edges.
shoot() {
	SDL_VIDEODRIVER=x11 xvfb-run --auto-servernum --server-args='-screen 0 1440x810x24' "$program" \
		--scene "$1" --seed "$2" --frames "$3" --autoplay --width 1440 --height 810 --screenshot "$scratch/large.png"
	convert "$scratch/large.png" -resize 50% "$scratch/small.png"
	pngquant --force --strip --speed 1 --floyd=0.4 --output "$folder/$1.png" "${4:-256}" "$scratch/small.png"
}

shoot workshop 1 214
shoot portrait 1 265
shoot fruit 2 277
shoot snake 1 120
shoot terrain 1 147
shoot glass 1 108
shoot bridge 1 240
shoot stress 1 172 64
