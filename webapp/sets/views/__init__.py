"""The routes of a set's own page, and of its worksheet."""
