"""No container runs here, so the files are held against the command line that they call."""

import re
from pathlib import Path

import click
import pytest
import yaml

from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.launcher.readiness import SERVICES
from haru_services.cli.main import main
from tests.cli.variables import known_variables
from tests.support.servers import POSTGRES_IMAGE, REDIS_IMAGE

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "docker-compose.yml").read_text()
CONTAINERS = yaml.safe_load(COMPOSE)["services"]
OURS = [name for name, container in CONTAINERS.items() if "build" in container]
NOT_HARUS = {"SHOP_DIR", "FILES_DIR", "POSTGRES_PASSWORD", "REDIS_PORT", "FORWARDED_ALLOW_IPS"}


def parse(words):
    name, *arguments = [str(DEMO_SHOP) if word == "/shop" else word for word in words]
    return main.get_command(click.Context(main), name).make_context(name, arguments).params


@pytest.mark.parametrize("service", SERVICES)
def test_each_service_runs_its_worker_and_checks_its_own_health(service):
    container = CONTAINERS[service]

    assert parse(container["command"]) == {"name": service}
    assert container["healthcheck"]["test"][:2] == ["CMD", "haru"]
    assert parse(container["healthcheck"]["test"][2:])["service"] == service
    assert container["depends_on"]["setup"] == {"condition": "service_completed_successfully"}


def test_setup_loads_the_mounted_folder_which_is_the_demo_by_default():
    [mount] = CONTAINERS["setup"]["volumes"]

    assert DEMO_SHOP in parse(CONTAINERS["setup"]["command"]).values()
    assert mount["target"] == "/shop"
    assert (ROOT / re.search(r":-(.*)}", mount["source"])[1]).samefile(DEMO_SHOP)


def test_every_variable_is_one_that_haru_compose_or_uvicorn_reads():
    passed = {name for service in OURS for name in CONTAINERS[service]["environment"]}
    substituted = set(re.findall(r"\$\{(\w+)", COMPOSE))
    offered = set(re.findall(r"^#(\w+)=", (ROOT / ".env.example").read_text(), re.MULTILINE))

    assert (passed | substituted | offered) - known_variables() == NOT_HARUS
    assert substituted <= offered


@pytest.mark.parametrize("service", ["supervisor", "order", "policy", "action"])
def test_nothing_keeps_a_worker_from_being_scaled(service):
    assert not {"container_name", "hostname", "ports", "volumes"} & CONTAINERS[service].keys()


def test_servers_are_pinned_checked_and_keep_their_data():
    for name in CONTAINERS.keys() - OURS:
        assert re.search(r":v?\d+\.\d+", CONTAINERS[name]["image"])
        assert {"healthcheck", "volumes"} <= CONTAINERS[name].keys()


def test_the_tests_use_the_same_images():
    assert CONTAINERS["redis"]["image"] == REDIS_IMAGE
    assert CONTAINERS["postgres"]["image"] == POSTGRES_IMAGE


def test_ports_are_published_on_loopback_only():
    ports = [port for container in CONTAINERS.values() for port in container.get("ports", [])]

    assert [port.split(":")[0] for port in ports] == ["127.0.0.1", "127.0.0.1"]


def test_the_image_does_not_run_as_root():
    [user] = re.findall(r"^USER (\d+)$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)

    assert int(user) > 0


def test_backups_have_a_writable_folder_and_the_servers_own_tools():
    files, major = CONTAINERS["files"], re.search(r":(\d+)", POSTGRES_IMAGE)[1]
    [mount] = files["volumes"]

    assert mount["target"] == files["working_dir"] and not mount.get("read_only")
    assert "setup" not in files["depends_on"]  # a restore needs empty servers
    assert f"postgresql-client-{major} " in (ROOT / "Dockerfile").read_text()


def test_the_locked_qdrant_client_supports_the_pinned_server():
    """Its rule: the same major, and minors at most one apart."""
    lock = (ROOT / "uv.lock").read_text()
    client = re.search(r'name = "qdrant-client"\nversion = "1\.(\d+)', lock)[1]
    server = re.search(r":v1\.(\d+)", CONTAINERS["qdrant"]["image"])[1]

    assert abs(int(client) - int(server)) <= 1


def test_nothing_needs_docker_engine_25():
    assert "start_interval" not in COMPOSE
