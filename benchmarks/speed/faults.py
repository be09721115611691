"""Causes faults at seeded random moments, and fails if one loses a commit, tears an entity or needs a repair.

python -m benchmarks faults [kills] [neo4j] [disk] [--times N] [--seed N]
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from agriqa import Agriqa, Settings
from benchmarks.neo4j_server import Neo4jServer
from benchmarks.speed import editions
from benchmarks.speed.kills import JOBS, import_job, kill_repeatedly, start

PADDING = 1500  # further entities, so that a publish takes long enough to be hit
DISK_MB = 200
UNSHARED = "AGRIQA_FAULTS_UNSHARED"


def kills(folder: Path, times: int, seed: int) -> None:
    for name in JOBS:
        settings = Settings(home=folder / name, starter=False)
        _report(f"Ladybug, {name} killed", kill_repeatedly(settings, name, times, seed, PADDING))


def neo4j(folder: Path, times: int, seed: int) -> None:
    with Neo4jServer(folder / "neo4j") as server:
        settings = server.settings(home=folder / "home", starter=False)
        _report("Neo4j, publish killed", kill_repeatedly(settings, "publish", times, seed, PADDING))
        _report("Neo4j killed in a load and restarted", _restarts(server, settings, max(1, times // 5), seed))


def _restarts(server: Neo4jServer, settings: Settings, times: int, seed: int) -> Counter[str]:
    """Nothing is run afterwards: the server that was up all along has to complete the publish."""
    chance, tally = random.Random(seed), Counter[str]()
    with (
        Agriqa(settings) as app,
        import_job(app, PADDING) as job,
        editions.watching(app) as watch,
        start(settings, ["serve", "--port", 0]) as web,
    ):
        try:
            assert web.stderr and any(line.startswith("Serving on") for line in web.stderr)
            for edition in range(200, 200 + times):
                words = [*job.prepare(edition), "--name", editions.TABLE]
                with start(settings, words, app._wiring.knowledge.is_publishing) as load:
                    time.sleep(chance.uniform(0.3, 1))
                    server.kill()
                    tally[_outcome(load)] += 1
                server.start()
                deadline = time.monotonic() + 120
                while not app._wiring.knowledge.is_current():
                    assert time.monotonic() < deadline, "the server did not complete the publish"
                    time.sleep(0.5)
                assert editions.in_graph(app) == {edition}
        finally:
            web.terminate()
            print(log := web.communicate()[1], file=sys.stderr)
    assert "Traceback" not in log
    assert not watch.faults, watch.faults
    return tally + Counter({"reads": watch.reads, "reads refused with a reason": len(watch.refusals)})


def disk(folder: Path, times: int, seed: int) -> None:
    """On a small tmpfs that only this run can see, with a random amount of room left for each command."""
    if UNSHARED not in os.environ:
        again = [sys.executable, "-m", "benchmarks", "faults", "disk", f"--times={times}", f"--seed={seed}"]
        subprocess.run(["unshare", "--map-root-user", "--mount", *again], env=os.environ | {UNSHARED: "1"}, check=True)
        return
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MB}m", "faults", folder], check=True)
    chance, tally = random.Random(seed), Counter[str]()
    settings, ballast = Settings(home=folder / "home", starter=False), folder / "ballast"
    try:
        with Agriqa(settings) as app, import_job(app, PADDING) as job:
            app.import_files([editions.write_table(folder, 0, PADDING)])
            backup = app.backup(folder)
            with editions.watching(app) as watch:
                for edition in range(1, times + 1):
                    choices: list[list[object]] = [job.prepare(edition), ["backup", folder], ["restore", backup]]
                    [words], before = chance.choices(choices, (3, 1, 1)), editions.in_ledger(app)
                    ballast.write_bytes(bytes(shutil.disk_usage(folder).free - int(2 ** chance.uniform(15, 26.5))))
                    with start(settings, words) as process:
                        tally[f"{words[0]} {(outcome := _outcome(process))}"] += 1
                    ballast.unlink()
                    wanted = {"import": {edition}, "backup": before, "restore": {0}}[str(words[0])]
                    held = editions.in_ledger(app)
                    assert held == wanted or (held == before and outcome != "done")
                    with Agriqa(settings) as next_run:
                        next_run.stats()
                        assert editions.in_graph(next_run) == held
                    assert not list(folder.glob("*partial*"))
            assert not watch.faults and not watch.refusals, watch
            assert [finding.status for finding in app.doctor() if finding.check == "ledger"] == ["ok"]
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
    _report("Ladybug, disk nearly full", tally + Counter(reads=watch.reads))


def _outcome(process: "subprocess.Popen[str]") -> str:
    _, errors = process.communicate(timeout=300)
    if process.returncode == 0:
        return "done"
    assert process.returncode == 1 and "Traceback" not in errors, (process.returncode, errors)
    assert errors.splitlines()[-1].startswith("agriqa: "), errors
    print(errors, end="", file=sys.stderr)
    return "failed with one line"


def _report(name: str, tally: Counter[str]) -> None:
    print(f"{name}: no harm;", ", ".join(f"{what} {count:,}" for what, count in sorted(tally.items())), flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (kills, neo4j, disk)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="|".join(parts))
    parser.add_argument("--times", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for part in arguments.parts:
        with TemporaryDirectory() as work:
            parts[part](Path(work), arguments.times, arguments.seed)
