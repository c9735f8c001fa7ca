"""The cards: their faces, their kinds in the library, and those that ship with the game."""
