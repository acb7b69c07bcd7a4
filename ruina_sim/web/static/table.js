// Playing by hand. Choosing a slot, a page and a target happens here; the server hears the result.
import Board, { reuse } from "/static/board.js";
import { Card, Decision, Legend, Pairing, UnitSheet } from "/static/panels.js";
import Reel, { isForUs } from "/static/reel.js";

const UNIT_DELAY = 350;
const turn = (list, item, by) => list.at((Math.max(list.indexOf(item), by < 0 ? 0 : -1) + by) % list.length);

export default {
  // `state` is JSON, from drawing.table. `review` has the frames of a scene that was just played.
  props: { state: String },
  emits: ["act"],
  components: { Board, Card, Decision, Legend, Pairing, Reel, UnitSheet },
  data: () => ({ chosen: null, held: null, target: null, sent: null, over: null, review: "" }),
  mounted() {
    document.addEventListener("keydown", this.press);
    this.moveOn();
  },
  unmounted() {
    document.removeEventListener("keydown", this.press);
  },
  watch: {
    "now.version"() {
      this.held = this.target = this.sent = null;
      this.moveOn();
    },
    aim(aim) {
      if (aim) this.act("aim", aim);
    },
  },
  computed: {
    now(_, last) {
      return reuse(last, JSON.parse(this.state));
    },
    // An assignment is drawn at once, and the server's answer then adds all that follows from it.
    board() {
      const { now, sent } = this;
      if (!sent || now.pages[sent.page].range === "instant") return now;
      const put = (slot) => (slot.name === sent.slot ? { ...slot, page: sent.page, target: sent.target } : slot);
      return { guests: now.guests, own: now.own.map((unit) => ({ ...unit, slots: unit.slots.map(put) })) };
    },
    units() {
      return [...this.now.own, ...this.now.guests];
    },
    slots() {
      return new Map(this.units.flatMap((unit) => unit.slots.map((slot) => [slot.name, { ...slot, unit }])));
    },
    isPlanning() {
      return this.now.decision?.kind === "plan";
    },
    ownSlots() {
      return this.now.own.flatMap((unit) => unit.slots.filter((slot) => slot.usable).map((slot) => slot.name));
    },
    slot() {
      return this.isPlanning ? this.slots.get(this.chosen) : undefined;
    },
    hand() {
      return this.slot ? this.now.hands[this.slot.unit.name] : [];
    },
    page() {
      return this.hand[this.held];
    },
    targets() {
      const open = [...this.now.guests, ...this.now.own].filter((unit) => this.page?.targets.includes(unit.name));
      return open.flatMap((unit) => unit.slots.map((slot) => slot.name));
    },
    aim(_, last) {
      return reuse(last, this.targets.includes(this.target) ? this.choiceAt(this.target) : null);
    },
    preview() {
      const { aim } = this;
      const isIt = (row) => row.slot === aim.slot && row.page === aim.page && row.target === aim.target;
      return aim && this.now.previews.find(isIt);
    },
    marks() {
      const marks = {};
      const isPlain = this.page && !/^(mass|instant)/.test(this.now.pages[this.page.page].range);
      for (const name of this.targets) {
        marks[name] = isPlain && this.now.clashes[this.chosen]?.includes(name) ? "open would-clash" : "open";
      }
      if (this.aim) marks[this.target] += " aimed";
      if (this.slot) marks[this.chosen] = "chosen";
      return marks;
    },
    looked() {
      const slot = this.slots.get(this.over?.slot);
      return this.page ? undefined : slot?.page ? slot : this.slot?.page ? this.slot : undefined;
    },
    // The pages that the tray sets against each other, and their odds.
    facing() {
      const { looked, aim, slots } = this;
      if (aim) {
        const other = slots.get(aim.target);
        return { cards: [{ name: aim.slot, page: this.page.page }, ...(other.page ? [other] : [])], row: this.preview };
      }
      if (!looked) return null;
      const row = this.now.rows.find((each) => each.slots.includes(looked.name));
      return { cards: looked.clashing ? row?.slots.map((name) => slots.get(name)) ?? [looked] : [looked], row };
    },
    sheet() {
      return this.page ? undefined : this.units.find((unit) => unit.name === this.over?.unit);
    },
    idle() {
      return this.ownSlots.filter(this.canFill).length;
    },
    prompt() {
      const { slot, page, now } = this;
      if (now.outcome) return "";
      if (!this.isPlanning) return now.decision.prompt;
      if (page && now.pages[page.page].range === "instant") return "This page acts at once. Choose whom it is for.";
      if (page) return `Choose a target for ${now.pages[page.page].name}.`;
      if (!slot) return "No librarian can act. Start the scene.";
      if (slot.page) return this.idle ? `${slot.name} holds ${now.pages[slot.page].name}.` : "Nothing is left to assign. Check the odds, then start the scene.";
      return this.canFill(slot.name) ? `Choose a page for ${slot.name}.` : `${slot.unit.name} has no page that can be played.`;
    },
  },
  methods: {
    act(verb, value = null) {
      this.$emit("act", { verb, value, settled: this.now.settled });
    },
    refused() {
      this.held = this.target = this.sent = null;
    },
    show(frames) {
      this.over = null;
      this.review = frames;
    },
    canFill(name) {
      const slot = this.slots.get(name);
      return this.isPlanning && !slot.page && this.now.hands[slot.unit.name].some((page) => page.targets.length);
    },
    moveOn() {
      const isSameScene = this.scene === this.now.scene;
      this.scene = this.now.scene;
      const from = isSameScene ? Math.max(this.ownSlots.indexOf(this.chosen), 0) : 0;
      const order = [...this.ownSlots.slice(from), ...this.ownSlots.slice(0, from)];
      this.chosen = order.find(this.canFill) ?? order[0] ?? null;
    },
    clickSlot(name) {
      if (this.targets.includes(name)) {
        this.assign(name);
      } else if (this.ownSlots.includes(name)) {
        [this.chosen, this.held, this.target] = [name, null, null];
      }
    },
    clickUnit(name) {
      const names = this.units.find((unit) => unit.name === name).slots.map((slot) => slot.name);
      const clashing = names.find((each) => this.marks[each]?.includes("would-clash"));
      const free = names.find((each) => this.ownSlots.includes(each) && this.canFill(each));
      this.hover(null);
      this.clickSlot(clashing ?? free ?? names[0]);
    },
    hold(place, byKey) {
      if (!this.slot || this.slot.page || !this.hand[place]?.targets.length) return;
      this.held = this.held === place ? null : place;
      const clashing = this.targets.find((name) => this.marks[name].includes("would-clash"));
      this.target = byKey ? clashing ?? this.targets[0] ?? null : null;
    },
    choiceAt(target) {
      const page = this.now.pages[this.page.page].name;
      return { kind: "assign", slot: this.chosen, page, target, copy: this.page.copy };
    },
    assign(target) {
      if (!target || this.sent) return;
      this.sent = { slot: this.chosen, page: this.page.page, target };
      this.act("choose", this.choiceAt(target));
    },
    withdraw(name) {
      if (!this.now.withdrawable.includes(name)) return;
      this.chosen = name;
      this.act("choose", { kind: "withdraw", slot: name });
    },
    hover(what) {
      clearTimeout(this.timer);
      this.over = what?.unit ? null : what;
      if (what?.unit) this.timer = setTimeout(() => (this.over = what), UNIT_DELAY);
      if (this.page) this.target = this.targets.includes(what?.slot) ? what.slot : null;
    },
    move(by) {
      this.over = null;
      if (this.page) this.target = turn(this.targets, this.target, by);
      else this.chosen = turn(this.ownSlots, this.chosen, by);
    },
    press(event) {
      if (this.review || event.defaultPrevented || !isForUs(event)) return;
      const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
      const anytime = {
        a: () => this.now.decision && this.act("advise"),
        u: () => this.now.undoable && this.act("undo"),
      };
      const planning = {
        ArrowRight: () => this.move(1),
        ArrowLeft: () => this.move(-1),
        Enter: () => this.assign(this.aim?.target),
        Escape: () => (this.held = this.target = null),
        Backspace: () => this.withdraw(this.chosen),
        Delete: () => this.withdraw(this.chosen),
        " ": () => this.act("choose", { kind: "done" }),
        [event.key.startsWith("Arrow") || !digit ? "" : event.key]: () => this.hold((+digit + 9) % 10, true),
      };
      const action = anytime[event.key.toLowerCase()] ?? (this.isPlanning && planning[event.key]);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    },
  },
  template: `
    <div class="table-of-play" :data-version="now.version">
    <Reel v-if="review" :key="review" :frames="review" closes @close="review = ''" />
    <div v-else class="arena live" :class="{ picking: ['abnormality', 'ego'].includes(now.decision?.kind) }" @mousedown="$event.target.closest('button') && $event.preventDefault()">
      <div class="field-of-play">
        <Board :board="board" :pages="now.pages" :marks="marks" :aims="sent ? null : aim ? [aim] : now.advice?.choices"
               :lit="over?.slot && looked?.name === over.slot ? [over.slot, looked.clashing && looked.target] : []"
               @slot="clickSlot" @unit="clickUnit" @over="hover" @clear="withdraw" />
      </div>
      <div class="tray">
        <div class="line prompt" v-if="!sheet">
          <span class="clip" role="status" :title="prompt">{{ prompt }}</span>
          <button v-if="slot && now.withdrawable.includes(chosen)" type="button" class="btn small" @click="withdraw(chosen)">Clear {{ chosen }} <kbd>Del</kbd></button>
          <span v-if="page" class="push keys"><kbd>←</kbd><kbd>→</kbd> target <kbd>Enter</kbd> assign <kbd>Esc</kbd> cancel</span>
          <span v-else-if="slot" class="push keys"><kbd>←</kbd><kbd>→</kbd> speed die <kbd>1</kbd>–<kbd>9</kbd> page</span>
        </div>
        <UnitSheet v-if="sheet" :unit="sheet" :passives="now.passives" />
        <div v-else-if="facing" class="recount">
          <div class="facing"><Card v-for="each in facing.cards" :key="each.name" :page="now.pages[each.page]" :note="each.name" /></div>
          <Pairing v-if="facing.row" :row="facing.row" class="preview" />
        </div>
        <div v-else-if="now.outcome" class="ending">
          <h1 :class="now.outcome.tone">{{ now.outcome.words }}</h1>
          <p class="muted">Undo to try the last scene another way, or step through the whole battle in its replay.</p>
        </div>
        <Decision v-else-if="!isPlanning" :decision="now.decision" :pages="now.pages" :advised="now.advice?.choices?.[0]"
                  @choose="act('choose', $event)" />
        <div v-else class="hand">
          <button v-for="(each, n) in hand" :key="n" type="button" :aria-pressed="held === n" :aria-disabled="!each.targets.length"
                  :title="each.refusal" @click="hold(n)">
            <Card :page="now.pages[each.page]" :note="each.note" /><kbd v-if="n < 10">{{ (n + 1) % 10 }}</kbd>
          </button>
        </div>
      </div>
      <aside class="aside">
        <div class="line"><h2 class="grow scene">Scene {{ now.scene }}</h2><span v-if="now.where" class="tag clip" :title="now.where">{{ now.where }}</span></div>
        <div class="line">
          <button type="button" class="btn grow" :disabled="!now.decision || now.advice?.running" @click="act('advise')">Advice <kbd>A</kbd></button>
          <button type="button" class="btn grow" :disabled="!now.undoable" @click="act('undo')">Undo {{ now.undoable ? "scene " + now.undoable : "" }} <kbd>U</kbd></button>
        </div>
        <div class="scrolls grow stack tight">
          <div v-if="now.advice" class="advice stack tight">
            <div class="line"><h4 class="grow">The planner's advice</h4>
              <button type="button" class="btn small quiet" @click="act('dismiss')">{{ now.advice.running ? "Cancel" : "Dismiss" }}</button></div>
            <div v-if="now.advice.running" class="bar" role="progressbar" aria-label="Thinking"><div class="unknown" /></div>
            <div v-else-if="now.advice.error" class="bad">{{ now.advice.error }}</div>
            <template v-else>
              <ol><li v-for="words in now.advice.steps">{{ words }}</li></ol>
              <div class="muted fine">{{ now.advice.summary }}</div>
              <button v-if="now.advice.choices.length" type="button" class="btn small" @click="act('follow')">Follow it</button>
            </template>
          </div>
          <details v-if="now.news.length" class="news" :open="now.news.length <= 4">
            <summary>As the scene began ({{ now.news.length }})</summary><p v-for="words in now.news">{{ words }}</p></details>
          <div v-for="row in now.rows" :key="row.slots[0]" :class="{ lit: row.slots.includes(over?.slot) }"
               @pointerenter="hover({ slot: row.slots[0] })" @pointerleave="hover(null)"><Pairing :row="row" /></div>
          <p v-if="now.rows.length" class="faint fine">Averages, each for that exchange by itself. Exact, unless marked.</p>
          <p v-else-if="isPlanning" class="faint">Assign a page, and its odds appear here.</p>
          <div v-if="now.picks.length" class="picks fine muted"><h4>Picked</h4>{{ now.picks.join(" · ") }}</div>
          <div v-if="now.fallen.length" class="fine muted"><h4>Fallen</h4>{{ now.fallen.join(" · ") }}</div>
        </div>
        <Legend />
        <button type="button" class="btn primary" :disabled="!isPlanning" @click="act('choose', { kind: 'done' })">
          Start the scene<span v-if="idle" class="fine">({{ idle }} unassigned)</span> <kbd>Space</kbd></button>
      </aside>
    </div>
    </div>`,
};
