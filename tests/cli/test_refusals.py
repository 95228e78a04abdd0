"""What the commands say when they cannot go on."""

import json
from contextlib import suppress

import click
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from haru_services.cli.client.batch import BadLine, read_inquiry
from haru_services.cli.launcher import ports
from haru_services.cli.launcher.embedded import programs
from haru_services.cli.launcher.embedded.folders import remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.main import main
from haru_services.cli.settings import bad_settings
from haru_services.gateway.channels.core.settings import ChannelSettings
from haru_shared.gemini.settings import GeminiSettings
from haru_shared.public import Inquiry


@pytest.fixture
def haru_says(tmp_path):
    def run(*arguments, **env):
        result = CliRunner().invoke(main, arguments, env={"HARU_HOME": str(tmp_path)} | env)
        assert isinstance(result.exception, SystemExit), result.exception
        return result.stderr

    return run


def test_every_command_loads_and_describes_itself():
    context = click.Context(main)

    assert all(main.get_command(context, name).help for name in main.list_commands(context))


def test_the_help_cuts_no_summary_short():
    listed = CliRunner().invoke(main, ["--help"], terminal_width=78).output.split("Commands:")[1]

    assert "..." not in listed


@pytest.mark.parametrize(
    "command",
    ["keys list", "webhooks list", "staff list", "claims list", "conflicts", "export", "setup"],
)
def test_every_command_names_a_database_that_it_cannot_use(haru_says, tmp_path, command):
    def says(url):
        return haru_says(*command.split(), HARU_DATABASE_URL=url)

    for url in ("nonsense", "postgresql://haru:secret@host:port/haru"):
        assert says(url) == "Error: HARU_DATABASE_URL is not a URL.\n"
    assert "Postgres cannot be used" in says(f"postgresql://haru@/haru?host={tmp_path}")


@pytest.mark.parametrize("command", ["keys", "webhooks", "staff", "claims"])
def test_a_store_with_no_tables_asks_for_setup(haru_says, empty_database_url, command):
    assert "`haru setup`" in haru_says(command, "list", HARU_DATABASE_URL=empty_database_url)


@pytest.mark.parametrize(
    ("group", "variable", "said"),
    [
        (GeminiSettings, "HARU_GEMINI_CALL_SECONDS", "HARU_GEMINI_CALL_SECONDS: Input should"),
        (ChannelSettings, "HARU_CHATWOOT_TOKEN", "set all of HARU_CHATWOOT_URL"),
    ],
)
def test_a_bad_setting_of_a_worker_is_named_whole(monkeypatch, group, variable, said):
    monkeypatch.setenv(variable, "x")

    with pytest.raises(ValueError) as raised:
        group()

    assert bad_settings(raised.value).startswith(said)


def test_a_bad_setting_is_named_in_one_line_without_its_value(haru_says):
    said = haru_says("status", HARU_TODAY="someday")

    assert said.startswith("Error: HARU_TODAY: ")
    assert said.count("\n") == 1
    assert "someday" not in said


@pytest.mark.parametrize("command", [("status",), ("worker", "order")])
def test_with_nothing_running_the_way_to_start_is_told(haru_says, command):
    assert "`haru up`" in haru_says(*command)


@pytest.mark.parametrize("scale", ["order", "order=0", "order=two", "order=999", "nobody=1"])
def test_a_bad_scale_is_refused(haru_says, scale):
    assert "Invalid value for '--scale'" in haru_says("up", "--scale", scale)


def test_a_home_that_is_a_file_is_refused(haru_says, tmp_path):
    (tmp_path / "file").touch()

    assert "Set HARU_HOME" in haru_says("up", HARU_HOME=str(tmp_path / "file"))


def test_a_redis_that_does_not_answer_is_named(haru_says, tmp_path, empty_database_url):
    urls = {"HARU_REDIS_URL": f"unix://{tmp_path}/none", "HARU_DATABASE_URL": empty_database_url}

    assert "Redis does not answer at HARU_REDIS_URL" in haru_says("up", **urls)


def test_a_shop_folder_that_cannot_be_read_is_named(
    haru_says, tmp_path, redis_url, empty_database_url
):
    urls = {"HARU_REDIS_URL": redis_url, "HARU_DATABASE_URL": empty_database_url}

    assert "shop.toml" in haru_says("up", "--shop", str(tmp_path), **urls)


def test_status_shows_people_no_password(tmp_path):
    env = {
        "HARU_HOME": str(tmp_path),
        "HARU_REDIS_URL": f"unix://{tmp_path}/none?password=secret",
        "HARU_DATABASE_URL": f"postgresql://haru:secret@/haru?host={tmp_path}",
    }

    shown = CliRunner().invoke(main, ["status"], env=env).output

    assert shown.count("***") == 2
    assert "secret" not in shown


def test_a_port_that_another_home_chose_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with ports.reserved_port("127.0.0.1", 0) as taken:
        monkeypatch.setattr(ports, "USUAL_PORT", taken)

        with ports.reserved_port("127.0.0.1", None) as other:
            assert other != taken
        with (
            pytest.raises(click.ClickException, match="HARU_HTTP_PORT"),
            ports.reserved_port("127.0.0.1", taken),
        ):
            pass


def test_data_is_never_opened_by_another_major_version_of_postgres(tmp_path, monkeypatch):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres" / "PG_VERSION").write_text("99\n")
    monkeypatch.setenv("HARU_PROGRAMS_DIR", str(tmp_path / "programs"))

    async def offline(spec, *_):
        raise OSError(f"no way to {spec}")

    monkeypatch.setattr(programs, "_install", offline)

    with pytest.raises(click.ClickException, match="no way to postgresql=99"):
        PostgresServer(tmp_path)
    remove_socket_folder(tmp_path)


def test_lines_without_ids_are_new_in_each_run_and_one_conversation_for_a_customer():
    line = b'{"customer_id": "C1", "text": "hi"}'
    first, second = read_inquiry(line, 1, "a"), read_inquiry(line, 2, "a")
    next_run = read_inquiry(line, 1, "b")

    assert len({first.inquiry_id, second.inquiry_id, next_run.inquiry_id}) == 3
    assert first.conversation_id == second.conversation_id != next_run.conversation_id


def test_a_line_with_an_inquiry_id_is_the_same_inquiry_in_every_run():
    line = b'\xef\xbb\xbf{"inquiry_id": "i", "customer_id": "C1", "text": "hi"}\r'

    assert read_inquiry(line, 1, "a") == read_inquiry(line, 5, "b")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"\xff", "not UTF-8"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not a JSON object"),
        (b'{"text": "hi"}', "customer_id: Field required"),
        (b'{"customer_id": "C1", "text": "%s"}' % (b"x" * 4001), "at most 4000"),
        (b"x" * (2**20 + 1), "over 1048576 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(BadLine, match=cause):
        read_inquiry(line, 1, "run")


ANY_TEXT = st.text(st.characters(), max_size=8)


@given(st.dictionaries(st.sampled_from(list(Inquiry.model_fields)), ANY_TEXT | st.integers()))
def test_any_object_is_either_a_bad_line_or_an_inquiry_that_can_be_sent(given):
    with suppress(BadLine):
        inquiry = read_inquiry(json.dumps(given).encode(), 1, "run")

        assert Inquiry.model_validate_json(inquiry.model_dump_json()) == inquiry
