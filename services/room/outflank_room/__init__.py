"""The room service: the only writer of a room and its game."""
