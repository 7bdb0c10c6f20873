"""What we know of each language, a file each. Nothing here starts a process."""

from webapp.judge.languages.recognizing import BY_ID, BY_SUFFIX, LANGUAGES, is_program, recognize

__all__ = ["BY_ID", "BY_SUFFIX", "LANGUAGES", "is_program", "recognize"]
