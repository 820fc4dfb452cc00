"""The rules service: says what a move does. It holds no state."""
