"""A language model's server, and the consent that one beyond this computer needs. It opens no socket."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr

KEY_VARIABLE, TIMEOUT = "ODIO_API_KEY", 120
# Strict, so that the client library cannot read another host in it than the one that the user agreed to.
_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[\w-]+(\.[\w-]+)*|\[[0-9a-f:.]+\])(:(?P<port>\d{1,5}))?"
    r"(?P<path>(/[\w.~%@-]*)*)",
    re.ASCII | re.IGNORECASE,
)


def key_from_environment() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


@dataclass(frozen=True)
class Server:
    """Where a model is, and how to reach it. Of all this, a project keeps only `model_name`."""

    url: str
    model: str
    key: str = field(default_factory=key_from_environment, repr=False)
    timeout: float = TIMEOUT  # seconds
    consent: str = ""  # the host that the user has agreed to send to

    def __post_init__(self) -> None:
        address = _ADDRESS.fullmatch(self.url)
        if not address or not 0 < int(address["port"] or 1) < 2**16:
            raise user_error(
                "The address must be like http://localhost:11434/v1, with no password or key in it."
            )
        if not (self.model_name and self.model.isprintable()):
            raise user_error("Name the model, as the server lists it.")
        if not (self.key.isascii() and self.key.isprintable()):
            raise user_error("The key has characters that no key has. Copy it again.")
        if not 0 < self.timeout <= 3600:
            raise user_error("The timeout must be above 0 and at most 3,600 seconds.")

    def _part(self, name: str) -> str:
        address = _ADDRESS.fullmatch(self.url)
        assert address
        return address[name]

    @property
    def host(self) -> str:
        return self._part("host").strip("[]").lower()

    @property
    def base_url(self) -> str:
        url = self.url.rstrip("/").removesuffix("/chat/completions")
        return url if self._part("path").strip("/") else f"{url}/v1"

    @property
    def model_name(self) -> str:
        """llama.cpp names a model by its file, and a project keeps no path of this computer."""
        path = PureWindowsPath(self.model)
        return (path.name if path.root else self.model).strip()

    @property
    def needs_consent(self) -> bool:
        """No name is looked up: any but `localhost` counts as beyond this computer."""
        try:
            is_local = ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            is_local = self.host == "localhost"
        return not is_local and self.consent.lower() != self.host

    def disclosure(self, what: str) -> str:
        """What the user has to agree to."""
        said = [tr("{host} is beyond this computer. Odio would send it {what}.", host=self.host, what=what)]
        if self.key:
            said.append(tr("It would also get your key."))
        if self._part("scheme").lower() == "http":
            said.append(tr("The connection is not encrypted."))
        return " ".join(said)
