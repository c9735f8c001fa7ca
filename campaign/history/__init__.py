"""The tree of steps, and the events that stand outside it: names, sessions and notes."""
