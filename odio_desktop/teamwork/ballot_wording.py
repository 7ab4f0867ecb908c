"""All that the voting page says. Its script fills in the fields."""

from odio_desktop.common.language import tr, tr_as


def wording() -> dict[str, str]:
    return {
        "noScript": tr("This page needs a browser with JavaScript. A preview of the file cannot run it."),
        "language": tr("Language"),
        "welcome": tr("Help to label tweets"),
        "about": tr(
            "Read each tweet and answer a few questions about it. You can skip any tweet, and stop whenever "
            "you like. At the end, save your answers and send the file to whoever asked you."
        ),
        "warningTitle": tr("Content warning"),
        "warning": tr(
            "These texts may be hateful, violent, sexual or otherwise upsetting. Go on only if you are an "
            "adult and willing to read them."
        ),
        "privacy": tr(
            "This page sends nothing. The file that you save holds your name, your answers and the time "
            "that you took."
        ),
        "name": tr("Your name or nickname"),
        "nameHint": tr("Choose one that nobody else would, and use the same one each time."),
        "madeFor": tr("This page is for {name}.", name="{name}"),
        "accept": tr("I understand, go on"),
        "load": tr("Go on from a saved answer file"),
        "wrongFile": tr("That is not an answer file of this page."),
        "olderFile": tr("This browser has later answers than that file, and keeps them."),
        "noStorage": tr(
            "This browser cannot keep your progress. Save your answers before you close or reload the page."
        ),
        "guide": tr("Guide"),
        "toTweets": tr("Go to the tweets"),
        "place": tr("Tweet {place} of {total}", place="{place}", total="{total}"),
        "progress": tr("Progress"),
        "back": tr("Back"),
        "skip": tr("Skip"),
        "next": tr("Next"),
        "done": tr_as("voting page", "Done"),
        "save": tr("Save"),
        "clear": tr("Clear my answers on this tweet"),
        "skipped": tr("You skipped this tweet."),
        "which": tr("Which? You may leave this empty."),
        "tickHint": tr("Tick all that apply."),
        "markHint": tr("Tap the words in the tweet. Tap again to unmark."),
        "labelHint": tr("Choose a label, then tap its words in the tweet. Tap again to unmark."),
        "markKeys": tr("← and → move along the words, and Space marks one."),
        "noneTicked": tr("None of these"),
        "noneMarked": tr("Nothing to mark"),
        "enter": tr_as("key", "Enter"),
        "finished": tr("That was the last tweet. Thank you!"),
        "saveTitle": tr("Save and send your answers"),
        "saveAbout": tr(
            "Your answers count only once you send the file to whoever asked you. You can go on afterwards "
            "and send a new file, which replaces this one."
        ),
        "answeredCount": tr_as("tweets on the voting page", "Answered"),
        "skippedCount": tr_as("tweets on the voting page", "Skipped"),
        "leftCount": tr_as("tweets on the voting page", "Left"),
        "download": tr("Save the answer file"),
        "share": tr("Share the answer file…"),
        "downloaded": tr("Look for “{name}” among your downloads, and send it.", name="{name}"),
        "notShared": tr("The file could not be shared. Save it, and send it yourself."),
        "goOn": tr("Go on voting"),
    }
