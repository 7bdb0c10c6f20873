"""Boards in whatever people paste.

`rows` says what each line holds, `blocks` cuts the rows into blocks, and `reader` decides each
block once. No stage changes what an earlier one found.
"""
