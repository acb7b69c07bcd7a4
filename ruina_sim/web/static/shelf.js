// The pages, key pages and passives to pick from. `wares` and `first` come from shelf.py.
import { markRaw, toRaw } from "vue";
import Card, { RANGES, RARITIES, rarityClass } from "/static/card.js";
import Sheet from "/static/sheet.js";

const KINDS = { pages: "Pages", key_pages: "Key pages", passives: "Passives" };
const COSTS = [0, 1, 2, 3, 4, 5];
// Only what can be seen is drawn, and more as the list is scrolled.
const BATCH = 12;

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
const wordsOf = (ware) =>
  fold(
    [ware.name, ...ware.aliases, ware.text, ...(ware.donors ?? [])]
      .concat((ware.dice ?? []).map((die) => `${die.kind} ${die.text}`))
      .concat((ware.passives ?? []).map((passive) => `${passive.name} ${passive.text}`))
      .join(" "),
  );
const noFilters = () => ({ search: "", costs: [], range: "", keyword: "", ownedOnly: true });

export default {
  props: ["wares", "first"],
  emits: ["pick"],
  components: { Card, Sheet },
  data() {
    const indexed = (list) => list.map((ware) => ({ ...ware, words: wordsOf(ware) }));
    const lists = Object.entries(toRaw(this.wares)).map(([kind, list]) => [kind, indexed(list)]);
    const all = markRaw(Object.fromEntries(lists));
    const fitting = markRaw(toRaw(this.first));
    return { KINDS, COSTS, RANGES, RARITIES, all, fitting, kind: "pages", drawn: BATCH, ...noFilters() };
  },
  computed: {
    noun() {
      return KINDS[this.kind].toLowerCase();
    },
    offered() {
      return this.all[this.kind].filter((ware) => !this.ownedOnly || ware.owned !== 0);
    },
    keywords() {
      return [...new Set(this.offered.flatMap((ware) => ware.keywords ?? []))].sort();
    },
    found() {
      const { range, keyword } = this;
      const costs = [...this.costs];
      const words = fold(this.search).split(/\s+/).filter(Boolean);
      return this.offered.filter(
        (ware) =>
          (!costs.length || costs.includes(Math.min(ware.cost, COSTS.at(-1)))) &&
          (!range || ware.range === range) &&
          (!keyword || ware.keywords.includes(keyword)) &&
          words.every((word) => ware.words.includes(word)),
      );
    },
  },
  watch: {
    first(fitting) {
      this.fit(toRaw(fitting));
    },
    found() {
      this.drawn = BATCH;
      if (this.scrolled) this.$refs.list.scrollTop = this.scrolled = 0;
    },
  },
  mounted() {
    this.watcher = new IntersectionObserver(
      ([end]) => {
        if (!end.isIntersecting || this.drawn >= this.found.length) return;
        this.drawn += BATCH;
        // On a tall screen the end may still be in sight, which is no change to be told of.
        this.watcher.unobserve(end.target);
        this.$nextTick(() => this.watcher.observe(end.target));
      },
      { root: this.$refs.list },
    );
    this.watcher.observe(this.$refs.end);
  },
  unmounted() {
    this.watcher.disconnect();
  },
  methods: {
    rarityClass,
    fit(fitting) {
      this.fitting = markRaw(fitting);
    },
    turnTo(kind) {
      Object.assign(this, noFilters(), { kind, ownedOnly: this.ownedOnly });
    },
    toggleCost(cost) {
      this.costs = this.costs.includes(cost) ? this.costs.filter((each) => each !== cost) : [...this.costs, cost];
    },
    count: (table, ware) => (Object.hasOwn(table, ware.label) ? table[ware.label] : 0),
    held(ware) {
      return this.count(this.fitting.held[this.kind], ware);
    },
    refusal(ware) {
      return this.kind === "pages" && this.count(this.fitting.refused, ware);
    },
    stock(ware) {
      if (ware.owned === null) return "basic";
      if (!ware.owned) return "not owned";
      return `${Math.max(0, ware.owned - this.count(this.fitting.used[this.kind], ware))} spare`;
    },
  },
  template: `
    <section class="shelf panel">
      <div class="line wraps">
        <div class="tabs">
          <button v-for="(name, key) in KINDS" type="button" :aria-pressed="kind === key" @click="turnTo(key)">{{ name }}</button>
        </div>
        <span class="shelf-count faint fine push" role="status">{{ found.length }} of {{ offered.length }}</span>
        <label class="check"><input type="checkbox" v-model="ownedOnly" />Owned only</label>
      </div>
      <div class="line wraps">
        <input class="field grow" v-model="search" :aria-label="'Search ' + noun" :placeholder="'Search ' + noun" />
        <div v-if="kind !== 'key_pages'" class="costs" role="group" aria-label="Cost">
          <button v-for="cost in COSTS" type="button" class="btn" :aria-pressed="costs.includes(cost)"
            :aria-label="'Cost ' + cost" :title="'Cost ' + cost" @click="toggleCost(cost)">{{ cost }}{{ cost === COSTS.at(-1) ? "+" : "" }}</button>
        </div>
        <select v-if="kind === 'pages'" class="field" v-model="range" aria-label="Range">
          <option value="">Any range</option>
          <option v-for="(name, key) in RANGES" :value="key">{{ name }}</option>
        </select>
        <select v-if="kind !== 'key_pages'" class="field" v-model="keyword" aria-label="Keyword">
          <option value="">Any keyword</option>
          <option v-for="word in keywords" :value="word">{{ word[0].toUpperCase() + word.slice(1) }}</option>
        </select>
      </div>
      <div ref="list" class="scrolls grow" @scroll.passive="scrolled = true">
        <div class="cards" :class="kind">
          <button v-for="(ware, place) in found.slice(0, drawn)" :key="kind + place" type="button" class="ware"
            :class="{ held: held(ware), unfit: ware.owned === 0 || refusal(ware) }" :aria-label="ware.name"
            :title="refusal(ware) ? 'The game would refuse it: ' + refusal(ware) : null" @click="$emit('pick', kind, ware.label)">
            <Card v-if="kind === 'pages'" :page="ware" :note="refusal(ware) ? 'does not fit' : stock(ware)" />
            <div v-else class="card" :class="rarityClass(ware.rarity)">
              <div class="card-head">
                <span v-if="kind === 'passives'" class="cost" title="Its cost in passive points">{{ ware.cost }}</span>
                <span class="card-name">{{ ware.name }}</span>
              </div>
              <template v-if="kind === 'passives'">
                <div class="card-text">{{ ware.text }}</div>
                <div class="card-foot">{{ ware.owned ? "From " + ware.donors.slice(0, 3).join(", ") : "No key page of yours gives it" }}</div>
              </template>
              <template v-else>
                <Sheet :unit="ware" />
                <div v-for="passive in ware.passives" class="passive">
                  <b>{{ passive.name }}</b><span v-if="passive.text !== passive.name" class="muted">{{ passive.text }}</span>
                </div>
                <div class="card-foot">
                  <span><span class="rarity">{{ RARITIES[ware.rarity] }}</span> {{ ware.equips === "hybrid" ? "" : "· " + ware.equips + " pages only" }}</span>
                  <span class="card-note">{{ stock(ware) }}</span>
                </div>
              </template>
            </div>
            <span v-if="held(ware)" class="held-mark">{{ kind === "pages" ? "×" + held(ware) : "✓" }}</span>
          </button>
        </div>
        <div v-if="!found.length" class="empty">
          <h2>No {{ noun }} match</h2>
          <p class="muted">Loosen a filter{{ ownedOnly ? ", or untick “Owned only”" : "" }}.</p>
          <button type="button" class="btn" @click="turnTo(kind)">Clear the filters</button>
        </div>
        <div ref="end" class="shelf-end"></div>
      </div>
    </section>`,
};
