// What a seed and a savegame both lead to.
import type {Origin, SeedMaps} from "answers";
import type {JSX} from "preact";
import {go} from "../core/address";
import {ask} from "../core/server";
import {attempt} from "../core/toast";
import {common, words} from "../core/words";
import {shownChart} from "../map/worlds";
import {CopyButton} from "../parts/controls";
import {Icon} from "../parts/icon";
import {replacing, setting} from "../query/query";

const t = words("share");

interface MenuProps {
  game: Pick<SeedMaps, "seed" | "menu">;
  whose?: Pick<Origin, "mods" | "more_mods">;
}

/** A seed gives the same map only with these settings and the same mods, so a friend gets all of them. */
export function MenuChoices({game: {seed, menu}, whose}: MenuProps): JSX.Element {
  const mods = [...(whose?.mods ?? []), ...(whose?.more_mods ? ["…"] : [])];
  const lines = [t.seed(seed), ...menu.map(({label, value}) => `${common.label(label)} ${value}`)];
  if (mods.length > 0) lines.push(t.mods(mods.join(", ")));
  return (
    <p class="menu-choices">
      <b>{t.menu}</b>
      {menu.map(({label, value}) => (
        <span>
          <span class="muted">{label}</span> {value}
        </span>
      ))}
      <CopyButton text={lines.join("\n")} label={t.forFriend} quiet shownIn={(button) => button.closest("header")} />
    </p>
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
