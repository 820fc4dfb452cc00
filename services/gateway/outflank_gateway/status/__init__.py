"""Probes, and the time."""
