"""A recorded run as the stepper shows it: line by line, with each variable's changes."""
