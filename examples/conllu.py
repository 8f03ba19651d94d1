# spaCy as the parser for `tidings eval --parser "python conllu.py"`: text in, CoNLL-U out.
# It needs spacy and its model en_core_web_sm.
import sys

import spacy

sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
nlp = spacy.load("en_core_web_sm", exclude=["ner"])

for document in nlp.pipe(" ".join(line.split()) for line in sys.stdin if line.strip()):
    for sentence in document.sents:
        for word in sentence:
            head = 0 if word.head == word else word.head.i - sentence.start + 1
            columns = [word.i - sentence.start + 1, word.text, word.lemma_, word.pos_, word.tag_]
            print(*columns, "_", head, word.dep_, "_", "_", sep="\t")
        print()
