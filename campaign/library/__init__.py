"""Cards that a table typed in. All campaigns of a game share them."""
