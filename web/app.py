"""The app factory."""

from flask import Flask

import templates
from campaign.service import Questledger
from web import access, api, assets, current, errors, forms, pages
from web.jobs import Jobs


def create_app(questledger: Questledger, door: access.Door | None = None) -> Flask:
    app = Flask(__name__, template_folder=None)
    app.extensions["questledger"] = questledger
    app.extensions["door"] = door or access.Door()
    app.extensions["jobs"] = Jobs()
    templates.configure(app.jinja_env)
    app.jinja_env.globals.update(door=access.door, visitor=access.visitor)
    access.protect(app, questledger.folder, exempt=api.TOPICS)
    errors.explain(app)
    app.context_processor(forms.page_context)
    app.url_defaults(current.keep_viewpoint)
    for topic in (api, assets, *pages.TOPICS):
        app.register_blueprint(topic.blueprint)
    return app
