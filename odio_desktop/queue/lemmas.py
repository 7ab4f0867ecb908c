"""Which of a corpus's words are forms of a lemma, by simplemma's word lists."""

import numpy as np

from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.text_index import TextIndex, exact, unaccented

# not translated: common words, by which the language of the texts is told
_LANGUAGES = {"es": ("que", "el", "los", "y"), "pl": ("nie", "się", "jest", "że")}
_COMMONEST = 10_000


def language_of(index: TextIndex) -> str:
    def uses(language: str) -> int:
        return len(index.places([np.concatenate([index.numbers(word) for word in _LANGUAGES[language]])]))

    return max(_LANGUAGES, key=uses)


def forms_of(lemma: str, index: TextIndex, accents: bool, language: str, progress: Progress) -> Ints:
    """Looking up every word would take a minute. A form that begins otherwise, such as `fue`, is common."""
    import simplemma

    def compared(word: str) -> str:
        return exact(word) if accents else unaccented(exact(word))

    wanted, forms = compared(lemma), index.numbers(lemma, accents).tolist()
    commonest = np.argsort(-index.uses(), kind="stable")[:_COMMONEST]
    numbers = np.union1d(commonest, index.numbers(f"{lemma[0]}*"))
    for done, (number, word) in enumerate(zip(numbers, index.vocabulary(True).spelt(numbers), strict=True)):
        progress(done, len(numbers))
        word = word.lstrip("#@")
        if word.isalpha() and compared(simplemma.lemmatize(word, language, low_memory=True)) == wanted:
            forms.append(number)
    return np.unique(np.array(forms, np.int64))
