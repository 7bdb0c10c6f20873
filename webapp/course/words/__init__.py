"""The words of the course, “Write it yourself”."""
