"""Putting the writer's own test questions to the host."""

from collections.abc import Iterator

from solo_club.case.model import Answer
from solo_club.case.reading import Reading
from solo_club.host.host import Host
from solo_club.host.progress import Progress, Reporter, ignore
from solo_club.studio.findings import Finding, Severity

REMEDY = "Settle the claim under `rulings`, or correct the probe."


def check_probes(reading: Reading, host: Host, report: Reporter = ignore) -> Iterator[Finding]:
    probes = host.case.probes
    for index, probe in enumerate(probes):
        report(Progress("Asking the probes", index / len(probes)))
        answer = host.ask(probe.question).answer
        if answer != probe.answer:
            severity = Severity.WARNING if answer is Answer.UNSURE else Severity.ERROR
            message = f'The host answers `{answer}`, not `{probe.answer}`, to "{probe.question}" {REMEDY}'
            yield Finding(reading.line_of("probes", index), severity, message, ("probes", index))
