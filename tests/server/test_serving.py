import io
import json
import os
import re
import signal
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets import InvalidStatus

from questbus import Game
from questbus.engine.cli import main

WILL_ECHO, WONT_ECHO = b"\xff\xfb\x01", b"\xff\xfc\x01"


def text_of(told):
    return "\n".join("".join(span[0] for span in row["spans"]) for row in told["rows"])


def admin(server, *words):
    assert main(["admin", str(server.save), *map(str, words)]) == 0


def test_a_bare_word_asks_for_the_rest_and_hides_the_password(server, password):
    client = server.raw()
    client.play("create", "Name: ")
    client.play("ann", "Password: ")
    assert WILL_ECHO in client.everything and WONT_ECHO not in client.everything
    client.play(password, "Hall.")
    assert WONT_ECHO in client.everything and b"\x1b" not in client.everything
    client.play(f"connect ann {password}", "signed in already")
    assert password not in client.play("history", "commands")
    assert password.encode() not in client.everything + server.save.read_bytes()


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("create Zeb open-sesame", "is taken"),
        ("create north open-sesame", "is taken"),
        ("create <b> open-sesame", "A name is one word"),
        ("create Cy abc", "at least 6"),
        ("connect Nobody open-sesame", "do not match"),
        ("hello", "if you are new"),
    ],
)
def test_a_refusal_at_the_door_names_its_cause(server, line, refusal):
    client = server.raw()
    client.sees("> ")
    assert "Hall" not in client.play(line, refusal)


def test_guessing_at_a_password_is_stopped(server, password):
    server.raw("Dot")
    client = server.raw()
    for _ in range(5):
        client.play("connect dot wrong-word", "do not match")
    client.play(f"connect dot {password}", "too many wrong passwords")


def test_a_player_changes_a_password(server, password):
    client = server.raw("Eve")
    client.play("password", "Present password: ")
    client.play(password, "New password: ")
    client.play("second-word", "is changed")
    other = server.raw()
    other.play(f"connect eve {password}", "do not match")
    other.play("connect eve second-word", "Exits:")
    assert client.sees("from somewhere else")


def test_words_stay_text_on_every_client(server):
    speaker, hearer, browser = server.raw("Fay"), server.raw("Gus"), server.web("Hal")
    speaker.play(b"say \xff\xff\xff\xff\xfb\x01", "not text")
    speaker.type(b"say {actor} <b>x</b> \x1b[31m \xe2\x80\xa8 \xc2\x85 \x04 end")
    heard = hearer.sees(" end").rpartition("Fay says")[2]
    assert "{actor} <b>x</b>" in heard and not re.search("[\x1b\x04\x85\u2028\n]", heard)
    assert b"\xff" not in hearer.everything.rpartition(b"Fay says")[2]
    while "Fay says" not in (text := text_of(browser.ask("told"))):
        pass
    assert "{actor} <b>x</b>" in text


def test_a_dropped_line_loses_nothing(server):
    browser, other = server.web("Ivy"), server.raw("Jon")
    seen = browser.ask("told")["number"]
    browser.close()
    other.play("say are you there", "are you there")
    again = server.web()
    assert again.ask("welcome", type="hello", protocol=1, token=browser.token, seen=seen)["token"] == browser.token
    while "are you there" not in text_of(told := again.ask("told")):
        assert told["number"] > seen


def test_a_long_action_shows_progress_and_can_be_stopped(server):
    browser = server.web("Kit")
    assert browser.ask("busy", type="line", text="east")["seconds"] == 30
    browser.socket.send(json.dumps({"type": "line", "text": "stop"}))
    while "seconds" in browser.ask("busy"):
        pass
    assert text_of(browser.ask("told", type="line", text="look")).startswith("Hall")


def test_quitting_is_no_way_out_of_a_fight(server):
    client = server.raw("Lou")
    client.play("north. attack ogre", "ogre")
    client.play("quit", "no leaving in the middle of a fight")


def test_a_line_that_is_too_long_is_refused(server):
    client = server.raw("Max")
    client.play("say " + "x" * 200_000, "at most 1,000 characters")
    client.play("look", "Hall.")


def test_another_origin_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.web(origin="http://elsewhere.example")
    server.web("Ned", origin=server.address.rstrip("/"))


@pytest.mark.parametrize(
    ("way", "line", "won"),
    [("look", "take ruby", "You take"), ("look", "buy lamp", "You buy"), ("north. north", "claim plot", "You claim")],
)
def test_of_two_who_race_for_a_thing_one_gets_it(server, way, line, won):
    racers = [server.raw(f"{line.split()[0]}{number}") for number in range(2)]
    for racer in racers:
        racer.play(f"{way}. say ready", "You say")

    def race(racer):
        racer.type(line)
        return won in racer.play("say over", "You say")

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(race, racers)) == [False, True]


