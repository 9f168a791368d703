"""What the styles and scripts use, against MDN's compatibility data for the oldest iOS that we support.

Features are known by name alone, so a name counts as too new only if everything of that name is.
"""

import json
import re
from collections import defaultdict

import pytest

from tests.static.tools import SCRIPTS, STYLES, esbuild, installed, name_of

OLDEST = (16, 4)
# Used only where the page works without them.
OPTIONAL = (
    ".vibrate",
    "cursor:",
    "resize:",
    "scrollbar-width:",
    "animation-timeline:",
    "scroll()",
    "@page",
    "break-after:avoid",
    "break-before:avoid",
    "hyphens:",  # esbuild asks for the prefixed one beside it
)
# Esbuild counts \p{L} as missing from a browser that lacks the newest Unicode.
TARGET = ["--target=ios16.4", "--supported:regexp-unicode-property-escapes=true"]


def _is_supported(feature):
    statements = feature["__compat"]["support"].get("safari_ios", {})
    for each in statements if isinstance(statements, list) else [statements]:
        added = re.findall(r"\d+", str(each.get("version_added")))
        if (
            added
            and tuple(map(int, added)) <= OLDEST
            and not {"prefix", "flags", "alternative_name"} & set(each)
        ):
            return True
    return False


def _members(group):
    return [(name, each) for name, each in group.items() if "__compat" in each]


def _spellings(data):
    """Each feature with a way in which `used_in_script` or `used_in_styles` would name it."""
    for owner, interface in _members(data["api"]) + _members(data["javascript"]["builtins"]):
        yield owner, interface
        for name, member in _members(interface):
            name = name.removesuffix("_static")
            yield f"{owner}.{name}", member
            yield f".{name}", member
            if owner == "Window":
                yield name, member
    css = data["css"]
    for name, feature in _members(css["properties"]):
        yield f"{name}:", feature
        yield from ((f"{name}:{value}", each) for value, each in _members(feature))
    yield from ((f":{name}", each) for name, each in _members(css["selectors"]))
    yield from ((f"@{name}", each) for name, each in _members(css["at-rules"]))
    for name, feature in _members(css["types"]):
        yield from ((f"{inner}()", each) for inner, each in [(name, feature), *_members(feature)])


@pytest.fixture(scope="module")
def too_new():
    data = json.loads(installed("@mdn/browser-compat-data/data.json").read_bytes())
    supported = defaultdict(bool)
    for spelling, feature in _spellings(data):
        supported[spelling] |= _is_supported(feature)
    return {
        spelling for spelling, works in supported.items() if not works and not spelling.startswith(OPTIONAL)
    }


def used_in_script(code):
    ours = set(re.findall(r"(?:function|class) (\w+)|(\w+)\([^()]*\)\{|(\w+)[:=]", code))
    own_names = {name for groups in ours for name in groups}
    own_names |= set(re.findall(r"\w+", " ".join(re.findall(r"import\{.*?\}", code))))
    calls = set(re.findall(r"(?<![\w.])\w+(?=\()|\.\w+(?=\()", code))
    members = set(re.findall(r"\b[A-Z]\w+\.\w+", code))
    members |= {
        name.capitalize() + rest for name, rest in re.findall(r"\b(navigator|document)(\.\w+)\b(?!\?)", code)
    }
    return members | {call for call in calls if call.lstrip(".") not in own_names}


def used_in_styles(code):
    declared = re.findall(r"(?<=[{;])([a-z-]+):([^{};]*)(?=[;}])", code)
    selectors = " ".join(re.findall(r"[^{};]*(?=\{)", code))
    return (
        {f"{name}:" for name, _ in declared}
        | {f"{name}:{word}" for name, value in declared for word in value.split()}
        | {f"{name}()" for _, value in declared for name in re.findall(r"([a-z-]+)\(", value)}
        | set(re.findall(r"[:@][a-z-]+", selectors))
    )


USED_IN = {".js": used_in_script, ".css": used_in_styles}


@pytest.mark.parametrize("file", SCRIPTS + STYLES, ids=name_of)
def test_nothing_is_too_new(file, too_new):
    code = esbuild(file.read_text(encoding="utf-8"), file.suffix)
    assert USED_IN[file.suffix](code) & too_new == set()
    assert esbuild(code, file.suffix, *TARGET) == esbuild(code, file.suffix), "it must be rewritten"


def test_the_check_knows_what_is_too_new(too_new):
    script = "a.togglePopover();a.append(b);AbortSignal.any([]);Object.groupBy(a,b);requestIdleCallback(f)"
    found = {".togglePopover", "AbortSignal.any", "Object.groupBy", "requestIdleCallback"}
    assert used_in_script(script) & too_new >= found
    styles = "a:popover-open:has(b){top:0;color:light-dark(red,tan);backdrop-filter:none}@starting-style{}"
    found = {":popover-open", "light-dark()", "backdrop-filter:", "@starting-style"}
    assert used_in_styles(styles) & too_new == found
