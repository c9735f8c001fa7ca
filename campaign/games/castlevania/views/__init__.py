"""Parts of the board that the templates draw: pictures, pads and each hunter's kit."""
