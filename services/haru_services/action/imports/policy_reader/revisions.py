"""Which articles of a document became which in its new version."""

from collections.abc import Callable
from difflib import SequenceMatcher

from haru_shared.documents.articles import Article, split_articles
from haru_shared.documents.document import Document

_WORDS_COMPARED = 200


def _number(article: Article) -> tuple[str]:
    return (article.citation.article,)


_FROM_SUREST: tuple[Callable[[Article], object], ...] = (
    lambda article: (_number(article), article.text),
    lambda article: article.text,
    lambda article: article.title and (_number(article), article.title),
    lambda article: article.title,
    _number,
)


def paired_articles(old: Document, new: Document) -> list[tuple[Article | None, Article | None]]:
    """Each old article with the one that it became, if any, and then those that are new."""
    before, free = split_articles(old), dict(enumerate(split_articles(new)))
    after: list[Article | None] = [None] * len(before)
    for key_of in _FROM_SUREST:
        places = {key: at for at, each in reversed(free.items()) if (key := key_of(each))}
        for number, article in enumerate(before):
            at = -1 if after[number] else places.get(key_of(article), -1)
            if at in free and (key_of is not _number or _is_reworded(article, free[at])):
                after[number] = free.pop(at)
    return [*zip(before, after, strict=True), *((None, article) for article in free.values())]


def _is_reworded(old: Article, new: Article) -> bool:
    """A number alone proves nothing: the articles after a removed one move up."""
    before, after = (article.text.split()[:_WORDS_COMPARED] for article in (old, new))
    return SequenceMatcher(None, before, after).ratio() >= 0.4
