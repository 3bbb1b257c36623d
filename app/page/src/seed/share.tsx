// What a seed and a savegame both lead to.
import type {JSX} from "preact";
import {go} from "../core/address";
import {ask} from "../core/server";
import {attempt} from "../core/toast";
import type {SeedMaps} from "answers";
import {words} from "../core/words";
import {shownChart} from "../map/worlds";
import {CopyButton} from "../parts/controls";
import {Icon} from "../parts/icon";
import {replacing, setting} from "../query/query";

const t = words("share");

/** A seed gives the same map only with the same settings and mods. `whose` is the line that names the mods. */
export function CopyForFriend({game, whose}: {game: Pick<SeedMaps, "seed" | "menu">; whose?: string}): JSX.Element {
  const lines = [t.seed(game.seed), ...game.menu.map(({label, value}) => `${label}: ${value}`), whose];
  return (
    <CopyButton
      text={lines.filter(Boolean).join("\n")}
      label={t.forFriend}
      quiet
      shownIn={(button) => button.closest("header")}
    />
  );
}

/** Searches with the game's settings for the starters of the shown world. Rivers are welcome if the game has any. */
export function SameStarters({game}: {game: Pick<SeedMaps, "settings" | "charts" | "rivers">}): JSX.Element | null {
  const chart = shownChart(game.charts);
  const starters = chart?.figures.filter(({kind, tiles}) => kind === "starter" && tiles) ?? [];
  const find = async (): Promise<void> => {
    const add = starters.map(({name}) => ({field: "want-starter", world: chart?.world, name}));
    const wishes = await ask("edit", {fields: {}, add, rivers: game.rivers > 0 ? "any" : undefined});
    go("find", replacing({...setting(game.settings), ...wishes}));
  };
  if (starters.length === 0) return null;
  return (
    <button class="button" onClick={() => attempt(find())}>
      <Icon name="star" />
      {t.sameStarters}
    </button>
  );
}
