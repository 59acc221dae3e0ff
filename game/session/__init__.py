"""A player's games: history, clock, saves, statistics and settings."""
