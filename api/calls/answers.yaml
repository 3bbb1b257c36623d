# The answers of the calls, as a JSON Schema. The page's types are generated from it, and the browser tests hold every
# answer to it. Both read a schema with `properties` as an object that has no others.
# Lengths are in tiles, with x to the right and y up. Every text is in the language that was asked for.
title: Answers

shapes:
  - &text {type: string}
  - &number {type: number}
  - &flag {type: boolean}
  - &texts {type: array, items: *text}
  - &numbers {type: array, items: *number}
  - &counted {type: array, items: [*text, *number], minItems: 2, maxItems: 2}
  - &file {type: string, description: The answer is a file and not JSON.}
  - &printed {type: object, description: The command prints the same JSON.}

definitions:
  Point: &Point {type: array, items: [*number, *number], minItems: 2, maxItems: 2}
  Box: &Box
    description: Its x, y, width and height.
    type: array
    items: [*number, *number, *number, *number]
    minItems: 4
    maxItems: 4
  Fields: &Fields
    description: Each field has the values that a command line would give it.
    type: object
    additionalProperties: *texts
  Settings: &Settings {type: object, additionalProperties: *text}
  Choice: &Choice
    required: [value, label]
    properties: {value: *text, label: *text}
  Choices: &Choices {type: array, items: *Choice}
  Fault: &Fault
    required: [id, field, text]
    properties: {id: *text, field: {type: [string, "null"]}, text: *text}
  Origin: &Origin
    description: Whose game something is for.
    required: [id, source]
    properties: {id: *text, source: &source {enum: [builtin, extracted, file]}, mods: *texts, more_mods: *number}

  Art: &Art
    description: An island's picture, in its own square. Without a stem there is only the hull.
    required: [stem, box, hull]
    properties: {stem: *text, box: *Box, hull: {type: array, items: *Point}}
  Kind: &Kind {enum: [island, starter, trader, pirate, landmark, scenery, slot]}
  Figure: &Figure
    required: [art, name, kind, at, turn, heart, centre]
    properties:
      art: *Art
      name: *text
      kind: *Kind
      at: *Point
      turn: *number # It is in degrees, counter-clockwise.
      heart: *Point # The label goes here.
      centre: *Point # Distances are measured from here.
      tiles: *number
      size: *text
      river: *flag
      word: *text # A condition calls it so.
      likeness: *text # It differs among compared seeds unless each has one with this text.
      slot: *number
      player: *number # The island is in the share of this player, counted from 1.
      meets: *texts # It helps to meet these wishes.
      is_fixed: *flag # This island of a pool lies here with every seed.
      role: *text # Only an empty slot has one.
      takes: *texts # These islands can lie on an empty slot.
      fertilities: *numbers
      mines: *text
      deposits: {type: object, additionalProperties: *number}
      unexpected: *flag # A savegame has it where we predict another.
      mark: *text # The page adds this badge, which also outlines it. An empty one only outlines it.
  Chart: &Chart
    required: [world, title, climate, view, playable, tiles, ship_starts, notes, figures]
    properties:
      world: *text
      title: *text
      climate: *text
      view: *Box
      playable: *Box
      tiles: *number
      mines: *text # It sums up the deposits of the pool's islands.
      rivers: *number # It is left out for a world that counts in no seed's land and rivers.
      shares: *numbers # They go by player.
      rings: {type: array, items: {required: [centre, tiles], properties: {centre: *Point, tiles: *number}}}
      ship_starts: {type: array, items: *Point}
      notes: *texts
      figures: {type: array, items: *Figure}
      verdict: *texts # It says how a savegame's world compares with our prediction.
      is_as_predicted: *flag
  Charts: &Charts {type: array, items: *Chart}

  Condition: &Condition
    description: One item of a query. A part that it lacks is empty or 0.
    required: [field, control, text, label, world, name, members, either_twin, slot, other, others, amount, resources,
               counts]
    properties: &parts
      field: *text
      control: {enum: [island, sentence, amount, label]} # The form shows it so.
      text: *text # The address spells it so.
      label: *text
      world: *text
      name: *text
      members: *texts # The name is a choice of these. In a request they stand in for an empty name.
      either_twin: *flag
      slot: *number
      other: *text # A distance ends here.
      others: *texts # They are to `other` what the members are to the name.
      amount: *text
      resources: *numbers
      counts: *Settings # They go by resource, where one deposit is not enough.
  Wanted: &Wanted {required: [field], properties: *parts}
  Edit:
    description: The request of "edit" has these beside its `fields`.
    properties:
      remove: *Wanted
      add: {type: array, items: *Wanted} # It takes the place of `remove`, and ousts what it contradicts.
      wish: *Wanted # It is completed so that it can be met, and takes the place of `remove`.
      toggle: *Wanted # Its island gains or loses its one resource.
      rivers: *text
      preset: *text # An empty one gives the default goal.
  Form: &Form
    required: [conditions, rivers, presets]
    properties:
      conditions: {type: array, items: *Condition}
      rivers: *text # It is "none", "any" or a count.
      presets: {type: array, items: {required: [id, is_on], properties: {id: *text, is_on: *flag}}}

  SeedMaps: &SeedMaps
    required: [seed, settings, menu, score, land, rivers, charts, notes]
    properties:
      seed: *number
      settings: *Settings
      menu: *Choices
      score: *number
      land: *number
      rivers: *number
      percentile: *number
      charts: *Charts
      notes: *texts
      seen: {type: array, items: *Condition} # The player's game really has these fertilities.
      deal_notes: *texts # They come where those fit no deal, or several.
      data: *Origin
      pictures: *text # The call "picture" takes this as its `data`.
      savegame: {required: [id, name], properties: {id: *text, name: *text}} # The maps are its real ones.
      kept: # It comes where the request was made for other data than is in use.
        required: [map, text]
        properties: {map: {enum: [same, other, none, unknown]}, text: *text}
  Favourite: &Favourite
    required: [seed, settings, note, data, seen]
    properties:
      seed: *number
      settings: *Settings
      note: *text
      data: {oneOf: [*Origin, {type: "null"}]}
      seen: *texts
      removed: *flag
  Favourites: &Favourites {type: array, items: *Favourite}

  PoolIsland: &PoolIsland
    required: [art, name, region, tiles, size, starter, available, measures]
    properties:
      art: *Art
      name: *text
      region: *text
      tiles: *number
      size: *text
      river: *flag # It is missing where a search counts no rivers.
      starter: *flag
      available: *flag # It can appear with the settings that were asked about.
      twin: *text
      measures: {type: object, additionalProperties: *number} # One that is unknown is missing.
  Pool: &Pool
    required: [islands, measures, templates, places]
    properties:
      measures: *Choices
      islands: {type: array, items: *PoolIsland}
      templates: *Charts # Their slots are empty.
      places: {type: object, additionalProperties: *Choices} # A distance can name these in each world that is played.
  PlanSlot: &PlanSlot
    required: [kind, tile, label, deposit, is_empty]
    properties:
      kind: *text
      tile: *Point
      label: *text
      deposit: *number # It is 0 where the slot has none, or where that is unknown.
      is_empty: *flag
  Plan: &Plan
    description: All but the art is turned as in the game that was asked about. Areas are SVG paths along the tiles' edges.
    required:
      [name, title, climate, art, side, turn, view, land, harbour, river, largest_area, largest_rectangle, slots, figures, notes]
    properties:
      name: *text
      title: *text
      climate: *text
      art: *Art
      side: *number
      turn: *number # It is in degrees, about the middle of the island's square.
      view: *Box
      land: *text
      harbour: *text
      river: *text
      largest_area: *text
      largest_rectangle: *Box
      slots: {type: array, items: *PlanSlot}
      figures: *Choices
      notes: *texts

  World: &World
    required: [id, title, region]
    properties: {id: *text, title: *text, region: *text}
  Resource: &Resource
    required: [guid, name, symbol, field, regions]
    properties: {guid: *number, name: *text, symbol: *text, field: {enum: [grows, mines]}, regions: *texts}
  Start: &Start
    required: [settings, defaults, usual_maps, query_fields, mixed_maps, worlds, regions, sizes, weights, amounts,
               lacks_amounts, resources, markers, players]
    properties:
      settings:
        type: array
        items:
          required: [name, label, choices, group]
          properties: {name: *text, label: *text, choices: *Choices, group: {enum: [main, dlc, more]}}
      defaults: *Settings
      usual_maps: *Settings # They go by the game mode.
      query_fields: *texts
      site: *text # It is the address of the web site, where the build was given one.
      mixed_maps: *texts
      worlds: {type: array, items: *World, minItems: 1} # Players start in the first.
      regions: *Choices # Each has its own islands. One without a world is not predicted.
      sizes: *Settings
      weights:
        type: array
        items: {required: [name, label, usual], properties: {name: *text, label: *text, usual: *number}}
      amounts: *Choices
      lacks_amounts: *flag # An extracted pack would have more of them.
      resources: {type: array, items: *Resource}
      players: # Further players begin with the first again.
        type: array
        items: {required: [marker, colour], properties: {marker: *text, colour: *text}}
      markers: *Settings # They go by a figure's kind, and "ship" marks a ship's start.
  State: &State
    required: [data, key, title, favourites, dlcs, notices]
    properties:
      data: *Origin
      key: *text # It changes with anything of the game's data.
      title: *text
      favourites: *text # It changes with them.
      dlcs: *Settings # The player has switched these off, and so a new query begins.
      notices:
        type: array
        items:
          required: [kind, id, text]
          properties: {kind: {enum: [fault, outdated, news, scan]}, id: *text, text: *text, fields: *Fields}

  Check: &Check
    required: [needs_scan, command, notes]
    properties:
      needs_scan: *flag
      job: *text # It is the latest for this very query.
      command: *text
      notes: *texts
  Row: &Row
    required: [seed, map, score, lead, tiles, land, rivers, starters, least, gap]
    properties:
      seed: *number
      map: *text
      score: *number
      lead: {type: [number, "null"]} # It scores so many per cent above an ordinary seed.
      tiles: {type: object, additionalProperties: *number}
      land: *number
      rivers: *number
      starters: {type: array, items: *counted} # Each has its tiles, or its player's share where shares rank.
      least: *number
      gap: *number
  Findings: &Findings
    required: [rank, settings, maps, rows, origin, formula, odds]
    properties:
      rank: *text
      settings: *Settings
      maps: *texts
      rows: {type: array, items: *Row}
      origin: *text
      formula: *text
      advice: *text
      unequal: # Even the fairest shares are far apart.
        required: [text]
        properties: {text: *text, on_all_maps: *Fields}
      odds:
        type: array
        items:
          required: [condition, frequency, without]
          properties: {condition: *text, frequency: *text, without: *Fields}
  Job: &Job
    required: [id, state, done, total, notes]
    properties:
      id: *text
      state: {enum: [running, done, stopped, failed]}
      done: *number
      total: *number
      seconds_left: *number
      device: *text
      notes: *texts
      error: *Fault
      findings: *Findings
      result: *printed
  Started: &Started {required: [job], properties: {job: *text}}

  Game: &Game
    required: [source, folder, choice, installs, islands, terrains, changes, changes_seeds, verdict, mods, notes]
    properties:
      source: *source
      folder: *text
      choice: {type: object, additionalProperties: true} # It was extracted with these further fields.
      installs: *texts
      islands: *number
      terrains: *number
      changes:
        type: array
        items: {required: [name, text, effect], properties: {name: *text, text: *text, effect: *text}}
      changes_seeds: *flag
      verdict: *text
      mods: *text
      notes: *texts
      job: *text # This extraction is under way.
  Mod: &Mod
    required: [id, name, version, path, active, state, changes_maps, warnings]
    properties:
      id: *text
      name: *text
      version: *text
      path: *text
      active: *flag
      state: {enum: [active, "off", superseded, deprecated, left-out]}
      changes_maps: *flag
      warnings: *texts

  ListedSave: &ListedSave
    required: [id, path, profile, name, saved_at, seed, map, kind, error]
    properties:
      id: *text
      path: *text
      profile: *text
      name: *text
      saved_at: *number # It is in Unix seconds.
      seed: {type: [number, "null"]}
      map: {type: [string, "null"]}
      kind: {type: [string, "null"]}
      error: {type: [string, "null"]}
  OpenSave: &OpenSave
    required: [name, saved_at, seed, settings, menu, score, land, rivers, charts, notes, dlcs, mods]
    properties:
      name: *text
      saved_at: *number
      seed: *number
      settings: *Settings
      menu: *Choices
      score: *number
      land: *number
      rivers: *number
      percentile: *number
      charts: *Charts
      notes: *texts
      dlcs: *texts
      mods: *texts
      tracker: *text # Reports go to this address.

