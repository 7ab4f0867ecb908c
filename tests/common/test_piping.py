import multiprocessing
import threading

import numpy as np
import pytest

from odio_desktop.common.piping import receive, send


def test_messages_of_any_size_arrive_as_they_were_sent_and_in_turn():
    table = np.arange(300_000.0).reshape(-1, 3)
    messages = [None, "ñ😀" * 100_000, [f"text {n}" for n in range(50_000)], table, table.T, table[::2], b""]
    ours, theirs = multiprocessing.Pipe(duplex=False)
    sender = threading.Thread(target=lambda: [send(theirs, message) for message in messages])
    with ours, theirs:
        sender.start()
        arrived = [receive(ours) for _ in messages]
        sender.join()
    np.testing.assert_equal(arrived, messages)
    assert arrived[3].flags.writeable


@pytest.mark.parametrize("pieces", range(5))
def test_a_message_cut_short_by_a_death_is_the_end_of_the_pipe(pieces):
    class Dying:
        def __init__(self):
            self.pieces = []
            self.send_bytes = lambda piece: self.pieces.append(bytes(piece))

        def recv_bytes(self):
            if not self.pieces:
                raise EOFError
            return self.pieces.pop(0)

    pipe = Dying()
    send(pipe, (np.arange(15_000), [str(n) for n in range(30_000)]))
    del pipe.pieces[pieces:]
    with pytest.raises(EOFError):
        receive(pipe)
