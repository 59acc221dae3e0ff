"""Draws the table's scenes with pygame, and makes its sounds."""
