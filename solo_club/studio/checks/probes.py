"""Putting the writer's own test questions to the host."""

from collections.abc import Iterator

from solo_club.case.model import Answer
from solo_club.host.host import Host
from solo_club.host.progress import Reporter
from solo_club.studio.checks.steps import in_steps
from solo_club.studio.findings import Flaw, Severity

REMEDY = "Settle the claim under `rulings`, or correct the probe."


def probe_flaws(host: Host, report: Reporter) -> Iterator[Flaw]:
    for index, probe in in_steps("Asking the probes", list(enumerate(host.case.probes)), report):
        ruling = host.ask(probe.question)
        if ruling.answer != probe.answer:
            grounds = f' It goes by "{ruling.evidence}"' if ruling.evidence else ""
            answers = f'The host answers `{ruling.answer}`, not `{probe.answer}`, to "{probe.question}"'
            # No ruling can move the (?) on a no, so a difference in that alone is the model's opinion.
            is_opinion = (
                ruling.answer is Answer.UNSURE or ruling.answer.plain is probe.answer.plain is Answer.NO
            )
            yield Flaw(
                "probe",
                ("probes", index),
                f"{answers}{grounds} {REMEDY}",
                about=(probe.question, probe.answer),
                severity=Severity.WARNING if is_opinion else Severity.ERROR,
            )
