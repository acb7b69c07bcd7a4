// The battle board: guests above, librarians below, and a line for each page between them.
import { GLYPHS, dieColour } from "/static/card.js";

// A board is scaled down rather than made narrower than this, unless it has few units.
const LEAST = { width: 860, height: 452 };
const GAP = 8;
const PLATE = { height: 104, least: 150, most: 236 };
const TILE = { height: 56, gap: 4, least: 34, most: 104 };
const BADGE = 13;
const ROMAN = ["0", "I", "II", "III", "IV", "V"];
const ATTACKS = ["slash", "pierce", "blunt"];

// `next`, with every part that has not changed being `last`'s own. Vue then redraws only what has.
export function reuse(last, next) {
  if (last === next || !last || !next || typeof last !== "object" || typeof next !== "object") return next;
  let isSame = Array.isArray(last) === Array.isArray(next) && Object.keys(last).length === Object.keys(next).length;
  for (const key in next) {
    const part = reuse(last[key], next[key]);
    if (part !== next[key]) next[key] = part;
    isSame &&= part === last[key];
  }
  return isSame ? last : next;
}

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map();
function measure(words, size, family = "--sans") {
  const key = `${size}${family}${words}`;
  if (!widths.has(key)) {
    ruler.font = `${size}px ${getComputedStyle(document.documentElement).getPropertyValue(family)}`;
    widths.set(key, ruler.measureText(words).width);
  }
  return widths.get(key);
}

