"""Importing and exporting games."""
