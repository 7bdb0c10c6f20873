"""Building, running and examining a user's solution."""
