"""Boards as text: codes in links, the judge's input, and whatever people paste."""
