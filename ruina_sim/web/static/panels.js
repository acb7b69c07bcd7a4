// What stands beside and below the board: odds, a unit's details, a decision, and the telling.
import Card, { GLYPHS } from "/static/card.js";
import { statusList } from "/static/board.js";

export const Losses = {
  props: ["odds"],
  template: `
    <div v-if="!odds" class="losses pending faint">Counting the outcomes…</div>
    <div v-else-if="odds.error" class="losses bad">{{ odds.error }}</div>
    <div v-else class="losses">
      <div v-for="loss in odds.losses" :class="loss.verb">
        <span class="verb">{{ loss.verb }}</span>
        <span><template v-for="(bar, n) in loss.bars">{{ n ? ", " : "" }}<b :class="{ heals: bar.heals }">{{ bar.amount }}</b> {{ bar.name }}</template>
          <em v-for="chance in loss.chances">{{ chance }}</em></span>
      </div>
      <div v-if="!odds.losses.length" class="faint">No one is hurt.</div>
      <div v-if="!odds.exact" class="faint">Estimated by sampling.</div>
    </div>`,
};

export const Pairing = {
  props: ["row"],
  components: { Losses },
  template: `
    <div class="pairing" :class="row.kind">
      <div class="line"><span class="how">{{ row.how }}</span><span class="clip faint">{{ row.who }}</span></div>
      <div class="what">{{ row.what }}</div>
      <Losses :odds="row.odds" />
      <div v-if="row.note" class="faint fine">{{ row.note }}</div>
    </div>`,
};

export const UnitSheet = {
  props: ["unit", "passives"],
  data: () => ({ GLYPHS, kinds: ["slash", "pierce", "blunt"] }),
  methods: { statusList },
  computed: {
    // Its key page's passives, then whatever else acts on it, such as a picked page.
    abilities() {
      const own = this.passives[this.unit.name] ?? [];
      return [...own, ...this.unit.abilities.filter((name) => !own.some(([it]) => it === name)).map((name) => [name, ""])];
    },
  },
  template: `
    <div class="unit-sheet">
      <div class="stack tight">
        <h2>{{ unit.name }}</h2>
        <span class="muted">{{ unit.light }} of {{ unit.maxLight }} light · emotion level {{ unit.emotion }}</span>
        <span class="muted">{{ unit.handSize }} in hand · {{ unit.deckSize }} in the deck</span>
        <span>{{ statusList(unit).map((it) => it.words + (it.next ? " next scene" : "")).join(" · ") }}</span>
        <span v-for="[, words] in unit.flags" class="warn">It {{ words }}.</span>
      </div>
      <table v-if="unit.hpResist.length" class="table">
        <thead><tr><th>Takes</th><th>HP</th><th>Stagger</th></tr></thead>
        <tbody><tr v-for="(kind, n) in kinds">
          <td><span class="die attack"><svg viewBox="0 0 16 16"><path :d="GLYPHS[kind]" /></svg>{{ kind }}</span></td>
          <td>{{ unit.hpResist[n] }}×</td><td>{{ unit.staggerResist[n] }}×</td>
        </tr></tbody>
      </table>
      <div class="fine"><h4>Passives and picks</h4>
        <div v-for="[name, words] in abilities"><b>{{ name }}</b><span v-if="words !== name" class="muted">{{ words }}</span></div>
        <div v-if="!abilities.length" class="faint">None</div></div>
    </div>`,
};

// A pick, a discard or a script's question. A page for one librarian has a button for each.
export const Decision = {
  props: ["decision", "pages", "advised"],
  emits: ["choose"],
  components: { Card },
  methods: {
    isAdvised(choice) {
      return JSON.stringify(choice) === JSON.stringify(this.advised);
    },
  },
  template: `
    <div v-if="decision.kind === 'question'" class="offers plain">
      <button v-for="{ name, answers: [{ choice }] } in decision.options" type="button" class="btn" :class="{ primary: isAdvised(choice) }"
              @click="$emit('choose', choice)">{{ name }}{{ isAdvised(choice) ? " (advised)" : "" }}</button>
    </div>
    <div v-else class="offers">
      <div v-for="(option, n) in decision.options" class="offer">
        <Card v-if="option.page" :page="pages[option.page]" />
        <div v-else class="card">
          <div class="card-head"><span class="card-name">{{ option.name }}</span></div>
          <div class="card-text">{{ option.text }}</div>
          <div class="card-foot">{{ option.note }}</div>
        </div>
        <div class="answers">
          <button v-for="answer in option.answers" type="button" class="btn small" :class="{ primary: isAdvised(answer.choice) }"
                  @click="$emit('choose', answer.choice)">{{ answer.words }}{{ isAdvised(answer.choice) ? " (advised)" : "" }}</button>
        </div>
      </div>
    </div>`,
};

export const Telling = {
  props: ["frame"],
  template: `
    <div class="telling" aria-live="polite">
      <h3 :class="frame.tone">{{ frame.heading }}</h3>
      <p v-for="[words, tone, depth] in frame.lines" :class="[tone, { inset: depth > 1 }]">{{ words }}</p>
    </div>`,
};

export const Legend = {
  template: `
    <div class="board-legend">
      <span v-for="[kind, words] in [['clash', 'Clash'], ['one-sided librarians', 'Your attack'], ['one-sided guests', 'Their attack'], ['first guests', 'Redirected from']]">
        <svg viewBox="0 0 30 10"><g class="wire" :class="kind"><path class="run" d="M0 5H24" />
          <path v-if="kind.startsWith('one')" class="head" d="M30 5l-8-4v8z" /></g></svg>{{ words }}
      </span>
    </div>`,
};

export { Card };
