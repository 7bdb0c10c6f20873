"""Finding a program's shark among the integers that it assigns.

A tapped copy of the program reports each assignment. On easy boards, the streams of integers that
behave as a shark's row, column, time and size do are taken to be those. On the failing board the
same streams are its meals. Where streams that fit equally disagree, only what they share is kept.
"""

from solver.debugging.following.finding import find_shark
from solver.debugging.following.recording import Recording, Site
from solver.debugging.following.shark import Lines

__all__ = ["Lines", "Recording", "Site", "find_shark"]
