"""A hunt as sentences: its meals, the known mistakes, and where two hunts part."""
