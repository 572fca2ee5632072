"""Writes content/standard/dictionary.txt again, from WordNet 3.0 and the model all-MiniLM-L6-v2.

    pip install numpy onnxruntime huggingface_hub 'tokenizers<1'
    python .dev/dictionary.py [WORDNET FOLDER]

A word's vector is the model's reading of the word alone, in a question and with its definitions, cut down to its first
principal components. The definitions keep it from going by spelling. It takes about five minutes on two cores.
"""

import math
import re
from pathlib import Path

import numpy as np
import onnxruntime
import wordnet
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

STANDARD = Path(__file__).parents[1] / "content" / "standard"
MODEL, DIMENSIONS, BATCH = "Xenova/all-MiniLM-L6-v2", 96, 128
GROUP, SHAPE = 14, 25
# A word must be at least this near to a broader one, or the link is by some rare sense.
NEAR_NOUN, NEAR_VERB = 0.16, 0.4
# How many senses of a word count, and how many steps up from each.
SENSES, STEPS = {"noun": 4, "verb": 2}, {"noun": 7, "verb": 2}
TOO_BROAD = {"entity", "object", "whole", "unit", "artifact", "thing", "matter", "substance", "part", "piece", "being"}
TOO_BROAD |= {
    "artefact",
    "instrumentality",
    "instrumentation",
    "fauna",
    "flora",
    "male",
    "female",
    "adult",
    "unfortunate",
}
TOO_BROAD |= {"structure", "construction", "covering", "material", "stuff", "system", "way", "area", "point", "place"}
TOO_BROAD |= {"individual", "someone", "somebody", "soul", "mortal", "organism", "location", "region", "communication"}
ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))
HEADER = """A word on each line, in order: word|nouns|verbs|vector. An irregular form has only its plain one: went|go.
The nouns and verbs are the words that can stand for it, where "." is the word itself. The vector is a digit for how
rare the word is, and then a hexadecimal digit for each dimension.

The vectors are derived from all-MiniLM-L6-v2, by the Sentence Transformers project, under the Apache License 2.0
(https://www.apache.org/licenses/LICENSE-2.0). The rest is derived from WordNet 3.0.
"""


def embed(texts, tokenizer):
    session, found = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx")), {}
    ordered = sorted(texts, key=len)
    for batch in (ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)):
        tokens = tokenizer.encode_batch(batch)
        ids, mask = np.array([one.ids for one in tokens]), np.array([one.attention_mask for one in tokens])
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})[0]
        found.update(zip(batch, unit((states * mask[..., None]).sum(1)), strict=True))
    vectors = np.array([found[one] for one in texts])
    return unit(vectors - vectors.mean(0))


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def senses_of(word, part):
    """Those that are no proper name, slang or slur."""
    synsets, senses = part
    return [synsets[one] for one in senses.get(word, ()) if synsets[one].is_fit and word in synsets[one].words]


def defined(word, parts):
    senses = [one for part in parts.values() for one in senses_of(word, part)[:2]][:3]
    told = (", ".join(other for other in one.words[:3] if other != word) + f" {one.gloss[:90]}" for one in senses)
    return f"{word}: {'; '.join(told)}".replace("_", " ")


def ranks_of(tokenizer, parts):
    """The common words. The model's own list of words is in order of use, and standard's nouns come after those."""
    tokens = sorted((one for one in tokenizer.get_vocab() if re.fullmatch("[a-z]{2,}", one)), key=tokenizer.token_to_id)
    own = {*re.findall("[a-z]{3,}", " ".join(one.read_text() for one in STANDARD.glob("[wk][oi][rn]ds-*.json")))}
    ranks = {}
    for rank, token in enumerate((*tokens, *sorted(own))):
        forms = [token, *(token.removesuffix(end) + plain for end, plain in ENDINGS if token.endswith(end))]
        known = [one for one in forms if len(one) > 2 and any(senses_of(one, part) for part in parts.values())]
        for word in known or [token] * (token in own):
            ranks.setdefault(word, rank)
    return ranks


def broader(word, name, parts, vectors):
    """Nothing, unless the word is such a part of speech; a noun must be for something that can be seen."""
    synsets, senses = part = parts[name]
    own = senses_of(word, part)[: SENSES[name] if word in vectors else 2]
    level = [one for one in own if name == "verb" or one.sort in (*wordnet.VISIBLE, GROUP, SHAPE)]
    found, least = ["."] * bool(level), NEAR_NOUN if name == "noun" else NEAR_VERB
    for _ in range(STEPS[name]):
        for synset in level:
            for other in (one for one in synset.words if one in vectors and one not in (word, *TOO_BROAD)):
                is_usual = synset in [synsets[one] for one in senses[other][: 3 if word in vectors else 2]]
                is_near = vectors[word] @ vectors[other] >= least if word in vectors else name == "noun"
                found += [other] * bool(is_usual and is_near)
        level = [synsets[above] for one in level for above in one.above]
    return ",".join(list(dict.fromkeys(found))[:9])


def is_worth_a_line(word, parts, ranks):
    """A rare word has a line, though no vector; and so has a thing that two common words name."""
    if "_" not in word:
        return word.isalpha() and len(word) > 2
    sorts = {one.sort for one in senses_of(word, parts["noun"])[:1]}
    is_plain = word.count("_") == 1 and all(one in ranks for one in word.split("_"))
    return is_plain and bool(sorts & {wordnet.ARTIFACT, wordnet.FOOD})


def main():
    parts = {name: wordnet.read_part(name) for name in ("noun", "verb", "adj")}
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    words = list(ranks := ranks_of(tokenizer, parts))
    texts = words, [f"tell me about the {one}" for one in words], [defined(one, parts) for one in words]
    summed = sum(embed(each, tokenizer) for each in texts)
    reduced = unit(summed @ np.linalg.svd(summed, full_matrices=False)[2][:DIMENSIONS].T)
    vectors, lines = dict(zip(words, reduced, strict=True)), {}
    for word in {*words, *parts["noun"][1], *parts["verb"][1]}:
        if word in vectors or is_worth_a_line(word, parts, ranks):
            nouns, verbs, code = broader(word, "noun", parts, vectors), broader(word, "verb", parts, vectors), ""
            if word in vectors:
                digits = np.clip(np.floor(vectors[word] * 3 * math.sqrt(DIMENSIONS)) + 8, 0, 15).astype(int)
                rarity = round(9 * min(1, math.log(ranks[word] + 20) / math.log(5000)) ** 2)
                code = f"{rarity}{''.join(f'{one:x}' for one in digits)}"
            lines |= {word: f"{word}|{nouns}|{verbs}|{code}"} if code or verbs or "," in nouns else {}
    forms = {form: plain for name in ("verb", "noun") for form, plain in wordnet.irregular(name).items()}
    lines |= {one: f"{one}|{plain}" for one, plain in forms.items() if plain in vectors and one not in lines}
    head = [f"# {line}".rstrip() for line in (*HEADER.splitlines(), "", *wordnet.licence())]
    (STANDARD / "dictionary.txt").write_text("\n".join((*head, *sorted(lines.values()))) + "\n")
    print(len(lines), "words,", len(words), "with vectors")


if __name__ == "__main__":
    main()
