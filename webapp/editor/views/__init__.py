"""The editor's routes, a file for each way to make a board."""
