"""Making a board: drawing, pasting, boards to order, and turning a drawing into a puzzle."""