def test_an_operator_keeps_order_and_it_is_logged(server, password, capsys, monkeypatch):
    operator, rogue = server.raw("Opa"), server.raw("Rex")
    assert "muted" not in operator.play("@mute Rex", "> ") + operator.play("look", "Exits:")
    admin(server, "role", "opa", "operator")
    operator.play("mute rex", "Rex is muted")
    rogue.play("say hello", "You have been muted")
    operator.play("announce Tea is served", "Told to")
    assert rogue.sees("Announcement: Tea is served")
    operator.play("ban rex", "Rex is banned")
    assert rogue.sees("You are banned") and rogue.sees("Exits") is None
    server.raw().play(f"connect rex {password}", "You are banned")
    admin(server, "unban", "rex")
    monkeypatch.setattr("sys.stdin", io.StringIO("another-word\n"))
    admin(server, "password", "rex")
    server.raw().play("connect rex another-word", "Exits:")
    admin(server, "log")
    assert re.search("Opa  mute rex\n.*Opa  announce.*\n.*Opa  ban rex\n.*command line  unban", capsys.readouterr().out)


def test_only_a_builder_has_an_authors_commands(server):
    builder = server.raw("Pam")
    builder.type("teleport Moor")
    assert "Moor." not in builder.play("say tried", "You say")
    admin(server, "role", "pam", "builder")
    builder.play("wait 2 minutes", "You wait")
    builder.play("teleport Moor", "Moor.")


def test_a_reload_keeps_everyone_and_a_faulty_one_changes_nothing(server):
    operator, player = server.raw("Quin"), server.raw("Sal")
    admin(server, "role", "quin", "operator")
    pack = json.loads(server.pack.read_text())
    server.pack.write_text("{")
    operator.play("reload", "Nothing was reloaded")
    pack["locations"]["Hall"]["description"] = "Freshly swept."
    server.pack.write_text(json.dumps(pack))
    operator.play("reload", "The packs are reloaded")
    player.play("look", "Freshly swept.")
    operator.type("say still here")
    assert player.sees("Quin says")


def test_a_backup_is_restored_and_a_stop_is_clean(fresh, tmp_path, capsys):
    client = fresh.start().raw("Ann")
    client.play("take ruby", "You take")
    admin(fresh, "backup", tmp_path / "copy")
    client.play("north. drop ruby", "You drop")
    assert main(["admin", str(fresh.save), "restore", str(tmp_path / "copy")]) == 1
    assert "in use" in capsys.readouterr().err
    fresh.process.send_signal(signal.SIGTERM)
    assert client.sees("The server is stopping") and fresh.process.wait(60) == 0
    admin(fresh, "restore", tmp_path / "copy")
    fresh.start().raw("Ann", "connect").play("drop ruby", "You drop")


def test_tls_and_a_flood(fresh, tmp_path):
    pem = tmp_path / "both.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -days 1"
    subprocess.run(
        [*command.split(), "-addext", "subjectAltName=DNS:localhost", "-keyout", pem, "-out", pem],
        check=True,
        capture_output=True,
    )
    tls = ssl.create_default_context(cafile=pem)
    fresh.start("--cert", str(pem), "--limit", "connections=3")
    flooder, player = fresh.raw("Flo", tls=tls), fresh.raw("Pat", tls=tls)
    fresh.web("Wes", ssl=tls, server_hostname="localhost")
    assert fresh.raw(tls=tls).sees("This world is full")
    flooder.type("help\r\n" * 5000 + "say last")
    assert "Flo says" not in player.play("take ruby", "You take") + player.play("look", "Exits:")


@pytest.mark.slow
def test_a_client_that_never_reads_is_dropped_and_harms_nobody(fresh):
    fresh.start("--limit", "unread_bytes=1000", "--limit", "commands_per_second=100000", "--limit", "linger_seconds=1")
    _, player = fresh.raw("Deaf"), fresh.raw("Pat")
    tell = f"tell Deaf {'z' * 900}"
    assert any("is away" in player.play(tell, "You tell", "is away") for _ in range(20_000))
    player.play("take ruby", "You take")


@pytest.mark.slow
def test_kills_under_load_lose_no_shown_turn_and_double_nothing(fresh):
    """Each bot passes the ruby to and fro and renames an alias, so the save shows the last turn that it has."""
    names, shown = ["Ann", "Bob", "Cy"], {}

    def play(name, bot, turns):
        for count in range(shown.get(name, 0) + 1, 10**6):
            try:
                bot.type(f"{'take' if count % 2 else 'drop'} ruby\r\nalias mark say {count}")
            except OSError:
                return
            if bot.sees(f"say {count}") is None:
                return
            shown[name], turns = count, turns - 1
            if name == "Ann" and turns == 0:
                fresh.process.kill()

    for round_ in range(int(os.environ.get("KILLS", 4))):
        fresh.start("--limit", "commands_per_second=10000")
        bots = [fresh.raw(name, "connect" if round_ else "create") for name in names]
        with ThreadPoolExecutor(len(bots)) as pool:
            list(pool.map(play, names, bots, [3 + round_ % 17] * len(bots)))
        fresh.process.wait()
        with Game(fresh.pack, shared=True, save=fresh.save) as game:
            assert len(game.find("ruby")) == 1
            for name, count in shown.items():
                assert int(re.search(r"say (\d+)", game.send("alias", player=name).text)[1]) >= count
