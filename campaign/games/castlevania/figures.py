"""The game's figures, for its dashboards."""

from campaign.rules.figures import Figures

FIGURES = Figures()
