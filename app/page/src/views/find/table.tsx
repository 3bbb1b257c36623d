// The results. Only the rows in sight are in the document, and the whole table is one tab stop.
import type {Findings, Row} from "answers";
import type {JSX} from "preact";
import {useLayoutEffect, useMemo, useRef, useState} from "preact/hooks";
import {change, param} from "../../core/address";
import {start} from "../../core/state";
import {common, number, percent, signed, words} from "../../core/words";
import {PlayerMarker} from "../../map/players";
import {Icon} from "../../parts/icon";
import {useSize} from "../../parts/size";

const t = words("table");

interface Ranked extends Row {
  rank: number;
}

interface Column {
  id: string;
  title: string;
  key: (row: Ranked) => number;
  text?: (row: Ranked) => string;
  below?: (row: Ranked) => string;
  /** Less is better, so that comes first. */
  rises?: boolean;
}

const overscan = 6;

const ranksFairness = (rank: string): boolean => rank === "fair" || rank === "share";

function columnsFor({rank, maps, rows}: Findings, width: number): Column[] {
  const isFair = ranksFairness(rank);
  const mapChoices = start().settings.find(({name}) => name === "map")?.choices;
  const mapTitle = ({map}: Row): string => mapChoices?.find(({value}) => value === map)?.label ?? map;
  const lead = (row: Row): string => (row.lead === null ? "" : signed(row.lead, (size) => percent(size, 1)));
  const worlds = start()
    .worlds.filter(({id}) => rows.some(({tiles}) => id in tiles))
    .map(({id, title}): Column => ({id, title, key: (row) => row.tiles[id] ?? 0}));
  const fairness: Column[] = [
    {id: "weakest", title: rank === "share" ? t.least : t.weakest, key: (row) => row.least},
    {id: "gap", title: t.gap, key: (row) => row.gap, rises: true},
  ];
  const land: Column[] =
    width > 200 + 90 * worlds.length ? worlds : [{id: "land", title: t.land, key: (row) => row.land}];
  const score: Column = {id: "score", title: common.score, key: (row) => row.score, below: isFair ? undefined : lead};
  const rivers: Column = {id: "rivers", title: common.rivers, key: (row) => row.rivers, rises: true};
  return [
    {id: "rank", title: "#", key: (row) => row.rank, rises: true},
    {
      id: "seed",
      title: t.seed,
      key: (row) => row.seed,
      text: (row) => String(row.seed),
      below: maps.length > 1 ? mapTitle : undefined,
      rises: true,
    },
    ...(isFair && width < 320 ? [] : [score]),
    ...(isFair ? fairness : land),
    ...(rows.some((row) => row.rivers > 0) && (!isFair || width > 400) ? [rivers] : []),
  ];
}

export function isSame(a: Pick<Row, "seed" | "map"> | undefined, b: Row): boolean {
  return a?.seed === b.seed && a.map === b.map;
}

interface TableProps {
  findings: Findings;
  picked?: Row;
  onPick: (row: Row, how: "push" | "replace") => void;
}

export function ResultTable({findings, picked, onPick}: TableProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(scroller);
  const [top, setTop] = useState(0);
  const columns = columnsFor(findings, width);
  const isFair = ranksFairness(findings.rank);
  const rowHeight = isFair ? (findings.maps.length > 1 ? 64 : 50) : 44;
  const headHeight = 40;

  const sort = param("sort") ?? "rank";
  const isReversed = sort.startsWith("-");
  const column = columns.find(({id}) => id === sort.replace("-", "")) ?? (columns[0] as Column);
  const rises = Boolean(column.rises) !== isReversed;
  const rows = useMemo(
    () =>
      findings.rows
        .map((row, i) => ({...row, rank: i + 1}))
        .sort((a, b) => (column.key(a) - column.key(b)) * (rises ? 1 : -1)),
    [findings.rows, column.id, rises],
  );
  const index = rows.findIndex((row) => isSame(picked, row));

  useLayoutEffect(() => {
    const node = scroller.current;
    if (!node || index < 0) return;
    const least = (index + 1) * rowHeight + headHeight - node.clientHeight;
    node.scrollTop = Math.min(Math.max(node.scrollTop, least), index * rowHeight);
    setTop(node.scrollTop);
  }, [picked?.seed, picked?.map, index < 0, height]);
  // Another order shows its first rows, wherever the picked one has gone.
  const sortBefore = useRef(sort);
  useLayoutEffect(() => {
    if (sortBefore.current !== sort) scroller.current?.scrollTo({top: 0});
    sortBefore.current = sort;
  }, [sort]);

  const sortBy = ({id}: Column): void =>
    change({sort: id === column.id && !isReversed ? `-${id}` : id === "rank" ? undefined : id}, "replace");
  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.floor(height / rowHeight) - 1;
    const step = {ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -rows.length, End: rows.length}[
      event.key
    ];
    const sideways = {ArrowLeft: -1, ArrowRight: 1, Enter: 0}[event.key];
    const row = step && rows[Math.max(0, Math.min(rows.length - 1, index + step))];
    const heading = sideways === undefined ? undefined : columns[columns.indexOf(column) + sideways];
    if (row) onPick(row, "replace");
    if (heading) sortBy(heading);
    if (row || heading) event.preventDefault();
  };

  const first = Math.max(0, Math.floor(top / rowHeight) - overscan);
  const shown = rows.slice(first, first + Math.ceil(height / rowHeight) + 2 * overscan);
  const gridTemplateColumns = `${rows.length > 999 ? 32 : 24}px 92px ${columns
    .slice(2)
    .map(({id}) => `minmax(0, ${id === "rivers" ? 0.65 : 1}fr)`)
    .join(" ")}`;
  return (
    <div
      class="results-table"
      ref={scroller}
      role="grid"
      tabIndex={0}
      aria-label={t.results}
      aria-rowcount={rows.length + 1}
      aria-activedescendant={index >= first && index < first + shown.length ? `result-${index}` : undefined}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div role="row" class="heads" style={{gridTemplateColumns, height: headHeight}}>
        {columns.map((each) => (
          <div
            role="columnheader"
            class={each.id}
            title={t.sortBy(each.title)}
            aria-sort={each === column ? (rises ? "ascending" : "descending") : undefined}
            onClick={() => sortBy(each)}
          >
            {each === column && each.id !== "rank" && <Icon name="down" />}
            {each.title}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{height: rows.length * rowHeight, paddingTop: first * rowHeight}}>
        {shown.map((row, i) => (
          <div
            role="row"
            key={row.rank}
            id={`result-${first + i}`}
            aria-rowindex={first + i + 2}
            aria-selected={first + i === index}
            style={{gridTemplateColumns, height: rowHeight}}
            onClick={() => onPick(row, "push")}
          >
            {columns.map(({id, key, text, below}) => (
              <div role="gridcell" class={id}>
                <span>{text?.(row) ?? number(key(row))}</span>
                {below && <small>{below(row)}</small>}
              </div>
            ))}
            {isFair && (
              <div role="gridcell" class="starters">
                {row.starters.map(([name, tiles], seat) => (
                  <small>
                    {findings.rank === "share" ? <PlayerMarker player={seat + 1} /> : <b>{name}</b>} {number(tiles)}
                  </small>
                ))}
              </div>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
