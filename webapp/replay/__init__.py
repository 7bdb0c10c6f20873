"""The player: a hunt second by second, one search up close, and two sharks side by side."""
