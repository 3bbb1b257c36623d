// The form's list of chosen islands, and of what the starters should have.
import type {Pool} from "answers";
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {change, param} from "../core/address";
import {worldOf} from "../core/state";
import {common, words} from "../core/words";
import {Thumbnail} from "../map/picture";
import {ResourceSymbol} from "../map/resources";
import {Fold, Segments, Select} from "../parts/controls";
import {Icon, type IconName} from "../parts/icon";
import {FaultOf} from "./fault";
import {
  changeQuery,
  conditions,
  editQuery,
  islandOf,
  isSame,
  playedWorlds,
  query,
  value,
  worldChoices,
  type Subject,
} from "./query";
import {Removable, RemoveButton} from "./removable";
import {askedResources, resourceFields, ResourceWishes} from "./resource_wishes";
import {demandIcons, demandNames, demands, wishes, type Wish} from "./wishes";

const t = words("islands");

function WishRow({wish, pool}: {wish: Wish; pool?: Pool}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const island = islandOf(pool, wish);
  const world = worldOf(wish.world);
  return (
    <li class="wish" data-demand={wish.field}>
      <button class="wish-head" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {island ? <Thumbnail piece={island} climate={island.region} /> : <Icon name="island" />}
        <span>
          <b>
            {wish.name + (wish.either_twin ? "*" : "")}
            {world !== worldOf() && <span class="muted">{world.title}</span>}
            {askedResources(wish).map((guid) => (
              <ResourceSymbol guid={guid} />
            ))}
          </b>
          <small>
            <Icon name={wish.slot ? "pin" : demandIcons[wish.field]} />
            {wish.slot ? t.slot(wish.slot) : demandNames[wish.field]}
          </small>
        </span>
        <Icon name="down" />
      </button>
      <RemoveButton condition={wish} />
      {isOpen && (
        <div class="stack wish-body">
          <Select
            label={t.demand}
            value={wish.field}
            choices={demands.map((demand) => ({value: demand, label: demandNames[demand]}))}
            onChange={(field) => editQuery({remove: wish, add: [{...wish, field, slot: 0}]})}
          />
          {island?.twin && (
            <label class="tick">
              <input
                type="checkbox"
                checked={wish.either_twin}
                onChange={() => editQuery({remove: wish, add: [{...wish, either_twin: !wish.either_twin}]})}
              />
              {t.either}
            </label>
          )}
          {wish.field !== "avoid" && <ResourceWishes subject={wish} />}
        </div>
      )}
    </li>
  );
}

/** Gives the subjects for some starter island and for all of them, in each world. */
function starterGroups(pool: Pool | undefined): Subject[] {
  return playedWorlds(pool).flatMap(({id}) => ["starter", "starters"].map((name) => ({world: id, name})));
}

function StarterWishes({pool}: {pool?: Pool}): JSX.Element {
  const groups = starterGroups(pool);
  const asked = groups.filter((group) => askedResources(group).length > 0);
  const [chosen, choose] = useState<Subject>();
  const subject = groups.find((group) => chosen && isSame(group, chosen)) ?? asked[0] ?? (groups[0] as Subject);
  const choice = (name: string, label: string): {value: string; label: string; icon?: IconName} => ({
    value: name,
    label,
    icon: asked.some((group) => isSame(group, {...subject, name})) ? "check" : undefined,
  });
  const worlds = worldChoices(pool).map(({value, label}) => ({
    value,
    label: asked.some(({world}) => world === value) ? `${label} ✓` : label,
  }));
  return (
    <Fold title={t.starters} opens={asked.length > 0}>
      <Select
        label={common.world}
        value={subject.world}
        choices={worlds}
        onChange={(world) => choose({...subject, world})}
      />
      <Segments
        label={t.starters}
        value={subject.name}
        choices={[choice("starter", t.some), choice("starters", t.every)]}
        onChange={(name) => choose({...subject, name})}
      />
      <ResourceWishes subject={subject} />
    </Fold>
  );
}

/** Conditions that no tick stands for, as from a query file. */
function OtherResourceWishes({pool}: {pool?: Pool}): JSX.Element {
  const subjects = [...starterGroups(pool), ...wishes()];
  const others = conditions(...resourceFields).filter(
    (each) => each.resources.length === 0 || !subjects.some((subject) => isSame(subject, each)),
  );
  return (
    <>
      {others.map((each) => (
        <Removable condition={each} />
      ))}
    </>
  );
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

/** Says for which deals the fertilities and mines must hold. A query file may name others than these two. */
function Certainty(): JSX.Element {
  const chosen = value("extra-draws") ?? "";
  return (
    <label class="stack tight">
      <span>{t.deals}</span>
      <Select
        label={t.deals}
        value={chosen}
        choices={[
          {value: "", label: t.safe},
          {value: "predicted", label: t.trust},
        ]}
        onChange={(draws) => changeQuery({"extra-draws": draws || undefined})}
      />
      <small class="muted">{{"": t.safeHint, predicted: t.trustHint}[chosen]}</small>
    </label>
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
            <WishRow key={wish.world + wish.name} wish={wish} pool={pool} />
          ))}
        </ul>
      )}
      <FaultOf fields={demands} />
      <StarterWishes pool={pool} />
      <OtherResourceWishes pool={pool} />
      {asksForResources && <Certainty />}
      <FaultOf fields={[...resourceFields, "extra-draws"]} />
    </section>
  );
}
