import type {JSX} from "preact";
import type {Changes} from "../core/address";
import {words} from "../core/words";
import {namedRow} from "../query/search";
import {compared} from "../seed/entries";
import {AtlasView} from "./atlas";
import {CompareView} from "./compare";
import {FavouritesView} from "./favourites";
import {FindView} from "./find";
import {GameView} from "./game";
import {SavesView} from "./saves";
import {SeedView} from "./seed";

export const titles = words("titles");

export interface View {
  id: keyof typeof titles;
  Content: () => JSX.Element;
  /** Works without a server. */
  isInReport?: boolean;
  count?: () => number;
  /** Its tab makes these changes. */
  onEntering?: () => Changes;
}

/** In the order of their tabs. */
export const views: View[] = [
  {id: "find", Content: FindView, isInReport: true, onEntering: () => (namedRow() ? {} : {seed: undefined})},
  {id: "seed", Content: SeedView},
  {id: "compare", Content: CompareView, isInReport: true, count: () => compared().length},
  {id: "favourites", Content: FavouritesView},
  {id: "atlas", Content: AtlasView, isInReport: true},
  {id: "saves", Content: SavesView},
  {id: "game", Content: GameView},
];
