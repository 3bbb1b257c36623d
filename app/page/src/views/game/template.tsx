// Draws a modder's loose map template.
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {chosenFile, download} from "../../core/server";
import {start} from "../../core/state";
import {attempt} from "../../core/toast";
import {common, words} from "../../core/words";
import {Fold, Select} from "../../parts/controls";
import {Icon} from "../../parts/icon";
import {settings} from "../../query/query";

const t = words("template");

export function LooseTemplate(): JSX.Element {
  const [seed, setSeed] = useState("");
  const [world, setWorld] = useState("");
  const draw = async (): Promise<void> => {
    const file = await chosenFile();
    const fields = Object.entries({...settings(), seed, world}).filter(([, value]) => value);
    await download(`${file.name}.png`, "template/png", file, Object.fromEntries(fields));
  };
  return (
    <Fold title={t.title}>
      <div class="stack">
        <p class="muted">{t.lead}</p>
        <div class="inline wrap">
          <input
            inputMode="numeric"
            aria-label={t.seed}
            placeholder={t.seed}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
          <Select
            label={common.world}
            value={world}
            choices={[
              {value: "", label: t.byName},
              ...start().worlds.map(({id, title}) => ({value: id, label: title})),
            ]}
            onChange={setWorld}
          />
          <button class="button" onClick={() => attempt(draw())}>
            <Icon name="upload" />
            {t.draw}
          </button>
        </div>
      </div>
    </Fold>
  );
}
