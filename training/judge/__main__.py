"""Fit the judge of evidence, and calibrate it on shops that it was not fitted to."""

import argparse
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from haru_services.policy.judge.model import (
    NETWORKS,
    WEIGHTS,
    Judge,
    chances_of,
    standings,
)
from haru_services.policy.lexical.facets.classifier import Floats
from haru_shared.messages.policies import NEAR, SURE
from training.judge.digest import digest
from training.judge.fitting import fit, signals_of
from training.judge.pairs import POLICY, Case, read_cases

# No line of the lexicon was written with these shops in view, and no network that is scored on
# them was fitted to them. Keep it so: they stand for the shops that Haru has yet to meet.
UNSEEN = ("kitchen", "plants", "sportswear", "stationery", "supplements", "underwear")
UNSEEN_POLICIES = tuple(name + POLICY for name in ("audio", "bikes", "craft", "fashion", "tea"))


def standings_of(cases: list[Case], judge: Judge) -> list[tuple[Case, Floats]]:
    return [
        (case, standings(judge.passages.scores(signals_of(case, judge)), case.passages))
        for case in cases
        if case.passages
    ]


def calibration_of(judged: list[tuple[Case, Floats]]) -> Floats:
    """Fitted on each question's three best passages, since only those are sent or offered."""
    tops = [(case, rows, np.argsort(-rows[:, 0])[:3]) for case, rows in judged]
    model = LogisticRegression(fit_intercept=False).fit(
        np.concatenate([rows[top] for _, rows, top in tops]),
        np.concatenate([case.right[top] for case, _, top in tops]),
    )
    return np.asarray(model.coef_[0], np.float32)


def report(cases: list[Case], judged: list[tuple[Case, Floats]], calibration: Floats) -> None:
    answerable = sum(case.is_answerable for case in cases)
    sent = right = offered = needless = 0
    for case, rows in judged:
        chances = chances_of(case.question, case.passages, rows, calibration)
        order = np.argsort(-chances)[:3]
        chances = chances[order]
        if chances[0] >= SURE:
            sent, right = sent + 1, right + case.right[order[0]]
            needless += not case.is_answerable
        else:
            offered += case.right[order][chances >= NEAR].any()
    print(f"{len(cases)} questions on unseen shops, {answerable} of them answerable")
    print(f"answerable, and answered rightly: {right / answerable:.1%}")
    print(f"answerable, and the answer offered as a choice: {offered / answerable:.1%}")
    print(f"answers that were right: {right / sent:.1%}")
    print(f"unanswerable, and answered all the same: {needless / (len(cases) - answerable):.1%}")


def save(judge: Judge, path: Path) -> None:
    layers = {
        f"{name}_{number}": layer
        for name in NETWORKS
        for number, layer in enumerate(astuple(getattr(judge, name)))
    }
    np.savez_compressed(
        path,
        forms=np.array(list(judge.habits)),
        habits=np.array(list(judge.habits.values()), np.float32),
        calibration=judge.calibration,
        digest=digest(),
        **layers,
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    cases = read_cases()
    unseen = [case for case in cases if case.shop in UNSEEN + UNSEEN_POLICIES]
    judge = fit([case for case in cases if case.shop not in UNSEEN + UNSEEN_POLICIES])
    calibration = calibration_of(standings_of(unseen, judge))
    scored = [case for case in unseen if case.shop in UNSEEN]
    report(scored, standings_of(scored, judge), calibration)
    save(replace(fit(cases), calibration=calibration), Path(str(WEIGHTS)))


if __name__ == "__main__":
    main()
