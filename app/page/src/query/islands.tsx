// The form's list of chosen islands, and of what the starters should have.
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {change, param} from "../core/address";
import {start} from "../core/server";
import type {Pool, World} from "../core/types";
import {common, words} from "../core/words";
import {Thumbnail} from "../map/picture";
import {ResourceSymbol} from "../map/resources";
import {Fold, Segments, Select} from "../parts/controls";
import {Icon, IconButton, type IconName} from "../parts/icon";
import {FaultOf} from "./fault";
import {changeQuery, islandOf, query, sides, spell, value, without} from "./query";
import {askedResources, isTickable, resourceFields, ResourceWishes, resourceWords} from "./resource_wishes";
import {demandIcons, demandNames, demands, wishes, wishing, type Demand, type Wish} from "./wishes";

const t = words("islands");

function WishRow({wish, pool}: {wish: Wish; pool?: Pool}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const island = islandOf(pool, wish);
  const subject = spell({...wish, slot: undefined});
  return (
    <li class="wish" data-demand={wish.demand}>
      <button class="wish-head" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {island ? <Thumbnail piece={island} climate={island.region} /> : <Icon name="island" />}
        <span>
          <b>
            {wish.name + (wish.eitherTwin ? "*" : "")}
            {wish.world.prefix && <span class="muted">{wish.world.title}</span>}
            {askedResources(subject).map(({guid}) => (
              <ResourceSymbol guid={guid} />
            ))}
          </b>
          <small>
            <Icon name={wish.slot ? "pin" : demandIcons[wish.demand]} />
            {wish.slot ? t.slot(wish.slot) : demandNames[wish.demand]}
          </small>
        </span>
        <Icon name="down" />
      </button>
      <IconButton icon="close" label={common.remove(wish.text)} onClick={() => changeQuery(wishing(wish, undefined))} />
      {isOpen && (
        <div class="stack wish-body">
          <Select
            label={t.demand}
            value={wish.demand}
            choices={demands.map((demand) => ({value: demand, label: demandNames[demand]}))}
            onChange={(demand) => changeQuery(wishing({...wish, slot: undefined}, demand as Demand))}
          />
          {island?.twin && (
            <label class="tick">
              <input
                type="checkbox"
                checked={wish.eitherTwin}
                onChange={() => changeQuery(wishing({...wish, eitherTwin: !wish.eitherTwin}, wish.demand))}
              />
              {t.either}
            </label>
          )}
          {wish.demand !== "avoid" && <ResourceWishes subject={subject} world={wish.world} />}
        </div>
      )}
    </li>
  );
}

function StarterWishes(): JSX.Element {
  const has = (word: string): boolean => askedResources(word).length > 0;
  const [subject, setSubject] = useState(has("starters") ? "starters" : "starter");
  const choice = (word: string, label: string): {value: string; label: string; icon?: IconName} => ({
    value: word,
    label,
    icon: has(word) ? "check" : undefined,
  });
  return (
    <Fold title={t.starters} opens={has("starter") || has("starters")}>
      <Segments
        label={t.starters}
        value={subject}
        choices={[choice("starter", t.some), choice("starters", t.every)]}
        onChange={setSubject}
      />
      <ResourceWishes subject={subject} world={start().worlds[0] as World} />
    </Fold>
  );
}

/** Conditions from a query file that no tick stands for. */
function OtherResourceWishes(): JSX.Element {
  const subjects = ["starter", "starters", ...wishes().map((wish) => spell({...wish, slot: undefined}))];
  const rows = resourceFields.flatMap((field) => {
    const all = query()[field] ?? [];
    return all
      .filter((text) => !subjects.includes(sides(text)[0]) || !isTickable(text))
      .map((text) => (
        <div class="row">
          <span>{`${resourceWords[field]}: ${text}`}</span>
          <IconButton
            icon="close"
            label={common.remove(text)}
            onClick={() => changeQuery({[field]: without(all, text)})}
          />
        </div>
      ));
  });
  return <>{rows}</>;
}

function StageButton({stage, icon, label}: {stage: string; icon: IconName; label: string}): JSX.Element {
  const isOn = param("stage") === stage;
  return (
    <button class="button" aria-pressed={isOn} onClick={() => change({stage: isOn ? undefined : stage})}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function IslandsForm({pool}: {pool?: Pool}): JSX.Element {
  const asksForResources = resourceFields.some((field) => query()[field]) || value("extra-draws") !== undefined;
  return (
    <section class="stack">
      <h2>{t.title}</h2>
      <div class="pair">
        <StageButton stage="islands" icon="island" label={t.choose} />
        <StageButton stage="slots" icon="pin" label={t.place} />
      </div>
      {wishes().length > 0 && (
        <ul class="stack tight">
          {wishes().map((wish) => (
            <WishRow key={wish.world.id + wish.name} wish={wish} pool={pool} />
          ))}
        </ul>
      )}
      <FaultOf fields={demands} />
      <StarterWishes />
      <OtherResourceWishes />
      {asksForResources && (
        <label class="row">
          <span>{t.deals}</span>
          <Select
            label={t.deals}
            value={value("extra-draws") ?? ""}
            choices={[
              {value: "", label: t.safe},
              {value: "0", label: t.gamble},
            ]}
            onChange={(draws) => changeQuery({"extra-draws": draws || undefined})}
          />
        </label>
      )}
      <FaultOf fields={[...resourceFields, "extra-draws"]} />
    </section>
  );
}
