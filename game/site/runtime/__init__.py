"""Python and pygame-ce for the browser: downloaded or compiled once, then kept in a cache."""
