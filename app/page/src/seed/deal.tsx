// Where the predicted fertilities are wrong, what one island really has tells which deal the game made.
import type {SeedMaps} from "answers";
import type {JSX} from "preact";
import {change, param} from "../core/address";
import {report} from "../core/report";
import {ask, queue} from "../core/server";
import {start, worldOf} from "../core/state";
import {attempt} from "../core/toast";
import {words} from "../core/words";
import {ResourceTicks} from "../map/resources";
import type {Picked} from "../map/worlds";
import {Fold} from "../parts/controls";
import {Notes} from "../parts/notice";
import {isSame, type Subject} from "../query/query";
import {exchange, favouriteOf} from "./favourites";
import {seenOn} from "./shown";

const t = words("deal");

const inTurn = queue();

async function toggle(maps: SeedMaps, island: Subject, guid: number): Promise<void> {
  const {seed, settings} = maps;
  const edit = {fields: {grows: seenOn(maps)}, toggle: {...island, field: "grows", resources: [guid]}};
  const {grows: seen} = await ask("edit", edit);
  if (favouriteOf(maps)) await exchange("favourites/change", {seed, settings, seen});
  // The ticks are this seed's, so the address must name it.
  const naming = param("seed") ? {} : {seed: String(seed), on: settings.map, pick: param("pick")};
  change({...naming, deal: seen}, "replace");
}

export function Deal({maps, picked: {chart, figure}}: {maps: SeedMaps; picked: Picked}): JSX.Element {
  const world = worldOf(chart.world);
  const island = {world: world.id, name: figure.word ?? ""};
  const seen = maps.seen?.filter((each) => each.world === world.id) ?? [];
  const ticked = seen.flatMap((each) => (isSame(each, island) ? each.resources : []));
  const isFitted = !maps.deal_notes && seen.length > 0;
  return (
    <>
      <small class="muted">{isFitted ? t.fitted : t.predicted}</small>
      {!report && figure.slot && (
        <Fold key={island.name} title={t.title} opens={ticked.length > 0}>
          <small class="muted">{t.tick}</small>
          <ResourceTicks
            label={t.tick}
            resources={start().resources.filter(
              ({field, regions}) => field === "grows" && regions.includes(world.region),
            )}
            ticked={ticked}
            onToggle={(guid) => attempt(inTurn(() => toggle(maps, island, guid)))}
          />
          <Notes notes={maps.deal_notes ?? []} />
        </Fold>
      )}
    </>
  );
}
