"""The judge's report and its stages as sentences."""
