import type {Condition} from "answers";
import type {JSX} from "preact";
import {common} from "../core/words";
import {IconButton} from "../parts/icon";
import {editQuery} from "./query";

export function RemoveButton({condition}: {condition: Condition}): JSX.Element {
  return (
    <IconButton icon="close" label={common.remove(condition.label)} onClick={() => editQuery({remove: condition})} />
  );
}

/** A condition that no control shows just now. */
export function Removable({condition}: {condition: Condition}): JSX.Element {
  return (
    <div class="row">
      <span>{condition.label}</span>
      <RemoveButton condition={condition} />
    </div>
  );
}
