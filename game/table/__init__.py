"""What is on screen and how it answers the player. No pygame: `view` draws what this describes."""
