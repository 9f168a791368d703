"""Text as Discord takes it: no mentions, no Markdown that was not meant, and none too long."""

import re

LONGEST = 2000
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|:(?=\S)|^-|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
_WORDS = re.compile(r"(?:\\.|\S){1,400}\s?|\s")  # an escape is never parted from what it escapes


def without_mentions(text: str) -> str:
    """Discord is also told to notify nobody, but it would still draw these as mentions."""
    return re.sub(r"@(?=everyone|here|[!&]?\d)", "@\N{ZERO WIDTH SPACE}", text)


def plain(text: str) -> str:
    return without_mentions(_MARKUP.sub(r"\\\g<0>", text))


def bold(text: str) -> str:
    return f"**{plain(text.strip())}**" if text.strip() else ""


def fits(text: str) -> bool:
    """An emoji is counted as two, which is safe however Discord counts it."""
    return len(text.encode("utf-16-le")) // 2 <= LONGEST


def split(text: str) -> list[str]:
    """Between lines where it can, or else between words."""
    messages = [""]
    for line in text.splitlines(keepends=True):
        for piece in [line] if fits(line) else _WORDS.findall(line):
            if fits(messages[-1] + piece):
                messages[-1] += piece
            else:
                messages.append(piece)
    return [message.strip() for message in messages if message.strip()]
