"""A cluster's threads share one grammar, which indexes itself as it is first used."""

import sys
from concurrent.futures import ThreadPoolExecutor

from ruina_sim.effects.grammar import Grammar
from ruina_sim.effects.parser import parse
from ruina_sim.effects.scopes import Scope
from ruina_sim.effects.vocabulary import Vocabulary


def test_threads_that_start_on_a_new_grammar_together_all_understand_their_text():
    grammar = Grammar(Vocabulary().grammar.phrases)
    texts = [f"[On Hit] Inflict {stacks} Burn" for stacks in range(1, 9)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(len(texts)) as threads:
            readings = list(threads.map(lambda text: parse(text, Scope.ATTACK, grammar), texts))
    finally:
        sys.setswitchinterval(interval)
    assert [reading.failure for reading in readings] == [None] * len(texts)
