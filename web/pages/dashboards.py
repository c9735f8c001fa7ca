"""Dashboards."""

from flask import Blueprint

blueprint = Blueprint("dashboards", __name__)
