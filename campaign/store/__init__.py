"""Storage: the event streams, and the read models that are written with them."""
