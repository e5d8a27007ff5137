"""Play or test Solo Club on a machine that has only Python and pip.

python3 run.py [ARGUMENTS]         solo-club, with any of its commands and flags
python3 run.py test [ARGUMENTS]    pytest
python3 run.py uv ARGUMENTS        the uv that installs everything else

Nothing is installed outside this folder, but for uv's download cache, and the Python that
.python-version names if the machine lacks it.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BOOTSTRAP = ROOT / ".bootstrap"
UV = "uv>=0.14,<0.15"


def installed_uv():
    return shutil.which("uv", path=os.pathsep.join(str(BOOTSTRAP / name) for name in ("bin", "Scripts")))


def install_uv():
    print("Setting up, for the first run only.", file=sys.stderr)
    # With --target, pip touches nothing of the system's, so it works where the system forbids installing.
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    options = ["--no-user", "--upgrade", "--only-binary", ":all:", "--target", str(BOOTSTRAP)]
    if subprocess.call([*pip, *options, UV], stdout=sys.stderr) or not installed_uv():
        sys.exit("pip could not install uv. Check that this Python has pip and that the network is up.")
    return installed_uv()


def uv_arguments(arguments):
    run = ["run", "--locked", "--project", str(ROOT)]
    if arguments[:1] == ["uv"]:
        return arguments[1:]
    if arguments[:1] == ["test"]:
        return [*run, "--directory", str(ROOT), "pytest", *arguments[1:]]
    return [*run, "--no-dev", "solo-club", *arguments]


def main():
    command = [installed_uv() or install_uv(), *uv_arguments(sys.argv[1:])]
    # Ctrl+C reaches the game directly. This process only waits for it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
