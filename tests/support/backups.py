"""Backing up and restoring, through the command or from inside a test."""

import os
import subprocess

from outflank_cli.backup import commands
from outflank_runtime.process.settings import Settings
from tests.support import postgres
from tests.support.served import OUTFLANK

# These use gRPC in this process. Its fork handlers would then hang the servers that we start.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"


def outflank(*args, **options):
    done = subprocess.run([OUTFLANK, *args], capture_output=True, **options)
    done.stderr = done.stderr.decode()
    return done


def back_up(site, path, **options):
    commands.backup(Settings(**site.shared), path, **options)
    return path


def restore(site, path, **options):
    commands.restore(Settings(**site.shared), path, **options)


def use_database(site, url):
    """From the archive's next start."""
    path = f"{postgres.programs()}:{os.environ['PATH']}" if url.startswith("postgres") else ""
    for child in site.named("archive"):
        child.env = child.env | {"OUTFLANK_DATABASE_URL": url, "PATH": path}
