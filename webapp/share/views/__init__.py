"""The routes of the Share dialog, and of each file and picture."""
