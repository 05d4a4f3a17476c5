"""The back end's connections between cards: when they are made, and how they fail."""

import pytest

import card_double
import jobs
import suite
from layouts import Layout

PAIR = Layout(2, nodes=2)


def lifetime():
    return jobs.program("card/lifetime.c", "-ldl")


@pytest.mark.parametrize("recent", [False, True], ids=["system", "recent"])
def test_the_card_is_open_from_first_use_to_the_end(request, recent):
    ucx = request.getfixturevalue("ompi5") if recent else None
    result = PAIR.run(lifetime(), env=card_double.variables("verbs", ucx=ucx))
    suite.check_passed(result, 2)
    assert not result.stderr


@pytest.mark.parametrize(
    ("fault", "on_pe_1", "cause"),
    [
        ("apart", "verbs", "cards cannot reach each other"),
        ("stale", "verbs", "Connection reset by remote peer"),
        ("", "mlx5", "one PE's card uses rc_"),
    ],
    ids=["apart", "stale", "unlike"],
)
def test_a_failed_connection_ends_the_job_with_its_cause(fault, on_pe_1, cause):
    wrapper = ["sh", "-c", f'[ "$OSHRUN_PE" = 1 ] && export CARD={on_pe_1}; exec "$0"']
    result = PAIR.run(*wrapper, lifetime(), env=card_double.variables("verbs", fault))
    assert result.status == 1 and not result.stdout and result.seconds < jobs.PROMPTLY, str(result)
    assert result.messages and all(cause in line for line in result.messages), str(result)
