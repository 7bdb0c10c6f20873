"""A hunt as it is shown: each second, each cell, one search in full, and the quiz."""
