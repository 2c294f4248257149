"""`maquinita doctor`: checks this machine against the board, and says how to mend each fault."""

import argparse
import json
import os
from pathlib import Path

from maquinita.boards import Board, choose_board
from maquinita.cli.options import data_folder
from maquinita.system.doctor import Finding, Machine, examine
from maquinita.system.root import DATA_FOLDER, UNIT_FILE, Root

FORMAT = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def run(options: argparse.Namespace) -> int:
    root = Root()
    installed = os.path.lexists(root.entry(UNIT_FILE))
    folder = root.follow(DATA_FOLDER) if installed and not options.data_dir else Path(data_folder(options))
    board = choose_board(options.board, options.config, folder)
    if options.emulate:  # then only the desktop is used
        board = Board(name=board.name, title=f"{board.title}, emulated")
    findings = examine(Machine(root, board, folder))
    healthy = all(finding.status != "fault" for _, finding in findings)
    if options.json:
        checks = [{"check": name, **finding._asdict()} for name, finding in findings]
        print(json.dumps({"format": FORMAT, "board": board.name, "ok": healthy, "checks": checks}, indent=2))
    else:
        _print_report(board, findings)
    return 0 if healthy else 1


def _print_report(board: Board, findings: list[tuple[str, Finding]]) -> None:
    print(f"Board: {board.name} ({board.title})\n")
    for name, finding in findings:
        print(f"{'FAULT' if finding.status == 'fault' else finding.status:<9}{name:<9}{finding.message}")
        if finding.mend:
            print(f"{'':<18}-> {finding.mend}")
    statuses = [finding.status for _, finding in findings]
    print(f"\nFaults: {statuses.count('fault')}. Warnings: {statuses.count('warning')}.")
