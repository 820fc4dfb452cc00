"""A tournament's decisions. They are pure: the time, and all else from outside, is given."""
