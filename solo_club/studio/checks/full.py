"""The whole check, with the models."""

from solo_club.case.reading import Reading
from solo_club.host.host import Host
from solo_club.host.opening import HostSettings
from solo_club.host.progress import Progress, Reporter, ignore
from solo_club.studio.checks import bench
from solo_club.studio.checks.probes import probe_flaws
from solo_club.studio.checks.quick import check_quickly, gather
from solo_club.studio.findings import Finding


def check_fully(
    reading: Reading,
    settings: HostSettings,
    report: Reporter = ignore,
    errors_only: bool = False,
    hosts_started: list[Host] | None = None,
) -> list[Finding]:
    """Blocks; raise from `report` to cancel. `errors_only` skips the work that can yield only warnings."""
    case = reading.case
    if case is None or not (case.statement and case.solution) or (errors_only and not case.probes):
        return check_quickly(reading)
    report(Progress("Reading the case"))
    with bench.open_bench(case, settings, report, not errors_only) as consulted:
        if hosts_started is not None:
            hosts_started.append(consulted.host)
        flaws = list(probe_flaws(consulted.host, report))
        if consulted.models:
            from solo_club.studio.checks.opinions import opinions

            flaws += opinions(consulted.host, consulted.models, report)
    return gather(reading, flaws)
