#!/bin/sh
# Takes the manual's pictures: gallery.sh PROGRAM FOLDER. Needs xvfb, Mesa, ImageMagick and pngquant.
set -eu

program=$1
folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$folder"

# Scene, seed and frame. Each is drawn at twice its final size, which smooths the edges.
shoot() {
	SDL_VIDEODRIVER=x11 xvfb-run --auto-servernum --server-args='-screen 0 1600x900x24' "$program" \
		--scene "$1" --seed "$2" --frames "$3" --autoplay --width 1600 --height 900 --screenshot "$scratch/large.png"
	convert "$scratch/large.png" -resize 50% "$scratch/small.png"
	pngquant --force --strip --speed 1 --floyd=0.4 --output "$folder/$1.png" "$scratch/small.png"
}

shoot workshop 1 232
shoot portrait 1 178
shoot fruit 1 262
shoot snake 1 112
shoot terrain 1 150
shoot glass 1 112
shoot bridge 1 165
shoot stress 1 172
