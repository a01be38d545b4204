"""Hypothesis strategies that spoil a good file."""

import json
import re

from hypothesis import strategies as st

ODD_WORDS = [
    *["", "-1", "0", "1e308", "1e999", "9" * 5000, "nan", "NaN", "null", "true", "[]", "{}", '"', '"\\u0000"'],
    *["\0", "\n", "é", "~nobody", "..", "/" + "x" * 300, "\\UFFFFFFFF", "[" * 600, "*a", "&x;", "<"],
]
ODD_VALUES = [None, True, -1, 0, 21, 2**70, 0.5, 1e308, float("nan"), "", "x", "\ud800", [], [[]], {}, {"\n": 1}]


@st.composite
def with_odd_word(draw, text):
    """One word or number is replaced."""
    start, end = draw(st.sampled_from([word.span() for word in re.finditer(r"[\w.]+", text)]))
    return text[:start] + draw(st.sampled_from(ODD_WORDS)) + text[end:]


@st.composite
def with_odd_value(draw, text):
    """Still JSON, but one value at any depth is replaced."""
    parents = [document := json.loads(text)]
    places = []
    for parent in parents:
        for key in parent if isinstance(parent, dict) else range(len(parent)):
            places.append((parent, key))
            parents += [parent[key]] if isinstance(parent[key], dict | list) else []
    parent, key = places[draw(st.integers(0, len(places) - 1))]
    parent[key] = draw(st.sampled_from(ODD_VALUES))
    return json.dumps(document)


@st.composite
def with_odd_bytes(draw, content):
    """A few bytes change near either end, where headers and indexes lie, and the file may be cut short."""
    spoilt = bytearray(content)
    reach = min(200, len(content) - 1)
    for at in draw(st.lists(st.integers(-reach, reach), min_size=1, max_size=3)):
        spoilt[at] = draw(st.integers(0, 255))
    return bytes(spoilt[: draw(st.none() | st.integers(0, len(content)))])
