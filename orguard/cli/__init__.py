"""The `orguard` command. Each subcommand is a module here, imported only when it is called."""

import atexit
import gc
import logging
from importlib import import_module
from typing import Any

import click

from orguard.errors import InputError, OrguardError

COMMANDS = {
    "run": "Watch cameras or a video, and raise alarms.",
    "demo": "Play a generated clip through the alarm.",
    "detect": "Find faces and masks in pictures and videos.",
    "harvest": "Pick pictures worth labelling from your footage.",
    "review": "Check labels, or give verdicts on alarms, in a browser.",
    "adapt": "Fit a detector to your site's labelled pictures.",
    "train": "Train a detector on your own pictures.",
    "evaluate": "Measure a detector on labelled pictures.",
    "calibrate": "Choose a detector's thresholds on ROC curves.",
    "report": "Sum up breaches and blind time by room and day.",
    "doctor": "Check the cameras, sound, model and outputs.",
    "bench": "Find how many cameras this machine carries, and time the detectors.",
}


class _WrongInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"orguard.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when `| head` has read enough
        except (OrguardError, OSError) as error:
            raise (_WrongInput if isinstance(error, InputError) else click.ClickException)(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="orguard")
def main() -> None:
    """An operating-room mask alarm."""
    # Numba's imports make a great many objects that all stay. Searching them for garbage slows the start and the exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("orguard").setLevel(logging.INFO)
