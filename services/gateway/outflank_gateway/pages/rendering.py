"""Markdown as HTML that the site's content security policy allows."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from outflank_gateway.pages.schema import OperatorPage

_SCHEME = re.compile(r"([^/?#]*):")
_SAFE_SCHEMES = {"http", "https", "mailto", "tel"}


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        scheme = _SCHEME.match(url)
        return scheme is None or scheme[1].lower() in _SAFE_SCHEMES


_MARKDOWN = _Markdown("commonmark", {"html": False}).enable(["table", "strikethrough"])


@lru_cache(maxsize=32)
def render(source: str, language: str | None) -> OperatorPage:
    tokens, title = _MARKDOWN.parse(source), None
    if tokens and tokens[0].tag == "h1":
        title, tokens = _words(tokens[1]), tokens[3:]
    for index, token in enumerate(tokens):
        if token.tag == "h1":  # a page has only one
            token.tag = "h2"
        if token.type == "heading_open":  # as GitHub spells it, for a table of contents
            heading = _words(tokens[index + 1]).lower()
            token.attrs["id"] = re.sub(r"[^\w-]", "", heading.replace(" ", "-"))
        if style := token.attrs.pop("style", None):
            token.attrs["data-align"] = str(style).removeprefix("text-align:")
        if token.type in ("table_open", "fence", "code_block"):  # so that keys can scroll it
            token.attrs["tabindex"] = 0
        for child in token.children or ():
            if child.type == "image":
                child.type, child.content = "text", _words(child)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return OperatorPage(title=title or None, html=html, language=language)


def _words(token: Token) -> str:
    return "".join(each.content for each in token.children or ())
