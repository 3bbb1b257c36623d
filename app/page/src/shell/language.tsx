// The switch between languages, and who made the translation.
import type {JSX} from "preact";
import {useRef} from "preact/hooks";
import {language, languages, ownName, words, type Language} from "../core/words";
import {Select} from "../parts/controls";
import {Dialog} from "../parts/dialog";
import {IconButton} from "../parts/icon";

const t = words("shell");

export function LanguageSwitch(): JSX.Element {
  const about = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Select
        label={t.language}
        value={language.value}
        choices={languages.map((code) => ({value: code, label: ownName(code)}))}
        onChange={(code) => (language.value = code as Language)}
      />
      {language.value !== "en" && (
        <>
          <IconButton icon="note" label={t.translation} onClick={() => about.current?.showModal()} />
          <Dialog handle={about} title={t.translation}>
            <p>{t.translationHint(language.value)}</p>
          </Dialog>
        </>
      )}
    </>
  );
}
