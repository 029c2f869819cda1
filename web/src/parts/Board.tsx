// A board of any size: a drawing under a grid of buttons, for pointer, keyboard and screen reader.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../engine/types";
import { t } from "../language";
import { fileName, placeOf, squareAt, UNIT } from "../squares";
import { Turned } from "./facing";

/** Up to this side, each square has a button. On a larger board, one button follows the cursor. */
export const MAX_DETAILED_SIDE = 26;

interface Props {
  files: number;
  ranks: number;
  name: string;
  /** What a screen reader says of a square. */
  label: (square: Square) => string;
  /** Where the keyboard's cursor begins. */
  home?: Square;
  isBare?: boolean;
  /** Whether Black is at the bottom. */
  isTurned?: boolean;
  onPress: (square: Square) => void;
  /** Hears the squares that a mouse has crossed so far, as they change and when the pointer lets go. */
  onDrag?: (path: Square[], isOver: boolean) => void;
  children: ComponentChildren;
}

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
const clamp = (at: number, side: number): number => Math.max(0, Math.min(at, side - 1));

export function Board(props: Props): VNode {
  const { files, ranks, isTurned = false, onPress, onDrag } = props;
  /** Turns a file and a rank into a place from the screen's bottom left, or back. */
  const facing = (x: number, y: number): [number, number] =>
    isTurned ? [files - 1 - x, ranks - 1 - y] : [x, y];
  const shownAt = (x: number, y: number): Square =>
    squareAt(...facing(clamp(x, files), clamp(y, ranks)));
  const isDetailed = Math.max(files, ranks) <= MAX_DETAILED_SIDE;
  const [cursor, setCursor] = useState<Square>();
  const [wantedFile, wantedRank] = placeOf(cursor ?? props.home ?? shownAt(0, ranks - 1));
  const [file, rank] = facing(clamp(wantedFile, files), clamp(wantedRank, ranks));
  const grid = useRef<HTMLDivElement>(null);
  const path = useRef<Square[]>([]);
  const wasDragged = useRef(false);

  useLayoutEffect(() => {
    if (cursor && grid.current?.contains(document.activeElement)) {
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
  }, [cursor]);

  const under = ({ clientX, clientY }: MouseEvent): Square => {
    const box = (grid.current as HTMLElement).getBoundingClientRect();
    const across = Math.floor((files * (clientX - box.left)) / box.width);
    const up = Math.floor((ranks * (box.bottom - clientY)) / box.height);
    return shownAt(across, up);
  };
  const onPointerDown = (event: PointerEvent): void => {
    wasDragged.current = false;
    // A finger or a pen that moves is scrolling the page.
    path.current =
      onDrag && event.button === 0 && event.pointerType === "mouse" ? [under(event)] : [];
  };
  const onPointerMove = (event: PointerEvent): void => {
    // The button may have been let go off the board.
    if (event.buttons === 0) onPointerUp();
    if (path.current.length === 0 || path.current.at(-1) === under(event)) return;
    grid.current?.setPointerCapture(event.pointerId);
    [path.current, wasDragged.current] = [[...path.current, under(event)], true];
    onDrag?.(path.current, false);
  };
  const onPointerUp = (): void => {
    if (path.current.length > 1) onDrag?.(path.current, true);
    path.current = [];
  };
  const onClick = (event: MouseEvent): void => {
    // A click from a key or a screen reader has no place on the screen.
    const isPointed = event.detail > 0;
    const named = (event.target as HTMLElement).dataset.square;
    const square = isPointed && !isDetailed ? under(event) : named;
    if (!square || (isPointed && wasDragged.current)) return;
    setCursor(square);
    onPress(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const places: Record<string, [number, number]> = {
      ArrowLeft: [file - 1, rank],
      ArrowRight: [file + 1, rank],
      ArrowUp: [file, rank + 1],
      ArrowDown: [file, rank - 1],
      Home: [0, rank],
      End: [files, rank],
      PageUp: [file, ranks],
      PageDown: [file, 0],
    };
    const place = places[event.key];
    if (!place || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCursor(shownAt(...place));
  };

  const cell = (x: number, y: number): VNode => (
    <div role="gridcell" key={isDetailed ? x : 0}>
      <button
        type="button"
        data-square={shownAt(x, y)}
        aria-label={props.label(shownAt(x, y))}
        tabIndex={x === file && y === rank ? 0 : -1}
      />
    </div>
  );
  const spot = {
    left: `${(100 * (file + 0.5)) / files}%`,
    bottom: `${(100 * (rank + 0.5)) / ranks}%`,
  };
  return (
    <div class="board" style={{ "--shape": files / ranks }}>
      <svg viewBox={`0 0 ${UNIT * files} ${UNIT * ranks}`} aria-hidden="true">
        <Squares files={files} ranks={ranks} />
        <Turned.Provider value={isTurned}>{props.children}</Turned.Provider>
        {isDetailed && !props.isBare && (
          <Coordinates files={files} ranks={ranks} isTurned={isTurned} />
        )}
      </svg>
      <div
        role="grid"
        ref={grid}
        aria-label={t(isTurned ? "board-help-turned" : "board-help", { name: props.name })}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={onPointerUp}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {isDetailed ? (
          range(ranks).map((row) => (
            <div role="row" key={row}>
              {range(files).map((x) => cell(x, ranks - 1 - row))}
            </div>
          ))
        ) : (
          <div role="row" class="lone" style={spot}>
            {cell(file, rank)}
          </div>
        )}
      </div>
    </div>
  );
}

function Squares({ files, ranks }: Pick<Props, "files" | "ranks">): VNode {
  const [width, height] = [UNIT * files, UNIT * ranks];
  return (
    <g>
      <pattern
        id="squares"
        y={height}
        width={2 * UNIT}
        height={2 * UNIT}
        patternUnits="userSpaceOnUse"
      >
        <path class="dark" d={`M${UNIT} 0h${UNIT}v${UNIT}H0v${UNIT}h${UNIT}z`} />
      </pattern>
      <rect class="light" width={width} height={height} />
      {Math.max(files, ranks) <= 100 && (
        <rect
          opacity={Math.max(files, ranks) > 40 ? 0.35 : 1}
          fill="url(#squares)"
          width={width}
          height={height}
        />
      )}
    </g>
  );
}

function Coordinates({
  files,
  ranks,
  isTurned,
}: Pick<Props, "files" | "ranks" | "isTurned">): VNode {
  const [height, size] = [UNIT * ranks, Math.min(34, Math.max(12, 2.4 * Math.max(files, ranks)))];
  return (
    <g class="coordinates" font-size={size} stroke-width={size / 6}>
      {range(files).map((file) => (
        <text key={file} x={UNIT * (file + 1) - 5} y={height - 6} text-anchor="end">
          {fileName(isTurned ? files - 1 - file : file)}
        </text>
      ))}
      {range(ranks).map((rank) => (
        <text key={`${rank}`} x={5} y={height - UNIT * (rank + 1) + size + 1}>
          {isTurned ? ranks - rank : rank + 1}
        </text>
      ))}
    </g>
  );
}
