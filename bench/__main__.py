import argparse
import signal
import time
from dataclasses import replace

from bench import effort, report
from bench.measures import bulk, cost, crowd, pages, phone, tap, throughput, universe

MEASURES = {
    "cost": cost.measure,
    "bulk": bulk.measure,
    "upgrade": bulk.measure_upgrade,
    "tap": tap.measure,
    "throughput": throughput.measure,
    "crowd": crowd.measure,
    "pages": pages.measure,
    "universe": universe.measure,
    "phone": phone.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench", description="Measures Fieldsheet against its targets."
    )
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES, help="default: all of them")
    parser.add_argument("--quick", action="store_true", help="small and short, to see that it all runs")
    parser.add_argument("--every-row", action="store_true", help="list every page and action that is timed")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    start = time.monotonic()
    print(f"## The machine\n\n{report.wrapped(report.hardware())}")
    if options.quick:
        print("\n**A quick run: too small and short to settle any target.**")
    for name in options.only:
        MEASURES[name](replace(effort.QUICK if options.quick else effort.FULL, every_row=options.every_row))
    report.missed_targets()
    print(f"\nMeasured in {time.monotonic() - start:.0f} s.")


main()
