"""The manual and the product name the same commands, flags, variables and files."""

import re
from pathlib import Path

import click
import pytest

from haru_services.cli.main import main
from tests.cli.variables import known_variables

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
MANUAL = "\n".join(PAGES.values())


def commands(group=main, name="haru"):
    context = click.Context(group)
    for word in group.list_commands(context):
        command = group.get_command(context, word)
        yield f"{name} {word}", command
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} {word}")


COMMANDS = dict(commands())


def flags_of(command):
    return [option.opts for option in command.params if isinstance(option, click.Option)]


def test_the_manual_names_every_variable_and_no_other():
    of_options = {option.envvar for command in COMMANDS.values() for option in command.params}
    named = set(re.findall(r"\b(?:HARU|GEMINI)_[A-Z0-9_]*[A-Z]\b", MANUAL))

    assert named == known_variables() | of_options - {None}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_page_that_names_a_command_explains_its_subcommands_and_flags(name):
    _, command, *subcommand = name.split()
    pages = "\n".join(text for text in PAGES.values() if f"haru {command}" in text)

    assert pages
    for spellings in [*flags_of(COMMANDS[name]), *([word] for word in subcommand)]:
        assert any(re.search(rf"[`\[ ]{word}\b", pages) for word in spellings), spellings


def test_every_command_line_in_the_manual_is_one_that_haru_takes():
    lines = re.findall(r"(?m)(?:`|^|\$ |\| |\$\(|uv run )(haru [a-z][^`#|)\n]*)", MANUAL)

    assert lines
    for line in lines:
        words = line.split()
        name = next(filter(COMMANDS.get, (" ".join(words[:3]), " ".join(words[:2]))), None)
        assert name, line
        flags = {flag for spellings in flags_of(COMMANDS[name]) for flag in spellings}
        assert set(re.findall(r"--[a-z-]+", line)) <= flags | {"--help"}, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in slugs, f"{path}#{anchor}"
