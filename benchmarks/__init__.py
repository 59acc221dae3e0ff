"""Measurements. No test depends on them."""
