"""The solver's facts as sentences in the reader's language."""
