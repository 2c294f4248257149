"""`maquinita unlock`: lifts the lock that hides the settings on a public cabinet."""

import argparse

from maquinita.cli.options import data_folder
from maquinita.storage import Receipt
from maquinita.storage.file import StoreFile, read_only
from maquinita.storage.records import Change
from maquinita.storage.settings import settings_from


def run(options: argparse.Namespace) -> int:
    folder = data_folder(options)
    if not settings_from(read_only(folder).settings).locked:
        print(f"There is no lock in {folder}.")
        if not options.data_dir:
            print("For a console that boots into the menu: sudo maquinita unlock")
        return 0
    file = StoreFile(folder)
    with file.turn(create=True):
        file.write([Change(Receipt(), settings={"locked": False})])
    print(f"The lock in {folder} is lifted. A console that is running notices in a few seconds.")
    return 0
