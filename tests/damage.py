"""Ways to damage good data, and good text. Parts are borrowed from other good data."""

from copy import deepcopy

ODD_VALUES = [
    *(None, True, False, 0, -1, 2, 7, 1000, 10**30, 0.5, 1e999),
    *("", " ", "?!", "pass", "self", "wolf", "centre-0", "centre-9", "a\0", "\x1b[2J", "{x}", "²"),
    *([], {}, [[]], [{}], ["self"], {"view": "self"}, {"what": "ever"}),
]
SCRAPS = [*":-[]{}&*!|>,'\"#\t\n\0 ", "\x1b[2J", "<<: ", "as: ", "- - ", "1e999", "\u202e", "---\n"]


def slots(value):
    """Each list or mapping within a value, once for each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def misshapen(rng, data, others=(), odd_values=ODD_VALUES):
    """A copy of the data with a few parts replaced, added, renamed, repeated or removed."""
    data = deepcopy(data)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        if own := [*slots(data)]:
            lenders = [*slots(rng.choice([data, *others]))] or own
            _damage(rng, *rng.choice(own), lenders, odd_values)
    return data


def _damage(rng, holder, key, lenders, odd_values):
    # What stands under the same key elsewhere often gets past the parser, to the checks behind it.
    alike = [(lender, other) for lender, other in lenders if other == key]
    lender, lent_key = rng.choice(alike if alike and rng.random() < 0.5 else lenders)
    lent = deepcopy(lender[lent_key])
    match rng.choice(["spoil", "borrow", "borrow", "add", "rename", "wrap", "remove"]), holder:
        case "spoil", _:
            holder[key] = deepcopy(rng.choice(odd_values))
        case "borrow", _:
            holder[key] = lent
        case "add" | "rename", list():
            holder.insert(key, lent)
        case "add", dict():
            holder[str(lent_key)] = lent
        case "rename", dict():
            holder[str(lent_key)] = holder.pop(key)
        case "wrap", _:
            holder[key] = [holder[key], deepcopy(holder[key])]
        case "remove", _:
            del holder[key]


def mistyped(rng, text):
    """The text with a few letters cut out, or a scrap put in, or both."""
    start = rng.randint(0, len(text))
    return text[:start] + rng.choice(["", *SCRAPS]) + text[start + rng.randint(0, 9) :]
