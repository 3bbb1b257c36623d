// Each player has a colour and a shape, so that either tells their shares apart.
import type {JSX} from "preact";
import {start} from "../core/state";
import {number, words} from "../core/words";

const t = words("players");

const lookOf = (player: number): {marker: string; colour: string} | undefined =>
  start().players[(player - 1) % start().players.length];

export const colourOf = (player?: number): string | undefined => (player ? lookOf(player)?.colour : undefined);

export function PlayerMarker({player}: {player: number}): JSX.Element {
  return (
    <img
      class="marker"
      data-player={player}
      src={lookOf(player)?.marker}
      alt={t.player(player)}
      title={t.player(player)}
    />
  );
}

export function Shares({shares}: {shares: number[]}): JSX.Element {
  return (
    <span class="shares">
      {t.shares}
      {shares.map((share, i) => (
        <span>
          <PlayerMarker player={i + 1} />
          {number(share)}
        </span>
      ))}
    </span>
  );
}
