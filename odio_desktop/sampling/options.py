from dataclasses import dataclass

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr

MAX_SIZE = 100_000
QUERY_LIMITS = (512, 1_024, 4_096)  # X's, in characters: recent search, full archive, enterprise
RANDOM = "random"
SEEN_AS_CONTEXT = tr(
    "On import, the columns rule, group and terms become context, which could sway whoever sees it. Ignore "
    "them there to keep them out of the project."
)


@dataclass(frozen=True)
class SampleOptions:
    """What a user can choose about a sample."""

    size: int = 5_000
    random: float = 0.2  # the thesis had 10,000 random tweets in 50,000
    seed: int = 0
    text: str = ""  # these three name a column, and are guessed if empty
    id: str = ""
    date: str = ""
    encoding: str = ""

    @property
    def by_rules(self) -> int:
        return self.size - round(self.size * self.random)

    def check(self) -> None:
        if not 1 <= self.size <= MAX_SIZE:
            raise user_error("A sample has from 1 to {most:,} tweets.", most=MAX_SIZE)
        if not 0 <= self.random <= 1:
            raise user_error("The random tweets are a share from 0 to 1, such as 0.2 or 20%.")


@dataclass(frozen=True)
class QueryOptions:
    """What a user can choose about the search queries."""

    limit: int = QUERY_LIMITS[0]
    language: str = ""  # any, if empty
    retweets: bool = False
