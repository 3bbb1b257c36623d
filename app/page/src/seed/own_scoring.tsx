import type {JSX} from "preact";
import {link, param, view} from "../core/address";
import {words} from "../core/words";
import {Notice} from "../parts/notice";
import {conditions} from "../query/query";

const t = words("own_scoring");

/** Says that scores follow the weights and values of the Find view, and switches to the usual ones and back. */
export function OwnScoring(): JSX.Element | null {
  const own = conditions("weight", "score").map(({label}) => label);
  const isUsual = param("usual") !== undefined;
  if (own.length === 0) return null;
  return (
    <Notice kind="note">
      {isUsual ? t.usual : t.own(own.join("; "))}{" "}
      <a href={link(view.value, {usual: isUsual ? undefined : "1"})}>{isUsual ? t.useOwn : t.useUsual}</a>
    </Notice>
  );
}
