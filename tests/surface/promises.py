"""Promises as lines of `name: word word`, and what counts as breaking it.

A name's last part belongs to the name before it, as a field does to its shape. Names and words may
be added, but not taken away. The two words that ask something of callers work the other way round.
"""

from collections import defaultdict

REQUIRED = "required"  # a caller must give it
NULLABLE = "nullable"  # a caller must be ready to get null, or nothing
_DEMANDS = {REQUIRED, NULLABLE}


def gather(pairs):
    found = defaultdict(set)
    for name, words in pairs:
        found[name].update(words)
    return dict(found)


def write(surface):
    lines = (" ".join([f"{name}:", *sorted(words)]) for name, words in sorted(surface.items()))
    return "".join(f"{line}\n" for line in lines)


def read(text):
    parts = (line.partition(":") for line in text.splitlines())
    return {name: set(words.split()) for name, _, words in parts}


def broken(released, current):
    for name, words in released.items():
        if name not in current:
            yield f"{name} is gone"
            continue
        for word in sorted(words - current[name] - _DEMANDS):
            yield f"{name} has lost {word}"
        for word in sorted((current[name] - words) & _DEMANDS):
            yield f"{name} has become {word}"
    for name, words in current.items():
        if name not in released and REQUIRED in words and name.rpartition(" ")[0] in released:
            yield f"{name} is new and {REQUIRED}"
