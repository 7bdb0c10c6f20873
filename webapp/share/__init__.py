"""A board as things to send: the Share dialog, pictures, write-ups and the offline file."""
