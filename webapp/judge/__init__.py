"""Judging a user's solution. The only code that starts a process. Start at `judging`."""
