"""The routes of playing a puzzle, choosing one, and the quiz."""