// A number that tells namesakes apart outlasts the rest of the name.
function fit(words, width, size, family) {
  if (measure(words, size, family) <= width) return words;
  const tail = words.match(/ [#(]?\d+\)?$/)?.[0] ?? "";
  const letters = [...words.slice(0, words.length - tail.length)].slice(0, 60);
  const cut = () => `${letters.join("").trimEnd()}…${tail}`;
  while (letters.length > 1 && measure(cut(), size, family) > width) letters.pop();
  return cut();
}

function twoLines(words, width, size) {
  const rest = words.split(" ");
  let first = rest.shift();
  while (rest.length && measure(`${first} ${rest[0]}`, size) <= width) first += ` ${rest.shift()}`;
  return [first, rest.join(" ")].filter(Boolean).map((line) => fit(line, width, size));
}

export const statusList = (unit) => [
  ...unit.statuses.map(([name, stacks]) => ({ words: `${name} ${stacks}`, next: false })),
  ...unit.next.map(([name, stacks]) => ({ words: `${name} +${stacks}`, next: true })),
];

// Two rows of chips. The last says how many more there are.
function chips(unit, width) {
  const all = [...statusList(unit), ...unit.flags.map(([words]) => ({ words, flag: true }))];
  const placed = [];
  let [x, row] = [0, 0];
  for (const [n, chip] of all.entries()) {
    const words = fit(chip.words, width - 36, 10.5);
    const w = measure(words, 10.5) + 10;
    if (x + w > width && row === 0) [x, row] = [0, 1];
    if (row === 1 && x + w > width - (n < all.length - 1 ? 26 : 0)) {
      return [...placed, { words: `+${all.length - n}`, x, row, w: 24 }];
    }
    placed.push({ ...chip, words, x, row, w });
    x += w + 3;
  }
  return placed;
}

const span = (unit, tile) => unit.slots.length * (tile + TILE.gap) - TILE.gap;
const least = (unit) => Math.max(PLATE.least, span(unit, TILE.least));
const most = (unit) => Math.max(PLATE.most, span(unit, TILE.most));
const total = (sizes) => sizes.reduce((sum, size) => sum + size + GAP, -GAP);

// Every plate gets its least width, and shares what is left by how much more it could use.
function shares(units, width) {
  const lows = units.map(least);
  const highs = units.map(most);
  const part = Math.min(1, (width - total(lows)) / (total(highs) - total(lows)));
  return lows.map((low, n) => low + part * (highs[n] - low));
}

function placeSide(units, isGuest, size, pages) {
  const sizes = shares(units, size.width - 2 * GAP);
  const tileY = isGuest ? GAP + PLATE.height + 5 : size.height - GAP - PLATE.height - 5 - TILE.height;
  let left = (size.width - total(sizes)) / 2;
  return units.map((unit, n) => {
    const [x, w] = [left, sizes[n]];
    left += w + GAP;
    const tile = Math.min(TILE.most, (w + TILE.gap) / unit.slots.length - TILE.gap);
    const tiles = unit.slots.map((slot, place) => {
      const page = pages[slot.page];
      const tileX = x + (w - span(unit, tile)) / 2 + place * (tile + TILE.gap);
      const edge = isGuest ? tileY + TILE.height + 3 : tileY - 3;
      const room = Math.floor((tile - 4) / 12);
      const dice = page ? page.dice.slice(0, page.dice.length > room ? room - 1 : room) : [];
      const more = page ? page.dice.length - dice.length : 0;
      return {
        ...slot, page, isGuest, dice, more, unit: unit.name, x: tileX, y: tileY, w: tile,
        words: page ? twoLines(page.name, tile - 6, 10.5) : [],
        diceX: (tile - 12 * (dice.length + (more > 0))) / 2,
        badgeY: edge - tileY,
        port: [tileX + tile / 2, edge + (isGuest ? BADGE : -BADGE)],
      };
    });
    const y = isGuest ? GAP : size.height - GAP - PLATE.height;
    const title = fit(unit.name, w - 46, 15, "--serif");
    const { slots, ...rest } = unit;
    return { tiles, plate: { unit: rest, isGuest, x, y, w, title, chips: chips(unit, w - 16) } };
  });
}

function curve(from, to, kind, along = 0.5) {
  const [[x1, y1], [x2, y2]] = [from.port, to.port];
  const out = (tile) => (tile.isGuest ? 1 : -1);
  const reach = from.isGuest === to.isGuest ? 44 : Math.abs(y2 - y1) * 0.45;
  const end = y2 + (kind === "clash" ? 0 : 8 * out(to));
  const [c1, c2] = [y1 + reach * out(from), end + reach * out(to)];
  const at = (a, b, c, d, t = along, s = 1 - t) => s ** 3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t ** 3 * d;
  return {
    kind, from: from.name, to: to.name, key: `${kind} ${from.name}>${to.name}`,
    side: from.isGuest ? "guests" : "librarians",
    path: `M${x1} ${y1}C${x1} ${c1} ${x2} ${c2} ${x2} ${end}`,
    head: kind === "clash" ? "" : `M${x2} ${y2}l-4.5 ${9 * out(to)}h9z`,
    middle: `translate(${at(x1, x1, x2, x2)} ${at(y1, c1, c2, end)})`,
  };
}

const Meter = {
  props: ["now", "most", "w", "label"],
  template: `
    <g class="meter">
      <rect class="track" :width="w" height="13" rx="2" />
      <rect class="level" :style="{ width: w * Math.min(1, now / (most || 1)) + 'px' }" height="13" rx="2" />
      <text class="what" x="5" y="10">{{ label }}</text>
      <text :x="w - 5" y="10.3" text-anchor="end">{{ most ? now + " / " + most : "none" }}</text>
    </g>`,
};

const Plate = {
  props: ["plate", "singled"],
  components: { Meter },
  data: () => ({ GLYPHS, ROMAN, ATTACKS, height: PLATE.height }),
  computed: {
    unit() {
      return this.plate.unit;
    },
  },
  methods: { multiplier: (value) => String(value).replace(/^0\./, ".") },
  template: `
    <g :transform="'translate(' + plate.x + ' ' + plate.y + ')'" class="plate" :data-unit="unit.name"
       :class="[plate.isGuest ? 'guests' : 'librarians', { fallen: unit.hp <= 0, staggered: unit.staggered, singled }]">
      <rect class="ground" :width="plate.w" :height="height" rx="6" />
      <rect class="trim" x="8" :y="plate.isGuest ? 0 : height - 2" :width="plate.w - 16" height="2" />
      <text class="name" x="8" y="19">{{ plate.title }}</text>
      <g class="emotion" :class="{ calm: !unit.emotion }" :transform="'translate(' + (plate.w - 20) + ' 14)'">
        <title>Emotion level {{ unit.emotion }}</title>
        <rect x="-12" y="-8" width="24" height="16" rx="8" />
        <text y="4" text-anchor="middle">{{ ROMAN[unit.emotion] ?? unit.emotion }}</text>
      </g>
      <Meter class="hp" transform="translate(8 25)" :now="Math.max(unit.hp, 0)" :most="unit.maxHp" :w="plate.w - 16"
             :label="unit.hp > 0 ? 'HP' : 'FALLEN'" />
      <Meter class="stagger" transform="translate(8 40)" :now="unit.stagger" :most="unit.maxStagger" :w="plate.w - 16"
             :label="unit.staggered ? 'STAGGERED' : 'Stagger'" />
      <g class="light" transform="translate(12 62)" v-if="unit.hp > 0">
        <title>{{ unit.spare }} light to spend, of {{ unit.light }}; at most {{ unit.maxLight }}</title>
        <template v-if="unit.maxLight * 9 < plate.w - 104">
          <path v-for="n in unit.maxLight" :d="'M' + (n - 1) * 9 + ' -5l3.7 5-3.7 5-3.7-5z'"
                :class="n <= unit.spare ? 'lit' : n <= unit.light ? 'reserved' : ''" />
        </template>
        <template v-else>
          <path class="lit" d="M0 -5l3.7 5-3.7 5-3.7-5z" /><text x="7" y="4">{{ unit.spare }}/{{ unit.maxLight }}</text>
        </template>
      </g>
      <g v-if="unit.hp > 0" v-for="(value, n) in unit.hpResist" class="resistance" :class="{ weak: value > 1, tough: value < 1 }"
         :transform="'translate(' + (plate.w - 96 + n * 31) + ' 56.5)'">
        <title>Takes {{ value }}× HP damage and {{ unit.staggerResist[n] }}× stagger damage from {{ ATTACKS[n] }}</title>
        <path :d="GLYPHS[ATTACKS[n]]" transform="scale(.7)" /><text x="12.5" y="9.5">{{ multiplier(value) }}</text>
      </g>
      <g v-for="chip in plate.chips" class="chip" :class="{ next: chip.next, flag: chip.flag }"
         :transform="'translate(' + (8 + chip.x) + ' ' + (70 + chip.row * 15.5) + ')'">
        <rect :width="chip.w" height="14" rx="3" /><text :x="chip.w / 2" y="10.7" text-anchor="middle">{{ chip.words }}</text>
      </g>
    </g>`,
};

const Tile = {
  props: ["tile", "mark", "spent"],
  data: () => ({ GLYPHS, height: TILE.height }),
  methods: { dieColour },
  computed: {
    label() {
      const { name, page, target, usable, speed } = this.tile;
      const what = page ? `${page.name} at ${target ?? "a hidden target"}` : "empty";
      return `${name}, ${usable ? `speed ${speed}` : "unusable"}: ${what}`;
    },
  },
  template: `
    <g class="tile" role="button" :aria-label="label" :data-slot="tile.name" :transform="'translate(' + tile.x + ' ' + tile.y + ')'"
       :class="[tile.isGuest ? 'guests' : 'librarians', mark, { filled: tile.page, broken: !tile.usable, spent }]">
      <rect class="ground" :width="tile.w" :height="height" rx="5" />
      <g :transform="'translate(0 ' + (tile.isGuest ? 0 : 9) + ')'">
        <text v-for="(words, n) in tile.words" class="page" :x="tile.w / 2" :y="(tile.words.length > 1 ? 13 : 19) + n * 11.5"
              text-anchor="middle">{{ words }}</text>
        <path v-for="(die, n) in tile.dice" class="pip" :class="dieColour(die)" :d="GLYPHS[die.kind]"
              :transform="'translate(' + (tile.diceX + n * 12) + ' 30) scale(.72)'" />
        <text v-if="tile.more" class="more" :x="tile.diceX + tile.dice.length * 12" y="39.5">+{{ tile.more }}</text>
      </g>
      <g class="speed" :transform="'translate(' + tile.w / 2 + ' ' + tile.badgeY + ')'">
        <path d="M0 -13l11.5 6.5v13L0 13l-11.5 -6.5v-13z" />
        <text y="4.8" text-anchor="middle">{{ !tile.usable ? "×" : tile.speed > 99 ? "∞" : tile.speed }}</text>
        <text v-if="tile.page && !tile.target" class="hint" x="12" y="17">hidden</text>
        <text v-else-if="mark?.includes('would-clash')" class="hint" y="25" text-anchor="middle">clash</text>
      </g>
    </g>`,
};

// The slot or the unit under the pointer.
function found(event) {
  const data = event.target.closest("[data-slot], [data-unit]")?.dataset;
  return data ? { slot: data.slot, unit: data.unit } : null;
}

export default {
  // `marks` maps slots to classes, `lit` lists the slots whose lines stand out, and `aims` are lines to be.
  props: ["board", "pages", "marks", "lit", "spent", "aims", "singled"],
  emits: ["slot", "unit", "over", "clear"],
  components: { Plate, Tile },
  data: () => ({ box: { ...LEAST } }),
  mounted() {
    this.watcher = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      if (width && height) this.box = { width, height };
    });
    this.watcher.observe(this.$el);
  },
  unmounted() {
    this.watcher.disconnect();
  },
  computed: {
    size() {
      const widest = (size) => Math.max(...[this.board.guests, this.board.own].map((side) => total(side.map(size)))) + 2 * GAP;
      const needed = Math.max(widest(least), Math.min(LEAST.width, widest(most)));
      const { width, height } = this.box;
      const scale = Math.min(width / needed, height / LEAST.height, 1.5);
      return { width: width / scale, height: height / scale };
    },
    plates(_, last) {
      const { board, size, pages } = this;
      return reuse(last, [...placeSide(board.guests, true, size, pages), ...placeSide(board.own, false, size, pages)]);
    },
    tiles() {
      return new Map(this.plates.flatMap((plate) => plate.tiles.map((tile) => [tile.name, tile])));
    },
    lines() {
      const lines = [];
      for (const [place, tile] of [...this.tiles.values()].entries()) {
        const [target, first] = [this.tiles.get(tile.target), this.tiles.get(tile.first)];
        if (first) lines.unshift(curve(tile, first, "first"));
        if (!target || (tile.clashing && !tile.isGuest)) continue;
        const kind = tile.clashing ? "clash" : tile.page.range.startsWith("mass") ? "mass" : "one-sided";
        // Lines often cross half way, so their marks are spread along them.
        const line = curve(tile, target, kind, [0.5, 0.38, 0.62][place % 3]);
        lines.push({ ...line, redirected: Boolean(first) });
      }
      return lines;
    },
    aimed() {
      const ends = (this.aims ?? []).map((aim) => [this.tiles.get(aim.slot), this.tiles.get(aim.target)]);
      return ends.filter(([from, to]) => from && to && from !== to).map(([from, to]) => curve(from, to, "aim"));
    },
  },
  methods: {
    click(event) {
      const what = found(event);
      if (what) this.$emit(what.slot ? "slot" : "unit", what.slot ?? what.unit);
    },
    clear(event) {
      const slot = found(event)?.slot;
      if (slot) event.preventDefault();
      if (slot) this.$emit("clear", slot);
    },
    point(event) {
      const what = reuse(this.under, event.type === "pointerover" ? found(event) : null);
      if (what !== this.under) this.$emit("over", (this.under = what));
    },
    tone(line) {
      if (this.lit?.length) {
        const ends = line.kind === "clash" ? [line.from, line.to] : [line.from];
        if (ends.some((name) => this.lit.includes(name))) return "lit";
        return this.spent?.includes(line.from) ? "spent" : "dim";
      }
      return this.spent?.includes(line.from) ? "spent" : "";
    },
  },
  template: `
    <div class="board">
      <svg :viewBox="'0 0 ' + size.width + ' ' + size.height" role="group" aria-label="The battle board"
           @click="click" @contextmenu="clear" @pointerover="point" @pointerleave="point">
        <g v-for="line in lines" :key="line.key" class="wire" :class="[line.kind, line.side, tone(line)]">
          <path class="run" :d="line.path" />
          <path v-if="line.head && line.kind !== 'first'" class="head" :d="line.head" />
        </g>
        <g v-for="line in lines" :key="'mark ' + line.key" class="sign" :class="[line.side, tone(line)]" :transform="line.middle">
          <template v-if="line.kind === 'clash'">
            <circle r="9.5" /><path class="spark" d="M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7z" />
            <path v-if="line.redirected" class="turn" d="M-13 4A13.5 13.5 0 1 1 13 4M9.5 1l3.5 3.5 3.5-3.5" />
          </template>
          <template v-else-if="line.kind === 'mass'">
            <rect x="-21" y="-8" width="42" height="16" rx="8" /><text y="3.5" text-anchor="middle">MASS</text>
          </template>
        </g>
        <g v-for="line in aimed" class="wire aim librarians"><path class="run" :d="line.path" /><path class="head" :d="line.head" /></g>
        <template v-for="{ plate, tiles } in plates" :key="plate.unit.name">
          <Plate :plate="plate" :singled="singled === plate.unit.name" />
          <Tile v-for="tile in tiles" :key="tile.name" :tile="tile" :mark="marks[tile.name]" :spent="spent?.includes(tile.name)" />
        </template>
      </svg>
    </div>`,
};
