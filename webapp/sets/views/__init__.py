"""The routes of a set: for its author, for its receiver, and as a worksheet."""
