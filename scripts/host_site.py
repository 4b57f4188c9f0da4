"""Serve a folder that scripts/site has built, to this computer alone."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run site", description="Build the site, and serve it to this computer.")
    parser.add_argument("folder", help=argparse.SUPPRESS)
    parser.add_argument("--port", type=int, default=8452, help="0 takes any free port (default: %(default)s)")
    arguments = parser.parse_args()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", arguments.port), partial(Quiet, directory=arguments.folder))
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {arguments.port} cannot be used ({error}); name another with --port.")
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    print("Open that address in a browser. Ctrl-C stops serving it.", file=sys.stderr)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
