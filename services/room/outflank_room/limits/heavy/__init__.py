"""Admits only as many games as the heavy pool can play at their full strength."""
