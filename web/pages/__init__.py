"""The pages of the site, a blueprint for each topic."""
