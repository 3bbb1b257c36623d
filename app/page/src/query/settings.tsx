import type {Start} from "answers";
import type {JSX} from "preact";
import type {Changes} from "../core/address";
import {start} from "../core/state";
import {words} from "../core/words";
import {Fold, Row, Select} from "../parts/controls";
import {FaultOf, useIsAtFault} from "./fault";
import {setting, settings, usualSetting, value} from "./query";

const t = words("settings");

interface SettingsProps {
  /** A search takes several map types; a seed is shown on one. */
  mixesMaps?: boolean;
  onChange: (changes: Changes) => void;
}

export function SettingsForm({mixesMaps, onChange}: SettingsProps): JSX.Element {
  const row = ({name, label, choices}: Start["settings"][number]): JSX.Element => {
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
  const others = start().settings.filter(({main}) => !main);
  return (
    <section class="stack">
      <h2>{t.title}</h2>
      {start()
        .settings.filter(({main}) => main)
        .map(row)}
      <Fold title={t.more} opens={useIsAtFault(others.map(({name}) => name))}>
        {others.map(row)}
      </Fold>
    </section>
  );
}
