"""The decisions. They are pure: given a room, an event and the facts, they touch nothing."""
