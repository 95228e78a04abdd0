"""Splits a document into the parts that can be cited."""

from collections import Counter
from dataclasses import dataclass

from haru_shared.documents.document import Document
from haru_shared.documents.headings import Heading, find_headings
from haru_shared.documents.lines import ends_sentence, read_lines
from haru_shared.public import Citation


@dataclass(frozen=True)
class Article:
    """A 제N조, or a section or a question where the document has no articles."""

    citation: Citation
    title: str
    text: str  # without its heading or any markup
    under: str = ""  # the chapter or section that it belongs to


def split_articles(document: Document) -> list[Article]:
    lines = read_lines(document.body)
    headings = find_headings(lines)
    if not headings or headings[0].at > 0:
        headings.insert(0, Heading(at=-1, level=1, title=document.title))
    numbered = any(heading.number for heading in headings)
    ends = [heading.at for heading in headings[1:]] + [len(lines)]

    articles: list[Article] = []
    parents: list[Heading] = []
    seen: Counter[str] = Counter()
    for heading, end in zip(headings, ends, strict=True):
        parents = [parent for parent in parents if parent.level < heading.level]
        under = next((p.title for p in reversed(parents) if p.title != document.title), "")
        parents.append(heading)
        texts = [heading.rest, *(line.text for line in lines[heading.at + 1 : end])]
        if heading.at < 0 and texts[1:2] == [document.title]:
            del texts[1]
        text = "\n".join(texts).strip()
        is_front = heading.title == document.title and not heading.number and len(headings) > 1
        needs_sentence = is_front or (numbered and not heading.number)
        if not text or (needs_sentence and not any(map(ends_sentence, texts))):
            continue  # a table of contents, a title block, or a heading over other headings
        label = "" if heading.label == document.title else heading.label
        if seen[label] or (heading.number and under.replace(" ", "").startswith("부칙")):
            label = f"{under} {label}".strip()
        seen[label] += 1
        if seen[label] > 1:
            label = f"{label} ({seen[label]})"
        citation = Citation(document=document.title, article=label)
        articles.append(Article(citation, heading.title, text, under))
    return articles
