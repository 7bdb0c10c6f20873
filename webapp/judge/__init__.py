"""Judging a program: the bench and its report. solver/judge/ decides which runs to ask for."""
