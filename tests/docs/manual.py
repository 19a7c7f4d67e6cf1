"""What the checks of the manual share: its pages, each divided into prose and code."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^[ \t]*```([^\n]*)\n(.*?)^[ \t]*```[ \t]*$", re.M | re.S)


@dataclass
class Part:
    """A stretch of prose, or a code block with the words after its opening fence."""

    line: int
    text: str
    is_code: bool = False
    tags: tuple = ()


def pages():
    return sorted(ROOT.glob("*.md")) + sorted(ROOT.glob("docs/**/*.md"))


def parts(page):
    text = page.read_text(encoding="utf-8")

    def line_at(offset):
        return text.count("\n", 0, offset) + 1

    start = 0
    for block in FENCED.finditer(text):
        yield Part(line_at(start), text[start : block.start()])
        yield Part(line_at(block.start(2)), block[2], True, tuple(block[1].split()))
        start = block.end()
    yield Part(line_at(start), text[start:])
