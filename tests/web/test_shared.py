"""The client's side of a shared world, against the least server that speaks the protocol."""

import threading

import pytest
from playwright.sync_api import expect
from websockets.sync.server import serve

from questbus.engine.frontends.web import protocol as say
from questbus.engine.frontends.web.local import respond
from questbus.engine.frontends.web.page import served_files
from questbus.engine.frontends.web.view import SeatView
from questbus.engine.game.session import Session

PASSWORD = "correct horse"


class World:
    def __init__(self):
        self.session = Session([{"locations": {"Square": {"contains": "rope"}}}])
        opening = self.session.begin()
        self.view = SeatView(self.session, self.session.player)
        self.view.answer(opening)
        self.files, self.heard, self.is_secret, self.is_up = served_files(self.session.loaded), [], False, True

    def converse(self, connection):
        self.connection = connection
        for frame in connection if self.is_up else ():
            self.heard.append(request := say.decode(frame))
            self.push(*self.answer(request))

    def push(self, *replies):
        self.connection.send(say.encode(replies))

    def answer(self, request):
        welcome = say.Welcome(say.VERSION, "token", "game", shared=True)
        match request:
            case say.Hello(token="token"):
                return [welcome, *self.view.catch_up(request.seen)]
            case say.Hello():
                return [say.SignInWanted()]
            case say.SignIn(create=True):
                return [welcome, *self.view.catch_up()]
            case say.SignIn():
                return [say.SignInWanted("That name and password do not match.")]
            case say.Line(text="password"):
                self.is_secret = True
                return [say.Secret("New password")]
            case say.Line() if self.is_secret:
                self.is_secret = False
                return [self.view.tell("Your password is changed.")]
            case say.Line(text="stop"):
                return [say.Busy(), self.view.tell("You stop.", "stop")]
            case say.Line():
                return self.view.answer(self.session.send(request.text), request.text)
        return [self.view.look_up(request)]


@pytest.fixture
def world():
    world = World()
    with serve(world.converse, "127.0.0.1", 0, process_request=lambda _, it: respond(world.files, it)) as server:
        threading.Thread(target=server.serve_forever).start()
        world.address = f"http://127.0.0.1:{server.socket.getsockname()[1]}/"
        yield world


def sign_in(ann, button):
    ann.page.get_by_label("Name").fill("Ann")
    ann.page.get_by_label("Password").fill(PASSWORD)
    ann.press(button)


def test_a_player_signs_in_plays_and_comes_back_and_no_password_is_kept(world, tab):
    ann = tab(world.address)
    sign_in(ann, "Sign in")
    expect(ann.page.get_by_text("do not match")).to_be_visible()
    sign_in(ann, "Create account")
    ann.sees("Square")
    for absent in ("Undo", "Saves"):
        expect(ann.page.get_by_role("button", name=absent)).to_have_count(0)

    ann.line.fill("take ro")
    world.push(world.view.tell('Bob says, "<img src=x onerror=alert(1)>"'), say.Busy(30, "Digging", "stop"))
    ann.sees("<img src=x onerror=alert(1)>")
    expect(ann.page.get_by_role("progressbar", name="Digging")).to_be_visible()
    ann.press("Stop")
    ann.sees("You stop.")
    expect(ann.page.get_by_role("progressbar")).to_have_count(0)
    expect(ann.line).to_have_value("take ro")

    ann.type("password")
    expect(ann.line).to_have_attribute("type", "password")
    ann.play(PASSWORD, "is changed")
    ann.line.press("ArrowUp")
    expect(ann.line).to_have_value("stop")
    assert [type(one) for one in world.heard if getattr(one, "text", "") == PASSWORD] == [say.Line]

    world.is_up = False
    world.connection.close()
    expect(ann.page.get_by_text("The connection is lost")).to_be_visible()
    ann.type("take rope")
    world.view.tell("Bob leaves.")
    world.is_up = True
    ann.sees("Bob leaves.")
    ann.line.press("Enter")
    ann.sees("You take the rope.")

    ann.press("Options")
    transcript = ann.download("Download transcript").read_text()
    assert [transcript.count(text) for text in ("Bob says", "Bob leaves", "> take rope", PASSWORD)] == [1, 1, 1, 0]
    assert PASSWORD not in ann.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    ann.page.reload()
    ann.sees("You take the rope.")


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_fault_in_signing_in(world, tab, theme):
    ann = tab(world.address, "phone", color_scheme=theme)
    sign_in(ann, "Sign in")
    expect(ann.page.get_by_text("do not match")).to_be_visible()
    assert ann.violations() == []
