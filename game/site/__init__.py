"""The site builder and its server. Never shipped to the browser."""
