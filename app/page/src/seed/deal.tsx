// The game's deal of fertilities has one unknown. What a starter island really has tells which deal it was.
import type {JSX} from "preact";
import {change, params} from "../core/address";
import {report} from "../core/report";
import {start} from "../core/server";
import type {Resource, SeedMaps, World} from "../core/types";
import {words} from "../core/words";
import {ResourceTicks} from "../map/resources";
import type {Picked} from "../map/worlds";
import {Fold} from "../parts/controls";
import {Notes} from "../parts/notice";
import {parseWord, sides, toggled} from "../query/query";

const t = words("deal");

/** The address has what was ticked as deal=L6=grain,potatoes. */
export function Deal({maps, picked: {chart, figure}}: {maps: SeedMaps; picked: Picked}): JSX.Element {
  const world = start().worlds.find(({id}) => id === chart.world) as World;
  const island = world.prefix + (figure.word ?? "");
  const seen = params("deal").map(sides);
  const ticked = seen.find(([name]) => name === island)?.[1].split(",") ?? [];
  const toggle = ({word}: Resource): void => {
    const now = [...seen.filter(([name]) => name !== island), [island, toggled(ticked, word).join(",")]];
    const deal = now.filter(([, resources]) => resources !== "").map((pair) => pair.join("="));
    change({seed: String(maps.seed), on: maps.settings.map, deal}, "replace");
  };
  const isFitted = !maps.deal_notes && seen.some(([name]) => parseWord(name).world.id === world.id);
  return (
    <>
      <small class="muted">{isFitted ? t.fitted : t.likeliest}</small>
      {!report && figure.slot && (
        <Fold key={island} title={t.title} opens={ticked.length > 0}>
          <small class="muted">{t.tick}</small>
          <ResourceTicks
            label={t.tick}
            resources={start().resources.filter(
              ({field, regions}) => field === "grows" && regions.includes(world.region),
            )}
            isTicked={({word}) => ticked.includes(word)}
            onToggle={toggle}
          />
          <Notes notes={maps.deal_notes ?? []} />
        </Fold>
      )}
    </>
  );
}
