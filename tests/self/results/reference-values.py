"""Writes reference-values.json. Run it by hand, in a temporary venv that has SciPy."""

# Tests need no type annotations.
# ruff: noqa: ANN001, ANN201

import json
from collections import Counter
from pathlib import Path

import numpy as np
import scipy
from scipy.stats import binom, binomtest


def intervals():
    for total in [1, 2, 5, 9, 36, 83, 119, 1000, 100_000]:
        for passed in sorted({0, 1, total // 10, total // 2, total * 3 // 4, total - 1, total}):
            result = binomtest(passed, total)
            ends = {name: list(result.proportion_ci(method=name)) for name in ["wilson", "exact"]}
            yield {"passed": passed, "total": total, **ends}


def mcnemar():
    small = [(1, 0), (5, 0), (0, 6), (3, 3), (4, 3), (9, 1), (2, 12), (36, 0), (40, 25)]
    for gained, lost in small + [(1000, 0), (560, 440), (2400, 2600), (50_000, 49_000)]:
        yield {"gained": gained, "lost": lost, "p": binomtest(gained, gained + lost).pvalue}


def sign_flip():
    """Counts the assignments of signs in whole numbers, so nothing is rounded before the end."""
    small = [[3], [2, -2], [3, 2, 2, -1, 0], [5, 4, 3, 2, 1, 1], [10, -1, -1, -1, 2, 7, 0]]
    for changes in small + [[3, -1, 2, -2, 1] * 8, [10] * 30 + [-1], [4, -3, -2, 2] * 10]:
        ways = Counter({0: 1})
        for size in changes:
            up = Counter({total + size: count for total, count in ways.items()})
            ways = up + Counter({total - size: count for total, count in ways.items()})
        as_far = sum(count for total, count in ways.items() if abs(total) >= abs(sum(changes)))
        yield {"changes": changes, "p": as_far / 2 ** len(changes)}


def power(tasks, gain, loss):
    flip = min(1, gain + loss)
    flipped = np.arange(1, tasks + 1)
    most_lost = binom.ppf(0.025, flipped, 0.5) - 1
    return np.sum(binom.pmf(flipped, tasks, flip) * binom.cdf(most_lost, flipped, loss / flip))


def detectable():
    """The smallest multiple of 0.005 that McNemar's test finds with 80% power."""
    small = [(5, 0), (6, 0), (10, 4), (36, 0), (36, 3), (83, 4), (119, 20)]
    for tasks, against in small + [(1000, 0), (1000, 100), (5000, 2000), (100_000, 20_000)]:
        noise = against / tasks
        changes = (step / 200 for step in range(1, 201) if step / 200 + 2 * noise <= 1)
        found = (change for change in changes if power(tasks, noise + change, noise) >= 0.8)
        yield {"tasks": tasks, "against": against, "change": next(found, None)}


table = {
    "scipy": scipy.__version__,
    "intervals": list(intervals()),
    "mcnemar": list(mcnemar()),
    "signFlip": list(sign_flip()),
    "detectable": list(detectable()),
}
# Prettier then lays it out.
Path(__file__).with_suffix(".json").write_text(json.dumps(table))
