"""Fails unless a playthrough differs from the released one only by fields added to its outcomes."""

import json
import sys


def keeps(old, new):
    if type(old) is not type(new):
        return False
    if isinstance(old, dict):
        return all(key in new and keeps(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    return old == new


def lines(path):
    with open(path, encoding="utf-8") as file:
        return file.read().split("\n")


name = sys.argv[2]
released, played = lines(sys.argv[1]), lines(name)
gained = 0
for number, (old, new) in enumerate(zip(released, played), 1):
    if old == new:
        continue
    if not (old.startswith("{") and new.startswith("{") and keeps(json.loads(old), json.loads(new))):
        sys.exit(f"{name}:{number} has changed\n  released: {old}\n  today:    {new}")
    gained += 1
if len(released) != len(played):
    sys.exit(f"{name} has {len(played)} lines, and the released one {len(released)}")
print(f"{name}: {len(played)} lines, of which {gained} gained a field")
