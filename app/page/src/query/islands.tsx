// The form's list of chosen islands.
import type {Pool} from "answers";
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {change, param} from "../core/address";
import {worldOf} from "../core/state";
import {words} from "../core/words";
import {Thumbnail} from "../map/picture";
import {Select} from "../parts/controls";
import {Icon, type IconName} from "../parts/icon";
import {Alternatives} from "./choice";
import {FaultOf} from "./fault";
import {Odds} from "./odds";
import {editQuery, islandOf} from "./query";
import {RemoveButton} from "./removable";
import {kindsForAnIsland, NewWishes, withoutSentence} from "./sentences";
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
          </b>
          <small>
            <Icon name={wish.slot ? "pin" : demandIcons[wish.field]} />
            {wish.slot ? t.slot(wish.slot) : demandNames[wish.field]}
          </small>
          <Odds wish={wish} />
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
          {!wish.slot && (
            <Alternatives
              pool={pool}
              world={wish.world}
              members={wish.members}
              onChange={(members) => editQuery({remove: wish, add: [{...wish, name: "", either_twin: false, members}]})}
            />
          )}
          {wish.field !== "avoid" && (
            <NewWishes kinds={kindsForAnIsland} of={{world: wish.world, members: wish.members}} />
          )}
        </div>
      )}
    </li>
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

export function IslandsForm({pool}: {pool?: Pool}): JSX.Element {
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
      <FaultOf fields={withoutSentence(demands)} />
    </section>
  );
}
