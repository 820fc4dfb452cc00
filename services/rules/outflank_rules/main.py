"""Wires the rules service together."""

from outflank.rules.v1.records_pb2_grpc import add_RecordServiceServicer_to_server
from outflank.rules.v1.rules_pb2_grpc import add_RulesServiceServicer_to_server
from outflank_rules.api import RulesApi
from outflank_rules.desk import Desk
from outflank_rules.record_api import RecordApi
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings


async def start(process: Process, settings: Settings) -> None:
    small_jobs, large_files = Desk(places=64), Desk(places=3)

    async def close_desks() -> None:
        await process.stopping.wait()
        small_jobs.close()
        large_files.close()

    process.spawn(close_desks())
    process.serve(add_RulesServiceServicer_to_server, RulesApi())
    process.serve(add_RecordServiceServicer_to_server, RecordApi(small_jobs, large_files))
