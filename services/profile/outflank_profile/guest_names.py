"""Names for guests."""

import random

_MANNERS = """
Amber Bold Brave Bright Brisk Calm Clever Cosy Daring Deft Eager Fleet Gentle Glad Golden Happy
Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Quiet Silver Steady Sunny Witty
"""
_ANIMALS = """
Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibex Koala Lemur Lynx
Magpie Marten Moose Orca Otter Owl Panda Penguin Puffin Raven Robin Seal Swan Tapir Wren Zebra
"""


def pick() -> str:
    return f"{random.choice(_MANNERS.split())} {random.choice(_ANIMALS.split())}"
