"""Checks that the manual's relative links, anchors and pictures lead somewhere, and that no file in docs/ is orphaned."""

import re
import sys
from urllib.parse import unquote, urlsplit

from manual import ROOT, pages, parts

LINK = re.compile(r"\]\(<?([^)\s>]+)[^)]*\)|^\[[^\]]+\]:[ \t]*(\S+)|\b(?:src|href)=\"([^\"]+)\"", re.M)
HEADING = re.compile(r"^#+ +(.+?) *$", re.M)
INLINE_CODE = re.compile(r"`[^`\n]*`")


def prose(page):
    return [part for part in parts(page) if not part.is_code]


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    found = set()
    for part in prose(page):
        for heading in HEADING.findall(part.text):
            words = re.sub(r"\]\([^)]*\)", "", heading)
            anchor = first = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{first}-{repeats}"
            found.add(anchor)
    return found


def relative_links(page):
    for part in prose(page):
        text = INLINE_CODE.sub("", part.text)
        for match in LINK.finditer(text):
            url = urlsplit(match[match.lastindex])
            if not url.scheme and not url.netloc:
                yield part.line + text.count("\n", 0, match.start()), url


def fault(target, anchor):
    if not target.is_relative_to(ROOT):
        return "leaves the project"
    if not target.exists():
        return "does not exist"
    if anchor and target.suffix == ".md" and anchor not in anchors(target):
        return "names no heading"
    return None


def main():
    faults = []
    linked = set()
    for page in pages():
        for line, url in relative_links(page):
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            if target != page:
                linked.add(target)
            if problem := fault(target, unquote(url.fragment)):
                faults.append(f"{page.relative_to(ROOT)}:{line}: {url.geturl()} {problem}")

    for file in sorted(ROOT.glob("docs/**/*")):
        if file.is_file() and file not in linked:
            faults.append(f"{file.relative_to(ROOT)}: no page links to it")

    print("\n".join(faults) or f"Links from {len(pages())} pages to {len(linked)} files are sound.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
