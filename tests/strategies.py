"""Hypothesis strategies for input from outside."""

import copy

from hypothesis import strategies as st

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=()), max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


@st.composite
def damaged(draw, document):
    """A JSON document with one part removed, replaced or slightly altered."""
    document = copy.deepcopy(document)
    places = list(_places(document))
    holder, key = places[draw(st.integers(0, len(places) - 1))]
    old, harm = holder[key], draw(st.sampled_from(["remove", "replace", "alter"]))
    if harm == "remove":
        del holder[key]
    elif harm == "alter" and isinstance(old, str) and old:
        at = draw(st.integers(0, len(old) - 1))
        holder[key] = old[:at] + draw(st.text(old + "²٣-\0", max_size=2)) + old[at + 1 :]
    elif harm == "alter" and isinstance(old, int):
        holder[key] = old + draw(st.integers(-3, 200))
    else:
        holder[key] = draw(json_values)
    return document
