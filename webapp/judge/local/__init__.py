"""Running programs on this computer: the only code that starts a process. No Click, no Flask."""
