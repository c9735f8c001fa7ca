"""A scripted player. It plays the sample, and measures the house deck."""
