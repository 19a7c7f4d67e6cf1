"""Writes the manual's C++ blocks as source files, and prints their paths as a CMake list.

Usage: extract_examples.py BOX2D_MAJOR FOLDER

  ```cpp           with a main(): a whole program, which is built as it stands and must exit with 0
  ```cpp           without: statements, compiled as the body of a function
  ```cpp file      functions or types, compiled at file scope; the page's later blocks can use them
  ```cpp box2d3    for Box2D 3, and may be joined with "file"; all other blocks are for 2.4

Blocks without a main() can use the names in context.h. A page declares more, for the blocks that follow, with
  <!-- given: extern b2Body* crate; void PlaySound(b2Vec2 at); -->
or with <!-- given box2d3: ... -->.
"""

import re
import sys
from pathlib import Path

from manual import ROOT, pages, parts

GIVEN = re.compile(r"<!-- *given( box2d3)?:(.*?)-->", re.S)
INCLUDE = re.compile(r"^[ \t]*#include.*$", re.M)


def sources(page, box2d3):
    """Yields the name and text of each program on a page, and of one file with all its fragments."""
    name = "-".join(page.relative_to(ROOT).with_suffix("").parts)
    includes = ['#include "context.h"']
    fragments = []
    programs = 0
    for part in parts(page):
        if not part.is_code:
            fragments += [code for tag, code in GIVEN.findall(part.text) if bool(tag) == box2d3]
            continue
        if part.tags[:1] not in [("cpp",), ("c++",)]:
            continue
        if unknown := set(part.tags[1:]) - {"file", "box2d3"}:
            sys.exit(f"{page}:{part.line - 1}: unknown tags {sorted(unknown)}\n\n{__doc__}")
        if ("box2d3" in part.tags) != box2d3:
            continue

        code = f'#line {part.line} "{page.as_posix()}"\n{part.text}'
        if re.search(r"\bint main\(", code):
            programs += 1
            yield f"{name}-{programs}.program.cpp", code
            continue
        includes += INCLUDE.findall(code)
        code = INCLUDE.sub("", code)
        fragments.append(code if "file" in part.tags else f"void Line{part.line}()\n{{\n{code}}}")

    if fragments:
        yield f"{name}.fragments.cpp", "\n".join([*includes, "namespace page\n{", *fragments, "}\n"])


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for page in pages():
        for name, text in sources(page, box2d3=sys.argv[1] == "3"):
            file = folder / name
            # An unchanged file keeps its date, and is not compiled again.
            if not file.exists() or file.read_text(encoding="utf-8") != text:
                file.write_text(text, encoding="utf-8")
            written.append(file.as_posix())
    print(";".join(written), end="")


if __name__ == "__main__":
    main()
