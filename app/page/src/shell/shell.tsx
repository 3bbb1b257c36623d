// What is around every view: the bar, whose game it is for, and the screen for when the program has gone.
import {effect} from "@preact/signals";
import type {JSX} from "preact";
import {useEffect, useErrorBoundary} from "preact/hooks";
import {go, link, view} from "../core/address";
import {preference} from "../core/preference";
import {report} from "../core/report";
import {ask, connection} from "../core/server";
import {site} from "../core/site";
import {situation, state} from "../core/state";
import {attempt, toast} from "../core/toast";
import {words} from "../core/words";
import {Roving} from "../parts/controls";
import {Icon, IconButton} from "../parts/icon";
import {Blank} from "../parts/notice";
import {sendNotes} from "../seed/favourites";
import {titles, views, type View} from "../views/views";
import {LanguageSwitch} from "./language";
import {SiteLink} from "./link";
import {Banners, Toast} from "./notices";

const t = words("shell");

const theme = preference(
  "theme",
  ["light", "dark"],
  matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark",
);
effect(() => void (document.documentElement.dataset.theme = theme.value));

async function quit(): Promise<void> {
  await sendNotes().catch(() => undefined);
  await ask("quit");
  connection.value = "gone";
}

function Bar({offered, shown}: {offered: View[]; shown?: View}): JSX.Element {
  const isDark = theme.value === "dark";

  // On a phone the tabs scroll.
  useEffect(() => {
    document.querySelector("nav [aria-current]")?.scrollIntoView({block: "nearest", inline: "center"});
  }, [shown]);
  return (
    <header class="bar">
      <span class="brand">
        <Icon name="compass" />
        annoseed
      </span>
      <nav>
        <Roving class="tabs" label={t.views}>
          {offered.map((each) => (
            <a
              href={link(each.id, {island: undefined, ...each.onEntering?.()})}
              aria-current={each === shown ? "page" : undefined}
            >
              {report && each.id === "find" ? t.results : titles[each.id]}
              {Boolean(each.count?.()) && <span class="count">{each.count?.()}</span>}
            </a>
          ))}
        </Roving>
      </nav>
      <LanguageSwitch />
      {shown && !report && <SiteLink />}
      <IconButton
        icon={isDark ? "sun" : "moon"}
        label={isDark ? t.light : t.dark}
        onClick={() => (theme.value = isDark ? "light" : "dark")}
      />
      {!report && !site && connection.value === "open" && (
        <button class="button quiet" onClick={() => attempt(quit())}>
          <Icon name="power" />
          {t.quit}
        </button>
      )}
    </header>
  );
}

function Guarded({shown}: {shown: View}): JSX.Element {
  const [error] = useErrorBoundary() as unknown[];
  if (!error) return <shown.Content />;
  const restart = (): void => {
    location.hash = "";
    location.reload();
  };
  return (
    <main class="page">
      <Blank icon="warning" title={t.broken}>
        <button class="button primary" onClick={restart}>
          {t.restart}
        </button>
      </Blank>
    </main>
  );
}

export function Shell(): JSX.Element {
  const line = site?.failure.value ?? connection.value;
  const offered = situation.value ? views.filter(({isInReport}) => !report || isInReport) : [];
  const shown = offered.find(({id}) => id === view.value);
  if (offered.length > 0 && !shown) {
    toast.value = {text: t.noSuchView(view.value.slice(0, 200))};
    go("find", {}, "replace");
  }
  document.title = shown && shown.id !== "find" ? `${titles[shown.id]} · annoseed` : "annoseed";
  return (
    <>
      <Bar offered={offered} shown={shown} />
      {shown && <Banners />}
      {shown && <Guarded key={shown.id} shown={shown} />}
      {line !== "open" && (
        <main class="page" role="alert">
          <Blank icon={site ? "warning" : "power"} title={t[line]}>
            <p>{t[`${line}Hint`]}</p>
            {site && line !== "unsupported" && (
              <button class="button primary" onClick={() => location.reload()}>
                {t.reload}
              </button>
            )}
          </Blank>
        </main>
      )}
      {site && !shown && line === "open" && (
        <div class="page" role="status">
          <Blank icon="compass" title={t.loading} />
        </div>
      )}
      {shown && (
        <footer class="whose">{report ? state.value?.title : <a href={link("game")}>{state.value?.title}</a>}</footer>
      )}
      {shown && <Toast />}
    </>
  );
}
