import type {Chart, Figure} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {useContext, useEffect, useRef} from "preact/hooks";
import {link, param} from "../core/address";
import {report} from "../core/report";
import {start} from "../core/state";
import {common, words} from "../core/words";
import {IconButton} from "../parts/icon";
import {GameOf, spellGame} from "../plan/game";
import {Marker, WishMarker} from "./labels";
import {PlayerMarker} from "./players";
import {resourceName, ResourceSymbol} from "./resources";

export const kinds = words("kinds");

const t = words("island_card");

interface CardProps {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

export function MapCard({title, onClose, children}: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  // On a phone the card is below the map, which may be below the screen.
  useEffect(() => card.current?.scrollIntoView({block: "nearest"}), [param("pick")]);
  return (
    <section class="map-card" ref={card} aria-live="polite" onKeyDown={({key}) => key === "Escape" && onClose()}>
      <header>
        <h3>{title}</h3>
        <IconButton icon="close" label={common.close} onClick={onClose} />
      </header>
      {children}
    </section>
  );
}

export function IslandCard(props: {chart: Chart; figure: Figure} & Omit<CardProps, "title">): JSX.Element {
  const {figure} = props;
  const game = spellGame(useContext(GameOf));
  // A report has no plans, and the atlas only the pools' islands.
  const hasPage = figure.tiles !== undefined || (!report && figure.kind === "landmark" && figure.word);
  const facts = [
    kinds[figure.role === "starter" ? "starter" : figure.kind],
    figure.size && start().sizes[figure.size],
    figure.river && t.river,
    figure.is_fixed && kinds.landmark,
    figure.kind !== "slot" && figure.slot && t.slot(figure.slot),
  ];
  const resources = [
    ...(figure.fertilities ?? []).map((guid) => ({guid, count: ""})),
    ...Object.entries(figure.deposits ?? {}).map(([guid, count]) => ({guid: Number(guid), count: `${count} × `})),
  ];
  const title = (
    <>
      <Marker figure={figure} />
      {figure.kind === "slot" ? t.slot(figure.slot ?? 0) : figure.name}
      {hasPage && (
        <a href={link("atlas", {world: props.chart.world, island: figure.word ?? figure.name, game})}>{t.atlas}</a>
      )}
    </>
  );
  return (
    <MapCard title={title} onClose={props.onClose}>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      {figure.tiles !== undefined && (
        <p>
          <b>{common.tileCount(figure.tiles)}</b> {t.buildable}
        </p>
      )}
      {resources.length > 0 && (
        <ul class="resources">
          {resources.map(({guid, count}) => (
            <li>
              <ResourceSymbol guid={guid} />
              {count + resourceName(guid)}
            </li>
          ))}
        </ul>
      )}
      {figure.mines && (
        <p>
          <span class="muted">{common.label(t.mines)}</span> {figure.mines}
        </p>
      )}
      {figure.player && (
        <p class="inline">
          <PlayerMarker player={figure.player} />
          {t.share(figure.player)}
        </p>
      )}
      {figure.meets?.map((wish) => (
        <p class="inline">
          <WishMarker />
          {wish}
        </p>
      ))}
      {props.children}
    </MapCard>
  );
}
