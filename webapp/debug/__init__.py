"""The Debug page: finding a program's mistake from its code, its outputs or its log."""
