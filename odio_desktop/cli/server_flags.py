"""The flags of the commands that talk to a language model's server."""

from argparse import Namespace

from odio_desktop.cli.command import Parser
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.learning.asking.server import KEY_VARIABLE, TIMEOUT, Server


def add_server_flags(parser: Parser, *, required: bool = False) -> None:
    parser.epilog = tr("If the server wants a key, put it in the variable {name}.", name=KEY_VARIABLE)
    parser.add_argument("--url", required=required, help=tr("an OpenAI-compatible server’s address"))
    parser.add_argument(
        "--timeout", metavar="SECONDS", type=float, default=TIMEOUT, help=tr("for each answer")
    )
    parser.add_argument(
        "--send-to",
        metavar="HOST",
        default="",
        help=tr("agree to send tweets to this host beyond the computer"),
    )


def server_from(options: Namespace, model: str) -> Server:
    return Server(options.url, model, timeout=options.timeout, consent=options.send_to)


def require_consent(server: Server, disclosure: str) -> None:
    if server.needs_consent:
        raise user_error(
            "{disclosure} To agree, add --send-to {host}.", disclosure=disclosure, host=server.host
        )
