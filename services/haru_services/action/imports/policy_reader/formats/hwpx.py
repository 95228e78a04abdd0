"""Hancom Office's open format."""

from hwpx import HwpxDocument

from haru_services.action.imports.policy_reader.formats.archive import check_archive


def to_markdown(content: bytes) -> str:
    check_archive(content, "HWPX")
    return HwpxDocument.open(content).text.markdown()
