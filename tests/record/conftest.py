import pytest

from links_qt.record.folders import library_file
from links_qt.record.library import Library


@pytest.fixture
def open_library():
    opened = []

    def open_one():
        opened.append(Library(library_file()))
        return opened[-1]

    yield open_one
    for library in opened:
        library.database.close()
