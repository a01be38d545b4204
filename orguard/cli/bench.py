"""`orguard bench`"""

import json
from pathlib import Path

import click

SIZES = {"qvga": (320, 240), "vga": (640, 480), "720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}
_SCANNER_LINE = "{name:<22}{size:<7}{opencv_ms:>10.1f}{orguard_ms:>12.1f}{ratio:>8.1f}x"
_DETECTOR_LINE = "{name:<22}{size:<7}{whole_frame_fps:>16.1f}{mog2_fps:>15.1f}"


@click.command()
@click.option("--detector", "names", metavar="D", multiple=True, help="May be repeated. Default: all shipped ones.")
@click.option("--size", "sizes", type=click.Choice(list(SIZES)), multiple=True, default=list(SIZES))
@click.option("--only", type=click.Choice(["scanner", "detectors"]), help="Default: both.")
@click.option("--pictures", type=Path, metavar="DIR", help="Time on your own photos, not on the bundled ones.")
@click.option("--threads", type=click.IntRange(1, 256), help="For OpenCV and orguard alike. Default: every core.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each measurement.")
def bench(
    names: tuple[str, ...],
    sizes: tuple[str, ...],
    only: str | None,
    pictures: Path | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Time the scanner beside OpenCV's, and each detector with and without MOG2. Use an idle machine."""
    # Imported here so that --help is quick.
    import cv2

    from orguard.cli.console import echo
    from orguard.detectors import SHIPPED, load_detector
    from orguard.measure import speed

    detectors = {name: load_detector(name) for name in names or SHIPPED} if only != "scanner" else {}
    photos = speed.photos_in(pictures) if pictures else speed.bundled_photos()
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
            for name in speed.STOCK_CASCADES:
                show("scanner", _SCANNER_LINE, name, size, speed.time_scanner(name, speed.at_size(photos, SIZES[size])))
    if detectors and not as_json:
        click.echo(f"\n{'Detector':<22}{'Size':<7}{'Whole frame, fps':>16}{'With MOG2, fps':>15}")
    for name, detector in detectors.items():
        for size in sizes:
            show(
                "detector",
                _DETECTOR_LINE,
                name,
                size,
                speed.time_detector(detector, speed.at_size(photos, SIZES[size])),
            )
