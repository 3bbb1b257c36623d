import type {Start} from "answers";
import type {JSX} from "preact";
import type {Changes} from "../core/address";
import {ask} from "../core/server";
import {refresh, start} from "../core/state";
import {attempt} from "../core/toast";
import {words} from "../core/words";
import {Fold, Row, Select} from "../parts/controls";
import {FaultOf, useIsAtFault} from "./fault";
import {setting, settings, usualSetting, value} from "./query";

const t = words("settings");

type Setting = Start["settings"][number];

interface SettingsProps {
  /** A search takes several map types; a seed is shown on one. */
  mixesMaps?: boolean;
  onChange: (changes: Changes) => void;
}

export function SettingsForm({mixesMaps, onChange}: SettingsProps): JSX.Element {
  const row = ({name, label, choices}: Setting): JSX.Element => {
    const isMix = name === "map" && mixesMaps;
    const chosen = isMix ? value(name) : settings()[name];
    return (
      <>
        <Row label={label}>
          <Select
            {...{name, label}}
            value={chosen || usualSetting(name, settings())}
            choices={isMix ? [...choices, {value: "all", label: t.all}] : choices}
            onChange={(word) => onChange(setting({[name]: word}))}
          />
        </Row>
        <FaultOf fields={[name]} />
      </>
    );
  };
  const dlc = ({name, label}: Setting): JSX.Element => {
    const toggle = (isOn: boolean): void => {
      const chosen = {[name]: isOn ? "on" : "off"};
      onChange(setting(chosen));
      attempt(ask("dlcs", chosen).then(() => refresh()));
    };
    return (
      <>
        <label class="tick">
          <input
            type="checkbox"
            checked={value(name) !== "off"}
            onChange={(event) => toggle(event.currentTarget.checked)}
          />
          {label}
        </label>
        <FaultOf fields={[name]} />
      </>
    );
  };
  const inGroup = (wanted: Setting["group"]): Setting[] => start().settings.filter(({group}) => group === wanted);
  const others = inGroup("more");
  return (
    <section class="stack">
      <h2>{t.title}</h2>
      {inGroup("main").map(row)}
      <div class="stack tight" role="group" aria-label={t.dlcs}>
        <small class="muted">{t.dlcs}</small>
        {inGroup("dlc").map(dlc)}
      </div>
      <Fold title={t.more} opens={useIsAtFault(others.map(({name}) => name))}>
        {others.map(row)}
      </Fold>
    </section>
  );
}
