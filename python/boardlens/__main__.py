"""The `boardlens` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python would only note Ctrl-C, and wait for the command to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run(["boardlens", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
