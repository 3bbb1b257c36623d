// Wishes that read as a sentence with choices in it: "My starter / has within 600 tiles / hops, zinc".
import type {Choice, Condition, Pool, Resource, Wanted} from "answers";
import type {JSX} from "preact";
import {start, worldOf} from "../core/state";
import {common, words} from "../core/words";
import {resourceName, ResourceTicks} from "../map/resources";
import {NumberInput, Roving, Row, Select} from "../parts/controls";
import {Icon} from "../parts/icon";
import {IslandChoice, named} from "./choice";
import {FaultOf} from "./fault";
import {Odds} from "./odds";
import {changeQuery, conditions, editQuery, toggled, value, worldChoices} from "./query";
import {Removable, RemoveButton} from "./removable";
import {demands} from "./wishes";

const t = words("wish");
const islands = words("islands");
const verbNames = words("wish_verbs");
const kindNames = words("wish_kinds");

const resourceFields = ["reach", "grows", "mines"] as const;
const distanceFields = ["near", "far"] as const;
const verbs = [...resourceFields, ...distanceFields, ...demands, "min", "max"] as const;
const isAmong = (fields: readonly string[], {field}: Condition): boolean => fields.includes(field);

export const kindsForAnIsland = [...resourceFields, "near"] as const;

function shownHere(field: string): Condition[] {
  return conditions(field).filter(({control}) => control === "sentence" || control === "label");
}

/** Other controls share these fields, and show a refusal only where no wish here has the field. */
export function withoutSentence(fields: readonly string[]): string[] {
  return fields.filter((field) => shownHere(field).length === 0);
}

/** The server completes each of these to a wish that can be met. */
export function NewWishes(props: {kinds: readonly (keyof typeof kindNames)[]; of?: Partial<Wanted>}): JSX.Element {
  return (
    <Roving class="chips" label={t.add}>
      {props.kinds.map((field) => (
        <button class="chip" onClick={() => editQuery({wish: {...props.of, field}})}>
          <Icon name="plus" />
          {kindNames[field]}
        </button>
      ))}
    </Roving>
  );
}

interface PartProps {
  wish: Condition;
  onChange: (parts: Partial<Wanted>) => void;
}

function offeredFor(field: string, world: string): Resource[] {
  return start().resources.filter(
    (each) => each.regions.includes(worldOf(world).region) && (field === "reach" || each.field === field),
  );
}

function Resources({wish: {field, world, resources, counts}, onChange}: PartProps): JSX.Element {
  const offered = offeredFor(field, world);
  const [fertilities = [], deposits = []] = ["grows", "mines"].map((kind) =>
    offered.filter((each) => each.field === kind),
  );
  return (
    <>
      <ResourceTicks
        label={t.resources}
        resources={[...fertilities, ...deposits]}
        ticked={resources}
        onToggle={(guid) => onChange({resources: toggled(resources, guid)})}
      />
      {deposits
        .filter(({guid}) => resources.includes(guid))
        .map(({guid}) => (
          <Row key={guid} label={t.least(resourceName(guid))}>
            <NumberInput
              label={t.least(resourceName(guid))}
              value={counts[guid] ?? "1"}
              onChange={(count) => onChange({counts: {...counts, [guid]: count}})}
            />
          </Row>
        ))}
    </>
  );
}

function Verb({wish, onChange}: PartProps): JSX.Element {
  const isCount = isAmong(["min", "max"], wish);
  const unit = isCount ? t.times : isAmong(distanceFields, wish) ? t.from : wish.field === "reach" && t.tiles;
  return (
    <div class="words">
      <Select
        label={t.verb}
        value={wish.field}
        choices={verbs.map((verb) => ({value: verb, label: verbNames[verb]}))}
        onChange={(field) => editQuery({remove: wish, wish: {...wish, field}})}
      />
      {unit && (
        <label class="inline">
          <NumberInput
            label={isCount ? t.number : common.tiles}
            value={wish.amount}
            onChange={(amount) => onChange({amount})}
          />
          <span>{unit}</span>
        </label>
      )}
    </div>
  );
}

function Sentence({wish, pool}: {wish: Condition; pool?: Pool}): JSX.Element {
  const {field, world} = wish;
  const onChange = (parts: Partial<Wanted>): void => editQuery({remove: wish, add: [{...wish, ...parts}]});
  const isDistance = isAmong(distanceFields, wish);
  const hasResources = isAmong(resourceFields, wish);
  const places: Choice[] = isDistance ? (pool?.places[world] ?? []) : [];
  return (
    <div class="stack tight sentence" role="group" aria-label={wish.label} data-field={field}>
      <div class="inline">
        <Select
          label={common.world}
          value={world}
          choices={worldChoices(pool).filter((each) => !hasResources || offeredFor(field, each.value).length > 0)}
          onChange={(chosen) => editQuery({remove: wish, wish: {field, world: chosen}})}
        />
        <RemoveButton condition={wish} />
      </div>
      <IslandChoice
        {...{pool, world}}
        label={t.subject}
        groups={hasResources ? named("starter", "starters") : places}
        members={wish.members}
        onChange={(members) => onChange({name: "", either_twin: false, members})}
      />
      <Verb {...{wish, onChange}} />
      {isDistance && (
        <IslandChoice
          {...{pool, world}}
          label={t.other}
          groups={places}
          members={wish.others}
          onChange={(others) => onChange({other: "", others})}
        />
      )}
      {hasResources && <Resources {...{wish, onChange}} />}
      <Odds wish={wish} />
    </div>
  );
}

/** Says for which deals the fertilities and mines must hold. A query file may name others than these two. */
function Certainty(): JSX.Element {
  const chosen = value("extra-draws") ?? "";
  return (
    <label class="stack tight">
      <span>{islands.deals}</span>
      <Select
        label={islands.deals}
        value={chosen}
        choices={[
          {value: "", label: islands.safe},
          {value: "predicted", label: islands.trust},
        ]}
        onChange={(draws) => changeQuery({"extra-draws": draws || undefined})}
      />
      <small class="muted">{{"": islands.safeHint, predicted: islands.trustHint}[chosen]}</small>
    </label>
  );
}

export function WishesForm({pool}: {pool?: Pool}): JSX.Element {
  const asksForResources = conditions(...resourceFields).length > 0 || value("extra-draws") !== undefined;
  const ofField = (field: string): JSX.Element => (
    <>
      {shownHere(field).map((wish, i) =>
        wish.control === "sentence" ? (
          <Sentence key={i} wish={wish} pool={pool} />
        ) : (
          <Removable key={i} condition={wish} />
        ),
      )}
      {shownHere(field).length > 0 && <FaultOf fields={[field]} />}
    </>
  );
  return (
    <section class="stack wishes">
      <h2>{t.title}</h2>
      {verbs.map(ofField)}
      <FaultOf fields={withoutSentence([...resourceFields, ...distanceFields])} />
      <NewWishes kinds={[...kindsForAnIsland, "want", "min"]} />
      {asksForResources && <Certainty />}
      <FaultOf fields={["extra-draws"]} />
    </section>
  );
}
