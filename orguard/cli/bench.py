"""`orguard bench`"""

import json
from pathlib import Path

import click

SIZES = {"qvga": (320, 240), "vga": (640, 480), "720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}
CAMERAS, SECONDS = 4, 60
_SCANNER_LINE = "{name:<22}{size:<7}{opencv_ms:>10.1f}{orguard_ms:>12.1f}{ratio:>8.1f}x"
_DETECTOR_LINE = "{name:<22}{size:<7}{whole_frame_fps:>16.1f}{mog2_fps:>15.1f}"


@click.command()
@click.argument("video", type=Path, required=False)
@click.option("--cameras", type=click.IntRange(1, 200), help=f"How many cameras to simulate.  [default: {CAMERAS}]")
@click.option("--seconds", type=click.IntRange(8, 7 * 86_400), help=f"How long to watch them.  [default: {SECONDS}]")
@click.option("--detector", "names", metavar="D", multiple=True, help="A name, or a model folder. May be repeated.")
@click.option("--no-confirm", is_flag=True, help="Leave out the detector's confirmer.")
@click.option("--size", "sizes", type=click.Choice(list(SIZES)), multiple=True, help="May be repeated.")
@click.option("--only", type=click.Choice(["scanner", "detectors"]), help="Time only these.")
@click.option("--pictures", type=Path, metavar="DIR", help="Time on your own photos, not on the bundled ones.")
@click.option("--threads", type=click.IntRange(1, 256), help="For OpenCV and orguard alike.  [default: every core]")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each measurement.")
def bench(
    video: Path | None,
    cameras: int | None,
    seconds: int | None,
    names: tuple[str, ...],
    no_confirm: bool,
    sizes: tuple[str, ...],
    only: str | None,
    pictures: Path | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Measure this machine. Stop other work on it first.

    With a VIDEO, --cameras or --seconds, it watches simulated live cameras as `run` does, and advises how many the
    machine carries. They play your video, or else a generated room with five moving faces. Ctrl-C ends the
    measurement early, and still prints it.

    Otherwise it times the scanner beside OpenCV's, and each shipped detector, at every size.
    """
    if not (video or cameras or seconds):
        _time_pictures(names, not no_confirm, sizes or tuple(SIZES), only, pictures, threads, as_json)
    elif only or pictures or threads:
        raise click.UsageError("--only, --pictures and --threads do not apply to simulated cameras")
    else:
        _watch_cameras(video, cameras or CAMERAS, seconds or SECONDS, names, not no_confirm, sizes, as_json)


def _watch_cameras(
    video: Path | None,
    cameras: int,
    seconds: int,
    names: tuple[str, ...],
    confirm: bool,
    sizes: tuple[str, ...],
    as_json: bool,
) -> None:
    # Imported here and below, so that --help is quick, and the memory is that of `run`.
    from orguard.cli.console import echo
    from orguard.cli.stopping import stop_on_signals
    from orguard.detectors.folders import DEFAULT, load_detector
    from orguard.speed.capacity import bare_seconds, measure_capacity
    from orguard.speed.simulated_cameras import simulated_cameras

    if len(names) > 1 or len(sizes) > 1:
        raise click.UsageError("simulated cameras take one --detector and one --size")
    name = names[0] if names else DEFAULT
    detector, size = load_detector(name, confirm=confirm), SIZES[sizes[0]] if sizes else None
    with simulated_cameras(cameras, video, size, bare_seconds(detector)) as simulation, stop_on_signals() as stop:
        echo(f"Watching {cameras} simulated camera(s) with {name} for {seconds} s", err=True)
        capacity = measure_capacity(*simulation, detector, seconds, stop)
        echo(json.dumps({"kind": "cameras", "name": name} | capacity.to_record()) if as_json else str(capacity))


def _time_pictures(
    names: tuple[str, ...],
    confirm: bool,
    sizes: tuple[str, ...],
    only: str | None,
    pictures: Path | None,
    threads: int | None,
    as_json: bool,
) -> None:
    import cv2

    from orguard.cli.console import echo
    from orguard.detectors.folders import SHIPPED, load_detector
    from orguard.speed import races

    detectors = {name: load_detector(name, confirm=confirm) for name in names or SHIPPED} if only != "scanner" else {}
    photos = races.photos_in(pictures) if pictures else races.bundled_photos()
    cv2.setNumThreads(threads or cv2.getNumThreads())

    def show(kind: str, line: str, name: str, size: str, figures: dict[str, float]) -> None:
        row = {"kind": kind, "name": name, "size": size, "threads": cv2.getNumThreads()}
        row |= {key: round(value, 2) for key, value in figures.items()}
        echo(json.dumps(row) if as_json else line.format(**row))

    click.echo(f"OpenCV {cv2.__version__}, {cv2.getNumThreads()} threads, {len(photos)} photos", err=True)
    if only != "detectors":
        if not as_json:
            click.echo(f"\n{'Scanner':<22}{'Size':<7}{'OpenCV, ms':>10}{'orguard, ms':>12}{'Ratio':>9}")
        for size in sizes:
            for name in races.STOCK_CASCADES:
                show("scanner", _SCANNER_LINE, name, size, races.time_scanner(name, races.at_size(photos, SIZES[size])))
    if detectors and not as_json:
        click.echo(f"\n{'Detector':<22}{'Size':<7}{'Whole frame, fps':>16}{'With MOG2, fps':>15}")
    for name, detector in detectors.items():
        for size in sizes:
            figures = races.time_detector(detector, races.at_size(photos, SIZES[size]))
            show("detector", _DETECTOR_LINE, name, size, figures)
