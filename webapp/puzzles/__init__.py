"""Playing: puzzles, the levels, the puzzle of the day, and the quiz."""
