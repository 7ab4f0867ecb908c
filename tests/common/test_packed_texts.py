import pickle

from odio_desktop.common.packed_texts import TextsToSend


def test_texts_arrive_as_they_were_sent():
    texts = [f"ñ {n} 😀\0\ud800" * (n % 3) for n in range(2500)]
    arrived = pickle.loads(pickle.dumps(TextsToSend([*texts, None])))
    assert list(arrived) == [*texts, ""]
    assert (arrived[998:1003], arrived[-2], len(arrived)) == (texts[998:1003], texts[-1], 2501)
    assert list(pickle.loads(pickle.dumps(TextsToSend([])))) == []
