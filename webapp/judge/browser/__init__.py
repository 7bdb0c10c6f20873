"""Judging in the visitor's browser. The server plans the runs, and never runs a program."""
