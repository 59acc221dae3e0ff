"""Search and advice. Every line is replayed through the rules before it is given out."""
