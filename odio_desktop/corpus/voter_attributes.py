"""What is known of each voter. It is private: no export or packet holds it."""

from odio_desktop.corpus.entries import VoterBatch
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.text import person_key


def voter_attributes(log: Log) -> dict[str, dict[str, str]]:
    """By attribute, then by `person_key`. A later file's value replaces an earlier one, unless blank."""
    found: dict[str, dict[str, str]] = {}
    for entry in log.live(VoterBatch):
        for attribute, values in entry.body.attributes.items():
            pairs = zip(map(person_key, entry.body.voters), values, strict=True)
            found.setdefault(attribute, {}).update((person, value) for person, value in pairs if value)
    return found
