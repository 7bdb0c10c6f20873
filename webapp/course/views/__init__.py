"""The routes of the course, and of the gallery of examples."""