properties:
  state: *State
  start: *Start
  form: *Form
  edit: *Fields
  check: *Check
  odds: {required: [frequency], properties: {frequency: *text}}
  forecast: {required: [hits, text], properties: {hits: *number, text: *text}}
  find: *Started
  job: *Job
  job/stop: *Job
  show: *printed
  compare: *printed
  maps: *SeedMaps
  distance: {required: [tiles], properties: {tiles: *number}}
  pool: *Pool
  picture: *file
  island: *printed
  plan: *Plan
  plan/png: *file
  plan/ad: *file
  template/png: *file
  favourites: *Favourites
  favourites/keep: *Favourites
  favourites/change: *Favourites
  favourites/drop: *Favourites
  dlcs: *Settings
  game: *Game
  game/extract: *Started
  game/forget: {properties: {}}
  mods: {required: [mods, notes], properties: {mods: {type: array, items: *Mod}, notes: *texts}}
  saves: {required: [folders, saves], properties: {folders: *texts, saves: {type: array, items: *ListedSave}}}
  saves/upload: {required: [id], properties: {id: *text}}
  saves/open: *OpenSave
  saves/png: *file
  saves/report: *file
  import/query: {required: [fields], properties: {fields: *Fields, note: *text}}
  import/pack: {properties: {}}
  export/pack: *file
  import/list: *Fields
  import/favourites: *Favourites
  export/csv: *file
  export/report: *file
  export/query: *file
  export/list: *file
  export/png: *file
  export/favourites: *file
  quit: {properties: {}}
