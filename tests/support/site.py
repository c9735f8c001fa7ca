"""Reading pages and PDFs, and sending a page's forms as a browser without JavaScript would."""

from collections import Counter
from functools import cached_property
from io import BytesIO

from pypdf import PdfReader
from selectolax.lexbor import LexborHTMLParser
from werkzeug.datastructures import MultiDict


class Page:
    def __init__(self, response):
        self.status, self.html = response.status_code, response.text

    @cached_property
    def tree(self):
        return LexborHTMLParser(self.html)

    @cached_property
    def text(self):
        return " ".join(self.tree.root.text().split())

    @cached_property
    def tags(self):
        return Counter(node.tag for node in self.tree.css("*"))

    @cached_property
    def ids(self):
        return Counter(node.id for node in self.tree.css("[id]"))

    @cached_property
    def links(self):
        return [node.attrs["href"] for node in self.tree.css("a")]

    @cached_property
    def forms(self):
        """Each form's address and the inputs that it would send, by its id."""
        return {form.id: (form.attrs["action"], _sent(form)) for form in self.tree.css("form")}


def _sent(form):
    return MultiDict(
        (one["name"], one.get("value") or "")
        for one in (node.attributes for node in form.css("input[name]"))
        if one.get("type") not in ("checkbox", "radio") or "checked" in one
    )


class Site:
    def __init__(self, client):
        self.client = client

    def get(self, url):
        return Page(self.client.get(url))

    def send(self, page, form, **values):
        url, data = page.forms[form]
        data = data.copy()
        for name, value in values.items():
            data.setlist(f"v.{name}", value if isinstance(value, list) else [value])
        return Page(self.client.post(url, data=data, follow_redirects=True))


def pdf_pages(content):
    """Return the text of each page, with its line breaks as spaces."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(content)).pages]
