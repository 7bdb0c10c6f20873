"""Hunts and boards as markup, step data, an offline file and pictures."""
