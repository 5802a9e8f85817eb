#!/usr/bin/env python3
"""Breadth-first search, one rung at a time."""
import sys

begin, target, _, *words = sys.stdin.read().split()
unseen = set(words)
rung = {begin}
steps = 0
while rung and target not in rung:
    rung = {word for word in unseen for last in rung if sum(a != b for a, b in zip(word, last)) == 1}
    unseen -= rung
    steps += 1
print(steps if rung else 0)
