"""`orguard review`"""

import logging
import shlex
from pathlib import Path

import click
from fastapi import FastAPI

import orguard
from orguard.cli.console import echo
from orguard.cli.stopping import stop_on_signals
from orguard.config import Config, WebSettings
from orguard.errors import InputError
from orguard.harvest.collection import Collection
from orguard.record.schema import reading
from orguard.review import alarms, labels
from orguard.review.export import export_verdicts
from orguard.review.opening import open_labels
from orguard.web.server import PortInUse, listen, serving

log = logging.getLogger(__name__)

PAGE_NAME = "review page"
MOST_LINES_LEFT_OUT = 10


@click.command()
@click.argument("dataset", type=Path, required=False)
@click.option("--config", "config_file", type=Path, metavar="FILE", help="Review the alarms in this config's record.")
@click.option("--export", type=Path, metavar="DIR", help="With --config: save the reviewed evidence as a data set.")
@click.option("--out", type=Path, metavar="DIR", help="With DATASET: save the labels here, and leave the set as it is.")
@click.option("--host", metavar="ADDRESS", help="Listen here.  [default: the config's, or 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: the one after the dashboard's, or any free one]")
def review(
    dataset: Path | None,
    config_file: Path | None,
    export: Path | None,
    out: Path | None,
    host: str | None,
    port: int | None,
) -> None:
    """Serve a page on which to check the labels of DATASET, or to give verdicts on recorded alarms.

    Every change is saved at once. Ctrl-C ends the command.
    """
    if (dataset is None) == (config_file is None):
        raise click.UsageError("give either a DATASET or --config FILE")
    if (export and dataset) or (out and config_file):
        raise click.UsageError("--export goes with --config, and --out with a DATASET")
    config = Config.load(config_file)
    if export:
        _export(config, export)
        return
    if dataset:
        label_file, skipped = open_labels(dataset, out)
        for line in skipped[:MOST_LINES_LEFT_OUT]:
            log.warning("Left out %s", line)
        if len(skipped) > MOST_LINES_LEFT_OUT:
            log.warning("Left out %d more", len(skipped) - MOST_LINES_LEFT_OUT)
        echo(f"Changes are saved in {label_file.path}", err=True)
        settings = _settings(config.web, host, port)
        _serve(labels.create_app(label_file, settings), settings)
    else:
        with reading(config.record.file):
            pass  # a missing record is named now, and not on the page
        settings = _settings(config.web, host, port)
        _serve(alarms.create_app(config.model_copy(update={"web": settings})), settings)


def _serve(app: FastAPI, settings: WebSettings) -> None:
    with stop_on_signals() as stop, serving(app, settings, PAGE_NAME):
        while not stop.wait(1):
            pass


def _settings(dashboard: WebSettings, host: str | None, port: int | None) -> WebSettings:
    """The dashboard's settings on a port of their own."""
    after = dashboard.port + 1 if 0 < dashboard.port < 65535 else 0
    settings = dashboard.model_copy(update={"host": host or dashboard.host, "port": after if port is None else port})
    try:
        listen(settings, PAGE_NAME).close()
    except PortInUse:
        if port is not None:
            raise
        return settings.model_copy(update={"port": 0})
    return settings


def _export(config: Config, folder: Path) -> None:
    with reading(config.record.file) as database:
        done = export_verdicts(database, Collection(folder), orguard.load_detector(config.detector))
    if not (added := done.added) and not done.known:
        raise InputError(
            f"{config.record.file} holds no frame with a verdict: set evidence = true under [record], "
            "and give verdicts with `orguard review --config`"
        )
    echo(f"Added {len(added)} reviewed picture(s) to {folder}; {done.known} were there already.")
    if done.changed:
        echo(f"The labels of {done.changed} picture(s) now follow a changed verdict.")
    heads = sum(not head.checked for entry in added for head in entry.heads)
    pictures = sum(not entry.checked for entry in added)
    if heads or pictures:
        echo(
            f"The verdicts leave {heads} head(s) and {pictures} picture(s) unchecked. "
            f"To use those too: orguard review {shlex.quote(str(folder))}"
        )
