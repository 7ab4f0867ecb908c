from contextlib import ExitStack

import pytest

from odio_desktop import Project


@pytest.fixture
def fork():
    """Makes open copies of a project, with these names."""
    with ExitStack() as stack:

        def copies(project, *names):
            paths = [project.path.with_name(f"{name}.odio") for name in names]
            for path in paths:
                project.save_copy(path)
            return [stack.enter_context(Project.open(path)) for path in paths]

        yield copies
