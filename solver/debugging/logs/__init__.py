"""A debug log: its shapes, the ways to read them, and the evidence. Start at `checking`."""
