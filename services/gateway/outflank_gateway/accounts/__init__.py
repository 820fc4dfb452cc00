"""Becoming somebody, and looking after an account."""
