"""The rules pages."""

from flask import Blueprint

blueprint = Blueprint("rules", __name__)
