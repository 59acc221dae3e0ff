"""Klondike solitaire. docs/interfaces.md names the public surface; all modules are private."""
