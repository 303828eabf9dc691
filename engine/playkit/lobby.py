"""A ready-made lobby: the way in, the waiting room, and what went wrong."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from .addons.addon import Addon, addons_of
from .addons.look import own_text
from .content.lobby_texts import TEXTS
from .content.markup import Child, Element, h
from .game import Game
from .match import View
from .rooms import CODE_LENGTH, Member, Room, Rooms, code_in
from .seat import NAME_LENGTH, Seat, distinct_name

__all__ = ["Lobby"]


_CREATOR = 1
"""Members are numbered in the order that they came."""


class _OwnBanner(Addon):
    """Shows the banner of a game that gives it no place."""

    layer = 1

    def __init__(self, banner: Callable[[], Element | None]) -> None:
        self.is_needed = True
        self._banner = banner

    def view(self, below: list[Element]) -> list[Element]:
        banner = self._banner() if self.is_needed else None
        return [*below, banner] if banner else below


class Lobby(Generic[View]):
    """Every screen between a game's start screen and an online match.

    Make one in `start`, with `Lobby(self)`, and call `update` every step. Show the match with
    `banner()` while there is a `seat`, or else `view()` while it `is_open`. It is bare HTML for
    your own styles, unless it is `styled`.
    """

    def __init__(self, game: Game, *, styled: bool = False) -> None:
        self.game = game
        """The game that it was made for, for `portrait` and `for_guests` to read."""
        self._rooms: Rooms[View] = Rooms(game.host)
        self._is_styled = styled
        self._asked_for = False
        self._name: str | None = None
        self._code: str | None = None
        self._code_is_short = False
        self._invitation_seen: str | None = None
        own_banner = _OwnBanner(lambda: self._banner(styled=True) if self.seat else None)
        self._own_banner = addons_of(game, "Lobby(self)").add(own_banner)

    @property
    def is_open(self) -> bool:
        """Whether to show it: from `open` until `leave`, during a match too.

        It also opens by itself: from a share link, after a reload, and to give bad news.
        """
        rooms = self._rooms
        return (
            self._asked_for or rooms.status != "outside" or bool(rooms.invitation or rooms.problem)
        )

    @property
    def seat(self) -> Seat[View] | None:
        """The player's seat, or None. Each match has a new one, until `rematch` or `leave`."""
        return self._rooms.seat

    @property
    def shown(self) -> object:
        """Equal for as long as `view` and `banner` stay the same, in one language."""
        return self._rooms.available, *vars(self).values(), *vars(self._rooms).values()

    def open(self) -> None:
        """Make `is_open` true: `h("button", "Play online", on_click=lobby.open)`."""
        self._asked_for = True

    def update(self) -> None:
        """Call it every step, open or not. It does not call the `update` of `seat`."""
        self._rooms.update()
        if self._invitation_seen != self._rooms.invitation:
            self._invitation_seen = self._rooms.invitation
            if self._rooms.invitation:
                self._code, self._code_is_short = None, False

    def rematch(self) -> None:
        """Go back to the waiting room from a match that is over."""
        self._rooms.rematch()

    def leave(self) -> None:
        """Give up the room and the seat for good, and close the lobby."""
        self._rooms.leave()
        self._rooms.invitation = self._code = None
        self._asked_for = self._code_is_short = False

    def banner(self) -> Element | None:
        """A notice to show over the match, with a way out, while the connection is down.

        It also tells of a wait for other players, and of a link to another room. Otherwise it is
        None. If the game never asks for it, it is shown anyway, in the engine's look.
        """
        self._own_banner.is_needed = False
        return self._banner(self._is_styled)

    def view(self) -> Element:
        """The lobby's screen as it is now, for the game's `view` to return."""
        rooms = self._rooms
        if not rooms.available:
            return self._offline()
        if rooms.status == "outside":
            return self._entrance()
        if rooms.status == "inside" and rooms.room:
            return self._waiting_room(rooms.room)
        wait = self._wait("reconnecting" if rooms.status == "reconnecting" else "connecting")
        return self._panel("busy", h("p.lobby-wait", wait, role="status"), leave="cancel")

    def portrait(self, seat: int) -> Child:
        """Override this to show who will sit in each seat of the waiting room."""
        return None

    def for_guests(self) -> Child:
        """Override this to give those who wait something to read, such as the rules."""
        return None

    # News

    def _banner(self, styled: bool) -> Element | None:
        news: Child
        is_away = self._rooms.status == "reconnecting"
        if is_away or self._rooms.waiting:
            words = self._wait("reconnecting_match" if is_away else "waiting_for_others")
            leave = h("button#lobby-give-up", self._text("give_up"), on_click=self.leave)
            news = h("span", words, role="status"), " ", leave
        elif self.seat and self._rooms.invitation:
            news = self._other_room(self._rooms.invitation)
        else:
            return None
        return h("p.lobby-banner", news, class_={"playkit-banner": styled}, key="lobby-banner")

    def _wait(self, otherwise: str) -> str:
        return self._text(f"outage.{self._rooms.outage}" if self._rooms.outage else otherwise)

    def _other_room(self, code: str) -> Child:
        return (
            h("span", self._text("other_room", code=code), role="status"),
            " ",
            self._button("switch", partial(self._switch_to, code)),
            " ",
            self._button("stay", self._stay),
        )

    def _switch_to(self, code: str) -> None:
        self._rooms.leave()
        self._rooms.join(code, self._chosen_name)

    def _stay(self) -> None:
        self._rooms.invitation = None

    # The way in

    def _offline(self) -> Element:
        return self._panel("offline", h("p", self._text("no_server")), leave="practice_instead")

    def _entrance(self) -> Element:
        problem = "short-code" if self._code_is_short else self._rooms.problem
        invited = bool(self._rooms.invitation)
        create = self._button("create", self._create, primary=not invited)
        divider = h("p.lobby-or", self._text("or"))
        ways = [create, divider, self._join_form(invited)]
        return self._panel(
            "entrance",
            problem and h("p.lobby-problem", self._text(f"problem.{problem}"), role="alert"),
            self._field(
                "name",
                self._type_name,
                self._rooms.name,
                maxlength=NAME_LENGTH,
                form="lobby-name-form",
            ),
            reversed(ways) if invited else ways,
            # Apart from its field, so that a game's styles find the field where they expect it.
            h("form#lobby-name-form", on_submit=self._go_on, style={"display": "none"}),
            leave="back",
        )

    def _join_form(self, invited: bool) -> Element:
        return h(
            "form.lobby-join",
            self._field(
                "code",
                self._type_code,
                self._rooms.invitation or "",
                autocapitalize="characters",
            ),
            self._button("join", self._join, primary=invited),
            on_submit=self._join,
        )

    def _field(self, name: str, on_input: object, offered: str, **more: object) -> Element:
        typed = self._name if name == "name" else self._code
        field = h(
            f"input#lobby-{name}",
            value=offered if typed is None else typed,
            on_input=on_input,
            autocomplete="off",
            autocorrect="off",
            spellcheck=False,
            enterkeyhint="go",
            **more,
        )
        return h("label.lobby-field", h("span", self._text(name)), field)

    def _type_name(self, name: str) -> None:
        self._name = name

    def _type_code(self, code: str) -> None:
        self._code, self._code_is_short = code_in(code), False

    def _create(self) -> None:
        self._code_is_short = False
        self._rooms.create(self._chosen_name)

    def _join(self) -> None:
        code = self._chosen_code
        self._code_is_short = sum(map(str.isalnum, code)) != CODE_LENGTH
        if not self._code_is_short:
            self._rooms.join(code, self._chosen_name)

    def _go_on(self) -> None:
        if self._chosen_code.strip():
            self._join()
        else:
            self._create()

    @property
    def _chosen_code(self) -> str:
        return (self._rooms.invitation or "") if self._code is None else self._code

    @property
    def _chosen_name(self) -> str:
        """Never the word that each player reads as themselves, whatever their language."""
        name = self._rooms.name if self._name is None else self._name
        oneself = [self._text("you"), *(texts["you"] for texts in TEXTS.values())]
        return distinct_name(name.strip(), oneself)

    # The waiting room

    def _waiting_room(self, room: Room) -> Element:
        invitation = h(
            "div.lobby-invitation",
            h("p", self._text("tell_code")),
            h("p#lobby-room-code", (h("b", letter) for letter in room.code)),
            self._button("copied" if self._rooms.copied else "share", self._rooms.share),
            h("p.lobby-link", room.link),
            (room.you != room.leader or room.you != _CREATOR) and self.for_guests(),
        )
        other_room = self._rooms.invitation
        table = h(
            "div.lobby-table",
            other_room and h("p.lobby-other-room", self._other_room(other_room)),
            h(
                "ol.lobby-seats",
                (self._member(room, seat, member) for seat, member in enumerate(room.members)),
                map(self._bot, range(len(room.members), room.seats)),
                aria_live="polite",
            ),
            self._controls(room),
        )
        return self._panel("room", invitation, table, leave="leave")

    def _member(self, room: Room, seat: int, member: Member) -> Element:
        name = self._name_of(room, member)
        notes = {
            "you": member.number == room.you,
            "away": not member.present,
            "at_ending": member.present and not member.ready,
        }
        removable = room.you == room.leader and member.number != room.you
        return h(
            "li",
            self.portrait(seat),
            h("bdi", name),
            ((" ", h("small", self._text(note))) for note, applies in notes.items() if applies),
            removable
            and h(
                "button",
                self._text("remove"),
                aria_label=self._text("remove_named", name=name),
                on_click=partial(self._rooms.remove, member.number),
                # The next member's button moves up into its place.
                data_single=True,
            ),
            key=f"member-{member.number}",
            class_={"away": not member.present},
        )

    def _bot(self, seat: int) -> Element:
        return h("li.bot", self.portrait(seat), h("span", self._text("bot_seat")))

    def _controls(self, room: Room) -> Child:
        if room.you != room.leader:
            leader = next(member for member in room.members if member.number == room.leader)
            key = "waiting_for" if leader.present else "waiting_for_absent"
            waiting = self._text(key, name=self._name_of(room, leader))
            return h("p.lobby-wait", waiting, role="status")
        sizes = (
            h(
                f"button#lobby-seats-{count}",
                count,
                aria_pressed=count == room.seats,
                disabled=count < len(room.members),
                on_click=partial(self._rooms.set_seats, count),
            )
            for count in room.seat_counts
        )
        label = self._text("players")
        chooser = h("div.lobby-sizes", h("span", label), sizes, role="group", aria_label=label)
        return (
            len(room.seat_counts) > 1 and chooser,
            self._button("start", self._rooms.start, primary=True),
        )

    def _name_of(self, room: Room, member: Member) -> str:
        taken = [other.name for other in room.members]
        return member.name or distinct_name(self._text("nameless", number=member.number), taken)

    # Parts

    def _panel(self, kind: str, *content: Child, leave: str) -> Element:
        return h(
            f"section.lobby.lobby-{kind}",
            h("h2#lobby-title", self._text("title")),
            content,
            # A gamepad's B presses it, except where a slip would cost the player the room.
            h(
                "button#lobby-leave",
                self._text(leave),
                on_click=self.leave,
                data_back=kind != "room",
            ),
            class_={"playkit-panel": self._is_styled},
            key=f"lobby-{kind}",
            role="dialog",
            aria_labelledby="lobby-title",
        )

    def _button(self, name: str, on_click: object, primary: bool = False) -> Element:
        return h(
            f"button#lobby-{name}",
            self._text(name),
            on_click=on_click,
            class_={"primary": primary},
            data_single=True,
        )

    def _text(self, key: str, **values: object) -> str:
        return own_text(self.game, "lobby", TEXTS, key, **values)
