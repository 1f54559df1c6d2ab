"""standpat audit"""

from contextlib import closing

import typer

from standpat.cli.console import FAULTS, DataFolder, Json, complain, emit, progress_bar


def audit(data: DataFolder = None, as_json: Json = False) -> None:
    """Replay every stored hand and check the ledger. Safe while the room is open."""
    from standpat.archive.store import fault_in
    from standpat.room.audit import audit as check
    from standpat.room.folder import data_folder
    from standpat.room.store import Store

    with (
        closing(Store.for_reading(data_folder(data), check_whole=True)) as store,
        progress_bar() as progress,
    ):
        progress.add_task("Replaying hands", total=None)
        report = check(store)
        if damage := fault_in(data_folder(data), check_whole=True):
            report.faults.append(damage)
    for fault in report.faults:
        complain(fault)
    if as_json:
        emit({"hands": report.hands, "faults": len(report.faults), "details": report.faults})
    else:
        print(f"Hands replayed: {report.hands:,}. Faults: {len(report.faults):,}.")
    if report.faults:
        raise typer.Exit(FAULTS)
