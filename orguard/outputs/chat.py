"""A line of text in the form that a chat tool needs. None of it is read as markup or as a mention."""

import re
from urllib.parse import urlsplit

from orguard.outputs.settings import WebhookSettings
from orguard.record.store import Record

# Paths, since each tool has many hosts.
_PATHS = {
    "teams": re.compile(r".*/workflows/[^/]+/triggers/manual/paths/invoke"),
    "discord": re.compile(r"/api(/v\d+)?/webhooks/\d+/[^/]+"),
}
# Discord's markup: these signs anywhere, the colon of a link, and a heading or list at the start.
_DISCORD_MARKUP = re.compile(r"[\\*_~`|\[\]]|:(?=//)|^[#+-]")
# Discord takes 2,000 characters, and each may need a backslash.
_LONGEST_DISCORD_TEXT = 1000
_DISCORD_NO_PREVIEWS = 1 << 2


def chat_tool(settings: WebhookSettings) -> str | None:
    """The tool that `body` names, or else the one whose address this is."""
    if settings.body in _PATHS:
        return settings.body
    path = urlsplit(settings.url.get_secret_value()).path.rstrip("/")
    return next((tool for tool, pattern in _PATHS.items() if pattern.fullmatch(path)), None)


def teams_message(text: str) -> Record:
    # A TextRun is plain text, where a TextBlock is Markdown.
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [{"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": text}]}],
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": None, "content": card}
    return {"type": "message", "attachments": [attachment]}


def discord_message(text: str) -> Record:
    content = _DISCORD_MARKUP.sub(r"\\\g<0>", text[:_LONGEST_DISCORD_TEXT])
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": _DISCORD_NO_PREVIEWS}
