"""The queue's orders, a file each. The window, the commands and the replay offer all that are listed here."""

from odio_desktop.common.errors import user_error
from odio_desktop.queue.orders import corrections, disagreement, file, random, uncertain
from odio_desktop.queue.orders.base import Order

# The keys are in users' settings and in the log, so they never change.
ORDERS = {
    "corrections": corrections.ORDER,
    "uncertain": uncertain.ORDER,
    "disagreement": disagreement.ORDER,
    "random": random.ORDER,
    "file": file.ORDER,
}
DEFAULT_ORDER = "corrections"


def require_order(key: str) -> Order:
    if key not in ORDERS:
        raise user_error(
            "There is no order “{order}”. The orders are {orders}.", order=key, orders=", ".join(ORDERS)
        )
    return ORDERS[key]


def order_in_force(key: str, *, has_model: bool) -> Order:
    """An order that needs a model goes by disagreement until there is one."""
    order = require_order(key)
    return disagreement.ORDER if order.needs_model and not has_model else order
