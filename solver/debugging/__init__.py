"""Wrong solutions, and the means to find which one a program is."""
