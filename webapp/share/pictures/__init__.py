"""Looks in, PNG or GIF bytes out."""
