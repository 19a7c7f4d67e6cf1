#!/usr/bin/env bash
# Checks that each folder of the library includes only those before it, and that Box2D starts at the engine.
set -euo pipefail
cd "${1:-$(dirname "$0")/../b2cut}/src"

layers=(core polygon cells tools plan stress engine world blade queue breaker outline terrain sprite)
status=0

# refuse WHY LINES
refuse() {
	[[ -z $2 ]] || { printf '%s\n%s\n' "$1" "$2"; status=1; }
}

for entry in *; do
	[[ " ${layers[*]} " == *" $entry "* ]] || refuse "This has no place among the layers in $0:" "$entry"
done

allowed=""
for layer in "${layers[@]}"; do
	allowed+="${allowed:+|}$layer"
	refuse "$layer/ may include only $allowed:" \
		"$(grep -rn '#include "' "$layer" | grep -vE "#include \"($allowed)/[a-z0-9_/]+\\.h\"" || true)"

	# Where Box2D is a system package, the compiler finds its headers without being told.
	if [[ $allowed != *engine* ]]; then
		refuse "$layer/ must include nothing of Box2D:" \
			"$(grep -rnE '#include <(box2d|b2cut)/' "$layer" | grep -vE '<b2cut/(limits|status)\.h>' || true)"
	fi
done
refuse "These two headers must include nothing:" "$(grep -n '#include' ../include/b2cut/{limits,status}.h || true)"
exit "$status"
