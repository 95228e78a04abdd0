"""What the classifier sees of some clauses."""

import re

from haru_services.supervisor.engines.local.requests.mentions import find_mentions
from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION, SHOPPING, any_of, word_list
from haru_services.supervisor.engines.local.text.things import things_in
from haru_services.supervisor.engines.local.topics.cues import cues_in

_LONGEST = 200  # characters: the end of a long message is where it asks
_CLASSES = {
    "option": re.compile(OPTION),
    "shopping": SHOPPING,
    "qualities": re.compile(any_of(word_list("qualities"))),
    "life": re.compile(any_of(word_list("life"))),
}
_NUMBER = re.compile(r"\d+")
_CONTENT = ("NN", "VV", "VA", "MA", "XR", "NP", "SL")


def features_of(clauses: list[Clause]) -> list[str]:
    flat = "".join(clause.flat for clause in clauses)[-_LONGEST:]
    edged = "^" + _NUMBER.sub("0", flat.lower()) + "$"
    found = ["always"]
    found += [edged[at : at + n] for n in (2, 3) for at in range(len(edged) - n + 1)]
    morphemes = [part for clause in clauses for part in clause.morphemes][-_LONGEST:]
    found += sorted(set(flat))
    found += [f"{form}/{tag[0]}" for form, tag, _, _ in morphemes if tag[0] != "S"]
    stems = [form for form, tag, _, _ in morphemes if tag.startswith(_CONTENT)]
    found += [f"{a}+{b}" for at, a in enumerate(stems) for b in stems[at + 1 : at + 3]]

    last = clauses[-1]
    # Korean comes to the point last: what stands before it may be only the circumstances.
    found += [f"ends {stem}" for stem in stems[-3:]]
    act = "asks" if mood.is_question(last) else "wants" if mood.is_request(last) else "tells"
    signs = [name for name, pattern in _CLASSES.items() if pattern.search(flat)] or ["no class"]
    signs += [f"cue {topic}" for topic in cues_in(flat)] or ["no cue"]
    signs += [f"names {m.topic}" for clause in clauses[-4:] for m in find_mentions(clause)]
    signs += ["goods" if any(things_in(clause) for clause in clauses[-4:]) else "no goods"]
    signs += [f"reason {reason_in(flat)}"]
    # Each sign three times over, as one sign says more than one pair of letters.
    found += [f"{sign}:{copy}" for sign in signs for copy in ("a", "b", act)]
    return list(dict.fromkeys([*found, act]))
