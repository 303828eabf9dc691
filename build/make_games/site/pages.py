"""Writes the site's pages and the files that they load."""

from pathlib import Path

from markupsafe import Markup

from playkit.errors import did_you_mean

from ..builder import Builder
from ..bundler import bundle
from ..cache import digest
from ..errors import ToolError
from ..files import write_atomically
from ..settings import Translated
from ..templates import environment, render
from .catalogue import update_catalogue
from .settings import SiteSettings, read_settings, site_file

HOST_KIT = "make-games.js"


def write_site(builder: Builder) -> Path:
    """Bring the site up to date with the games in the output folder. Returns its front page."""
    project, output = builder.project, builder.output
    site = read_settings(project)
    games = update_catalogue(project, output, site.order)
    # Jinja notices an edited template, but not an override that has been added since.
    environment.cache_clear()
    wording = _Wording(site)
    shared = {
        "site": site,
        "games": games,
        "assets": _write_assets(builder),
        "say": wording.say,
        "text": wording.text,
    }

    def write_page(name: str, template: str, **values: object) -> None:
        root = "../" * name.count("/")
        page = render(project.root, f"site/{template}", page=name, root=root, **shared, **values)
        write_atomically(output / name, page.encode())

    for game in games:
        write_page(f"play/{game.slug}.html", "play.html", game=game)
    write_page("index.html", "catalogue.html")
    return output / "index.html"


def _write_assets(builder: Builder) -> dict[str, str]:
    """Returns their addresses, which change with their contents so that no cache goes stale."""

    def source(name: str) -> Path:
        return site_file(builder.project, name)

    def bundled(*names: str) -> bytes:
        return "".join(bundle(builder.worker, source(name)).text for name in names).encode()

    assets = {
        "kit": (HOST_KIT, builder.host_kit().encode()),
        "styles": ("site/site.css", bundled("site.css", "theme.css")),
        "script": ("site/site.js", bundled("site.ts")),
        "icon": ("site/icon.svg", source("icon.svg").read_bytes()),
        "font_licence": ("site/font-licence.txt", source("font/OFL.txt").read_bytes()),
    }
    for name, data in assets.values():
        write_atomically(builder.output / name, data)
    return {key: f"{name}?v={digest(data)[:8]}" for key, (name, data) in assets.items()}


class _Wording:
    """A page holds every language, and its styles show one. Switching reloads no game."""

    def __init__(self, site: SiteSettings) -> None:
        self._site = site

    def say(self, texts: Translated) -> Markup:
        versions = {language: texts.get(language) for language in self._site.languages}
        if len(set(versions.values())) == 1:
            return self._marked(texts, self._site.languages[0])
        return Markup().join(
            Markup('<span data-language="{}">{}</span>').format(name, self._marked(texts, name))
            for name in versions
        )

    def text(self, key: str, **values: object) -> Markup:
        if key not in self._site.texts:
            hint = did_you_mean(key, self._site.texts)
            raise ToolError(f"A template asks for the text {key!r}, which there is not. {hint}")
        versions = dict(self._site.texts[key].by_language)
        for name, value in values.items():
            versions = {k: v.replace(f"{{{name}}}", str(value)) for k, v in versions.items()}
        return self.say(Translated(versions))

    def _marked(self, texts: Translated, language: str) -> Markup:
        """A text that stands in for a missing translation tells a screen reader what it is in."""
        written = texts.by_language
        source = language if written.get(language) else next(iter(written), "")
        if source and not all(map(written.get, self._site.languages)):
            return Markup('<span lang="{}">{}</span>').format(source, texts.get(language))
        return Markup.escape(texts.get(language))
