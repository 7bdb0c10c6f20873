"""A puzzle's goal, misses and hints as sentences, and the levels' names."""
