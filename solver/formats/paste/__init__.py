"""Finding boards in pasted text: `lines` says what each line is, and `boards` groups them."""
