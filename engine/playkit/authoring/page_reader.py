"""Finds text and controls in a rendered view, as a player would."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from ..content.markup import VOID_TAGS
from ..errors import GameError, did_you_mean


@dataclass
class Node:
    tag: str
    attributes: dict[str, str]
    parent: "Node | None"
    words: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.words)

    def inherits(self, *attributes: str) -> bool:
        own = any(name in self.attributes for name in attributes)
        return own or bool(self.parent and self.parent.inherits(*attributes))

    def labels(self) -> list[str]:
        named = [self.attributes.get(name, "") for name in ("aria-label", "placeholder", "name")]
        wrapping = self.parent.text if self.parent and self.parent.tag == "label" else ""
        anchor = f"#{self.attributes['id']}" if "id" in self.attributes else ""
        return [label for label in (self.text, *named, wrapping, anchor) if label]


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = self._open = Node("", {}, None)
        self.nodes: list[Node] = []
        self.feed(html)
        self.close()

    def find(self, label: str, *events: str) -> tuple[Node, str]:
        """The one usable control so labelled that handles one of `events`, and its handler."""
        usable = [
            (node, node.attributes[f"data-on-{event}"])
            for node in self.nodes
            if not node.inherits("disabled", "inert", "hidden")
            for event in [e for e in events if f"data-on-{e}" in node.attributes][:1]
        ]
        exact = [pair for pair in usable if label in pair[0].labels()]
        found = exact or [pair for pair in usable if any(label in s for s in pair[0].labels())]
        if not found:
            known = [name for node, _ in usable for name in node.labels()]
            raise GameError(
                f"No usable control is labelled {label!r}. {did_you_mean(label, known)}"
            )
        if len(found) > 1:
            texts = ", ".join(repr(node.text) for node, _ in found)
            raise GameError(f"{label!r} fits several controls: {texts}. Use more text, or '#id'.")
        return found[0]

    def by_id(self, id: str) -> Node | None:
        return next((node for node in self.nodes if node.attributes.get("id") == id), None)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = Node(tag, {name: value or "" for name, value in attrs}, self._open)
        self.nodes.append(node)
        if tag not in VOID_TAGS:
            self._open = node

    def handle_endtag(self, tag: str) -> None:
        self._open = self._open.parent or self.root

    def handle_data(self, data: str) -> None:
        node: Node | None = None if self._open.inherits("hidden") else self._open
        while node:
            node.words += data.split()
            node = node.parent
