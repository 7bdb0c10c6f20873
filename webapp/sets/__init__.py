"""Several boards under one link: sets, worksheets, and a group's results."""
