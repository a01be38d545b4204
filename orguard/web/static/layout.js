// The grid of cards: every room on one screen where they fit, and otherwise columns that scroll. Lengths are in rem.

const GAP = 0.5;
const NARROWEST = 9;
const LETTER = 0.56;
const LINE = 1.1;
// A card's frame, state and one button, without its name and picture.
const CHROME = 5.4;
const SCROLLING_PICTURE = 4;
// One room's page needs this height, unless it is wide enough to have its buttons beside its pictures.
const SINGLE_HEIGHT = 20;
const SIDE_BY_SIDE = { width: 32, height: 10 };
const PICTURE_ASPECT = 4 / 3;

// A card is wide enough for its name's longest word, and for the whole name on two lines.
function narrowest(names) {
  const letters = names.flatMap((name) => [name.length * 0.6, ...name.split(/[\s-]/).map((word) => word.length)]);
  return Math.max(NARROWEST, LETTER * Math.max(...letters) + 1.2);
}

function plan(names, width, height) {
  const share = (length, count) => (length - GAP) / count - GAP;
  const longest = LETTER * Math.max(...names.map((name) => name.length));
  const most = Math.max(1, Math.min(names.length, Math.floor((width - GAP) / (narrowest(names) + GAP))));
  const lowest = (columns) => CHROME + LINE * Math.ceil(longest / (share(width, columns) - 1.2));
  const single = width >= SIDE_BY_SIDE.width ? SIDE_BY_SIDE.height : SINGLE_HEIGHT;
  if (names.length === 1) return { columns: 1, row: Math.max(single + lowest(1) - CHROME, share(height, 1)) };

  const fitting = Array.from({ length: most }, (_, index) => index + 1)
    .map((columns) => ({ columns, row: share(height, Math.ceil(names.length / columns)) }))
    .filter(({ columns, row }) => row >= lowest(columns));
  const pictureWidth = ({ columns, row }) => Math.min(share(width, columns), (row - CHROME / 2) * PICTURE_ASPECT);
  const [best] = fitting.sort((first, second) => pictureWidth(second) - pictureWidth(first));
  if (!best) return { columns: most, row: lowest(most) + SCROLLING_PICTURE, scrolls: true };
  return { columns: best.columns, row: Math.min(best.row, share(width, best.columns) / PICTURE_ASPECT + 2 * CHROME) };
}

export function layOut(grid, names) {
  if (!names.length) return;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { clientWidth, clientHeight } = grid.parentElement;
  const { columns, row, scrolls = false } = plan(names, clientWidth / rem, (clientHeight - 1) / rem);
  grid.style.setProperty("--columns", columns);
  grid.style.setProperty("--row", `${Math.floor(row * rem)}px`);
  grid.classList.toggle("scrolls", scrolls);
  grid.classList.toggle("single", names.length === 1);
}
