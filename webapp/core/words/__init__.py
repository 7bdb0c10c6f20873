"""Sentences that every page may need: what a cell is called, and why input is refused."""
